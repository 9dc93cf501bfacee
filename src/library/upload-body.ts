// Streams inputs as a multipart body. FormData would need each one whole, with its size known.
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { DEFAULT_LIMITS } from "../intake/limits.ts";
import { createBudget } from "../intake/unpack/budget.ts";
import { pathMembers } from "../intake/unpack/files.ts";
import type { NamedInput } from "./input.ts";

type OnSkip = (name: string) => void;

export async function* multipartBody(
  inputs: NamedInput[],
  boundary: string,
  onSkip: OnSkip,
): AsyncGenerator<Uint8Array> {
  for (const input of inputs) {
    const name = encodeURIComponent(input.name.replace(/(?<=.)[\\/]$/, "").toWellFormed()).replaceAll("'", "%27");
    yield Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; name="files"; filename*=UTF-8''${name}\r\n\r\n`,
    );
    yield* "path" in input ? pathChunks(input.path, onSkip) : input.chunks;
    yield Buffer.from("\r\n");
  }
  yield Buffer.from(`--${boundary}--\r\n`);
}

/** A folder is sent as a tar.gz, because the server skips an unreadable file in an archive, but refuses a loose one. */
async function* pathChunks(path: string, onSkip: OnSkip): AsyncGenerator<Uint8Array> {
  // The server applies its own limit on the number of files.
  const members = pathMembers(path, path, createBudget({ ...DEFAULT_LIMITS, archiveMembers: Infinity }));
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) {
    for await (const { chunks } of members) yield* chunks;
    return;
  }

  const tar = (await import("tar-stream")).pack();
  async function fill(): Promise<void> {
    const prefix = path.replace(/[\\/]$/, "").length + 1;
    for await (const { name, chunks, size, skipped } of members) {
      if (skipped) {
        onSkip(name);
        continue;
      }
      const whole = size === undefined ? await buffer(Readable.from(chunks)) : undefined;
      // With a fixed time, a retry sends the same bytes, which an idempotency key requires.
      const entry = tar.entry({ name: name.slice(prefix), size: whole?.length ?? size, mtime: new Date(0) });
      await pipeline(whole ? [whole] : chunks, entry);
    }
    tar.finalize();
  }
  const gzip = createGzip();
  Promise.all([fill(), pipeline(tar, gzip)]).catch((error) => gzip.destroy(error));
  yield* gzip;
}
