import { open } from "node:fs/promises";
import type { Catalog } from "../../catalog/catalog.ts";
import { engineFor } from "../../diagnose/match/engine.ts";
import { createMessageCache } from "../../diagnose/match/message-cache.ts";
import { lineNumber } from "../../intake/lines/line.ts";
import type { PackedFile } from "../../storage/packs/log-pack.ts";
import { openStoredLog, packReader } from "../../storage/packs/stored-log.ts";
import type { TeamSet } from "../uploads/mask-and-diagnose.ts";
import { indexLines, type LineIndex } from "./index-lines.ts";
import type { Timeline } from "./schemas.ts";
import { createTimeline } from "./timeline.ts";

export interface IndexTask {
  packPath: string;
  files: PackedFile[];
  /** The evidence of the first cause. */
  marks: { file: number; line: number }[];
  /** Unset when the team has no noise patterns: the index needs none of its others. */
  team?: TeamSet;
}

export interface LogIndex {
  files: LineIndex[];
  timeline?: Timeline;
}

export type Indexer = (job: IndexTask) => Promise<LogIndex>;

/** A line's tag takes two bytes, so this bounds what one index holds. */
const MAX_LINES = 16_000_000;

/** Reads a whole stored upload, so use it in a worker. */
export async function buildIndex({ packPath, files, marks }: IndexTask, catalog: Catalog): Promise<LogIndex> {
  const messageOf = createMessageCache(engineFor(catalog));
  const timeline = createTimeline();
  const indexes: LineIndex[] = [];
  let left = MAX_LINES;
  // An upload of empty files has no pack, and this makes an empty one.
  const pack = await open(packPath, "a+", 0o600);
  try {
    for (const [index, file] of files.entries()) {
      const marked = new Set(marks.filter((mark) => mark.file === index).map(({ line }) => line));
      const lines = Math.min(file.lines, left);
      left -= lines;
      const lineIndex = await indexLines({
        chunks: openStoredLog(packReader(pack), "", file).chunks(),
        lines,
        messageOf,
        onRecord(record, { unit, isError }) {
          const isCause = marked.has(lineNumber(record.line));
          if (isError || isCause) timeline.add(index, unit, record, isCause);
        },
      });
      indexes.push(lineIndex);
    }
  } finally {
    await pack.close();
  }
  return { files: indexes, timeline: timeline.finish() };
}
