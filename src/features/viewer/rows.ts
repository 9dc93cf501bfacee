// One range of a stored log, filtered and folded. Only the blocks that can hold a wanted line are unpacked.

import type { StoredLog } from "../../storage/packs/stored-log.ts";
import type { LineIndex } from "./index-lines.ts";
import type { Row, Rows } from "./schemas.ts";
import { isNoiseIn, LEVELS, type LineLevel, rankIn, rankOf, unitIn } from "./tags.ts";

export interface RowFilter {
  /** This level or worse. */
  level?: LineLevel;
  unit?: string;
  /** Text that the line holds, in any case. */
  q?: string;
  fold: boolean;
}

export interface RowQuery extends RowFilter {
  from?: number;
  /** Read backwards: the rows that end just before this line. */
  before?: number;
  limit: number;
}

const WIDTH = 4000;
/** Limits the work of one request. Past either, it returns the rows that it has, and the line to continue from. */
const [MAX_SPANS, MAX_FOLDED] = [256, 50_000];
const VOLATILE = /\b[\da-f]{8,64}\b|\d[\d:.,T-]{3,40}/g;

/** Consecutive lines that differ only in times and ids. */
interface Run {
  /** Their text without those. Undefined for a line that must not be folded. */
  key: string | undefined;
  /** Line number and text, in the order of reading. */
  first: [number, string];
  last: [number, string];
  count: number;
}

/** `pinned` lines are never folded. */
export async function readRows(
  log: StoredLog,
  lineIndex: LineIndex | undefined,
  query: RowQuery,
  pinned: Set<number>,
): Promise<Rows> {
  const { before, limit, fold } = query;
  const step = before === undefined ? 1 : -1;
  const start = before === undefined ? (query.from ?? 1) : Math.min(before - 1, log.lines);
  const isWanted = filterOf(lineIndex, query);
  const needle = query.q?.toLowerCase();
  const runs: Run[] = [];

  /** Gives the first line that it did not look at. */
  async function collect(): Promise<number> {
    const spans = log.spans().filter(({ from, to }) => (step > 0 ? to >= start : from <= start));
    let [unpacked, folded] = [0, 0];
    for (const span of step > 0 ? spans : spans.reverse()) {
      const numbers: number[] = [];
      const first = Math.min(Math.max(start, span.from), span.to);
      for (let n = first; n >= span.from && n <= span.to; n += step) if (isWanted(n)) numbers.push(n);
      if (numbers.length === 0) continue;
      if (unpacked++ === MAX_SPANS) return first;
      const whole = await span.text();
      if (needle && !whole.toLowerCase().includes(needle)) continue;
      const texts = whole.split("\n");
      for (const number of numbers) {
        const text = texts[number - span.from] ?? "";
        if (needle && !text.toLowerCase().includes(needle)) continue;
        const mayFold = fold && !pinned.has(number) && text.length <= WIDTH;
        const key = mayFold ? text.replace(VOLATILE, "0") : undefined;
        const run = runs.at(-1);
        if (key !== undefined && run?.key === key) {
          if (folded++ === MAX_FOLDED) return number;
          run.last = [number, text];
          run.count += 1;
        } else if (runs.length === limit) return number;
        else runs.push({ key, first: [number, text], last: [number, text], count: 1 });
      }
    }
    return step > 0 ? log.lines + 1 : 0;
  }

  const stop = await collect();
  const [low, high] = step > 0 ? [start, stop - 1] : [stop + 1, start];
  const rows = (step > 0 ? runs : runs.reverse()).flatMap(({ first, last, count }): Row[] => {
    const [top, bottom] = step > 0 ? [first, last] : [last, first];
    if (count > 2) return [{ ...rowOf(top, lineIndex), repeats: { count: count - 1, lastLine: bottom[0] } }];
    return [top, bottom].slice(0, count).map((line) => rowOf(line, lineIndex));
  });
  return { rows, earlier: low > 1 ? low : null, later: high < log.lines ? high + 1 : null };
}

function filterOf(lineIndex: LineIndex | undefined, { level, unit }: RowFilter): (line: number) => boolean {
  const rank = rankOf(level);
  const number = (lineIndex?.units.findIndex(({ name }) => name === unit) ?? -1) + 1;
  if (unit !== undefined && number === 0) return () => false;
  return (line) => {
    const tag = lineIndex?.tags[line - 1] ?? 0;
    return rankIn(tag) >= rank && (number === 0 || unitIn(tag) === number);
  };
}

function rowOf([number, text]: [number, string], lineIndex: LineIndex | undefined): Row {
  const tag = lineIndex?.tags[number - 1] ?? 0;
  return {
    number,
    text: text.slice(0, WIDTH).toWellFormed(),
    cut: text.length > WIDTH,
    level: LEVELS[rankIn(tag) - 1],
    unit: lineIndex?.units[unitIn(tag) - 1]?.name,
    noise: isNoiseIn(tag),
  };
}
