import type { Spec } from "../formats/kubectl/spec.ts";
import type { UnitStep } from "../formats/lifecycle.ts";
import type { Clock, LogRecord, Part } from "../formats/record.ts";
import type { ListedContainer } from "../formats/snapshot.ts";
import type { Links, Status } from "../formats/status.ts";
import type { Line } from "../intake/lines/line.ts";
import type { Health } from "./health/health.ts";
import type { Message } from "./match/message.ts";
import type { ScannedFile } from "./scan/files.ts";

/** Where the input shows an object. */
export interface Listing {
  file: ScannedFile;
  part: Part;
  line: number;
}

export interface ReportedState extends Listing, Pick<Status, "form" | "age" | "createdAt"> {
  /** Let go when the object is plainly well. */
  status: Status | undefined;
  /** As far as could be told before the rest of the input was read. */
  health: Health;
}

export interface Settings extends Omit<Listing, "line"> {
  spec: Spec;
}

export interface Quote {
  file: ScannedFile;
  record: LogRecord;
  above?: string[];
}

export interface Lifecycle {
  /** The latest of each. */
  steps: Partial<Record<UnitStep | "booted", Moment>>;
  /** Its latest starts and failed exits, newest first. Files may come in any order, so they are paired afterwards. */
  starts: Moment[];
  exits: (Quote & { at: Moment; lastWords?: Quote })[];
  hostUntil: Record<string, number>;
}

export interface InputObject {
  id: number;
  kind: string;
  /** A fragment of a description has none. */
  name: string | undefined;
  namespace: string | undefined;
  host: string | undefined;
  /** It turned out to be another object, under a fuller name. */
  sameAs?: InputObject;
  state?: ReportedState;
  listedAt?: Listing;
  links?: Links;
  settings?: Settings;
  lifecycle?: Lifecycle;
  /** The pod's newest container, as its runtime lists it. */
  runtime?: ListedContainer & Omit<Listing, "line">;
  /** The last line of each of its logs, by the part. */
  lastLines?: Map<Part, Quote>;
  latest?: Map<Category, Occurrence>;
  /** In a large input, all that is kept of a pod's routine. */
  successes?: Success;
  /** Its events are in the input. */
  hasEvents?: boolean;
  /** A claim that is bound only once a pod uses it. */
  awaitsConsumer?: boolean;
}

export type Times = Record<Clock, number>;

export interface Stream {
  id: number;
  host: string | undefined;
  unit: string | undefined;
  /** The object that writes it. */
  writer: InputObject;
  /** The latest time at which it wrote something other than an error. */
  normalUntil: Times;
  lastNormalPosition: number;
  /** Of its last line at the level of information. Unlike a normal line, that cannot be part of a crash's report. */
  infoPosition: number;
  /** The latest time at which anything on its host wrote. */
  hostUntil: Times;
  /** The same program's output beneath a later prompt. */
  next?: Stream;
}

export interface Moment {
  /** In its log, over all the rotated files. */
  position: number;
  time: number | undefined;
  clock: Clock | undefined;
  stamp: string | undefined;
}

export interface Occurrence {
  file: ScannedFile;
  /** The first line of this kind. */
  record: LogRecord;
  /** The lines above it, which may be all that shows a value in it to be a secret. */
  above: string[] | undefined;
  /** The further lines that a word-wrapped match reaches into. */
  overflow: readonly LogRecord[];
  /** Another object's line that this one was compared with. */
  beside?: { file: ScannedFile; line: Line };
  message: Message;
  stream: Stream;
  /** The object that it is about. */
  owner: InputObject;
  /** Something else says this of its owner: a state, an event, or a line that names it. Otherwise the owner wrote it. */
  isReport: boolean;
  /** The first line of the multi-line message that it belongs to. */
  lead: Occurrence | undefined;
  count: number;
  first: Moment;
  last: Moment;
  /** The furthest position at which it stands, which in a reversed journal is not its last moment. */
  end: number;
  /** It looks like an error, by its level or its words. */
  isError: boolean;
  /** It is part of the message with which a process ended. */
  isFatal: boolean;
  /** Dropped to make room; a repeat starts a new entry. */
  isDropped: boolean;
  /** Its text was let go to make room, and `message` is that of a line like it. It counts, but is never quoted. */
  isTextEvicted: boolean;
}

/** A line that is worth keeping, before it is counted with its like. */
export interface MatchedLine
  extends Pick<
    Occurrence,
    "file" | "record" | "above" | "message" | "stream" | "owner" | "isReport" | "lead" | "isError"
  > {
  category: Category;
  /** It tells of its owner's health. Otherwise it only gives a fact, or serves a condition. */
  isTelling: boolean;
}

/** One of a linked list. It differs from its model in its place and time alone. */
export interface Success {
  category: Category;
  model: Occurrence;
  number: number;
  time: number | undefined;
  next: Success | undefined;
}

/** The lines that one regex matched, or the errors that none did. */
export type Category = number | "error" | "fatal";
