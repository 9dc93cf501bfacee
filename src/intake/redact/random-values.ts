// A list of names always lags, so a value is also masked for looking random where secrets are put.
import { ID_ANYWHERE, ID_WORDS, meaningOf, type Place, placeOf, SECRET_WORDS } from "./places.ts";
import { decodedText, type Randomness, randomnessOf } from "./randomness.ts";
import type { Sifted } from "./sift.ts";
import { type Finder, matchAt, type Span } from "./span.ts";
import { isReference, looksLikePassword, readValue } from "./values.ts";
import { lastAtOrBefore } from "./view.ts";
import { restlessWords } from "./wasm-module.ts";

export const RANDOM_VALUE = "random value";
/** With nothing else against it. A UUID in base64, which Kafka and Elasticsearch use as an id, has 22 characters. */
const LONG = 24;

const TO_VALUE = String.raw`[\\"'=:[,\s-]{1,90}`;
const AFTER_ID = new RegExp(String.raw`(?<=(?:${ID_WORDS})(?<!secret.?id|sess(?:ion)?.?id)[\\"'=:[( ]{1,6})`, "iy");
const AFTER_NAME = new RegExp(
  String.raw`(?<=(?:(?:--|[\s"']-)[a-zD][\w.-]{0,60}|[?&=.][\w-]{1,60}(?==)|[A-Z][A-Z\d_]{2}|-[A-Z][A-Za-z]{1,30}|x-[a-z-]{1,60}|[Vv]alue)${TO_VALUE})`,
  "y",
);
const AFTER_SECRET = new RegExp(
  String.raw`(?<=(?:${SECRET_WORDS}|sess)(?:[\w.-]{0,30}(?: is| was| set to| \d)?|[\w ]{1,60}(?=:))${TO_VALUE})`,
  "iy",
);
/** It is slow, and can match only so soon after one of these. */
const SECRET_REACH = 180;
const SECRET_STEMS = "pass pw secret token key cred psk auth bearer salt pepper seed licen unseal pat otp hmac sess";
/** A whole value, and not a piece of a path or of an object's name. */
const LIKE_DIGEST = /(?:[a-z]{2,10}[_-]){0,2}(?:[A-Za-z\d]{16}|[\dA-Fa-f]{8}(?:-[\dA-Fa-f]{4}){3}-)/y;
const SHORTEST_DIGEST = 16;
const STRETCHES = /[A-Za-z\d+/_-]{10,16}/g;

/** Not a digest that has run into the `I0510` of the next line. */
const isMixedValue = (part: string) => /[A-Z](?!\d{4}$)/.test(part) && randomnessOf(part) === "mixed";

/** Lines run together in the text that this reads, so it asks less than `findRandomValues` does. */
function signsOfRandomValues({ restlessWords: words, slice, matchEnd }: Sifted, hints: number[]): number[] {
  const isAfterSecret = (start: number) =>
    start - (hints[lastAtOrBefore(hints, start)] ?? -Infinity) < SECRET_REACH && matchEnd(AFTER_SECRET, start) > 0;
  function isSign(start: number, end: number, isMixed: boolean): boolean {
    if (isMixed) {
      const word = slice(start, end);
      if ([word, ...(word.match(STRETCHES) ?? [])].some(isMixedValue)) return true;
    }
    const isNearSecret = isAfterSecret(start);
    if (!isNearSecret && !((isMixed || end - start >= SHORTEST_DIGEST) && matchEnd(AFTER_NAME, start))) return false;
    if (isMixed || matchEnd(LIKE_DIGEST, start)) return !matchEnd(AFTER_ID, start);
    return isNearSecret && /[A-Z]/.test(slice(start, end));
  }
  const signs: number[] = [];
  for (let index = 0; index < words.length; index += 3) {
    const [start, end] = [words[index] as number, words[index + 1] as number];
    // A word may have run on over many lines.
    if (isSign(start, end, words[index + 2] === 1)) for (let at = start; at < end; at += 512) signs.push(at);
  }
  return signs;
}

export const randomValues: Finder = {
  keywords: SECRET_STEMS.split(" "),
  signs: signsOfRandomValues,
  find: findRandomValues,
};

const PUBLIC_BLOCK = /BEGIN (?![A-Z\d ]{0,24}PRIVATE)[A-Z\d ]{1,40}-{4,5}(?:[^-]|-(?!--)){0,8000}/g;
/** Certificates, public keys, digests, a position in the API server's list, and the names of a kubelet's CSR and a disk. */
const PUBLIC_VALUE =
  /^(?:LS0tLS1CRUdJTiB(?:DRVJU|QVUJM)|MII.{5}[ABCD]|AAAA[BCE][23]|eyJ2Ijoi|sha\d{1,3}-|age1|node-csr-|LVM-|0x[\da-f]{1,16}$|K10[\da-f]{64}$)/;
const IN_URL = /(?<=https?:(?:\/\/[\w.-]{1,253}:)?)/y;

