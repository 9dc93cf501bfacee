// What the WebAssembly of masking must find, said in regexes.
import { CLOCK, CRI_TAG, FRACTION, ISO_DAY, ZONE } from "../../src/intake/lines/header-grammar.ts";
import { withoutNoise } from "../../src/intake/redact/view.ts";

const TIME = CLOCK + FRACTION;
const ISO_TIME = `${ISO_DAY}T${TIME}(?:${ZONE})`;
const JOURNAL = String.raw`(?:${ISO_TIME}|[^ \n]{2,12} {1,2}\d\d? ${TIME}) [\w.-]{1,64} [\w.@()/-]{1,64}\[\d{1,9}\]: ?`;
export const LINE_PREFIX = `(?:(?:>|&gt;) ?){0,8}(?:${ISO_TIME} (?=${JOURNAL}))?(?:${JOURNAL}|${ISO_TIME} (?:${CRI_TAG} )?)?`;
const LINE_BREAK = new RegExp(String.raw`\r?\n${LINE_PREFIX}`, "g");

export function flatten(text, starts) {
  const flatStarts = [];
  let flat = "";
  for (const [piece, start] of starts.entries()) {
    flatStarts.push(flat.length);
    flat += withoutNoise(text.slice(start, starts[piece + 1]).replace(LINE_BREAK, ""));
  }
  return { flat, flatStarts };
}

/** Where a piece of a name such as `podIP4` would end. */
const TURN = /(?<=[a-z])[A-Z\d]|(?<=[A-Z])\d|(?<=\d)[A-Za-z]/g;

export function restlessWords(text) {
  const narrow = Buffer.from(text, "latin1").toString("latin1");
  return [...narrow.matchAll(/[\w+/.~%*@!#$^-]{10,}/g)].flatMap(({ 0: word, index }) => {
    const turns = Array.from(word.matchAll(TURN), (turn) => turn.index);
    const quick = turns.filter((at, i) => at - turns[i - 1] <= 3 && /[A-Z]/.test(word.slice(at - 1, at + 1)));
    const [lower, upper, digit, symbol] = [/[a-z]/, /[A-Z]/, /\d/, /[!#$^]/].map((set) => set.test(word));
    const isMixed = (quick.length >= 2 && lower && upper) || (upper && digit && symbol);
    const isLikeDigest = turns.length >= 2 && digit && (word.length >= 16 || (lower && upper));
    return isMixed || isLikeDigest ? [index, index + word.length, Number(isMixed)] : [];
  });
}
