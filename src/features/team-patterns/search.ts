import type { Catalog } from "../../catalog/catalog.ts";
import { limitConcurrency } from "../../core/concurrency-limit.ts";
import { type CatalogSearch, createCatalogSearch, LONGEST_QUERY, type SearchHit } from "../../diagnose/search.ts";
import type { Sandbox } from "./sandbox.ts";
import type { TeamState } from "./team-catalog.ts";

/** So that searches leave the sandbox thread to those who write patterns. */
const MAX_MATCHING = 2;

/** Includes the team's patterns. Their regexes run in the sandbox thread; while that is busy, only their text is searched. */
export function createLiveSearch(
  base: Catalog,
  current: () => TeamState,
  sandbox: Pick<Sandbox, "match">,
): CatalogSearch {
  const matching = limitConcurrency(MAX_MATCHING, "searches");
  let cached: { version: string; search: CatalogSearch } | undefined;
  return async (query, options) => {
    const { listing, set } = current();
    if (cached?.version !== listing.version) {
      cached = { version: listing.version, search: createCatalogSearch(base, listing.patterns) };
    }
    const hits = await cached.search(query, options);
    if (set.files.length === 0) return hits;

    const task = { files: set.files, text: query.slice(0, LONGEST_QUERY).toWellFormed() };
    const ids = new Set(await matching.run(() => sandbox.match(task)).catch(() => []));
    if (ids.size === 0) return hits;
    const matched = listing.patterns.filter(({ id }) => ids.has(id));
    return [
      ...matched.map((pattern): SearchHit => ({ pattern, by: "signature" })),
      ...hits.filter(({ pattern, by }) => by !== "similar" && !ids.has(pattern.id)),
    ].slice(0, options?.limit);
  };
}
