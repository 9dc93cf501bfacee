import { FINDERS } from "./finders.ts";
import { type Sifted, sift } from "./sift.ts";
import type { Finder } from "./span.ts";
import { lastAtOrBefore } from "./view.ts";
import { workspaceFor } from "./wasm-module.ts";

/** The text is cut at line breaks into pieces of this size or more. A sign is given with its piece and both neighbours. */
const PIECE = 1024;
const WITH_SIGNS = FINDERS.filter(({ sign, signs }) => sign ?? signs);
/** Each with the checks that it calls for, made when it is first found. */
const keywords: { finder: Finder; text: string; checks?: Check[] }[] = [];

type Check = [finder: Finder, sticky: RegExp];

/** A part of the text that holds signs of these finders, with the lines around them. */
interface Excerpt {
  start: number;
  end: number;
  finders: Set<Finder>;
}

export function pieceStarts(text: Buffer): number[] {
  const starts: number[] = [];
  for (let start = 0; start < text.length; ) {
    starts.push(start);
    const end = text.indexOf(10, start + PIECE);
    start = end < 0 ? text.length : end - (text[end - 1] === 13 ? 1 : 0);
  }
  return starts;
}

/** Picks where each finder could match, in one pass that a wrap or a colour code in mid-keyword does not fool. */
export function excerptsOf(text: Buffer): Excerpt[] {
  if (keywords.length === 0) addKeywords();
  const starts = pieceStarts(text);
  const sifted = sift(text, starts);
  const { keywords: found, flatStarts, matchEnd } = sifted;
  const wanted: Set<Finder>[] = [];
  const want = (finder: Finder, at: number) => {
    const piece = lastAtOrBefore(flatStarts, at);
    wanted[piece] = (wanted[piece] ?? new Set()).add(finder);
  };
  const hints: number[] = [];
  for (let index = 0; index < found.length; index += 2) {
    const [at, keyword] = [found[index] as number, keywords[found[index + 1] as number] as (typeof keywords)[number]];
    keyword.checks ??= checksFor(keyword.text);
    for (const [finder, pattern] of keyword.checks) {
      if (finder.signs) hints.push(at);
      else if (matchEnd(pattern, at)) want(finder, at);
    }
  }
  for (const finder of WITH_SIGNS) {
    for (const at of finder.signs?.(sifted, hints) ?? matchesOf(finder.sign as RegExp, sifted)) want(finder, at);
  }
  const excerpts: Excerpt[] = [];
  wanted.forEach((finders, piece) => {
    const [start, end] = [starts[piece - 1] ?? 0, starts[piece + 2] ?? text.length];
    const last = excerpts.at(-1);
    if (!last || last.end < start) excerpts.push({ start, end, finders });
    else Object.assign(last, { end, finders: new Set([...last.finders, ...finders]) });
  });
  return excerpts;
}

/** The shortest first, so that the longest is the one to be listed. */
function addKeywords(): void {
  keywords.push(...FINDERS.flatMap((finder) => finder.keywords.map((text) => ({ finder, text }))));
  keywords.sort((a, b) => a.text.length - b.text.length);
  const { wasm, memory, textAt } = workspaceFor(0);
  for (const [number, { text }] of keywords.entries()) wasm.addKeyword(textAt, memory.write(text, textAt), number);
}

/** For all that may stand where this keyword was found: `wasm/keywords.ts` ignores the bit of case, and reads 16 bytes. */
function checksFor(found: string): Check[] {
  const agrees = (letter: string, at: number) => at >= 16 || !((letter.charCodeAt(0) ^ found.charCodeAt(at)) & ~32);
  const escaped = (text: string) => text.replace(/[.(?$*\\]/g, "\\$&");
  const chosen = keywords.filter(({ text }) => [...text].every(agrees));
  return chosen.map(({ finder, text }) => [finder, new RegExp(escaped(text) + (finder.followedBy ?? ""), "iy")]);
}

/** Where the matches of a finder's `sign` start. */
export function matchesOf(sign: RegExp, { signPlaces, matchEnd }: Sifted): number[] {
  const places: number[] = [];
  let matchedUpTo = 0;
  for (const at of signPlaces) {
    const end = at < matchedUpTo ? 0 : matchEnd(sign, at);
    if (end === 0) continue;
    places.push(at);
    matchedUpTo = end;
  }
  return places;
}
