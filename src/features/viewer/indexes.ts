// Indexes are built when first asked for, so an upload that nobody opens costs nothing, and are kept in memory.

import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { limitConcurrency } from "../../core/concurrency-limit.ts";
import type { StoredDiagnosis } from "../diagnoses/records.ts";
import type { Store } from "../diagnoses/store.ts";
import type { TeamCatalog } from "../team-patterns/team-catalog.ts";
import type { Spool } from "../uploads/spool.ts";
import type { Indexer, LogIndex } from "./build-index.ts";

export interface Indexes {
  /** Waits for it, however long that takes. */
  of(stored: StoredDiagnosis): Promise<LogIndex>;
  /** For a page that can do without: undefined when the upload is large and its index is not built yet. */
  ifQuick(stored: StoredDiagnosis): Promise<LogIndex | undefined>;
}

export interface IndexParts {
  store: Store;
  spool: Spool;
  indexer: Indexer;
  team: TeamCatalog;
}

const [QUICK_LINES, QUICK_FILES, QUICK_BYTES] = [30_000, 200, 4 * 2 ** 20];
const CACHE_BYTES = 96 * 2 ** 20;
/** Roughly what an index, and each name in it, takes besides the tags. */
const [INDEX_BYTES, NAME_BYTES] = [64 * 1024, 300];

export function isQuick(files: { lines: number }[], bytes: number): boolean {
  const lines = files.reduce((sum, file) => sum + file.lines, 0);
  return files.length <= QUICK_FILES && lines <= QUICK_LINES && bytes <= QUICK_BYTES;
}

export function createIndexes({ store, spool, indexer, team }: IndexParts): Indexes {
  const [quick, bulk] = [limitConcurrency(32, "logs to index"), limitConcurrency(4, "large logs to index")];
  const keyOf = ({ id, revision, secretsMasked }: StoredDiagnosis) =>
    `${id} ${revision} ${secretsMasked} ${teamWithNoise()?.version}`;

  function teamWithNoise() {
    const { set } = team.current();
    return set.files.some(({ role }) => role === "noise") ? set : undefined;
  }

  /** The size in bytes costs a query, so the counts of files and lines are checked first. */
  const isSmall = async ({ id, result: { inputs } }: StoredDiagnosis) =>
    isQuick(inputs, 0) && isQuick(inputs, await store.textBytes(id));

  async function make(stored: StoredDiagnosis): Promise<LogIndex> {
    const { id } = stored;
    const { inputs, causes } = stored.result;
    const marks = (causes[0]?.evidence ?? []).map(({ file, line }) => ({
      file: inputs.findIndex((input) => input.file === file),
      line,
    }));
    const teamSet = teamWithNoise();
    return ((await isSmall(stored)) ? quick : bulk).run(() =>
      spool.hold([], async ({ folder }) => {
        const packPath = join(folder, "pack");
        const files = await store.downloadPack(id, packPath);
        return indexer({ packPath, files: files.slice(0, inputs.length), marks, team: teamSet });
      }),
    );
  }

  const cache = new LRUCache<string, LogIndex, StoredDiagnosis>({
    maxSize: CACHE_BYTES,
    sizeCalculation: bytesOf,
    fetchMethod: (_key, _stale, { context }) => make(context),
    // Whoever waits for an index still gets it if its entry is evicted meanwhile.
    ignoreFetchAbort: true,
  });
  const of = (stored: StoredDiagnosis) => cache.forceFetch(keyOf(stored), { context: stored });

  return {
    of,
    async ifQuick(stored) {
      if (!cache.has(keyOf(stored)) && !(await isSmall(stored))) return undefined;
      // The page is shown without it, and the page's script asks again. That request reports the failure.
      return of(stored).catch(() => undefined);
    },
  };
}

function bytesOf({ files }: LogIndex): number {
  return files.reduce(
    (sum, { tags, units, sections }) => sum + tags.byteLength + (1 + units.length + sections.length) * NAME_BYTES,
    INDEX_BYTES,
  );
}
