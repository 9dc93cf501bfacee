// A text without its line breaks and noise, and the few places in it that are worth a regex.
import { withoutNoise } from "./view.ts";
import { PADDING, workspaceFor } from "./wasm-module.ts";

/** Every position is one in that flat text. It must be used before anything else is masked. */
export interface Sifted {
  /** Where each piece begins. */
  flatStarts: number[];
  /** Pairs: a position, and the number of the longest keyword that may start there. */
  keywords: Int32Array;
  /** Triples, as `wasm/restless-words.ts` lists them. */
  restlessWords: Int32Array;
  /** Each `@`, each `-` after a space or a quote, and each `.` or `/` before 16 digits and lower-case letters. */
  signPlaces: Int32Array;
  slice(start: number, end: number): string;
  /** Where the match of a sticky regex at this position ends, or 0. */
  matchEnd(sticky: RegExp, at: number): number;
}

/** Regexes read the flat text in windows, because V8 maps fresh memory for each string of a block's size. */
const WINDOW = 32 * 1024;
/** Further than any of them looks. */
const [BEHIND, AHEAD] = [1024, 4096];

/** `starts` gives where each piece begins in the text. */
export function sift(text: Buffer, starts: number[]): Sifted {
  const { wasm, memory, textAt, flatAt, listAt, listUpTo } = workspaceFor(text.length);
  memory.set(text, textAt);
  memory[textAt + text.length] = 10;
  const flatStarts: number[] = [];
  /** The characters that entities stand for, and that no byte can hold. */
  const wide = new Map<number, string>();
  let end = flatAt;
  for (let piece = 0; piece < starts.length; piece++) {
    const start = end;
    flatStarts.push(start - flatAt);
    end = wasm.joinLines(textAt + (starts[piece] as number), textAt + (starts[piece + 1] ?? text.length), start);
    if (!wasm.mayHaveNoise(start, end)) continue;
    const quiet = withoutNoise(memory.toString("latin1", start, end));
    for (const found of quiet.matchAll(/[\u0100-\uffff]/g)) wide.set(start - flatAt + found.index, found[0]);
    end = start + memory.write(quiet, start, "latin1");
  }
  memory.fill(0, end, end + PADDING);
  const size = end - flatAt;

  function slice(from: number, to: number): string {
    const narrow = memory.toString("latin1", flatAt + from, flatAt + Math.min(to, size));
    return wide.size === 0 ? narrow : Array.from(narrow, (byte, at) => wide.get(from + at) ?? byte).join("");
  }

  const windows: string[] = [];
  return {
    flatStarts,
    keywords: listUpTo(wasm.listKeywords(flatAt, size, listAt)),
    restlessWords: listUpTo(wasm.listRestlessWords(flatAt, size, textAt, listAt)),
    signPlaces: listUpTo(wasm.listSignPlaces(flatAt, size, listAt)),
    slice,
    matchEnd(sticky, at) {
      const index = Math.floor(at / WINDOW);
      const from = Math.max(0, index * WINDOW - BEHIND);
      windows[index] ??= slice(from, (index + 1) * WINDOW + AHEAD);
      sticky.lastIndex = at - from;
      return sticky.test(windows[index]) ? from + sticky.lastIndex : 0;
    },
  };
}
