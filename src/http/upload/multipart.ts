import { once } from "node:events";
import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy, type BusboyInstance } from "@fastify/busboy";
import { HTTPException } from "hono/http-exception";
import { messageOf, RefusedInput } from "../../core/errors.ts";
import type { UploadPart } from "../../features/uploads/spool.ts";
import { httpError } from "../problem.ts";

interface Part {
  field: string;
  fileName: string | undefined;
  stream: Readable;
}

/** Fields that hold a log even when they come with no file name. */
const LOG_FIELDS = ["files", "text"];

/** Every file of a multipart body, whatever its field is called, and the pasted text. */
export async function* multipartParts(
  body: AsyncIterable<Uint8Array>,
  contentType: string,
): AsyncGenerator<UploadPart> {
  let found = false;
  for await (const { field, fileName, stream } of parse(body, contentType)) {
    if (!fileName && !LOG_FIELDS.includes(field)) {
      stream.resume();
      continue;
    }
    found = true;
    yield { name: fileName || "pasted.log", chunks: chunksOf(stream), optional: !fileName };
  }
  if (!found) throw httpError(400, "The form holds no log. Send each file in a field named `files`.");
}

async function* chunksOf(stream: Readable): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    throw explained(error);
  }
}

async function* parse(body: AsyncIterable<Uint8Array>, contentType: string): AsyncGenerator<Part> {
  const parser = createParser(contentType);
  const parts = new PassThrough({ objectMode: true, highWaterMark: 1 });
  const stop = new AbortController();
  let current: Part | undefined;

  function fail(error: Error): void {
    parts.destroy(error);
    current?.stream.destroy(error);
  }

  parser.on("file", (field, stream, fileName) => parts.write({ field, fileName, stream: stream.on("error", fail) }));
  pipeline(paced(body, parts, stop), parser, { signal: stop.signal }).then(() => parts.end(), fail);
  try {
    for await (current of parts) yield current as Part;
  } catch (error) {
    throw explained(error);
  } finally {
    stop.abort();
  }
}

/** Busboy pauses for one large file, but would run ahead through any number of small ones. */
async function* paced(body: AsyncIterable<Uint8Array>, parts: PassThrough, stop: AbortController) {
  for await (const chunk of body) {
    if (parts.writableNeedDrain) await once(parts, "drain", stop);
    yield chunk;
  }
}

function createParser(contentType: string): BusboyInstance {
  try {
    // A pasted log is a plain field, and only a part that counts as a file is streamed.
    return new Busboy({ headers: { "content-type": contentType }, isPartAFile: () => true, preservePath: true });
  } catch (error) {
    throw explained(error);
  }
}

function explained(error: unknown): Error {
  if (error instanceof HTTPException || error instanceof RefusedInput) return error;
  return httpError(400, `The multipart body cannot be read: ${messageOf(error)}.`);
}
