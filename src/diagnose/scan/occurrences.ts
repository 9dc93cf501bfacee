// What a scan keeps of the messages: one entry for each distinct kind of interesting line, with its repeats counted.

import { type LogRecord, restated } from "../../formats/record.ts";
import { ALL_CUES } from "../../intake/lines/cues.ts";
import { type Message, templateOf } from "../match/message.ts";
import type { Category, MatchedLine, Moment, Occurrence, Stream } from "../model.ts";
import type { ScannedFile } from "./files.ts";
import { isFailureHit } from "./interest.ts";

export type { Category, Occurrence };

/** No one category may crowd out the others, so each has this much room of its own. */
const CATEGORY_SIZE = 1024;
/** The first entries of a category are never dropped: what came first is often the cause. */
const KEPT_FIRST = 16;
const MAX_CHARACTERS = 12_000_000;
/** For the latest line of each object and category, which is never dropped. */
const MAX_LATEST_CHARACTERS = 24_000_000;
/** The same for successes and for the lines of objects that are well, which take no room from the others. */
const MAX_BENIGN_CHARACTERS = 4_000_000;

const NO_RECORDS: readonly LogRecord[] = [];

export interface Occurrences {
  /** Counts the line as a repeat, or starts an entry for it. */
  keep(line: MatchedLine): Occurrence;
  /** The quick way for a message that has just been kept, in the same stream and about the same subject. */
  repeat(record: LogRecord, message: Message, stream: Stream, file: ScannedFile): Occurrence | undefined;
  /** It has filled its room. */
  isCrowded(category: Category): boolean;
  all(): Occurrence[];
}

interface Member {
  key: string;
  occurrence: Occurrence;
  weight: number;
}

type LastKept = { occurrence: Occurrence } & Pick<MatchedLine, "file" | "category" | "isTelling">;

const weightOf = ({ record }: Occurrence): number => record.line.text.length + 400;

export function createOccurrences(): Occurrences {
  const byKey = new Map<string, Occurrence>();
  const categories = new Map<Category, Member[]>();
  /** The keys of those that are kept only as an object's latest. */
  const spared = new Map<Occurrence, string>();
  const crowded = new Set<Category>();
  let [characters, latestCharacters, benignCharacters] = [0, 0, 0];

  function drop(key: string, occurrence: Occurrence): void {
    byKey.delete(key);
    occurrence.isDropped = true;
  }

  function spare(key: string, occurrence: Occurrence, like: Occurrence): void {
    spared.set(occurrence, key);
    const { isReport, isError, message, owner } = occurrence;
    const isBenign =
      isReport && (owner.state?.health.state === "well" || !(isError || message.hits.some(isFailureHit)));
    if (isBenign ? benignCharacters >= MAX_BENIGN_CHARACTERS : latestCharacters >= MAX_LATEST_CHARACTERS)
      evictText(occurrence, like);
    else if (isBenign) benignCharacters += weightOf(occurrence);
    else latestCharacters += weightOf(occurrence);
  }

  /** Takes out the half of a category that was seen longest ago. */
  function thin(category: Category, members: Member[], keptFirst: number): void {
    const like = members[0]?.occurrence as Occurrence;
    const later = members.splice(keptFirst);
    const byAge = later.toSorted(
      ({ occurrence: a }, { occurrence: b }) => a.file.index - b.file.index || a.end - b.end,
    );
    const stalest = new Set(byAge.slice(0, Math.ceil(later.length / 2)));
    for (const member of later) if (!stalest.has(member)) members.push(member);
    for (const { key, occurrence, weight } of stalest) {
      characters -= weight;
      if (occurrence.owner.latest?.get(category) === occurrence) spare(key, occurrence, like);
      else drop(key, occurrence);
    }
  }

  function makeRoom(): void {
    for (let most = CATEGORY_SIZE / 2; most >= 1 && characters > MAX_CHARACTERS / 2; most /= 2) {
      for (const [category, members] of categories)
        if (members.length > most) thin(category, members, Math.min(KEPT_FIRST, most >> 1));
    }
  }

  function add(key: string, category: Category, occurrence: Occurrence): void {
    const members = categories.get(category) ?? [];
    if (members.length === 0) categories.set(category, members);
    if (members.length >= CATEGORY_SIZE) thin(category, members, KEPT_FIRST);
    if (characters > MAX_CHARACTERS) makeRoom();
    const weight = weightOf(occurrence);
    if (members.push({ key, occurrence, weight }) === CATEGORY_SIZE) crowded.add(category);
    byKey.set(key, occurrence);
    characters += weight;
  }

  /** Keeps it, whatever else must go, until its owner has a later line of the category. */
  function markLatest(category: Category, occurrence: Occurrence): void {
    occurrence.owner.latest ??= new Map();
    const { latest } = occurrence.owner;
    const earlier = latest.get(category);
    if (earlier === occurrence || (earlier && compareMoments(earlier.last, occurrence.last) > 0)) return;
    latest.set(category, occurrence);
    const key = earlier && spared.get(earlier);
    if (!earlier || key === undefined) return;
    spared.delete(earlier);
    if (!earlier.isTextEvicted) latestCharacters = Math.max(0, latestCharacters - weightOf(earlier));
    drop(key, earlier);
  }

  return {
    keep(line) {
      const { file, record, message, stream, owner, category, isTelling } = line;
      const key = `${stream.id} ${record.kind} ${record.level} ${owner.id} ${templateOf(message)}`;
      let occurrence = byKey.get(key);
      if (occurrence) countRepeat(occurrence, record, file);
      else {
        occurrence = occurrenceOf(line);
        add(key, category, occurrence);
      }
      if (isTelling) markLatest(category, occurrence);
      message.lastKept = { occurrence, file, category, isTelling } satisfies LastKept;
      return occurrence;
    },
    repeat(record, message, stream, file) {
      const known = message.lastKept as LastKept | undefined;
      if (known?.occurrence.stream !== stream || known.file !== file) return undefined;
      const { occurrence, category, isTelling } = known;
      if (occurrence.isDropped || !isSameSort(occurrence.record, record)) return undefined;
      countRepeat(occurrence, record, file);
      if (isTelling) markLatest(category, occurrence);
      return occurrence;
    },
    isCrowded: (category) => crowded.has(category),
    all: () => [...byKey.values()],
  };
}

