// Where a record starts, for undoing hard wraps and for splitting a log that lost its line breaks.
import { CRI_TAG, FRACTION, ISO_DAY, LOGRUS_LEVEL, STARTS } from "../intake/lines/header-grammar.ts";
import { commandIn } from "./transcript.ts";

const JOURNAL = String.raw`${STARTS.journalTime}${FRACTION} (?:\S{1,253} [^\s:]{1,90}|[^\s:]{1,80}\]|kernel): `;
const { klog: KLOG, date: DATE, dmesg: DMESG } = STARTS;
const LOGFMT = `${STARTS.logfmt}|${STARTS.logrus}`;
const EVENT = String.raw`(?:Normal|Warning) {1,12}[A-Z]\w{2,60} {1,40}(?:\d{1,4}[smhd]|<unknown>)`;
const EVENT_ROW = String.raw`\d{1,4}[smhd](?:\d{1,2}[smh])? {1,24}(?:Normal|Warning) `;
const STYLED = String.raw`\p{Extended_Pictographic} |[*!X] [A-Z]`;
const PROMPT = String.raw`[\w.-]{1,40}@[\w.-]{1,80}:\S{1,120} ?[$#] `;
/** These rows are all of one length, as the pieces of a wrapped line are. */
const CONTAINER_ROW = String.raw`[\da-f]{12,13} {2}`;
const PHASE = String.raw`\[(?:preflight|init|certs|kubelet-check|wait-control-plane|WARNING|ERROR)[\] ]`;
const CRASH = String.raw`Traceback \(most|Caused by: |Exception in thread |panic: |PHP (?:Fatal|Parse) error`;

const RECORD_START = new RegExp(
  String.raw`^(?:\s\s|\t|\s?(?:${[JOURNAL, KLOG, LOGFMT, EVENT, EVENT_ROW, STYLED, DATE, PHASE, CONTAINER_ROW, CRASH].join("|")}|\{"|==> |-- |${DMESG}|std(?:out|err):))`,
  "u",
);

export function startsRecord(text: string): boolean {
  return RECORD_START.test(text) || commandIn(text) !== undefined;
}

const SHORTEST_RUN_ON = 140;
const LEADING_STAMP = new RegExp(String.raw`^${ISO_DAY}T\S{8,24} `);
const JSON_LINE = String.raw`\{ ?"(?:level|ts|time|log|__CURSOR)"`;
const ANSIBLE = String.raw`(?:TASK|ok:|changed:|fatal:|failed:) \[|PLAY RECAP|\.\.\.ignoring|\S{1,80} : ok=\d`;
const HEADERS = [JOURNAL, EVENT_ROW, EVENT, KLOG, LOGFMT, DMESG, JSON_LINE];
const RUN_ON_STARTS = [...HEADERS, STYLED, PHASE, ANSIBLE, PROMPT, "==> ", String.raw`\$ [a-z.]`];
/** A header straight after another is nested in it. */
const BETWEEN_RECORDS = new RegExp(
  String.raw` (?=${RUN_ON_STARTS.join("|")})(?<!(?:\]:?|kernel:|${CRI_TAG}|^\s{0,16}\*?) )`,
  "u",
);
export const RUN_ON_CUES = [
  ...LOGRUS_LEVEL.split("|").map((level) => ` ${level}[`),
  ...[" 00:00:00", "-00T0", " Normal ", " Warning ", ' time="', " [", " {"],
  ...[" * ", " ! ", " X ", " PLAY RECAP", " ...ignoring", " : ok=", "# ", "$ ", " ==> "],
];
const ROW_WITH_NAMESPACE = new RegExp(String.raw`^[a-z\d-]{1,63} {1,64}${EVENT_ROW}`);
const ANOTHER_ROW = new RegExp(` (?:${EVENT_ROW}|${PROMPT}|\\$ )`);
/** Several times quicker. */
const MAY_HOLD_ROW = /Normal|Warning|[$#] /;
const HEADER_TESTS = HEADERS.map((header) => ({
  opens: new RegExp(String.raw`^\s{0,16}(?:${header})`, "u"),
  recurs: new RegExp(` (?:${header})`, "u"),
}));

/** The records of a line that holds several; for any other line, the line itself. */
export function splitRunOn(text: string): string[] {
  if (text.length < SHORTEST_RUN_ON) return [text];
  const stamp = LEADING_STAMP.exec(text)?.[0];
  if (!stamp) return splitAtHeaders(text);
  // A message may hold dates of its own, but seldom one of the same day and form as its prefix.
  const stamped = text.split(new RegExp(String.raw` (?=${stamp.slice(0, 11)}\S{${stamp.length - 12}} )`));
  return stamped.length > 1 ? stamped : splitAtHeaders(text.slice(stamp.length)).map((piece) => stamp + piece);
}

function splitAtHeaders(text: string): string[] {
  const row = ROW_WITH_NAMESPACE.exec(text);
  const rest = row && text.slice(row[0].length);
  if (rest !== null && !(MAY_HOLD_ROW.test(rest) && ANOTHER_ROW.test(rest))) return [text];
  const header = HEADER_TESTS.find(({ opens }) => opens.test(text));
  // What follows a header is that record's message, unless the same kind of header comes again.
  if (header && !header.recurs.test(text.trimStart().slice(8))) return [text];
  const pieces = text.split(BETWEEN_RECORDS);
  return pieces.length > (header ? 1 : 2) ? pieces : [text];
}

/** Text in a line with a log header that a format reader must see, so the line is never skipped. */
export const READER_ANCHORS = [
  ...["level=error", "level=fatal", "level=panic", 'level":"error', 'level":"fatal', '","err":'],
  ...["__realtime_timestamp", '"apiversion"', " out.go:", " n=ansible", "linux version "],
  ...["traceback (most recent", "scheduled restart", "main process exited"],
  ...['level":50', 'level":60'],
  ...["\\u001b[", "\\x1b[0m", "#033[0m"],
];
