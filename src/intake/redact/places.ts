// What the text before a value says about it.
import { wordsOf } from "./keys.ts";
import { matchAt } from "./span.ts";
import { ARGUMENT_GAP, Q } from "./values.ts";

export interface Place {
  /** A `setting` is an argument, a variable or a header. A `field` has any other name. */
  kind: "setting" | "field" | "sentence" | "own line";
  /** The name, or the last words of the sentence, in lower case with `_` between words. */
  words: string;
  /** How far before the value the name begins. */
  reach: number;
  /** A colon ends the line above. */
  isAnnounced?: boolean;
}

const NAME = String.raw`[A-Za-z_][\w.-]{0,80}`;
const LIST = String.raw`(?:\[\]string\{|\[)?`;
const behind = (pattern: string) => new RegExp(`(?<=(${pattern}))`, "y");
const PLACES: [Place["kind"], RegExp][] = [
  ["setting", behind(String.raw`[Nn]ame${Q}: ?${Q}(${NAME})${Q},?\s{0,80}${Q}[Vv]alue${Q}:\s{0,80}${Q}`)],
  ["setting", behind(String.raw`(?<![\w-])--?(${NAME})(?:=|${ARGUMENT_GAP})${Q}`)],
  ["setting", behind(String.raw`(?<![\w.-])([A-Z][A-Z\d_]{2,80})${Q}(?: ?= ?|:[ \t]{1,80})${Q}`)],
  [
    "setting",
    behind(String.raw`(?<![\w./-])((?:[A-Z][A-Za-z]*|x)(?:-[A-Za-z\d]+){1,8})${Q}: ?${LIST}${Q}(?:[A-Z]\w{2,12} )?`),
  ],
  // A URL's parameter, and a setting inside another, as in `--set a.b=...`.
  ["setting", behind(String.raw`(?:[?&]|--set[\w-]{0,8}[ =]${Q}(?:[^\s]{1,400},)?|[A-Z]{3}=(?!.=))(${NAME})=${Q}`)],
  [
    "field",
    behind(
      String.raw`((?:checksum/|(?:API|[Aa]pi|[Aa]ccess|[Ss]ecret|[Cc]lient|[Ll]icense|[Ee]ncryption|[Mm]aster|[Ss]hared|[Pp]ublic) )?${NAME})${Q}[ \t]{0,40}(?:=>?|:)[ \t]{0,80}${LIST}${Q}`,
    ),
  ],
  ["field", behind(`<(${NAME})>`)],
  ["own line", behind(String.raw`(?:^|([^\r\n]{1,200})(?:\r?\n){1,3})[ \t]{0,80}(?:- )?${Q}`)],
  ["sentence", behind(String.raw`((?:[^\s]{1,40} {1,40}){0,5}[^\s]{0,40})`)],
];

const AFTER_IMAGE = /(?<=(?<!\/)\/[a-z][a-z\d._-]{0,80}:)/y;

export function placeOf(text: string, at: number): Place {
  if (matchAt(AFTER_IMAGE, text, at)) return { kind: "field", words: "tag", reach: 0 };
  for (const [kind, pattern] of PLACES) {
    const [, whole, name = ""] = matchAt(pattern, text, at) ?? [];
    if (whole !== undefined)
      return { kind, words: wordsOf(name), reach: whole.length, isAnnounced: name.trimEnd().endsWith(":") };
  }
  return { kind: "sentence", words: "", reach: 0 };
}

/** What people look things up by, or compare. */
export const ID_WORDS =
  `ids? uids? uuids? guid fsid names? digests? hash(?:es)? checksums? sums? sha\\d* md5 crc\\w* h1 etag match fingerprint
  thumbprint integrity git head commit rev revision ref version tag release build serial nonce trace traceparent span request correlation
  kid got want wanted expected actual computed recv_keys
  cursor continue continuation next page marker idempotency accessor public pub pubkey peer host hostname bundle
  container sandbox pod node image layer snapshot volume task cluster namespace bucket path dir file log`
    .split(/\s+/)
    .join("|");
export const ID_ANYWHERE = new RegExp(`(?:^|_)(?:${ID_WORDS})(?:_|$)`);
const ID_LAST = new RegExp(`(?:^|_)(?:${ID_WORDS})(?:_(?:is|was|of|some|key|token|data|base64|\\d+))?$`);
export const SECRET_WORDS = `pass(?:word|wd|phrase|code)?s?|pwd?|secrets?|tokens?|(?:api|access|auth)?keys?|credentials?|creds|psk|auth|bearer|salt|pepper|seed|licen[sc]e|unseal|pat|otp|totp|hmac`;
const SECRET_ANYWHERE = new RegExp(`(?:^|_)(?:${SECRET_WORDS})(?:_|$)`);
const SECRET_LAST = new RegExp(`(?:^|_)(?:${SECRET_WORDS})(?:_(?:is|was|set_to|\\d+))?$`);
/** Ids that sign in whoever holds them. */
const SECRET_ID = /(?:^|_)(?:secret_id|(?:j|php)?sess(?:ion)?_?id)$/;

/** `secret` and `id` say what the value is. The `near` forms only mention one, as `TOKEN_FOR_CI` does. */
export function meaningOf({ words }: Place): "secret" | "id" | "near secret" | "near id" | undefined {
  if (SECRET_ID.test(words)) return "secret";
  if (words.startsWith("checksum_")) return "id";
  if (ID_LAST.test(words) && !/(?:node|cluster|host|build|release|log|pod|request)_(?:key|token)$/.test(words))
    return "id";
  if (SECRET_LAST.test(words)) return "secret";
  if (SECRET_ANYWHERE.test(words)) return "near secret";
  return ID_ANYWHERE.test(words) ? "near id" : undefined;
}
