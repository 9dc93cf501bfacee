// A pack holds the masked text of one upload's files as separately gzipped blocks, one after another, so a range of
// lines is read without unpacking the rest. The whole is a valid gzip file: `zcat` prints it.
import { appendFileSync, closeSync, openSync } from "node:fs";
import { promisify } from "node:util";
import { constants, gzip, gzipSync } from "node:zlib";

/** Where a block lies in its pack, and how many line feeds its text holds. A block may end in mid-line. */
export type Block = [offset: number, length: number, lineFeeds: number];

export interface PackedFile {
  name: string;
  bytes: number;
  lines: number;
  blocks: Block[];
}

export interface PackWriter {
  /** Adds to the current file. */
  write(chunk: Buffer): Promise<void>;
  /** Ends the current file; what is written next starts another. */
  endFile(name: string): Promise<PackedFile>;
  close(): void;
}

export const LINE_FEED = 0x0a;
const BLOCK_BYTES = 256 * 1024;
/** Logs come out within 3% of their size at level 3, and the most repetitive a quarter sooner. Level 1 gains little more. */
const GZIP_LEVEL = 2;

/** In one step, since each further one would wait for the calling thread's event loop. */
const AT_ONCE = { level: GZIP_LEVEL, flush: constants.Z_FINISH, chunkSize: BLOCK_BYTES / 4 };
const BLOCKS_UNDER_WAY = 3;
const gzipInPool = promisify(gzip);
/** From the last pack that this thread wrote. Each new buffer brings V8's next full collection nearer. */
let lastBlock: Buffer | undefined;

/**
 * Full blocks are compressed in Node's thread pool while the caller goes on. The end of each file is compressed, and all
 * is written, on the calling thread, so use it in a worker.
 */
export function createPackWriter(path: string, blockBytes: number = BLOCK_BYTES): PackWriter {
  const pack = openSync(path, "wx", 0o600);
  const underWay: { text: Buffer; packed: Promise<Buffer> }[] = [];
  const spare: Buffer[] = [];
  let block = lastBlock?.length === blockBytes ? lastBlock : Buffer.allocUnsafe(blockBytes);
  lastBlock = undefined;
  let filled = 0;
  let offset = 0;
  let file = { bytes: 0, lines: 0, blocks: [] as Block[] };
  let inMidLine = false;

  function append(text: Buffer, packed: Buffer): void {
    appendFileSync(pack, packed);
    const lineFeeds = countLineFeeds(text);
    file.blocks.push([offset, packed.length, lineFeeds]);
    file.bytes += text.length;
    file.lines += lineFeeds;
    inMidLine = text.at(-1) !== LINE_FEED;
    offset += packed.length;
  }

  async function appendAllBut(count: number): Promise<void> {
    for (const { text, packed } of underWay.splice(0, underWay.length - count)) {
      append(text, await packed);
      spare.push(text);
    }
  }

  return {
    async write(chunk) {
      for (let taken = 0; taken < chunk.length; ) {
        const copied = chunk.copy(block, filled, taken);
        taken += copied;
        filled += copied;
        if (filled < blockBytes) return;
        const packed = gzipInPool(block, AT_ONCE);
        // A failure is reported when the block's turn comes.
        packed.catch(() => {});
        underWay.push({ text: block, packed });
        await appendAllBut(BLOCKS_UNDER_WAY);
        block = spare.pop() ?? Buffer.allocUnsafe(blockBytes);
        filled = 0;
      }
    },
    async endFile(name) {
      await appendAllBut(0);
      const rest = block.subarray(0, filled);
      if (filled > 0) append(rest, gzipSync(rest, { level: GZIP_LEVEL }));
      const ended = { name, ...file, lines: file.lines + Number(inMidLine) };
      file = { bytes: 0, lines: 0, blocks: [] };
      filled = 0;
      inMidLine = false;
      return ended;
    },
    close() {
      if (underWay.length === 0) lastBlock = block;
      closeSync(pack);
    },
  };
}

/** The size of the pack that holds these files. */
export function packBytes(files: Pick<PackedFile, "blocks">[]): number {
  const [offset = 0, length = 0] = files.findLast(({ blocks }) => blocks.length > 0)?.blocks.at(-1) ?? [];
  return offset + length;
}

function countLineFeeds(text: Buffer): number {
  let count = 0;
  for (let at = text.indexOf(LINE_FEED); at !== -1; at = text.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}
