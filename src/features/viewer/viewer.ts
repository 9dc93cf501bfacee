import type { StoredLog } from "../../storage/packs/stored-log.ts";
import type { StoredDiagnosis } from "../diagnoses/records.ts";
import { type Finding, findingsByLine, findingsOf } from "./findings.ts";
import type { LineIndex } from "./index-lines.ts";
import { createIndexes, type Indexes, type IndexParts } from "./indexes.ts";
import { type RowQuery, readRows } from "./rows.ts";
import type { Rows } from "./schemas.ts";

export interface LogRange extends Rows {
  log: StoredLog;
  /** Unset while a large upload is not indexed: the rows then have no level, unit or noise. */
  lineIndex?: LineIndex;
  findings: Finding[];
  /** By line, in this file. */
  evidence: Map<number, Finding>;
}

export interface Viewer {
  indexes: Indexes;
  /** Undefined when there is no such file. `line` is kept out of folds, as evidence is. */
  read(stored: StoredDiagnosis, index: number, query: RowQuery & { line?: number }): Promise<LogRange | undefined>;
}

export function createViewer(parts: IndexParts): Viewer {
  const indexes = createIndexes(parts);
  return {
    indexes,
    async read(stored, index, query) {
      const log = await parts.store.openLog(stored.id, index);
      if (!log) return undefined;
      const needsIndex = query.level !== undefined || query.unit !== undefined;
      const lineIndex = (await (needsIndex ? indexes.of(stored) : indexes.ifQuick(stored)))?.files[index];
      const findings = findingsOf(stored.result);
      const evidence = findingsByLine(findings, index);
      const pinned = new Set([...evidence.keys(), query.line ?? 0]);
      return { ...(await readRows(log, lineIndex, query, pinned)), log, lineIndex, findings, evidence };
    },
  };
}
