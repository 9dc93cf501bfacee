import type { FC } from "hono/jsx";
import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import type { Lane, Timeline } from "../../src/features/viewer/schemas.ts";
import { diagnosisPath, linePath, logPath } from "../../src/report/links.ts";
import { counted } from "../../src/report/wording.ts";
import { formatNumber } from "../words.ts";

interface Props {
  stored: StoredDiagnosis;
  timeline: Timeline;
}

const HEIGHT = 24;
const ZONE_NOTES = {
  utc: "",
  unstated: "Times are as the log writes them; it names no time zone.",
  mixed: "Times that name their zone are in UTC. The others are as written, and may be hours apart from those.",
};
/** This many characters at the end of a long name are never cut off, since the pods of one workload differ there. */
const TAIL = 6;

/** A placeholder for a large upload, until the page's script has fetched the chart. */
export const LateTimeline: FC<{ stored: StoredDiagnosis }> = ({ stored: { id, revision } }) => (
  <>
    <p class="section" id="timeline">
      <a href={`${diagnosisPath(id)}/timeline?revision=${revision}`}>Show the errors over time</a>
    </p>
    <script type="module" src="/static/timeline.js" />
  </>
);

export const ErrorTimeline: FC<Props> = ({ stored, timeline }) => {
  const { lanes, cause, start, slotSeconds, slotCount, moreLanes, zone } = timeline;
  const causeLane = cause && lanes[cause.lane];
  return (
    <section class="section" id="timeline">
      <h2>Errors over time</h2>
      <figure class="card timeline">
        {lanes.map((lane) => (
          <LaneRow stored={stored} timeline={timeline} lane={lane} />
        ))}
        <div class="axis">
          <span>{timeLabel(timeline, start)}</span>
          <span>{timeLabel(timeline, start + slotSeconds * slotCount - 1)}</span>
        </div>
        <figcaption>
          {causeLane && (
            <a class="first-cause" href={linePath(stored.id, causeLane.file, cause.line)}>
              {`The cause shows at ${timeLabel(timeline, cause.time)}`}
            </a>
          )}
          {!cause && stored.causeId && <span>The cause is not marked, because its lines give no time.</span>}
          <span>
            {`Each bar is ${duration(slotSeconds)}. Known noise is left out`}
            {moreLanes > 0 ? `, as well as ${counted(moreLanes, "quieter component")}.` : "."}
            {zone && ` ${ZONE_NOTES[zone]}`}
          </span>
        </figcaption>
      </figure>
    </section>
  );
};

const LaneRow: FC<Props & { lane: Lane }> = ({ stored: { id, result }, timeline, lane }) => {
  const { lanes, cause, start, slotSeconds, slotCount } = timeline;
  const file = result.inputs[lane.file]?.file ?? "";
  const isAmbiguous = lanes.some((other) => other !== lane && other.unit === lane.unit);
  const name = lane.unit === undefined ? file : isAmbiguous ? `${lane.unit} in ${file}` : lane.unit;
  // Objects of one namespace differ only after it.
  const label = name.replace(/^\w+ [\w-]+\//, "");
  const most = Math.max(...lanes.flatMap(({ slots }) => slots.map(({ count }) => count)));
  const causeSlot = cause && lanes[cause.lane] === lane ? cause.slot : undefined;
  return (
    <div class="lane">
      <a href={logPath(id, lane.file, { unit: lane.unit, level: "warning" })} title={name}>
        <span>{label.slice(0, -TAIL)}</span>
        {label.slice(-TAIL)}
      </a>
      <svg viewBox={`0 0 ${slotCount} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {cause && <rect class="moment" x={cause.slot} width={1} height={HEIGHT} />}
        {lane.slots.map(({ slot, count, line }) => {
          // A square-root scale, so that one error still shows beside a thousand.
          const height = (3 + (HEIGHT - 6) * Math.sqrt(count / most)).toFixed(1);
          const y = (HEIGHT - Number(height)).toFixed(1);
          return (
            <a href={linePath(id, lane.file, line)} tabindex={-1}>
              <rect class={slot === causeSlot ? "bar cause" : "bar"} x={slot + 0.1} y={y} width={0.8} height={height}>
                <title>{`${counted(count, "error")} from ${timeLabel(timeline, start + slot * slotSeconds)}`}</title>
              </rect>
            </a>
          );
        })}
      </svg>
      <span>
        {formatNumber(lane.errors)}
        <span class="visually-hidden"> errors</span>
      </span>
    </div>
  );
};

function timeLabel({ clock, zone }: Timeline, time: number): string {
  if (clock === "age") return `${duration(Math.max(0, -time))} ago`;
  if (clock === "uptime") return `${duration(time)} after boot`;
  const [, day, month, , clockTime] = new Date(time * 1000).toUTCString().split(" ");
  return `${month} ${Number(day)} ${clockTime}${zone === "utc" ? " UTC" : ""}`;
}

/** In its two largest units, as kubectl gives ages. */
function duration(total: number): string {
  const amounts = [total / 86_400, (total / 3600) % 24, (total / 60) % 60, total % 60].map(Math.floor);
  const first = amounts.findIndex(Boolean);
  const parts = amounts.flatMap((amount, at) => (amount > 0 && at <= first + 1 ? [`${amount}${"dhms"[at]}`] : []));
  return parts.join("") || "0s";
}
