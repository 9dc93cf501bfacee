import { DAY, STARTS } from "../lines/header-grammar.ts";
import { matchAt, type Span } from "./span.ts";
import { isReference } from "./values.ts";
import { type Edit, hasNoise, lastAtOrBefore, withoutNoise } from "./view.ts";
import { prefixLength } from "./wasm-module.ts";

/** A line break that a terminal may have put into the middle of a line. */
interface Wrap extends Edit {
  /** The width is a usual one, or other lines share it. */
  isLikely(): boolean;
}

const MIN_WIDTH = 40;
const USUAL_WIDTHS = new Set([72, 76, 78, 79, 80, 100, 120, 132, 160, 200]);
const NEIGHBOURS = [-1, 1, -2, 2, -3, 3];
const RECORD_START = new RegExp(
  String.raw`${STARTS.logrus}|${STARTS.klog}|${DAY}|(?=[A-Z])${STARTS.journalTime}|\r?\n|$`,
  "y",
);

function characters(bytes: string): number {
  return bytes.length - (bytes.match(/[\x80-\xbf]/g)?.length ?? 0);
}

/** A wrapped line is as wide as any near it. */
function isFull(widths: number[], index: number): boolean {
  const width = widths[index] ?? 0;
  if (width < MIN_WIDTH || (widths[index + 1] ?? 0) > width) return false;
  return USUAL_WIDTHS.has(width) || !NEIGHBOURS.some((step) => (widths[Math.max(0, index + step)] ?? 0) > width);
}

/** Colour and escapes may have been added before the wrap or after it, so lines are measured with and without. */
export function findWraps(text: string): Wrap[] {
  const lines = text.split("\n").map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line));
  const measure = /[\x80-\xbf]/.test(text) ? characters : (line: string) => line.length;
  const measures = [lines.map(measure)];
  if (hasNoise(text)) measures.push(lines.map((line) => measure(hasNoise(line) ? withoutNoise(line) : line)));
  const wording = (index: number) => {
    const line = lines[index] ?? "";
    return line.slice(prefixLength(line, 0)).slice(0, 24).replace(/\d/g, "");
  };
  const wraps: Wrap[] = [];
  let next = 0;
  for (const [index, line] of lines.entries()) {
    const start = next + line.length;
    next = text.indexOf("\n", start) + 1;
    if (next === 0) break;
    const full = measures.filter((widths) => isFull(widths, index));
    if (full.length === 0) continue;
    const prefix = text.slice(next, next + prefixLength(text, next));
    // A `>` that starts the next line is a quote mark only if this line is quoted as deeply.
    const end = next + (/\d/.test(prefix) ? prefix.length : Math.min(prefix.length, prefixLength(line, 0)));
    if (matchAt(RECORD_START, text, end)) continue;
    const isShared = (widths: number[]) =>
      USUAL_WIDTHS.has(widths[index] ?? 0) ||
      NEIGHBOURS.some((step) => widths[index + step] === widths[index] && wording(index + step) !== wording(index));
    const newJournalEntry = prefix.includes("]:");
    wraps.push({ start, end, text: "", isLikely: () => !newJournalEntry && full.some(isShared) });
  }
  return wraps;
}

const NEW_FIELD = /[A-Za-z_][\w.-]{0,80}(?:=[^=\s"'\\,&]|=["'][\w/]|:(?:\s|$))|-{3}|`{3}|<\/|- /y;
const PROSE =
  /(?:[A-Z]?[a-z]{1,20}|[A-Z]{1,12}|\d{1,4}|[^\w\s]{1,3})[.,:]?(?: |\r?\n|$)|[[{(]|[a-z]{1,20}@[\w-]{1,64}:[~/]/y;

/** Ends a span at the first line break after which the text reads as a new line rather than the rest of a secret. */
export function createWrapCheck(text: string, wraps: Wrap[]): (span: Span) => Span | undefined {
  const starts = wraps.map((wrap) => wrap.start);
  return (span) => {
    if (span.exact) return span;
    for (let index = lastAtOrBefore(starts, span.anchor) + 1; ; index++) {
      const wrap = wraps[index];
      if (!wrap || wrap.start >= span.end) return span;
      if (wrap.end < span.start) continue;
      const head = text.slice(span.start, Math.min(wrap.start, span.start + 200));
      const ended = head !== "" && isReference(head);
      if (matchAt(NEW_FIELD, text, wrap.end) || (!wrap.isLikely() && (ended || matchAt(PROSE, text, wrap.end)))) {
        return ended || head === "" ? undefined : { ...span, end: wrap.start };
      }
    }
  };
}

/** A wrapped secret is masked line by line, so that line breaks and line prefixes survive. */
export function* linesOf(text: string, span: Span): Generator<[number, number]> {
  let start = span.start;
  for (const line of text.slice(span.start, span.end).split("\n")) {
    const first = start === span.start ? start : start + prefixLength(text, start);
    const end = start + line.length - (line.endsWith("\r") ? 1 : 0);
    if (first < end) yield [first, end];
    start += line.length + 1;
  }
}
