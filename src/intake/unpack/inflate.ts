import { createGunzip, createInflateRaw } from "node:zlib";
import { type Chunks, skipNuls } from "./bytes.ts";
import { feed, type Member } from "./member.ts";

/** Inflates a gzip file, with all its members, or the deflate stream of a zip entry. */
export async function* inflate(source: Member, format: "gzip" | "zip"): AsyncGenerator<Buffer> {
  const chunkSize = (source.size ?? Infinity) < 1 << 14 ? 1 << 14 : 1 << 18;
  const inflater = format === "gzip" ? createGunzip({ chunkSize }) : createInflateRaw({ chunkSize });
  const input = watchEnd(source.chunks);
  const explain = feed(inflater, { ...source, chunks: input.chunks }, format);
  try {
    yield* inflater;
  } catch (error) {
    throw explain(error);
  }
  // zlib takes a NUL after a member for padding, and ignores all that follows it.
  if ((await input.dataEnd()) > inflater.bytesWritten) throw explain(new Error("more data follows its end"));
}

/** Notes where the last byte that is not NUL lies. `dataEnd` reads whatever the consumer left. */
function watchEnd(source: Chunks) {
  let offset = 0;
  let end = 0;
  async function* watched(): AsyncGenerator<Buffer> {
    for await (const chunk of source) {
      if (skipNuls(chunk, 0) < chunk.length) end = offset + chunk.findLastIndex((byte) => byte !== 0) + 1;
      offset += chunk.length;
      yield chunk;
    }
  }
  const iterator = watched();
  /** Each read follows the one before, so a failure reaches `dataEnd` even when the consumer has stopped listening. */
  let last: Promise<IteratorResult<Buffer>> | undefined;
  function next(): Promise<IteratorResult<Buffer>> {
    last = last ? last.then(() => iterator.next()) : iterator.next();
    return last;
  }
  return {
    chunks: { [Symbol.asyncIterator]: () => ({ next }) },
    async dataEnd(): Promise<number> {
      while (!(await next()).done);
      return end;
    },
  };
}
