import type { FileHandle } from "node:fs/promises";
import { messageOf, RefusedInput } from "../../core/errors.ts";
import type { InputFile } from "../input-file.ts";
import type { Chunks } from "./bytes.ts";

/** Bytes of an unknown kind: an upload, a file on disk, or an entry of an archive. */
export interface Member {
  name: string;
  chunks: Chunks;
  /** The size that the container declares, which lets a limit refuse before anything is read. */
  size?: number;
  /** Set for a regular file, so that a zip can be read in place. */
  handle?: FileHandle;
  /** From this call on, each chunk is overwritten once the next is asked for. */
  reuseBuffers?(): void;
  skipped?: InputFile["skipped"];
}

export function damaged(name: string, format: string, cause: unknown): RefusedInput {
  if (cause instanceof RefusedInput) return cause;
  const message = `${name} is a damaged or incomplete ${format} file (${messageOf(cause)}). Copy or create it again, or send the logs unpacked.`;
  return new RefusedInput("unreadable", message, { cause });
}

interface Unpacker {
  write(chunk: Buffer): boolean;
  end(nothing: undefined): unknown;
  destroy(error?: Error): unknown;
  on(event: "drain" | "close", listener: () => void): unknown;
}

/**
 * Writes the source into an unpacker, at the unpacker's pace. The returned function explains an error that
 * comes out of the unpacker: a failure of the source (a dropped upload, a limit) is not damage.
 */
export function feed(unpacker: Unpacker, source: Member, format: string): (error: unknown) => unknown {
  let sourceFailure: unknown;
  let closed = false;
  let resume = () => {};
  unpacker.on("drain", () => resume());
  unpacker.on("close", () => {
    closed = true;
    resume();
  });
  const drained = () =>
    new Promise<void>((resolve) => {
      resume = resolve;
    });
  async function pump(): Promise<void> {
    for await (const chunk of source.chunks) {
      if (closed) return;
      if (!unpacker.write(chunk)) await drained();
    }
    if (!closed) unpacker.end(undefined);
  }
  pump().catch((error: unknown) => {
    sourceFailure = error;
    unpacker.destroy(new Error(messageOf(error)));
  });
  return (error) => sourceFailure ?? damaged(source.name, format, error);
}
