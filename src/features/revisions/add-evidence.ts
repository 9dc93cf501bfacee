import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import type { ConcurrencyLimit } from "../../core/concurrency-limit.ts";
import { RefusedInput } from "../../core/errors.ts";
import { formatSize, type Limits } from "../../intake/limits.ts";
import { createNamer } from "../../intake/unpack/names.ts";
import { joinPacks, type LocalPack } from "../../storage/packs/join-packs.ts";
import { type PackedFile, packBytes } from "../../storage/packs/log-pack.ts";
import type { StoredDiagnosis } from "../diagnoses/records.ts";
import { remask } from "../remask/remask.ts";
import { stopIfAbandoned } from "../uploads/abandoned.ts";
import type { Upload } from "../uploads/spool.ts";
import type { RediagnoseParts } from "./rediagnose.ts";

/** Undefined when the diagnosis was deleted meanwhile, or kept changing. Nothing is stored then. */
export type AddEvidence = (
  id: string,
  upload: Upload,
  limits: Limits,
  options?: AdditionOptions,
) => Promise<StoredDiagnosis | undefined>;

interface AdditionOptions {
  /** Aborts when the sender leaves. */
  signal?: AbortSignal;
  /** Add nothing when these are the files that were added last, as after a double click. */
  once?: boolean;
}

const ATTEMPTS = 3;

/** Stores more files with a diagnosis, and diagnoses old and new together as its next revision. */
export function createAddEvidence(parts: RediagnoseParts & { uploads: ConcurrencyLimit }): AddEvidence {
  const { store, spool, diagnoser, uploads } = parts;
  return (id, upload, limits, { signal, once } = {}) =>
    uploads.run(() =>
      spool.hold(upload, async ({ folder, sources, bytes }) => {
        const packPath = join(folder, "pack");
        const masked = await diagnoser({ sources, bytes, packPath, maskOnly: true, signal });
        if (sizeOf(masked.files) === 0) {
          throw new RefusedInput(
            "unreadable",
            "There is no text to add. Paste the command's output, or choose a file.",
          );
        }

        await remask(parts, id);
        // Someone else may add a revision meanwhile. The work is then done again on top of theirs.
        for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
          const old = await store.get(id);
          if (!old) return undefined;
          const path = join(folder, `whole-${attempt}`);
          const earlier = await store.downloadPack(id, path);
          if (earlier.length !== old.fileCount) continue;
          if (once && (await endsWith({ path, files: earlier }, { path: packPath, files: masked.files }))) return old;
          requireRoom([...earlier, ...masked.files], limits);

          const uniqueName = createNamer();
          for (const { file } of old.result.inputs) uniqueName(file);
          const added = masked.result.inputs.map((input) => ({ ...input, file: uniqueName(input.file) }));
          const files = masked.files.map((file, at) => ({ ...file, name: added[at]?.file ?? file.name }));
          const all = await joinPacks({ path, files: earlier }, { path: packPath, files });
          const stored = { files: all, inputs: [...old.result.inputs, ...added] };
          const { result } = await diagnoser({ sources: [], bytes: sizeOf(all), packPath: path, stored, signal });
          stopIfAbandoned(signal);

          // The store moves the file that it is given, and a retry would need the original.
          const copy = join(folder, `added-${attempt}`);
          await joinPacks({ path: copy, files: [] }, { path: packPath, files });
          const addition = { packPath: copy, files, result, secretsMasked: masked.secretsMasked };
          const revision = await store.addFiles(id, addition, old.revision);
          if (revision) return store.get(id, revision);
        }
        return undefined;
      }),
    );
}

/** Whether the last files of `whole` are those of `added`. Equal text packs into equal bytes, so the packs are compared. */
async function endsWith(whole: LocalPack, added: LocalPack): Promise<boolean> {
  const start = packBytes(whole.files) - packBytes(added.files);
  const last = whole.files.slice(-added.files.length);
  // A stored name may have gained a number, as in `pod.log (2)`.
  const isAlike = ({ name, bytes }: PackedFile, at: number) =>
    last[at]?.name.startsWith(name) && last[at].bytes === bytes;
  if (start <= 0 || !added.files.every(isAlike)) return false;
  return (await digestOf(whole.path, start)) === (await digestOf(added.path, 0));
}

async function digestOf(path: string, start: number): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { start })) hash.update(chunk);
  return hash.digest("hex");
}

const sizeOf = (files: PackedFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** A diagnosis may grow to what one upload could have been. */
function requireRoom(files: PackedFile[], { archiveMembers, unpackedBytes }: Limits): void {
  if (files.length <= archiveMembers && sizeOf(files) <= unpackedBytes) return;
  throw new RefusedInput(
    "too-large",
    `A diagnosis holds at most ${archiveMembers} files and ${formatSize(unpackedBytes)}. Start a new one.`,
  );
}
