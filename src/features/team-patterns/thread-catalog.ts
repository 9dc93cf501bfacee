import type { Catalog } from "../../catalog/catalog.ts";
import type { TeamSet } from "../uploads/mask-and-diagnose.ts";
import type { MeteredCatalog } from "./metered.ts";

/** A worker thread's catalog with the team's patterns, kept until they change. */
export function createThreadCatalog(base: Catalog): (team: TeamSet) => Promise<MeteredCatalog> {
  let cached: MeteredCatalog | undefined;
  return async (team) => {
    // The compiler loads only on a server whose team has patterns.
    if (cached?.version !== team.version) cached = (await import("./metered.ts")).meteredCatalog(base, team);
    return cached;
  };
}
