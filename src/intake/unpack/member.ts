import type { FileHandle } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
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

type Explain = (error: unknown) => unknown;

/** `explain` says what an unpacker's error means: a failure of its source (a dropped upload, a limit) is not damage. */
export function watchSource(source: Member, format: string): { chunks: AsyncGenerator<Buffer>; explain: Explain } {
  let failure: unknown;
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield* source.chunks;
    } catch (error) {
      failure = error;
      throw error;
    }
  }
  return { chunks: chunks(), explain: (error) => failure ?? damaged(source.name, format, error) };
}

/** Writes the source into an unpacker, at the unpacker's pace. Any error comes out where the unpacker is read. */
export function feed(unpacker: NodeJS.WritableStream, source: Member, format: string): Explain {
  const { chunks, explain } = watchSource(source, format);
  pipeline(chunks, unpacker).catch(() => {});
  return explain;
}
