// The WebAssembly in `wasm/`, which sees every byte of a text, so that regexes see only a few places.
import { instantiate } from "../../core/wasm.ts";

interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  /** Where its own data ends. */
  free: { value: number };
  afterPrefix(at: number): number;
  joinLines(from: number, to: number, target: number): number;
  mayHaveNoise(from: number, to: number): number;
  addKeyword(at: number, length: number, number: number): void;
  listKeywords(text: number, size: number, list: number): number;
  listSignPlaces(text: number, size: number, list: number): number;
  listRestlessWords(text: number, size: number, scratch: number, list: number): number;
}

/** Room on each side of a text, since it is read in vectors. */
export const PADDING = 256;
const PAGE_BYTES = 64 * 1024;
/** A list has at most two numbers for each byte of the text. */
const LIST_BYTES = 8;
const LONGEST_PREFIX = 320;

let current: ReturnType<typeof layOut> | undefined;

/** Its memory, with room for two texts of this size and for a list. Every user overwrites what the last one left. */
export function workspaceFor(size: number): ReturnType<typeof layOut> {
  if (!current || size > current.capacity) current = layOut(current?.wasm ?? instantiate("sift.wasm"), size);
  return current;
}

function layOut(wasm: Exports, size: number) {
  const capacity = (Math.floor(size / PAGE_BYTES) + 1) * PAGE_BYTES;
  const textAt = (Math.ceil(wasm.free.value / PADDING) + 1) * PADDING;
  const flatAt = textAt + capacity + 2 * PADDING;
  const listAt = flatAt + capacity + PADDING;
  wasm.memory.grow(Math.ceil((listAt + capacity * LIST_BYTES - wasm.memory.buffer.byteLength) / PAGE_BYTES));
  const memory = Buffer.from(wasm.memory.buffer).fill(0, flatAt - PADDING, flatAt);
  const list = new Int32Array(wasm.memory.buffer, listAt);
  return {
    wasm,
    memory,
    capacity,
    textAt,
    flatAt,
    listAt,
    listUpTo: (end: number) => list.slice(0, (end - listAt) / 4),
  };
}

/** The length of the quote marks and headers before a line's own text. */
export function prefixLength(text: string, lineStart: number): number {
  const { wasm, memory, textAt } = workspaceFor(LONGEST_PREFIX);
  memory[textAt + memory.write(text.slice(lineStart, lineStart + LONGEST_PREFIX), textAt, "latin1")] = 10;
  return wasm.afterPrefix(textAt) - textAt;
}

/** The words of a Latin-1 text that are worth a test for randomness, as `wasm/restless-words.ts` lists them. */
export function restlessWords(text: string): Int32Array {
  const { wasm, memory, textAt, flatAt, listAt, listUpTo } = workspaceFor(text.length);
  memory.fill(0, flatAt + memory.write(text, flatAt, "latin1"), flatAt + text.length + PADDING);
  return listUpTo(wasm.listRestlessWords(flatAt, text.length, textAt, listAt));
}
