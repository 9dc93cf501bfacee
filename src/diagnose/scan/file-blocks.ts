// The blocks of all of an incident's files, in order, and how closely each is to be skimmed.
import type { InputFile } from "../../intake/input-file.ts";
import { type Block, blocksOf } from "../../intake/lines/blocks.ts";
import type { ScannedFile } from "./files.ts";
import { EXCERPT_LINES } from "./interest.ts";
import type { Depth, Skim } from "./skim-module.ts";

export type Inputs = AsyncIterable<InputFile> | Iterable<InputFile>;

/** A file this short is all start. */
const SHORT_FILE_BYTES = 64 * 1024;
/** The blocks in which short words of context are sought too. */
const CLOSE_BLOCKS = 4;

export interface FileBlock extends Block {
  input: InputFile;
  file: ScannedFile;
  /** Within its file, from 0. */
  index: number;
  /** When another thread has skimmed it. */
  skim: Skim | undefined;
}

/** A file with no text gives one empty block. */
export async function* blocksOfFiles(inputs: Inputs, add: (name: string) => ScannedFile): AsyncGenerator<FileBlock> {
  for await (const input of inputs) {
    const file = add(input.file);
    let index = 0;
    for await (const { bytes, unfinished } of blocksOf(input.chunks))
      yield { bytes, unfinished, input, file, index: index++, skim: undefined };
    if (index === 0) yield { bytes: Buffer.alloc(0), unfinished: false, input, file, index, skim: undefined };
  }
}

/** `linesRead` are those of the file before the block. */
export function depthOf({ bytes, index, file }: FileBlock, linesRead: number, startLines?: number): Depth {
  const isShort = index === 0 && bytes.length <= SHORT_FILE_BYTES;
  const inStart = Math.max(0, Math.min(bytes.length, (startLines ?? (isShort ? Infinity : EXCERPT_LINES)) - linesRead));
  // No one has pasted a log that a tool collected, so there a line with a header is one whole record from the first.
  const isCollected = file.layout.source?.container !== undefined;
  return { isClose: index < CLOSE_BLOCKS, inFull: isCollected ? 0 : inStart, inStart };
}
