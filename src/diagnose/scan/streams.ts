// A stream is what one program wrote on one host, within one part of a log.

import type { LogRecord, Part } from "../../formats/record.ts";
import { inNearestYear } from "../../formats/time.ts";
import type { InputObject, Stream, Times } from "../model.ts";
import type { ScannedFile } from "./files.ts";

export type { Stream };

/** A file goes back only to a recent part, so old ones can be forgotten. */
const MAX_PARTS = 1024;
const MAX_STREAMS = 4096;

interface Host {
  until: Times;
  normal: Map<string | undefined, Times>;
}

const never = (): Times => ({
  yearless: -Infinity,
  date: -Infinity,
  prefix: -Infinity,
  uptime: -Infinity,
  age: -Infinity,
});
const newHost = (): Host => ({ until: never(), normal: new Map() });

export type StreamFinder = (record: LogRecord, file: ScannedFile) => Stream;

/** Returns a function that finds a record's stream, and carries the record's time over the turn of a year. */
export function createStreams(writerOf: (record: LogRecord, file: ScannedFile) => InputObject): StreamFinder {
  const parts = new Map<Part, { hosts: Map<string | undefined, Host>; streams: Map<string, Stream> }>();
  /** A named host has one clock in all files. What was typed at a prompt has its own, since a later prompt is later. */
  const namedHosts = new Map<string | undefined, Host>();
  const latest = new Map<InputObject, { file: ScannedFile; stream: Stream }>();
  let last: { part: Part; stream: Stream } | undefined;
  let count = 0;

  function find(record: LogRecord, unit: string | undefined, file: ScannedFile): Stream {
    const { part, host: name } = record;
    let known = parts.get(part);
    if (!known || known.streams.size > MAX_STREAMS) {
      known = { hosts: new Map(), streams: new Map() };
      if (parts.size >= MAX_PARTS) parts.clear();
      parts.set(part, known);
    }
    const key = `${name} ${unit}`;
    const found = known.streams.get(key);
    if (found) return found;

    const hosts = name === undefined || part.snapshot.command ? known.hosts : namedHosts;
    const host = hosts.get(name) ?? newHost();
    const normalUntil = host.normal.get(unit) ?? never();
    hosts.set(name, host);
    host.normal.set(unit, normalUntil);
    count += 1;
    const writer = writerOf(record, file);
    const stream = {
      id: count,
      host: name,
      unit,
      writer,
      normalUntil,
      lastNormalPosition: -Infinity,
      infoPosition: -Infinity,
      hostUntil: host.until,
    };
    const earlier = latest.get(writer);
    if (earlier?.file === file) earlier.stream.next = stream;
    if (writer.kind === "unit") latest.set(writer, { file, stream });
    known.streams.set(key, stream);
    return stream;
  }

  return (record, file) => {
    const { part, host, clock } = record;
    const unit = record.unit ?? part.unit;
    if (last?.part !== part || last.stream.host !== host || last.stream.unit !== unit) {
      last = { part, stream: find(record, unit, file) };
    }
    const { stream } = last;
    if (clock && record.time !== undefined) {
      const until = stream.hostUntil[clock];
      if (clock === "yearless" && until > -Infinity) record.time = inNearestYear(record.time, until);
      if (record.time > until) stream.hostUntil[clock] = record.time;
    }
    return stream;
  };
}

/** For a line that no program wrote. */
export function soleStream(writer: InputObject): Stream {
  const [normalUntil, hostUntil] = [never(), never()];
  return {
    id: -writer.id,
    host: undefined,
    unit: undefined,
    writer,
    normalUntil,
    lastNormalPosition: 0,
    infoPosition: 0,
    hostUntil,
  };
}

export function markNormal(stream: Stream, { clock, time, line, level }: LogRecord, { offset }: ScannedFile): void {
  stream.lastNormalPosition = Math.max(stream.lastNormalPosition, offset + line.number);
  if (level === "info") stream.infoPosition = stream.lastNormalPosition;
  if (clock && time !== undefined && time > stream.normalUntil[clock]) stream.normalUntil[clock] = time;
}