export function occurrenceOf(line: Omit<MatchedLine, "category" | "isTelling">): Occurrence {
  const { file, record, above, message, stream, owner, isReport, lead, isError } = line;
  const last = momentOf(record, file);
  const time = record.repeats?.firstTime;
  return {
    file,
    record,
    above,
    overflow: NO_RECORDS,
    message,
    stream,
    owner,
    isReport,
    lead,
    count: record.repeats?.count ?? 1,
    first: time === undefined ? last : { position: last.position, time, clock: last.clock, stamp: undefined },
    last,
    end: last.position,
    isError,
    isFatal: false,
    isDropped: false,
    isTextEvicted: false,
  };
}

function countRepeat(occurrence: Occurrence, record: LogRecord, file: ScannedFile): void {
  const moment = momentOf(record, file);
  // A later listing of an event carries the earlier listing's count in its own.
  occurrence.count = Math.max(occurrence.count + (record.line.count ?? 1), record.repeats?.count ?? 0);
  occurrence.end = Math.max(occurrence.end, moment.position);
  if (compareMoments(moment, occurrence.last) > 0) occurrence.last = moment;
  else if (compareMoments(moment, occurrence.first) < 0) occurrence.first = moment;
}

function isSameSort(a: LogRecord, b: LogRecord): boolean {
  const first = a.subject;
  const second = b.subject;
  const isSameSubject = first?.name === second?.name && first?.namespace === second?.namespace;
  return a.kind === b.kind && a.level === b.level && isSameSubject && first?.kind === second?.kind;
}

export function evictText(occurrence: Occurrence, like: Occurrence): void {
  const { record } = occurrence;
  occurrence.record = restated(record, record.kind, "", record.kind === "event" ? undefined : record.subject);
  occurrence.record.level = record.level;
  occurrence.record.repeats = undefined;
  occurrence.record.line = { number: record.line.number, text: "", cues: ALL_CUES };
  occurrence.message = like.message;
  occurrence.above = undefined;
  occurrence.isTextEvicted = true;
}

/** Rotated files go oldest first. */
export function byPlace(a: Occurrence, b: Occurrence): number {
  return a.file.log.index - b.file.log.index || positionOf(a) - positionOf(b);
}

export function positionOf({ file, record }: Pick<Occurrence, "file" | "record">): number {
  return file.offset + record.line.number;
}

export function momentOf({ line, time, clock, stamp }: LogRecord, { offset }: ScannedFile): Moment {
  return { position: offset + line.number, time, clock, stamp };
}

/** Within one log: by time where both have one on the same clock, and otherwise by position. */
export function compareMoments(a: Moment, b: Moment): number {
  return (secondsBetween(b, a) ?? 0) || a.position - b.position;
}

export function secondsBetween(earlier: Moment, later: Moment): number | undefined {
  const isComparable = earlier.clock === later.clock && earlier.time !== undefined && later.time !== undefined;
  return isComparable ? (later.time ?? 0) - (earlier.time ?? 0) : undefined;
}
