import type { FC } from "hono/jsx";
import type { Verdict } from "../../src/core/diagnosis.ts";
import type { Trend } from "../../src/features/history/history.ts";
import { VERDICT_BADGES } from "../words.ts";
import { Choice } from "./basics.tsx";

export interface HistoryView {
  filter: { verdict?: Verdict; cause?: string; source?: string; since?: string; until?: string };
  /** The time zone of the days in the filter and the chart. */
  zone: string;
  trend: Trend;
  causes: Trend["causes"];
  sources: string[];
}

type Option = [value: string, text: string];
const MAX_CAUSES = 200;

export const HistoryFilters: FC<HistoryView> = ({ filter, zone, causes: all, sources }) => {
  const causes = all.slice(0, MAX_CAUSES).map(({ id, title }): Option => [id, title.replaceAll("`", "")]);
  const verdicts = Object.entries(VERDICT_BADGES).map(([verdict, { label }]): Option => [verdict, label]);
  const sourceOptions = sources.map((source): Option => [source, source]);
  return (
    <search>
      <form class="filters history-filters" action="/history" data-zone={zone}>
        <Choice name="cause" label="Cause" value={filter.cause} choices={[["", "Any cause"], ...causes]} />
        <Choice name="verdict" label="Verdict" value={filter.verdict} choices={[["", "Any verdict"], ...verdicts]} />
        <Choice name="source" label="Source" value={filter.source} choices={[["", "Any source"], ...sourceOptions]} />
        <label>
          From <input type="date" name="since" value={filter.since} min="1970-01-01" />
        </label>
        <label>
          To <input type="date" name="until" value={filter.until} min="1970-01-01" />
        </label>
        <button type="submit" class="button small">
          Apply
        </button>
        {Object.values(filter).some(Boolean) && <a href="/history">Clear</a>}
        <span class="muted small-text">{`Days in ${zone.replaceAll("_", " ")}`}</span>
      </form>
    </search>
  );
};
