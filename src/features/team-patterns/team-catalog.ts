// The catalog as this process knows it: the one that it started with, and the team's patterns from the database.

import pLimit from "p-limit";
import type { Catalog } from "../../catalog/catalog.ts";
import { toPattern } from "../../catalog/compile.ts";
import { findPattern } from "../../catalog/ids.ts";
import { listPatterns, type PatternListing } from "../../catalog/listing.ts";
import { overlay } from "../../catalog/overlay.ts";
import type { PatternFile } from "../../catalog/schema.ts";
import { inBatches } from "../../core/batches.ts";
import { sha256 } from "../../core/hash.ts";
import type { Queries } from "../../storage/database.ts";
import type { TeamSet } from "../uploads/mask-and-diagnose.ts";
import type { TeamTraces } from "./hide.ts";
import { listFormerPatterns, listTeamPatterns, type TeamPatternRow, teamStamp } from "./queries.ts";
import { nextStepsOf, readPattern, sourcesOf, usableOf } from "./source.ts";

export interface CatalogListing {
  version: string;
  patterns: PatternListing[];
}

export interface TeamState {
  /** From `teamStamp`. */
  stamp: string;
  set: TeamSet;
  listing: CatalogListing;
  /** By id, why a pattern that is switched on is not in use. */
  problems: Map<string, string>;
  traces: TeamTraces;
}

export interface TeamCatalog {
  base: Catalog;
  current(): TeamState;
  /** Includes every change that was stored before the call. */
  refresh(): Promise<TeamState>;
}

export function teamSetOf(base: Catalog, files: PatternFile[]): TeamSet {
  const digest = sha256(JSON.stringify([base.version, files]));
  return { version: files.length > 0 ? digest.slice(0, 12) : base.version, files };
}

export function createTeamCatalog(db: Queries, base: Catalog): TeamCatalog {
  function stateOf(stamp: string, rows: TeamPatternRow[], former: { id: string; nextSteps: string[] }[]): TeamState {
    const all = rows.map(({ id, yaml, enabled }) => ({ id, enabled, ...readPattern(yaml) }));
    const read = all.filter(({ enabled }) => enabled);
    const { usable, problems } = usableOf(
      read.flatMap(({ file }) => file ?? []),
      base,
    );
    for (const { id, faults } of read) if (faults[0]) problems.set(id, faults[0].message);
    const ids = new Set(usable.map(({ id }) => id));
    const patterns = overlay(base.patterns, sourcesOf(usable).patterns.map(toPattern));
    const set = teamSetOf(base, usable);
    const listing = { version: set.version, patterns: listPatterns({ ...base, patterns }) };
    // One that was moved into a `--patterns` folder has become part of the catalog.
    const own = [...all.map(({ id, file }) => ({ id, nextSteps: nextStepsOf(file) })), ...former].filter(
      ({ id }) => ids.has(id) || !findPattern(base.patterns, id),
    );
    const traces = { ids: new Set(own.map(({ id }) => id)), nextSteps: own.flatMap(({ nextSteps }) => nextSteps) };
    return { stamp, set, problems, listing, traces };
  }

  let state = stateOf("", [], []);
  const newestStamp = inBatches<void, string>(() => teamStamp(db));
  const oneAtATime = pLimit(1);
  async function load(): Promise<void> {
    const stamp = await teamStamp(db);
    if (stamp === state.stamp) return;
    state = stateOf(stamp, await listTeamPatterns(db), await listFormerPatterns(db));
  }

  return {
    base,
    current: () => state,
    async refresh() {
      if ((await newestStamp()) === state.stamp) return state;
      // One at a time, so that a slow load cannot put older patterns over newer ones.
      await oneAtATime(load);
      return state;
    },
  };
}

const POLL_MS = 2000;

/** Polls, so that the catalog's pages show other replicas' changes. Returns a function that stops it. */
export function followTeamCatalog(team: TeamCatalog): () => void {
  let isAsking = false;
  const timer = setInterval(async () => {
    if (isAsking) return;
    isAsking = true;
    // The job worker and the readiness probe report an outage.
    await team.refresh().catch(() => {});
    isAsking = false;
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
