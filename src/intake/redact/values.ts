import { MASK, matchAt } from "./span.ts";

export interface Value {
  start: number;
  end: number;
  text: string;
  quoted: boolean;
  /** The position after the closing quote. */
  next: number;
}

/** A quote at any depth of JSON escaping. */
export const QUOTE = String.raw`\\{0,63}["']`;

/** A quote, if there is one. */
export const Q = `(?:${QUOTE})?`;
/**
 * Between two arguments: spaces, a continued line, or the break between the items of a list in JSON, YAML, `describe` or
 * an audit record. It must match a run of spaces in one way only, or a row of gaps takes exponential time.
 */
export const gapWith = (listMark: string): string =>
  String.raw`(?:${QUOTE},\s{0,81}|" a\d{1,2}=|${Q}(?: {0,8}\\?\r?\n {0,80}| {1,88})${listMark})`;
export const ARGUMENT_GAP = gapWith("(?:- )?");
/** One argument, in the group that fits its quotes. */
export const ARGUMENT = String.raw`(?:'([^'\n]{1,256})'|\\{0,63}"([^"\\\n]{1,256})|(?!\x60)([^\s"'\\]{1,4096}))`;

const OPENING = new RegExp(QUOTE, "y");
const QUOTE_OR_BREAK = /["'\r\n]/g;
// A comma, semicolon, ampersand or quote belongs to the value unless what follows shows that the value has ended.
const BARE_END =
  /[ \t\r\n`]|\\{0,63}["'](?!\w)|<\/|\\(?:\r?\n|$)|[,;&](?=[\s"'\\}]|$|(?:[A-Za-z_.-]{3}[\w.[\]-]{0,40}|[Ii][Dd]|db|s[a-z]|[a-z](?<=[?&]\w{1,40}=[^\s&]{1,200}&.))[=:]|[A-Z]\w{1,20} \w{1,20}=|[A-Z][a-z]{1,20}(?: [A-Z][a-z]{1,20}){2}=)|[)\]}]{1,8}(?=[\s,;:"'\\]|$)/g;

/** Reads the quoted or bare value that starts at a position. */
export function readValue(text: string, at: number): Value {
  const opening = matchAt(OPENING, text, at)?.[0];
  if (!opening) {
    const from = text.startsWith(MASK, at) ? at + MASK.length : at;
    const isWholeMask = from > at && !/[,;&]/.test(text[from] ?? "");
    const end = isWholeMask ? from : (matchAt(BARE_END, text, from)?.index ?? text.length);
    return { start: at, end, text: text.slice(at, end), quoted: false, next: end };
  }
  const start = at + opening.length;
  const depth = opening.length - 1;
  const value = (end: number, next: number) => ({ start, end, text: text.slice(start, end), quoted: true, next });
  for (let found = matchAt(QUOTE_OR_BREAK, text, start); found; found = QUOTE_OR_BREAK.exec(text)) {
    if (found[0] === "\n" || found[0] === "\r") return value(found.index, found.index);
    if (found[0] !== opening[depth]) continue;
    let slashes = 0;
    while (text[found.index - slashes - 1] === "\\") slashes++;
    // Each level of escaping doubles the backslashes and adds one, so a quote inside the value has more.
    if (slashes < depth || slashes % (2 * depth + 2) === depth) {
      return value(found.index - Math.min(slashes, depth), found.index + 1);
    }
  }
  return value(text.length, text.length);
}

const PLACEHOLDER =
  /^(?:$|\[?REDACTED(?!\][,;&@]\S)|\[(?:\]|masked|hidden|filtered)|<(?:[\w .'-]*>|[a-z]+\b)|\$[({]|\$(?:env:)?[a-z_]+$|%\w+%$|\((?:sensitive|known after|hidden|redacted|not set|none)|VALUE_SPECIFIED_IN|NOT_LOGGING_|\{\{|%[a-z]$|[*.#-]+$|x{3,}$|DATA\+OMITTED|(?:true|false|null|nil|none|yes|no|undefined|unset)\.?$)/i;
const PATH = /^(?:(?:~|\.{1,2})?\/(?:[a-z\d_.-]+|Users)(?:\/|$)|[A-Z]:\\|file:\/\/|https?:\/\/|arn:|sha256:)/;
const NAMED_BLANK = /^(?:[A-Z]+[_:-]){0,4}(?:TOKEN|PASSWORD|KEY|SECRET|VALUE)[.,`]?$/;
const FILE_NAME = /^[\w./-]+\.(?:json|pem|key|crt|txt|ya?ml|conf|p12|pub)$/;

/** A stand-in, or a pointer to where the secret is kept. People debug with these. */
export function isReference(value: string): boolean {
  const start = value.slice(0, 200);
  return [PLACEHOLDER, NAMED_BLANK, PATH, FILE_NAME].some((pattern) => pattern.test(start));
}

const WORDS =
  /^[A-Za-z][a-z]*(?:[A-Z]{1,4}[a-z]{2,}|[-_./'][A-Za-z][a-z]*)*[.,:;!?]*$|^[A-Z]+(?:_[A-Z\d]+)*[.,:]?$|^[a-z]{2,10}=(?:[a-z]+$|\\*")/;
const TECHNICAL =
  /^(?:v?[\d.:]+[a-zµ]{0,2}|[\dTZ:.+-]+|x509|oauth2|base64|utf-?8|k[38]s|ec2|s3|http2|md5|sha\d+|[a-z]+\d*\.go:\d+)[.,:\]]?$/i;

/** Whether a word in running text is more like a credential than like the rest of a sentence. */
export function looksRandom(value: string): boolean {
  const start = value.slice(0, 64);
  return start.length >= 6 && !/[ \x80-\xff]|:$/.test(start) && !WORDS.test(start) && !TECHNICAL.test(start);
}

/** Whether a value is of the sort that a person makes up to satisfy a password rule, or that a generator writes. */
export function looksLikePassword(value: string): boolean {
  if (!looksRandom(value) || value.length < 8 || isReference(value)) return false;
  if (/[a-z]/i.test(value) && /[A-Za-z\d][!#$%^&*?~]/.test(value) && !/[=/{[(]|::/.test(value)) return true;
  return (
    /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value) && !/[:=]|\.[a-z]{2,}|\/[a-z]{3,}\b/.test(value)
  );
}

/** Such as `default/registry-login`. Long hexadecimal strings and UUIDs are keys, although they are valid names. */
export function looksLikeObjectName(value: string): boolean {
  return /^[a-z\d][a-z\d./_-]{0,300}[.:]?$/.test(value) && !/^(?:[\da-f-]{20,}|(?=.*\d)[a-z\d]{20,})$/.test(value);
}

const PROSE_WORDS = new Set(
  `a an and are argument as at but by can cannot cant context could denied does empty eof error expected expired failed
  file flag flags for forbidden from has have if in instead invalid is it may missing must needs no not of on only open option or
  parameter permission please read required requires set should specified string strings that the this timeout to
  unable unauthorized unexpected unknown using value via was when which will with without would you`.split(/\s+/),
);

/** A word that follows `--token` or `password:` in messages and usage texts. */
export function isProse(value: string): boolean {
  return value.length < 16 && PROSE_WORDS.has(value.toLowerCase().replace(/['.,:]/g, ""));
}
