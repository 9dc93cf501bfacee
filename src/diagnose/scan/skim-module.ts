// The WebAssembly in `wasm/`, loaded with a list of anchors.
import { isAscii } from "node:buffer";
import type { Anchor } from "../../catalog/catalog.ts";
import { instantiate } from "../../core/wasm.ts";
import { BLOCK_BYTES } from "../../intake/lines/blocks.ts";
import type { CueList } from "../../intake/lines/cues.ts";

export type Sought = Omit<Anchor, "gram">;

export interface SkimLists {
  /** In the form that `wasm/anchors.ts` reads: those that are wanted, error words, minor ones, and all the rest. */
  anchors: string[];
  cues: CueList[];
}

export interface Depth {
  /** Minor anchors count too, which takes several times as long. */
  isClose: boolean;
  /** So many of the first lines are all listed. */
  inFull: number;
  /** Of so many, only plain information is passed over. */
  inStart: number;
}

export type SkimBlock = (block: Buffer, depth: Depth) => Skim;

export interface Skim {
  /**
   * For each listed line: its start, its end, its index from 1, its kind, and the index of an earlier line with the same text, or 0.
   * Overwritten by the next skim.
   */
  list: Int32Array;
  /** How many lines the block has. */
  lines: number;
  /** The block holds colour codes or HTML entities, which may stand in a header. */
  isDamaged: boolean;
  isAscii: boolean;
}

export const FIELDS = 5;
/** A line is listed at most once, and is at least one byte long. */
export const LONGEST_LIST = BLOCK_BYTES * FIELDS;
const ESCAPE = 27;

interface Exports {
  memory: { buffer: ArrayBuffer };
  lines: { value: number };
  allocate(size: number): number;
  addAnchors(list: number, size: number, reach: number): void;
  addCues(list: number, size: number, bits: number): void;
  linkCues(): void;
  skim(
    bytes: number,
    size: number,
    list: number,
    hasColour: boolean,
    isClose: boolean,
    inFull: number,
    inStart: number,
  ): number;
}

export function anchorList(sought: Sought[]): string {
  return sought
    .map(({ text, window, guard = [] }) => `${String.fromCharCode(48 + window)}${[text, ...guard].join("\t")}\n`)
    .join("");
}

export function createSkimmer({ anchors, cues }: SkimLists): SkimBlock {
  const wasm = instantiate<Exports>("skim.wasm");
  function put(text: string): [at: number, size: number] {
    const list = Buffer.from(text);
    const at = wasm.allocate(list.length);
    new Uint8Array(wasm.memory.buffer).set(list, at);
    return [at, list.length];
  }
  for (const [reach, list] of anchors.entries()) wasm.addAnchors(...put(list), reach);
  for (const [bits, list] of cues) wasm.addCues(...put(list.map((cue) => `${cue}\t`).join("")), bits);
  wasm.linkCues();
  const [bytesAt, listAt] = [wasm.allocate(BLOCK_BYTES), wasm.allocate(LONGEST_LIST * 4)];
  const bytes = new Uint8Array(wasm.memory.buffer, bytesAt, BLOCK_BYTES);
  const list = new Int32Array(wasm.memory.buffer, listAt, LONGEST_LIST);

  return (block, { isClose, inFull, inStart }) => {
    bytes.set(block);
    const hasColour = block.includes(ESCAPE);
    const count = wasm.skim(bytesAt, block.length, listAt, hasColour, isClose, inFull, inStart);
    return {
      list: list.subarray(0, count * FIELDS),
      lines: wasm.lines.value,
      isDamaged: hasColour || block.includes("&quot;"),
      isAscii: isAscii(block),
    };
  };
}
