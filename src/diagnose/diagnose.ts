import type { Catalog } from "../catalog/catalog.ts";
import type { Diagnosis } from "../core/diagnosis.ts";
import type { InputFile } from "../intake/input-file.ts";
import { type Assessment, assess } from "./assess.ts";
import { engineFor } from "./match/engine.ts";
import { createMessageCache } from "./match/message-cache.ts";
import { createObjects } from "./objects/objects.ts";
import { writerOf } from "./objects/owners.ts";
import { createStateKeeper } from "./objects/states.ts";
import { presentDiagnosis, type Totals } from "./present/diagnosis.ts";
import { blocksOfFiles, type Inputs } from "./scan/file-blocks.ts";
import { createFiles } from "./scan/files.ts";
import { createOccurrences } from "./scan/occurrences.ts";
import { createRoutine } from "./scan/routine.ts";
import { createFileScanner, type FileScanner, type ScanOptions } from "./scan/scan-file.ts";
import { skimAhead } from "./scan/skim-ahead.ts";
import { skimmerFor } from "./scan/skimmer.ts";
import { createStreams } from "./scan/streams.ts";
import { createFileTracker, type FileTracker, type Scan } from "./scan/tracker.ts";
import type { Trace } from "./trace.ts";

export type { Inputs };

interface Options extends ScanOptions {
  /** Called when every line has been matched, before any is judged. */
  onScanned?(): void;
}

/**
 * Diagnoses the files as one incident, in one pass and bounded memory.
 * @example const diagnosis = await diagnoseFiles(openInputs([{ path: "kubelet.log" }]), await loadCatalog());
 */
export async function diagnoseFiles(files: Inputs, catalog: Catalog, options: Options = {}): Promise<Diagnosis> {
  return (await examine(files, catalog, options)).diagnosis;
}

/** A diagnosis together with the reasoning behind it. */
export async function examine(
  inputs: Inputs,
  catalog: Catalog,
  options: Options & { trace?: Trace },
): Promise<{ diagnosis: Diagnosis; assessment: Assessment }> {
  const [engine, objects, files, occurrences] = [
    engineFor(catalog),
    createObjects(),
    createFiles(),
    createOccurrences(),
  ];
  const scan: Scan = {
    engine,
    objects,
    messageOf: createMessageCache(engine),
    occurrences,
    routine: createRoutine(occurrences),
    streamOf: createStreams((record, file) => writerOf(record, file, objects)),
    keepState: createStateKeeper(objects),
  };
  const totals: Totals = { inputs: [], output: 0, machineLike: 0, catalogVersion: catalog.version };
  let open: { input: InputFile; tracker: FileTracker; scanner: FileScanner } | undefined;

  function endFile(): void {
    if (!open) return;
    const { input, tracker, scanner } = open;
    const { formats, lines } = scanner.end();
    totals.inputs.push({ file: input.file, formats: [...input.formats, ...formats], lines, skipped: input.skipped });
    totals.output += tracker.counts.output;
    totals.machineLike += tracker.counts.machineLike;
  }

  const blocks = blocksOfFiles(inputs, files.add);
  for await (const block of options.useThread ? skimAhead(blocks, () => skimmerFor(engine)) : blocks) {
    if (block.index === 0) {
      endFile();
      const tracker = createFileTracker(block.file, scan);
      open = { input: block.input, tracker, scanner: createFileScanner(engine, tracker, options) };
    }
    open?.scanner.read(block);
  }
  endFile();
  scan.routine.end();
  options.onScanned?.();
  const assessment = assess({ files: files.all, objects, occurrences, routine: scan.routine }, engine, options.trace);
  return { diagnosis: presentDiagnosis(assessment, totals), assessment };
}

/** Text that is already in memory, as an input. */
export function textInput(text: string, file = "text"): InputFile {
  return { file, chunks: [Buffer.from(text)], formats: [] };
}
