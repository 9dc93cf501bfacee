import type { PatternFile } from "../../catalog/schema.ts";
import type { Diagnosis } from "../../core/diagnosis.ts";
import { RefusedInput } from "../../core/errors.ts";
import type { InputFile } from "../../intake/input-file.ts";
import type { Limits } from "../../intake/limits.ts";
import { openInputs } from "../../intake/open-inputs.ts";
import { redactStream, redactText } from "../../intake/redact/index.ts";
import { createNamer } from "../../intake/unpack/names.ts";
import { createPackWriter, type PackedFile, type PackWriter } from "../../storage/packs/log-pack.ts";
import { diagnosePack, type Engine, listInputs, type StoredInputs } from "./diagnose-pack.ts";
import type { SpooledUpload } from "./spool.ts";
import { readSpoolFile } from "./spool-file.ts";

/** What a thread needs to compile the catalog with the team's patterns. */
export interface TeamSet {
  version: string;
  files: PatternFile[];
}

export interface UploadTask extends Omit<SpooledUpload, "folder"> {
  /** Where to write the masked text. */
  packPath: string;
  /** Write the pack, and leave the diagnosis for later. */
  maskOnly?: boolean;
  /** There are no sources: `packPath` holds these files, masked earlier. */
  stored?: StoredInputs;
  /** Patterns to use beside those that the thread started with. */
  team?: TeamSet;
}

export interface Processed {
  result: Diagnosis;
  files: PackedFile[];
  secretsMasked: number;
  /** The ids of team patterns that used up their time. */
  slowPatterns?: string[];
}

type Masking = Pick<Processed, "files" | "secretsMasked"> & { pack: PackWriter };

/** `signal` tells that nobody waits for the result any more. */
export type Diagnoser = (task: UploadTask & { signal?: AbortSignal }) => Promise<Processed>;

/** One pass over an upload. The pack and the engine get the same masked bytes, so neither ever sees a secret. */
export async function maskAndDiagnose(task: UploadTask, engine: Engine, limits: Limits): Promise<Processed> {
  if (task.stored)
    return { result: await diagnosePack(task.packPath, task.stored, engine), files: [], secretsMasked: 0 };
  const masking: Masking = { pack: createPackWriter(task.packPath), files: [], secretsMasked: 0 };
  try {
    const result = await (task.maskOnly ? listInputs : engine)(maskedFiles(task, limits, masking));
    return { result, files: masking.files, secretsMasked: masking.secretsMasked };
  } catch (error) {
    // A refusal names the file, and a name may hold a secret.
    throw error instanceof RefusedInput ? new RefusedInput(error.code, redactText(error.message)) : error;
  } finally {
    masking.pack.close();
  }
}

// Generators stand at the top level on every upload's path. V8 gives one that is declared in a call a hidden class of
// its own, which keeps all that it sees until a full collection, and each of those throws optimised code away.
async function* maskedFiles(task: UploadTask, limits: Limits, masking: Masking): AsyncGenerator<InputFile> {
  // Names that differed only in a secret must stay apart once it is masked.
  const uniqueName = createNamer();
  // Masked here too, because a long name is shortened on opening, and half a secret is no longer recognised.
  const sources = task.sources.map((source) => ({ ...openable(source), name: redactText(source.name) }));
  for await (const input of openInputs(sources, { limits })) {
    const file = uniqueName(redactText(input.file));
    const chunks = maskAndPack(input, masking);
    // Without `return`, an engine that stops reading cannot close the file, and the rest of it is still stored.
    yield { ...input, file, chunks: { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) } };
    while (!(await chunks.next()).done);
    masking.files.push(await masking.pack.endFile(file));
  }
}

async function* maskAndPack({ chunks }: InputFile, masking: Masking): AsyncGenerator<Buffer> {
  for await (const chunk of redactStream(chunks, { onSecret: () => masking.secretsMasked++ })) {
    await masking.pack.write(chunk);
    yield chunk;
  }
}

/** A Buffer arrives in another thread as a bare Uint8Array. */
function openable(source: UploadTask["sources"][number]): Pick<InputFile, "chunks"> {
  if ("path" in source) return { chunks: readSpoolFile(source) };
  const { buffer, byteOffset, length } = source.content;
  return { chunks: [Buffer.from(buffer, byteOffset, length)] };
}
