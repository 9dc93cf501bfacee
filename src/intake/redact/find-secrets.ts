import { FINDERS } from "./finders.ts";
import { excerptsOf } from "./prefilter.ts";
import { RANDOM_VALUE, randomValues } from "./random-values.ts";
import { type Finder, MASK, type Span } from "./span.ts";
import { edited, undoDamage, type View, viewOf } from "./view.ts";
import { createWrapCheck, findWraps, linesOf } from "./wraps.ts";

const MAX_PASSES = 8;

/**
 * The secrets in a text, by its bytes, in order and without overlaps. A mask changes the width of its line and the
 * neighbours of a value, so the masked text is read again until it shows nothing new: masking twice equals masking once.
 */
export function findSecrets(bytes: Buffer): Span[] {
  let finders = findersFor(bytes);
  if (finders.length === 0) return [];
  const text = bytes.toString("latin1");
  let spans: Span[] = [];
  let masked = viewOf(text);
  for (let pass = 0; pass < MAX_PASSES && finders.length > 0; pass++) {
    const found = findWith(finders, masked.text).map((span) => inSource(span, masked));
    if (found.length === 0) break;
    spans = merge(text, spans.concat(found));
    const masks = spans.flatMap((span) => [...linesOf(text, span)].map(([start, end]) => ({ start, end, text: MASK })));
    const before = masked.text;
    masked = edited(viewOf(text), masks);
    if (masked.text === before) break;
    finders = findersFor(Buffer.from(masked.text, "latin1"));
  }
  return spans.filter((span) => text.slice(span.start, span.end) !== MASK);
}

/** Most signs come to nothing, which their own lines show. Only a finder that has a secret reads the whole text. */
function findersFor(bytes: Buffer): Finder[] {
  const needed = new Set<Finder>();
  for (const { start, end, finders } of excerptsOf(bytes)) {
    const isWhole = end - start === bytes.length;
    const untried = [...finders].filter((finder) => !needed.has(finder));
    const near = untried.filter((finder) => !finder.readsFar && !isWhole);
    const hasSecret = near.length > 0 && findWith(near, bytes.toString("latin1", start, end)).length > 0;
    for (const finder of untried) if (hasSecret || !near.includes(finder)) needed.add(finder);
  }
  return FINDERS.filter((finder) => needed.has(finder));
}

function findWith(finders: Finder[], text: string): Span[] {
  const spans = findIn(finders, undoDamage(viewOf(text)));
  // Whether a line was wrapped is a guess, so the text is read both ways.
  const wraps = findWraps(text);
  if (wraps.length === 0) return spans;
  const check = createWrapCheck(text, wraps);
  const rejoined = findIn(finders, undoDamage(edited(viewOf(text), wraps))).flatMap((span) => check(span) ?? []);
  // The tail of a wrapped digest looks random too.
  const tails = new Set(wraps.filter((wrap) => spans.length > 0 && wrap.isLikely()).map((wrap) => wrap.end));
  return spans.filter(({ kind, start }) => kind !== RANDOM_VALUE || !tails.has(start)).concat(rejoined);
}

function findIn(finders: Finder[], view: View): Span[] {
  const spansOf = (chosen: Finder[]) =>
    chosen.flatMap(({ find }) => [...find(view.text)]).filter(({ start, end }) => start < end);
  const spans = spansOf(finders.filter((finder) => finder !== randomValues));
  const guesses = spansOf(finders.filter((finder) => finder === randomValues));
  // A name or a shape knows where its secret starts and ends. Randomness only guesses.
  const known = new Uint8Array(guesses.length > 0 ? view.text.length : 0);
  for (const { start, end } of spans) known.fill(1, start, end);
  return spans
    .concat(guesses.filter(({ start, end }) => !known.subarray(start, end).includes(1)))
    .map((span) => inSource(span, view));
}

function inSource(span: Span, { startOf, endOf }: View): Span {
  return { ...span, start: startOf(span.start), end: endOf(span.end), anchor: startOf(span.anchor) };
}

function merge(text: string, spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    // To a regex, the last byte of `à` is a space. A mask takes whole characters.
    while (text.charCodeAt(span.start) >> 6 === 2 && span.start > 0) span.start--;
    while (text.charCodeAt(span.end) >> 6 === 2) span.end++;
    const last = merged.at(-1);
    if (!last || span.start > last.end) merged.push(span);
    else {
      last.end = Math.max(last.end, span.end);
      last.anchor = Math.min(last.anchor, span.anchor);
    }
  }
  return merged;
}
