// When a snapshot was taken, as far as the times in it show.

import { cached } from "../core/cached.ts";
import { daysBefore } from "./months.ts";
import type { Snapshot } from "./snapshot.ts";
import { dateTime, isoStamp, yearlessTime } from "./time.ts";

const timeIn = cached((text) => dateTime(isoStamp(text)));

/** Takes the first time in the text, an ISO date or one as `describe` prints it, and returns it. */
export function noteTime(snapshot: Snapshot, text: string | undefined): number | undefined {
  const time = text === undefined ? undefined : timeIn(text);
  if (time !== undefined && time > snapshot.notBefore) snapshot.notBefore = time;
  return time;
}

export function noteHeartbeat(snapshot: Snapshot, text: string): void {
  const [date, local] = [noteTime(snapshot, text), dateTime(isoStamp(text).slice(0, 19))];
  if (date === undefined || local === undefined || date <= (snapshot.takenAt?.date ?? -Infinity)) return;
  // A time with no zone is the node's or, in a container, UTC. With the earlier, no line seems older than it is.
  const earlier = new Date(Math.min(date, local) * 1000);
  const yearless = yearlessTime(
    daysBefore(earlier.getUTCMonth()) + earlier.getUTCDate(),
    earlier.toISOString().slice(11, 19),
  );
  snapshot.takenAt = { date, yearless };
}
