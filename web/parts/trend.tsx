import type { Child, FC } from "hono/jsx";
import { addDays } from "../../src/features/history/calendar.ts";
import type { Series, Trend } from "../../src/features/history/history.ts";
import { withQuery } from "../../src/report/links.ts";
import { counted } from "../../src/report/wording.ts";
import { formatNumber } from "../words.ts";
import type { HistoryView } from "./history-filters.tsx";

const [SHOWN, HEIGHT] = [8, 24];

export const TrendChart: FC<HistoryView> = ({ trend, filter }) => {
  if (trend.all.total === 0) return null;
  const most = Math.max(...trend.all.counts);
  return (
    <figure class="card timeline trend">
      <figcaption>
        <h2>Top causes</h2>
        <span>{`Each bar is ${counted(trend.slotDays, "day")}, and the tallest is ${formatNumber(most)}.`}</span>
      </figcaption>
      {trend.causes.slice(0, SHOWN).map((cause) => (
        <Lane series={cause} trend={trend} most={most}>
          <a href={withQuery("/history", { ...filter, cause: cause.id })} title={cause.title}>
            <span>{cause.title.replaceAll("`", "")}</span>
          </a>
        </Lane>
      ))}
      {!filter.cause && (
        <Lane series={trend.all} trend={trend} most={most}>
          <strong>All diagnoses</strong>
        </Lane>
      )}
      <div class="axis">
        <span>{trend.firstDay}</span>
        <span>{trend.lastDay}</span>
      </div>
    </figure>
  );
};

const Lane: FC<{ series: Series; trend: Trend; most: number; children: Child }> = ({
  series,
  trend,
  most,
  children,
}) => (
  <div class="lane">
    {children}
    <svg viewBox={`0 0 ${series.counts.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      {series.counts.map((count, slot) => {
        const height = Math.max(1, Math.round(((HEIGHT - 3) * count) / most));
        return count === 0 ? null : (
          <rect class="bar" x={slot + 0.1} y={HEIGHT - height} width={0.8} height={height}>
            <title>{`${addDays(trend.firstDay, slot * trend.slotDays)}: ${formatNumber(count)}`}</title>
          </rect>
        );
      })}
    </svg>
    <span>{formatNumber(series.total)}</span>
  </div>
);
