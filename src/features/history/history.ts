// Counts and trends reveal other people's uploads, so every route that shows them needs the `read` scope.

import { findPattern, sameIds } from "../../catalog/ids.ts";
import { fillText } from "../../catalog/placeholders.ts";
import { groupBy } from "../../core/collections.ts";
import { CHAIN_PREFIX } from "../../diagnose/present/chain-cause.ts";
import type { Queries } from "../../storage/database.ts";
import type { DiagnosisSummary, ListFilter, StoredDiagnosis } from "../diagnoses/records.ts";
import type { Store } from "../diagnoses/store.ts";
import type { TeamCatalog } from "../team-patterns/team-catalog.ts";
import { addDays, type Calendar, daysBetween, UTC } from "./calendar.ts";
import { countBySlot, countDiagnoses, listSources, oldestTime, type SlotCount } from "./queries.ts";

export interface Series {
  total: number;
  /** One number for each slot. */
  counts: number[];
}

export interface Trend {
  firstDay: string;
  lastDay: string;
  slotDays: number;
  /** Every diagnosis, with a cause or without. */
  all: Series;
  /** Most frequent first. */
  causes: (Series & { id: string; title: string })[];
}

export interface Seen {
  count: number;
  /** The newest few. */
  items: DiagnosisSummary[];
}

export interface History {
  /** Covers the last 30 days, unless the filter has dates. */
  trend(filter: ListFilter, calendar?: Calendar): Promise<Trend>;
  /** Reaches back to the oldest diagnosis that the list shows for the same filter. */
  trendOfList(filter: ListFilter, calendar: Calendar): Promise<Trend>;
  sources(filter: ListFilter): Promise<string[]>;
  seen(filter: ListFilter): Promise<Seen>;
  /** The earlier diagnoses with the same first cause. */
  seenBefore(stored: StoredDiagnosis, asAdmin: boolean): Promise<Seen>;
}

const [DEFAULT_DAYS, MAX_SLOTS, SEEN_SHOWN] = [30, 60, 5];

/** Widens the filter to the former ids of a merged pattern, which older results still carry. */
export function withFormerIds<Filter extends ListFilter>(filter: Filter, team: TeamCatalog): Filter {
  return {
    ...filter,
    cause: filter.cause && [filter.cause].flat().flatMap((id) => sameIds(team.current().listing.patterns, id)),
  };
}

export function createHistory(db: Queries, store: Pick<Store, "list">, team: TeamCatalog): History {
  async function seen(asked: ListFilter): Promise<Seen> {
    const filter = withFormerIds(asked, team);
    const count = await countDiagnoses(db, filter);
    return { count, items: count > 0 ? (await store.list({ ...filter, limit: SEEN_SHOWN })).items : [] };
  }

  /** A cause is named by its pattern. A stored headline may name one upload's pods, so it is used only if all share it. */
  function namer(): (id: string, rows: SlotCount[]) => string {
    const titles = new Map(team.current().listing.patterns.map(({ id, title }) => [id, title]));
    for (const { id, says } of team.base.chains.errors) {
      titles.set(CHAIN_PREFIX + id, `A step failed: ${fillText(says, () => undefined)}`);
    }
    return (id, rows) => {
      const [headline, ...others] = new Set(rows.flatMap((row) => [row.firstHeadline, row.lastHeadline]));
      return titles.get(id) ?? (headline && others.length === 0 ? headline : id);
    };
  }

  function daysCovered({ since, before }: ListFilter, calendar: Calendar): [first: string, last: string] {
    const lastDay = calendar.dayOf(before ? new Date(+before - 1) : new Date());
    return [since ? calendar.dayOf(since) : addDays(lastDay, 1 - DEFAULT_DAYS), lastDay];
  }

  async function trend(filter: ListFilter, calendar = UTC): Promise<Trend> {
    const [firstDay, lastDay] = daysCovered(filter, calendar);
    const days = Math.max(1, daysBetween(firstDay, lastDay) + 1);
    const slotDays = Math.ceil(days / MAX_SLOTS);
    const starts = Array.from({ length: Math.ceil(days / slotDays) }, (_, slot) =>
      calendar.startOf(addDays(firstDay, slot * slotDays)),
    );
    const span = { since: starts[0], before: calendar.startOf(addDays(lastDay, 1)) };
    const rows = await countBySlot(db, { ...withFormerIds(filter, team), ...span }, starts);

    function seriesOf(some: SlotCount[]): Series {
      const counts = starts.map(() => 0);
      for (const { slot, count } of some) counts[slot] = (counts[slot] ?? 0) + count;
      return { total: counts.reduce((sum, count) => sum + count), counts };
    }
    const { patterns } = team.current().listing;
    const byCause = groupBy(rows, ({ cause }) => findPattern(patterns, cause)?.id ?? cause ?? undefined);
    const titleOf = namer();
    const causes = [...byCause].map(([id, some]) => ({ id, title: titleOf(id, some), ...seriesOf(some) }));
    causes.sort((a, b) => b.total - a.total || a.id.localeCompare(b.id));
    return { firstDay, lastDay, slotDays, all: seriesOf(rows), causes };
  }

  return {
    seen,
    trend,
    sources: (filter) => listSources(db, filter),
    seenBefore: async ({ causeId, createdAt }, asAdmin) =>
      causeId ? seen({ cause: causeId, before: createdAt, asAdmin }) : { count: 0, items: [] },
    async trendOfList(filter, calendar) {
      const oldest = filter.since ? undefined : await oldestTime(db, withFormerIds(filter, team));
      const isOlder = oldest && calendar.dayOf(oldest) < daysCovered(filter, calendar)[0];
      return trend(isOlder ? { ...filter, since: oldest } : filter, calendar);
    },
  };
}
