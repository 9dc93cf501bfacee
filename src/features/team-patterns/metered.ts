// Limits the time that a team's regexes take on one upload. They run in linear time, but nobody has reviewed their cost.
import { type Catalog, regexesOf } from "../../catalog/catalog.ts";
import { compileCatalog, toPattern } from "../../catalog/compile.ts";
import type { Diagnosis } from "../../core/diagnosis.ts";
import { diagnoseFiles, type Inputs } from "../../diagnose/diagnose.ts";
import type { Meter, MeteredMatcher } from "../../diagnose/match/matcher.ts";
import type { TeamSet } from "../uploads/mask-and-diagnose.ts";
import { sourcesOf } from "./source.ts";

export interface MeteredCatalog {
  version: string;
  /**
   * One upload at a time. A pattern that uses up its time in the scan is added to `slow`, and skipped from then on.
   * Throws when ranking takes too long, since a partial ranking could name the wrong cause.
   */
  diagnose(files: Inputs, slow: Set<string>): Promise<Diagnosis>;
  /** The catalog with a fresh time budget, for the log viewer's index, which only scans. */
  forScan(): Catalog;
}

/** In one upload's scan a pattern gets this much, and a little for each line that it is tried on. */
const BUDGET_MS = 5000;
const MS_PER_LINE = 0.05;
/** For all the team's patterns together, once for the scan and once for the ranking. */
const TOTAL_MS = 20_000;

export function meteredCatalog(base: Catalog, team: TeamSet, now = () => performance.now()): MeteredCatalog {
  const owners = ownersOf(base, team);
  const noUsage = (slow: Set<string>) => ({ spent: new Map<string, number>(), total: 0, slow, rankBy: 0 });
  let usage = noUsage(new Set());

  const meterOf = (owner: string): Meter => ({
    scan(attempt) {
      if (usage.slow.has(owner) || usage.total > TOTAL_MS) return undefined;
      const began = now();
      const span = attempt();
      const cost = now() - began - MS_PER_LINE;
      const spent = (usage.spent.get(owner) ?? 0) + cost;
      usage.spent.set(owner, spent);
      usage.total += cost;
      if (spent > BUDGET_MS || usage.total > TOTAL_MS) usage.slow.add(owner);
      return span;
    },
    beforeRun() {
      if (usage.rankBy && now() > usage.rankBy) throw new Error(`Ranking ran out of time at the pattern ${owner}.`);
    },
  });

  const compiled = compileCatalog(sourcesOf(team.files), base);
  const matchers = compiled.matchers.map((matcher): MeteredMatcher => {
    const owner = owners.get(matcher.source);
    return owner ? { ...matcher, meter: meterOf(owner) } : matcher;
  });
  const catalog = { ...compiled, version: team.version, matchers };

  function startRanking(): void {
    usage.rankBy = now() + TOTAL_MS;
  }

  return {
    version: team.version,
    forScan() {
      usage = noUsage(new Set());
      return catalog;
    },
    diagnose(files, slow) {
      usage = noUsage(slow);
      return diagnoseFiles(files, catalog, { onScanned: startRanking });
    },
  };
}

/** The id of the team pattern that each regex belongs to. A regex that the base catalog has too needs no limit. */
function ownersOf(base: Catalog, { files }: TeamSet): Map<string, string> {
  const reviewed = new Set(base.matchers.map(({ source }) => source));
  const pairs = sourcesOf(files)
    .patterns.map(toPattern)
    .flatMap((pattern) => regexesOf(pattern).map((regex) => [regex, pattern.id] as const));
  return new Map(pairs.filter(([regex]) => !reviewed.has(regex)));
}
