// Secrets are looked for in a view of the text with its paste damage undone, and masked in the text as it was sent.
import { colourCode } from "../../core/colour.ts";
import { prefixLength } from "./wasm-module.ts";

export interface View {
  text: string;
  /** Where a span that starts at this position of the view starts in the source. */
  startOf(position: number): number;
  endOf(position: number): number;
}

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Text is handled as Latin-1 bytes, so `←` and `␛` appear here as their UTF-8. */
const COLOUR = colourCode((character) => Buffer.from(character).toString("latin1"));
const ENTITY = "&(?:amp;){0,4}(?:amp|quot|apos|lt|gt|#\\d{2,3}|#x[2-7][\\da-fA-F]);";
const JSON_ESCAPE = String.raw`\\(?<!\\\\)\\{0,63}(?:[nrt/]|u00[2-7][\da-fA-F])`;
export const NOISE = new RegExp(`${COLOUR}|${ENTITY}|${JSON_ESCAPE}|\\r(?!\\n)`, "g");
const LINE_END = /[\r\n]/g;
const MEANINGS: Record<string, string> = {
  amp: "&",
  quot: '"',
  apos: "'",
  lt: "<",
  gt: ">",
  n: "\n",
  r: "\r",
  t: "\t",
  "/": "/",
};

function meaningOf(noise: string): string {
  if (noise === "\r") return "\n";
  if (noise.includes("[")) return "";
  const name = noise.replace(/^\\+|^&(?:amp;(?!$))*|;$/g, "");
  const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.parseInt(name.slice(1), 16);
  return MEANINGS[name] ?? String.fromCharCode(code);
}

/** Takes out colour codes, and resolves HTML entities, JSON escapes and lone CRs. Escaped quotes stay: they show their depth. */
export function withoutNoise(text: string): string {
  return text.replace(NOISE, meaningOf);
}

export function hasNoise(text: string): boolean {
  return text.search(NOISE) >= 0;
}

export function viewOf(text: string): View {
  return { text, startOf: (position) => position, endOf: (position) => position };
}

export function undoDamage(source: View): View {
  const noise = Array.from(source.text.matchAll(NOISE), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: meaningOf(found),
  }));
  const quiet = edited(source, noise);
  return edited(quiet, prefixesIn(quiet.text));
}

function prefixesIn(text: string): Edit[] {
  const prefixes: Edit[] = [];
  for (let start = 0; ; start = LINE_END.lastIndex) {
    const end = start + prefixLength(text, start);
    if (end > start) prefixes.push({ start, end, text: "" });
    LINE_END.lastIndex = end;
    if (!LINE_END.test(text)) return prefixes;
  }
}

/** Applies edits, which are in order. A span that touches what an edit put in covers all that the edit took out. */
export function edited(source: View, edits: Edit[]): View {
  if (edits.length === 0) return source;
  /** Where the text of each edit starts in the view. */
  const positions: number[] = [];
  let text = "";
  let copied = 0;
  for (const edit of edits) {
    text += source.text.slice(copied, edit.start);
    positions.push(text.length);
    text += edit.text;
    copied = edit.end;
  }
  function originOf(position: number): { start: number; end: number } {
    const index = lastAtOrBefore(positions, position);
    const edit = edits[index] ?? { start: 0, end: 0, text: "" };
    const past = position - (positions[index] ?? 0) - edit.text.length;
    return past < 0 ? edit : { start: edit.end + past, end: edit.end + past + 1 };
  }
  return {
    text: text + source.text.slice(copied),
    startOf: (position) => source.startOf(originOf(position).start),
    endOf: (position) => source.endOf(originOf(position - 1).end),
  };
}

/** The index of the last of the sorted numbers that is at most `value`, or -1. */
export function lastAtOrBefore(sorted: number[], value: number): number {
  let low = -1;
  let high = sorted.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle;
    else high = middle;
  }
  return low;
}
