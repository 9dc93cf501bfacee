// Where a large upload waits to be masked. Each upload has a folder here for as long as its request lasts.
import { mkdir, mkdtemp, rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { RefusedInput } from "../../core/errors.ts";
import { formatSize, LIMIT_SETTINGS, type Limits } from "../../intake/limits.ts";
import { metered, peek } from "../../intake/unpack/bytes.ts";
import { type SpoolFile, writeSpoolFile } from "./spool-file.ts";

/** One file as it arrives. It is read to its end before the next one is asked for. */
export interface UploadPart {
  name: string;
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** Leave it out when it is empty, as a form's unused fields are. */
  optional?: boolean;
}

export type Upload = AsyncIterable<UploadPart> | Iterable<UploadPart>;

export interface SpooledUpload {
  /** Also the place for other files that must go when the request ends. */
  folder: string;
  sources: ({ name: string } & (SpoolFile | { content: Uint8Array }))[];
  bytes: number;
}

export interface Spool {
  /** Takes in the whole upload, runs `use`, and removes the files whatever happened. */
  hold<T>(upload: Upload, use: (spooled: SpooledUpload) => Promise<T>): Promise<T>;
}

const LONGEST_NAME = 1024;
/** This much of an upload stays in memory. */
export const HELD_BYTES = 512 * 1024;

/** Clears what a crash left in `root`, so the caller must hold the data folder's lock. */
export async function openSpool(root: string, limits: Limits): Promise<Spool> {
  await rm(root, { recursive: true, force: true });
  await mkdir(root, { recursive: true, mode: 0o700 });
  return {
    async hold(upload, use) {
      const folder = await mkdtemp(join(root, "upload-"));
      try {
        return await use(await receive(upload, folder, limits));
      } finally {
        // Usually it is empty by now, and one call does.
        await rmdir(folder).catch(() => rm(folder, { recursive: true, force: true }));
      }
    },
  };
}

export function uploadTooLarge({ uploadBytes }: Limits): RefusedInput {
  return new RefusedInput(
    "too-large",
    `The upload is larger than the limit of ${formatSize(uploadBytes)}. Compress it with gzip or zip, run \`rootline diagnose\` on it, or raise ${LIMIT_SETTINGS.uploadBytes}.`,
  );
}

async function receive(upload: Upload, folder: string, limits: Limits): Promise<SpooledUpload> {
  const spooled: SpooledUpload = { folder, sources: [], bytes: 0 };
  function count(bytes: number): void {
    spooled.bytes += bytes;
    if (spooled.bytes > limits.uploadBytes) throw uploadTooLarge(limits);
  }

  let parts = 0;
  for await (const part of upload) {
    if (++parts > limits.archiveMembers) {
      throw new RefusedInput("too-large", `The upload has more files than the limit of ${limits.archiveMembers}.`);
    }
    if (part.name.length > LONGEST_NAME) {
      throw new RefusedInput("unreadable", `A file's name is longer than the limit of ${LONGEST_NAME} characters.`);
    }
    const before = spooled.bytes;
    const room = Math.max(0, HELD_BYTES - before);
    const { head, chunks } = await peek(metered(part.chunks, count), room + 1);
    // The sender's name for the file never becomes part of a path.
    const place = head.length <= room ? { content: head } : await writeSpoolFile(join(folder, String(parts)), chunks);
    if (spooled.bytes > before || !part.optional) spooled.sources.push({ name: part.name, ...place });
  }
  return spooled;
}
