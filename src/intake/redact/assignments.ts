import { type Assignment, holdsSecret, startsLine } from "./holds-secret.ts";
import { classifyKey, KEY_SUFFIX, KEY_WORDS } from "./keys.ts";
import { type Finder, lineBefore, matchAt, type Span } from "./span.ts";
import { isReference, looksLikePassword, QUOTE, readValue } from "./values.ts";

const Q = `(?:${QUOTE})`;
/** Between two fields. Terraform puts a mark before each in a plan, and a line number in an error. */
const FIELD_GAP = String.raw`(?: -> null)?,?\s{0,80}(?:[+~-] (?=\w{4,5} {1,8}= )|(?:\xe2\x94\x82 {1,8})?\d{1,5}: {1,80})?`;
const SEPARATORS = [
  // An entry of a container's `env`, as YAML, JSON or a Go struct, or a `set` block of Terraform's Helm provider.
  String.raw`(?<pair>${Q}?${FIELD_GAP}(?:${Q}?type${Q}? {0,8}[:=] ${Q}\w{0,8}${Q}${FIELD_GAP})?${Q}?value${Q}?(?:: {0,8}| {1,8}= )|</name>\s{0,80}<value>)`,
  // A header as Go or Python prints it, and an attribute of an XML element.
  String.raw`(?<list>${Q}?: ?(?:\[\]string\{|\[)(?!REDACTED)|${Q}, (?=${Q})(?<=\(${Q}[\w.-]{1,80}${Q}, )|${Q} value=)`,
  String.raw`(?<closed>${Q}\]?|\](?= =>))?(?:(?<equals>=>? ?(?=${Q})|=| {1,40}[:?]?=>? {1,8}| =(?=\S))|(?<colon> {0,40}:[ \t]{0,80}))`,
  // The next item of a list of arguments.
  String.raw`(?<item>${Q},\s{0,80}(?=${Q})|" a\d{1,2}=|${Q}?\s{1,80}- )`,
  "(?<element>>)",
  String.raw`(?<below> {0,8}\r?\n[ \t]{0,80})`,
  String.raw`(?<space>[ \t]{1,80}(?:\\\r?\n\s{0,80})?)`,
];
const ASSIGNMENT = new RegExp(`((?:${KEY_WORDS.join("|")})${KEY_SUFFIX})(?:${SEPARATORS.join("|")})`, "gi");
const NAME_CHARACTER = /[\w.-]/;
const MORE_WORDS = /(?: (?![#(<|\xe2])[^\s:=]{1,40}){1,6}(?=\r?\n|$)/y;
const MORE_COOKIES = /(?:; ?[\w.-]{1,64}=[^\s;"'\\]{1,4096}){1,64}/y;
export const BLOCK_SCALAR = /[|>][+-]?(?:\r?\n( {0,80})(?=\S)| {2,80}(?=\S))/y;
const NEXT_FIELD = /[A-Z][A-Za-z -]{1,30}:(?:\s|$)/y;
/** A line that holds one scalar, and no key or list. */
const VALUE_BELOW =
  /\r?\n([ \t]{0,80})(?=(\\*"[^"\n]{1,400}"|'[^'\n]{1,400}'|[^\s#{[<-]\S{0,4096}(?<!:))[ \t]{0,8}(?:\r?\n|$|"\}))/y;
/** A Terraform plan gives the old value, and then the new. */
const CHANGES_TO = / -> (?=\\*")/y;
const WORD = /[^ \r\n]*/y;
/** The block may lie in a JSON string, which a quote with no partner on the line ends. */
const REST_OF_LINE = /[^\r\n"]*?(?=\\*"(?:[,}\]]|\r?\n|$))|[^\r\n]*/y;

export const assignments: Finder = {
  // Too many words hold these two letters.
  keywords: KEY_WORDS.flatMap((word) => (word === "pw" ? [...`_-. "'td`].map((first) => first + word) : word)),
  followedBy: String.raw`${KEY_SUFFIX}(?<![\s"'[{(,]key)(?<![^A-Za-z_](?:auth|cred))(?<!(?:label|topology)key)(?!-[a-z]{3}|[\\"'=: ]{1,12}(?:\[REDACTED\](?![,;&])|/[a-z]{3,12}/))(?:[\\"'<>\]]|[ \t]{0,40}[:=?]|,?\s{0,80}value|(?<=(?:--|[\s"']-|^-)[a-z][\w.-]{0,80}|</[\w.-]{1,80})|(?<=[\w-](?:pass|passwd|password|token|key|secret|auth)|community|pw)[ \t])`,
  find: findAssignments,
};

/** Finds values by the name that they are given: flags, variables, YAML and JSON fields, URL parameters. */
function* findAssignments(text: string): Generator<Span> {
  let position = 0;
  for (let found = matchAt(ASSIGNMENT, text, 0); found; found = matchAt(ASSIGNMENT, text, position)) {
    const nameEnd = found.index + (found[1]?.length ?? 0);
    let valueAt = found.index + found[0].length;
    position = nameEnd;
    let anchor = found.index;
    while (nameEnd - anchor < 80 && NAME_CHARACTER.test(text[anchor - 1] ?? "")) anchor--;
    const name = text.slice(anchor, nameEnd);
    const separator = found.groups ?? {};
    const key = classifyKey(name);
    if (!key) continue;
    const before = lineBefore(text, anchor);
    const isFlag = /^--?[a-z]/.test(name);
    if ((separator.item || separator.below) && !isFlag) continue;
    // `kubectl describe` gives each argument a line, and its next field is indented less.
    if (separator.below && (!startsLine(before) || matchAt(NEXT_FIELD, text, valueAt))) continue;
    if (separator.colon || separator.pair) {
      const below = matchAt(VALUE_BELOW, text, valueAt);
      const [gap = "", indent = "", value = ""] = below ?? [];
      const isNested = indent.length > before.length && startsLine(before);
      if (below && (separator.pair || isNested || looksLikePassword(value))) valueAt += gap.length;
    }

    const block = matchAt(BLOCK_SCALAR, text, valueAt);
    if (block && !key.mayHoldName && (separator.colon || separator.pair || separator.item)) {
      for (const line of blockLines(text, valueAt + block[0].length, block[1])) {
        if (!isReference(line.text) && !line.text.startsWith("-----")) yield { ...line, kind: key.kind, anchor };
        position = line.end;
      }
      continue;
    }

    // A short look decides, so that a long value that is no secret is not read again for each key inside it.
    const glimpse = text.slice(valueAt, valueAt + 400);
    const assignment = { name, key, before, separator };
    const seen = readValue(glimpse, 0);
    const arrow = seen.quoted && matchAt(CHANGES_TO, glimpse, seen.next)?.[0];
    if (arrow) {
      const changed = readValue(text, valueAt + seen.next + arrow.length);
      if (holdsSecret(assignment, changed, ""))
        yield { start: changed.start, end: changed.end, kind: key.kind, anchor };
    }
    if (!holdsSecret(assignment, seen, glimpse)) continue;
    const value = readValue(text, valueAt);
    position = value.end + (value.quoted ? 0 : restOfValue(assignment, text, value.end));
    const exact = value.next > value.end || key.kind === "cookie";
    // A k3s token begins with the hash of the cluster's CA, which is public, as a header's scheme is.
    const publicPart = /^K10[\da-f]{64}::(?:\w{1,16}:)?|^(?:Bearer|Basic|pass)[ :]/.exec(seen.text)?.[0].length ?? 0;
    if (!isReference(seen.text.slice(publicPart)))
      yield { start: value.start + publicPart, end: position, kind: key.kind, anchor, exact };
  }
}

/** A bare value ends at a space, except for a list of cookies and for a YAML scalar of several words. */
function restOfValue({ key, before, separator }: Assignment, text: string, at: number): number {
  if (key.kind === "cookie") return matchAt(MORE_COOKIES, text, at)?.[0].length ?? 0;
  const isScalar =
    separator.pair || separator.below || (key.kind === "password" && separator.colon && startsLine(before));
  return (isScalar && matchAt(MORE_WORDS, text, at)?.[0].length) || 0;
}

/** The lines of a YAML block scalar. When a paste has lost the indentation, only the first line, or word, is known to belong. */
export function* blockLines(
  text: string,
  from: number,
  indent: string | undefined,
): Generator<{ start: number; end: number; text: string }> {
  for (let start = from; ; ) {
    const line = matchAt(indent === undefined ? WORD : REST_OF_LINE, text, start)?.[0] ?? "";
    const end = start + line.length;
    yield { start, end, text: line };
    const next = end + (text[end] === "\r" ? 2 : 1);
    if (!indent || !text.startsWith(indent, next)) return;
    start = next + indent.length;
  }
}
