// One row of an event table, in the layouts of `describe` and `get events`, old and new.
import { type Level, type LogRecord, restated, type Subject } from "../record.ts";
import { ageTime, dateTime, setTime } from "../time.ts";

const AGE = String.raw`(?:\d{1,6}[smhdy]){1,3}|<unknown>|<invalid>`;
const REPEATS = String.raw`(?:\s*\(x(\d{1,9})\s+over\s+(${AGE})\))?`;
const NAMESPACE = String.raw`(?:([a-z\d-]{1,63})\s+)`;
const CELL_END = String.raw`(?:\s+|$)`;
/** Some tools put the type in brackets at the start, and give no reason. */
const TYPE_AND_REASON = new RegExp(
  String.raw`(Normal|Warning)(?:(?<=^\s*\[(?:Normal|Warning))\]\s+(?=\S)|(?<=(?:^|\s)(?:Normal|Warning))\s+([A-Za-z][\w-]{1,60})${CELL_END})`,
);
const DESCRIBED = new RegExp(`^(${AGE})${REPEATS}${CELL_END}`);
const LISTED = new RegExp(String.raw`^${NAMESPACE}??(${AGE})${REPEATS}(?:\s+(${AGE})\s+(\d{1,9})\b\s*(.*))?$`, "s");
const LISTED_BY_DATE = new RegExp(String.raw`^${NAMESPACE}?(\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\S{0,16})`);
const SOURCE = new RegExp(String.raw`^[a-z][\w./-]{0,100}(?:,\s+\S{1,253})?${CELL_END}`);
const OBJECT = new RegExp(String.raw`^([A-Za-z]{2,40})/(\S{1,253})${CELL_END}`);
const OLD_OBJECT = /^(\S{1,253})\s+([A-Z][A-Za-z]{1,40})\b/;
/** The type and the reason stand within so many characters. */
const HEAD = 600;

export interface EventRow {
  level: Level;
  reason: string | undefined;
  /** With the reason before it. */
  message: string;
  subject: Subject | undefined;
  /** As the table gives it. */
  stamp: string | undefined;
  clock: "age" | "date";
  time: number | undefined;
  repeats: LogRecord["repeats"];
}

interface Cells {
  subject?: Subject;
  age?: string;
  date?: string;
  count?: string;
  firstAge?: string;
}

export function parseEventRow(text: string): EventRow | undefined {
  const head = text.length > HEAD ? text.slice(0, HEAD) : text;
  const middle = TYPE_AND_REASON.exec(head);
  if (!middle) return undefined;
  const type = middle[1];
  const reason = middle[2];
  const after = text.slice(middle.index + middle[0].length);
  if (!reason) return eventRow(type, undefined, after, {});

  const described = DESCRIBED.exec(after);
  if (described) {
    const said = after.slice(described[0].length).replace(SOURCE, "");
    return eventRow(type, reason, said, { age: described[1], count: described[2], firstAge: described[3] });
  }
  const before = text.slice(0, middle.index).trim();
  const object = OBJECT.exec(after);
  const listed = LISTED.exec(before);
  const dated = listed ? null : LISTED_BY_DATE.exec(before);
  if (!listed && !dated && !(object && before === "")) return undefined;
  const namespace = listed?.[1] ?? dated?.[1];
  if (object || !listed?.[5]) {
    return eventRow(type, reason, object ? after.slice(object[0].length) : after, {
      subject: object ? { kind: object[1]?.toLowerCase() ?? "", name: object[2], namespace } : undefined,
      age: listed?.[2],
      date: dated?.[2],
      count: listed?.[3],
      firstAge: listed?.[4],
    });
  }

  // Old layouts have two ages, in either order, and a count; `get events` then names the object.
  const [age, firstAge] = [listed[2] ?? "", listed[5]].sort((a, b) => (ageTime(b) ?? 0) - (ageTime(a) ?? 0));
  const [, name, kind] = OLD_OBJECT.exec(listed[7] ?? "") ?? [];
  const subject = kind ? { kind: kind.toLowerCase(), name: name?.replace(/\.[\da-f]{16}$/, ""), namespace } : undefined;
  return eventRow(type, reason, subject ? after.replace(SOURCE, "") : after, {
    subject,
    age,
    count: listed[6],
    firstAge,
  });
}

export function eventRow(type: string | undefined, reason: string | undefined, said: string, cells: Cells): EventRow {
  const { subject, age, date, count, firstAge } = cells;
  return {
    level: type === "Warning" ? "error" : "info",
    reason,
    message: reason ? `${reason}: ${said}` : said,
    subject,
    stamp: age ? `${age} ago` : date,
    clock: age ? "age" : "date",
    time: age ? ageTime(age) : date ? dateTime(date) : undefined,
    repeats: { count: Number(count ?? 1) || 1, firstTime: firstAge ? ageTime(firstAge) : undefined },
  };
}

export function eventRecord(record: LogRecord, event: EventRow, subject: Subject): LogRecord {
  const result = restated(record, "event", event.message, subject);
  result.level = event.level;
  result.repeats = event.repeats;
  // A CI timestamp says when the table was printed, not when the event happened.
  if (event.clock === "age") result.time = result.clock = result.stamp = undefined;
  setTime(result, event.clock, event.time, event.stamp ?? "");
  return result;
}
