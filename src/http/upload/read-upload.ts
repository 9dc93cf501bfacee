import { Readable } from "node:stream";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { type Upload, uploadTooLarge } from "../../features/uploads/spool.ts";
import type { Limits } from "../../intake/limits.ts";
import { httpError } from "../problem.ts";
import { jsonText } from "./json-text.ts";
import { multipartParts } from "./multipart.ts";

/** Room for multipart boundaries or JSON's braces, so that a file of exactly the limit gets through. */
const WRAPPING_BYTES = 64 * 1024;

export function declaresTooMuch(contentLength: string | null | undefined, limits: Limits): boolean {
  return Number(contentLength) > limits.uploadBytes + WRAPPING_BYTES;
}

/** The files in a request's body, as streams. `name` is for a body that carries no name of its own. */
export function readUpload(c: Context, limits: Limits, name = "upload.log"): Upload {
  if (declaresTooMuch(c.req.header("content-length"), limits)) throw uploadTooLarge(limits);

  const contentType = c.req.header("content-type") ?? "";
  const body = boundedBody(c, limits);
  const isMultipart = /^multipart\/form-data\s*(;|$)/i.test(contentType);
  const isJson = /^application\/json\s*(;|$)/i.test(contentType);
  if (!isMultipart && !isJson) return [{ name, chunks: body }];

  if ((c.req.header("content-encoding") ?? "identity") !== "identity") {
    throw httpError(415, "A JSON or multipart body cannot have a Content-Encoding. Send the compressed file itself.");
  }
  return isJson ? [{ name, chunks: jsonText(body) }] : multipartParts(body, contentType);
}

/** Never cancels the body: that would close the connection before the client has read why it was refused. */
async function* boundedBody(c: Context, limits: Limits): AsyncGenerator<Uint8Array> {
  // Node's own stream where there is one: the web stream around it copies every chunk.
  const incoming = (c.env as Partial<HttpBindings> | undefined)?.incoming;
  const chunks =
    incoming instanceof Readable
      ? incoming.iterator({ destroyOnReturn: false })
      : c.req.raw.body?.values({ preventCancel: true });
  let bytes = 0;
  try {
    for await (const chunk of chunks ?? []) {
      bytes += chunk.length;
      if (bytes > limits.uploadBytes + WRAPPING_BYTES) break;
      yield chunk;
    }
  } catch {
    throw httpError(400, "The connection closed before the upload ended, so nothing was stored.");
  }
  if (bytes > limits.uploadBytes + WRAPPING_BYTES) throw uploadTooLarge(limits);
}
