// The entry point of the thread in remask.ts.
import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { Diagnosis } from "../../core/diagnosis.ts";
import { redactStream, redactText } from "../../intake/redact/index.ts";
import { createNamer } from "../../intake/unpack/names.ts";
import type { LocalPack } from "../../storage/packs/join-packs.ts";
import { createPackWriter, type PackedFile, type PackWriter } from "../../storage/packs/log-pack.ts";
import { openStoredLog, packReader, type StoredLog } from "../../storage/packs/stored-log.ts";
import { createResultMasker } from "./result-masker.ts";
import { secretsBetween } from "./secrets-between.ts";

export interface RemaskTask {
  old: LocalPack;
  /** Where to write the new pack. */
  path: string;
  results: Diagnosis[];
}

export interface RemaskedPack {
  /** Absent when no file changed in text or name. */
  files?: PackedFile[];
  results: Diagnosis[];
  secretsMasked: number;
}

/** A secret further along a line than this is masked in the log, but not looked for in the results. */
const COMPARED_BYTES = 1024 * 1024;

/** Masks stored logs with the current rules, and removes the secrets found from their results. Line numbers stay. */
export default async function remaskPack({ old, path, results }: RemaskTask): Promise<RemaskedPack> {
  const masker = createResultMasker(results);
  const names = maskedNames(old.files);
  for (const [name, masked] of names) for (const secret of secretsBetween(name, masked)) masker.hide(secret);

  const writer = createPackWriter(path);
  // An upload of empty files has no pack, and this makes an empty one.
  const [oldPack, newPack] = await Promise.all([open(old.path, "a+", 0o600), open(path)]);
  const files: PackedFile[] = [];
  let secretsMasked = 0;
  try {
    for (const file of old.files) {
      const log = openStoredLog(packReader(oldPack), "", file);
      const hasChanged = await copyMasked(log, writer);
      const packed = await writer.endFile(names.get(file.name) ?? file.name);
      files.push(packed);
      if (packed.lines !== file.lines) throw new Error("Masking changed the number of a log's lines.");
      if (!hasChanged) continue;
      const before = secretsMasked;
      for await (const { secret, line } of secretsIn(log, openStoredLog(packReader(newPack), "", packed))) {
        masker.hide(secret, { file: file.name, line });
        secretsMasked++;
      }
      secretsMasked = Math.max(secretsMasked, before + 1);
    }
  } finally {
    writer.close();
    await Promise.all([oldPack.close(), newPack.close()]);
  }
  return { files: secretsMasked + names.size > 0 ? files : undefined, results: masker.finish(names), secretsMasked };
}

/** From old name to new, for the names that change. Names that differed only in a secret must stay distinct. */
function maskedNames(files: PackedFile[]): Map<string, string> {
  const uniqueName = createNamer();
  const pairs = files.map(({ name }) => [name, redactText(name)] as const);
  for (const [name, masked] of pairs) if (masked === name) uniqueName(name);
  return new Map(pairs.filter(([name, masked]) => masked !== name).map(([name, masked]) => [name, uniqueName(masked)]));
}

/** Returns whether the text changed. */
async function copyMasked(log: StoredLog, writer: PackWriter): Promise<boolean> {
  const [before, after] = [createHash("sha256"), createHash("sha256")];
  async function* read(): AsyncGenerator<Buffer> {
    for await (const chunk of log.chunks()) {
      before.update(chunk);
      yield chunk;
    }
  }
  for await (const chunk of redactStream(read())) {
    after.update(chunk);
    await writer.write(chunk);
  }
  return !before.digest().equals(after.digest());
}

async function* secretsIn(old: StoredLog, masked: StoredLog): AsyncGenerator<{ secret: string; line: number }> {
  for (const { from, to } of old.spans()) {
    const range = { from, to, width: COMPARED_BYTES };
    const [oldLines, newLines] = await Promise.all([old.readLines(range), masked.readLines(range)]);
    for (const [index, { number: line, text, cut }] of oldLines.entries()) {
      const now = newLines[index];
      if (!now || now.text === text) continue;
      for (const secret of secretsBetween(text, now.text, cut || now.cut)) yield { secret, line };
    }
  }
}
