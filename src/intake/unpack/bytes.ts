import type { FileHandle } from "node:fs/promises";

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

export const READ_BYTES = 1 << 20;
const ZEROS = Buffer.alloc(4096);

interface Peeked<Chunk> {
  /** The first bytes, however the stream was chunked; shorter than asked only when the stream is. */
  head: Buffer;
  /** The whole stream, head included. Leaving a loop over it does not close the source. */
  chunks: AsyncIterable<Chunk>;
}

export async function peek<Chunk extends Uint8Array>(
  source: AsyncIterator<Chunk>,
  size: number,
): Promise<Peeked<Chunk>> {
  const held: Chunk[] = [];
  let length = 0;
  while (length < size) {
    const next = await source.next();
    if (next.done) break;
    held.push(next.value);
    length += next.value.length;
  }
  const head = Buffer.concat(held, Math.min(length, size));
  return { head, chunks: replay(held, source) };
}

async function* replay<Chunk>(held: Chunk[], source: AsyncIterator<Chunk>): AsyncGenerator<Chunk> {
  yield* held.splice(0);
  for (let next = await source.next(); !next.done; next = await source.next()) yield next.value;
}

/** Passes the chunks on, and reports the size of each first. */
export async function* metered<Chunk extends Uint8Array>(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  count: (bytes: number) => void,
): AsyncGenerator<Chunk> {
  for await (const chunk of chunks) {
    count(chunk.length);
    yield chunk;
  }
}

/** The index of the first byte at or after `from` that is not NUL. Holes can be gigabytes, so it goes by pages. */
export function skipNuls(bytes: Buffer, from: number): number {
  let at = from;
  while (bytes[at] === 0) {
    const wholePage = at % ZEROS.length === 0 && ZEROS.equals(bytes.subarray(at, at + ZEROS.length));
    at += wholePage ? ZEROS.length : 1;
  }
  return at;
}

/** Reads a range of a regular file, one read ahead of the consumer. */
export async function* readRange(
  handle: FileHandle,
  start: number,
  end: number,
  allocate: (size: number) => Buffer = Buffer.allocUnsafe,
): AsyncGenerator<Buffer> {
  function readAt(position: number): Promise<Buffer> | undefined {
    if (position >= end) return undefined;
    const buffer = allocate(Math.min(READ_BYTES, end - position));
    const read = handle.read(buffer, 0, buffer.length, position).then(({ bytesRead }) => buffer.subarray(0, bytesRead));
    // The failure surfaces where the read is awaited; a consumer that left early has no use for it.
    read.catch(() => {});
    return read;
  }
  let position = start;
  let pending = readAt(position);
  for (let chunk = await pending; chunk?.length; chunk = await pending) {
    position += chunk.length;
    pending = readAt(position);
    yield chunk;
  }
}

/** Reads a pipe, or a file that does not know its size, to its end. */
export async function* readToEnd(handle: FileHandle): AsyncGenerator<Buffer> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  for (;;) {
    const { bytesRead } = await handle.read(buffer, 0, buffer.length, null);
    if (bytesRead === 0) return;
    yield Buffer.from(buffer.subarray(0, bytesRead));
  }
}
