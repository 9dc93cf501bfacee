// An upload is not masked yet while it waits on disk. So each file is encrypted with a key of its own, which is only
// ever in memory: what a crash leaves behind cannot be read.
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { closeSync, createWriteStream, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream/promises";

export interface SpoolFile {
  path: string;
  key: Uint8Array;
}

const CIPHER = "aes-256-ctr";
/** No key is used twice, so the counter may always start at zero. */
const COUNTER = Buffer.alloc(16);
const BUFFER_BYTES = 1 << 20;
/** Small enough to be still in the processor's cache when it is masked. */
const READ_BYTES = 256 * 1024;

export async function writeSpoolFile(path: string, chunks: AsyncIterable<Uint8Array>): Promise<SpoolFile> {
  const key = randomBytes(32);
  const file = createWriteStream(path, { mode: 0o600, highWaterMark: BUFFER_BYTES });
  await pipeline(chunks, createCipheriv(CIPHER, key, COUNTER), file);
  return { path, key };
}

/** It blocks, so use it in a worker. */
export function* readSpoolFile({ path, key }: SpoolFile): Generator<Buffer> {
  const decipher = createDecipheriv(CIPHER, key, COUNTER);
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  const file = openSync(path, "r");
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      yield decipher.update(buffer.subarray(0, size));
    }
  } finally {
    closeSync(file);
  }
}
