// Counts error lines by component and time, in bounded memory.
import type { LogRecord } from "../../formats/record.ts";
import { YEAR, zoneIn } from "../../formats/time.ts";
import { lineNumber } from "../../intake/lines/line.ts";
import type { Lane, Timeline } from "./schemas.ts";

/** The errors of one component in one file, which become a lane if they are drawn. */
interface Track extends Omit<Lane, "slots"> {
  clock: Timeline["clock"];
  /** Tracks can be drawn together when they share this. */
  axis: string;
  /** The seconds that one cell covers. It doubles whenever there are too many cells. */
  step: number;
  /** How many of its errors state their time zone. */
  zoned: number;
  cells: Map<number, { count: number; line: number }>;
}

const [SLOTS, LANES] = [60, 8];
const [MAX_TRACKS, MAX_CELLS] = [1000, 1024];
const [MIN_ERRORS, MIN_MOMENTS] = [5, 3];

interface TimelineBuilder {
  add(file: number, unit: string | undefined, record: LogRecord, isCause: boolean): void;
  /** Undefined when there is too little to draw. */
  finish(): Timeline | undefined;
}

export function createTimeline(): TimelineBuilder {
  const tracks = new Map<string, Track>();
  let cause: { track: Track; time: number; line: number } | undefined;

  return {
    add(file, unit, record, isCause) {
      const moment = momentOf(record);
      if (!moment) return;
      const { clock, time } = moment;
      // Ages and uptimes count from a moment that differs from one command's output to the next.
      const axis = clock === "calendar" ? clock : `${clock} ${file} ${record.part.bundle}`;
      const key = `${axis} ${file} ${unit}`;
      if (!tracks.has(key) && (isCause || tracks.size < MAX_TRACKS)) {
        tracks.set(key, { file, unit, clock, axis, errors: 0, zoned: 0, step: 1, cells: new Map() });
      }
      const track = tracks.get(key);
      if (!track) return;
      const line = lineNumber(record.line);
      track.errors += 1;
      if (zoneIn(record.stamp ?? "")) track.zoned += 1;
      addTo(track.cells, Math.floor(time / track.step) * track.step, { count: 1, line });
      while (track.cells.size > MAX_CELLS) coarsen(track);
      if (isCause && (!cause || (cause.track.axis === axis && time < cause.time))) cause = { track, time, line };
    },

    finish() {
      const all = [...tracks.values()].sort(
        (a, b) => Number(b === cause?.track) - Number(a === cause?.track) || b.errors - a.errors,
      );
      const together = all.filter(({ axis }) => axis === all[0]?.axis);
      const shown = together.slice(0, LANES);
      const times = shown.flatMap(({ cells }) => [...cells.keys()]);
      const errors = shown.reduce((sum, track) => sum + track.errors, 0);
      if (!shown[0] || errors < MIN_ERRORS || new Set(times).size < MIN_MOMENTS) return undefined;

      const { clock } = shown[0];
      const inOrder = clock === "calendar" ? acrossNewYear(times) : (time: number) => time;
      const start = Math.min(...times.map(inOrder));
      const seconds = Math.max(...times.map(inOrder)) - start + 1;
      const slotSeconds = Math.ceil(seconds / SLOTS);
      const slotCount = Math.ceil(seconds / slotSeconds);
      const slotOf = (time: number) => Math.min(slotCount - 1, Math.floor((inOrder(time) - start) / slotSeconds));
      const lanes = shown.map(({ file, unit, errors, cells }) => {
        const slots: Track["cells"] = new Map();
        for (const [time, cell] of cells) addTo(slots, slotOf(time), cell);
        const sorted = [...slots].sort(([a], [b]) => a - b);
        return { file, unit, errors, slots: sorted.map(([slot, cell]) => ({ slot, ...cell })) };
      });
      const zoned = shown.reduce((sum, track) => sum + track.zoned, 0);
      const zone = zoned === errors ? "utc" : zoned === 0 ? "unstated" : "mixed";
      return {
        zone: clock === "calendar" ? zone : undefined,
        clock,
        start,
        slotSeconds,
        slotCount,
        lanes,
        moreLanes: together.length - shown.length,
        cause: cause && { lane: 0, slot: slotOf(cause.time), line: cause.line, time: cause.time },
      };
    },
  };
}

function momentOf({ clock, time }: LogRecord): { clock: Timeline["clock"]; time: number } | undefined {
  if (time === undefined || clock === undefined) return undefined;
  if (clock === "uptime" || clock === "age") return { clock, time };
  // A yearless time counts days from 1, in a year that is no leap year. Dated times are moved into 1970 to match.
  if (clock === "yearless") return { clock: "calendar", time: time - 86_400 };
  return { clock: "calendar", time: new Date(time * 1000).setUTCFullYear(1970) / 1000 };
}

/** A log that has both ends of the year and nothing between them ran from December into January. */
function acrossNewYear(times: number[]): (time: number) => number {
  const sorted = times.toSorted((a, b) => a - b);
  const first = sorted.find((time, index) => time - (sorted[index - 1] ?? time) > YEAR / 2);
  return (time) => (first !== undefined && time < first ? time + YEAR : time);
}

function addTo(cells: Track["cells"], key: number, { count, line }: { count: number; line: number }): void {
  const cell = cells.get(key);
  cells.set(key, { count: count + (cell?.count ?? 0), line: Math.min(line, cell?.line ?? line) });
}

function coarsen(track: Track): void {
  const fine = track.cells;
  track.step *= 2;
  track.cells = new Map();
  for (const [time, cell] of fine) addTo(track.cells, Math.floor(time / track.step) * track.step, cell);
}