function* findRandomValues(text: string): Generator<Span> {
  const publicBlocks = [...text.matchAll(PUBLIC_BLOCK)];
  let position = 0;
  for (let words = restlessWords(text), index = 0; index < words.length; index += 3) {
    const [start, end] = [words[index] as number, words[index + 1] as number];
    if (start < position || publicBlocks.some((block) => start > block.index && start < block.index + block[0].length))
      continue;
    const word = text.slice(start, end) + (matchAt(/={1,2}(?![\w"'\\[{])|==?(?=\\*["'][^\w/])/y, text, end)?.[0] ?? "");
    if (PUBLIC_VALUE.test(word)) continue;
    const spans = matchAt(IN_URL, text, start) ? inUrlPath(word, start) : inPlace(text, word, start);
    position = spans.at(-1)?.end ?? position;
    yield* spans;
  }
}

/** Whoever has the address of a webhook, a bot or a shared file can use it. */
function inUrlPath(word: string, start: number): Span[] {
  return [...word.matchAll(/(?<=\/)[\w-]{24,}=*(?=\/|\.?$)/g)]
    .filter(([part]) => isLongAndMixed(part))
    .map(({ 0: part, index }) => span(start + index, part.length, start));
}

function isLongAndMixed(value: string): boolean {
  return (
    (value.match(/[A-Za-z\d+]{12,}/g) ?? [value]).some((part) => randomnessOf(part) === "mixed") &&
    randomnessOf(value) === "mixed" &&
    value.replace(/^[a-z][a-z\d_.-]{2,}\//, "").length >= LONG
  );
}

const span = (start: number, length: number, anchor: number): Span => ({
  start,
  end: start + length,
  anchor,
  kind: RANDOM_VALUE,
});

/** A path, a host, an address, a member of a class, a mangled symbol or a URL-encoded text. */
const STRUCTURED =
  /^(?:[.~]{0,2}\/)?(?:[a-z][a-z\d_.-]{2,}\/){2}|^\/[a-z]{3,}\/|\.(?:[a-z]{2,}|[A-Z][a-z]{3,}\w*)(?:[./]|$)|^_Z|a-z|A-Z|0-9|\$\$|%2[0F].*%[23]|^[*@]?[a-z]\w*\.[A-Z]/;

/** These take the id of a container, a commit or a boot, after any flag. */
const AFTER_TOOL =
  /(?<=\b(?:docker|podman|nerdctl|crictl|ctr|runc|crun|conmon|git|journalctl) [^\n|;&]{0,600}-[\w-]{1,40} )/y;

function inPlace(text: string, word: string, start: number): Span[] {
  const value = word.replace(/\.+$/, "");
  const randomness = randomnessOf(value) ?? (looksLikePassword(value) ? "chosen" : undefined);
  if (!randomness || (STRUCTURED.test(value) && !/^[\w.-]*[A-Za-z\d]{24}/.test(value)) || isReference(value)) return [];
  const place = placeOf(text, start);
  if (randomness === "plain" && !meaningOf(place)?.endsWith("secret") && matchAt(AFTER_TOOL, text, start)) return [];
  if (!isSecret(value, randomness, place) || isPartOfBlob(text, start, word, place)) return [];
  // A password goes on past the punctuation that ends a word.
  const end = place.kind === "sentence" ? 0 : readValue(text, start).end;
  const exact = end <= start + value.length && /^[\da-f]+$/.test(value);
  return [{ ...span(start, Math.max(value.length, end - start), start - place.reach), exact }];
}

/** Lines of base64 whose header is out of sight. Private keys are found by their header. */
function isPartOfBlob(text: string, start: number, word: string, { kind }: Place): boolean {
  if (kind !== "own line") return false;
  const above = /(?<=[A-Za-z\d+/]{60}\r?\n[ \t]{0,80})/y;
  const below = /\r?\n[ \t]{0,80}[A-Za-z\d+/]{60}/y;
  return Boolean(matchAt(above, text, start) || (word.length >= 60 && matchAt(below, text, start + word.length)));
}

function isSecret(value: string, randomness: Randomness | "chosen", place: Place): boolean {
  const { kind, words } = place;
  const meaning = meaningOf(place);
  // The line above announces it.
  if (
    kind === "own line" &&
    /(?:password|token|secret|key)(?:_is|_to_\w+|_for_\w+)?$/.test(words) &&
    place.isAnnounced &&
    !/public|host_key/.test(words)
  )
    return true;
  if (meaning === "id") return false;
  const isNamed = kind === "setting" || kind === "field";
  // Alone, these words introduce the key of a cache or a queue, and the name of a Secret.
  const isUnspecific =
    /(?:^|_)(?:cache|routing|partition|object|lock)_key$/.test(words) ||
    (kind !== "setting" &&
      (isNamed
        ? /^(?:key|secret)$/
        : /(?<!api|access|secret|client|license|encryption|shared|private|master)(?:^|_)(?:key|secrets?)$/
      ).test(words));
  const hasSymbol = /[!#$^]/.test(value);
  if (randomness === "chosen") {
    const isMeant = kind === "setting" || (isNamed && meaning === "near secret");
    return (meaning === "secret" && (hasSymbol || !(isUnspecific || value.includes("_")))) || (hasSymbol && isMeant);
  }
  if (randomness === "uuid") return meaning === "secret" && !isUnspecific && kind !== "own line";
  if (randomness === "plain") {
    if (meaning === "secret") return !isUnspecific || (value.length !== 64 && words !== "key" && /key$/.test(words));
    if (kind === "setting") return meaning !== "near id" && (value.length >= 20 || meaning === "near secret");
    return meaning === "near secret" && !ID_ANYWHERE.test(words);
  }
  if (meaning === "secret" || (meaning === "near secret" && (isNamed || value.length >= 14))) return true;
  if (hasSymbol && /\d/.test(value)) return true;
  if (kind === "setting") return value.length >= 12;
  if (kind === "sentence") return isLongAndMixed(value);
  return (
    value.length >= LONG ||
    decodedText(value) !== undefined ||
    (value.length >= 16 && value.length !== 22 && !/[._-]/.test(value))
  );
}
