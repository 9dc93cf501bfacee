// What the uploads of one inbox group have in common.

import type { Diagnosis, Problem } from "../../core/diagnosis.ts";
import { sha256 } from "../../core/hash.ts";
import { isUnexplained } from "../../core/problems.ts";
import { normalise } from "../../diagnose/match/message.ts";
import { createFileReader } from "../../formats/reader.ts";
import { entriesOf, namelessSummary } from "../../report/overview.ts";
import type { Grouping } from "./inbox-queries.ts";

export const BLANK = "‹…›";
/** An event's repeats, and the words of a date. */
const TIMES =
  /\(x\d+ over [^)]*\) ?|\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec),? ){1,2}(?=\d)/g;
/** These look variable but tell failures apart, so they stay: a status code, a message of one word, and a JSON key. */
const SIGNIFICANT =
  /"?\b(?:status|code|errno|signal)["=: ]{1,3}\d{1,3}\b(?![.:-]\d)|"?\b(?:level|msg|message|err|error|reason)"?[=:]"[a-z_]+"|"[\w.-]+":(?=\S)/;
/** The same in JSON that has spaces in it, as kubectl prints. A quoted name before a colon is not a key. */
const SPACED_KEY =
  /(?<=^|[{,] ?)"(?:(?:level|msg|message|err|error|reason)" ?: "[a-z_]+"|[\w.-]+" ?: (?=["\d{[]|true|false|null))/;
const QUOTED_NAME = /(?<!\w)(?:"(?:[\w/$][^"\s]*)?"|'[\w/$][^'\s]*')/;
const WORD = /[\w/](?:[\w./:@%+-]*[\w/])?/;
const PIECE = new RegExp(`(${SIGNIFICANT.source}|${SPACED_KEY.source})|${QUOTED_NAME.source}|${WORD.source}`, "gi");
const BLANKS = new RegExp(`${BLANK}(?:[ ,]+${BLANK})+`, "g");

/** A log line as patterns see it. */
export function messageIn(line: string): string {
  const messages: string[] = [];
  const reader = createFileReader(({ message }) => messages.push(message));
  reader.read({ number: 1, text: line });
  reader.end();
  // The reader gives no record for a line that it takes for the start of a longer one, such as a JSON object.
  return normalise(messages.length === 1 ? (messages[0] as string) : line);
}

/**
 * The message without what differs from one occurrence to the next: quoted names, paths, addresses, ids and numbers.
 * @example templateOf('E0102 15:04:05.000000 1 a.go:1] shard "eu" stuck for 31s'); // "shard ‹…› stuck for ‹…›"
 */
export function templateOf(line: string): string {
  return blanked(messageIn(line));
}

function blanked(message: string): string {
  return message
    .replace(TIMES, "")
    .replace(PIECE, (piece, significant) => (significant || !/[\d/"']/.test(piece) ? piece : BLANK))
    .replace(BLANKS, BLANK);
}

/** Making a template takes time, on the thread that serves requests. */
const MAX_PROBLEMS = 200;

/** A group for each template among the unexplained problems, and one for the first cause, in case it is called wrong. */
export function groupsOf(result: Diagnosis): Grouping[] {
  const { problems, suspects, causes } = result;
  const [cause] = causes;
  // One problem of each kind goes first, so that the limit does not cut off a rare failure behind a common one.
  const kinds = entriesOf(result).filter(({ problem }) => isUnexplained(problem));
  const open = [...kinds.map(({ problem }) => problem), ...kinds.flatMap(({ alike }) => alike)].slice(0, MAX_PROBLEMS);
  const groups = open.map((problem) => ({ ...groupOfProblem(problem), besideCause: cause !== undefined }));
  if (cause || groups.length === 0) {
    const lastWords = problems?.find((problem) => problem.causes.includes(0))?.suspects ?? suspects;
    const line = (lastWords[0] ?? cause?.evidence[0])?.text ?? "";
    groups.push({ ...grouping(templateOf(line), line), besideCause: false });
  }
  return [...new Map(groups.toReversed().map((group) => [group.groupId, group])).values()];
}

/** By its last error line, or else by its summary without names. Its row in a table would give a group for each name. */
function groupOfProblem(problem: Problem): Omit<Grouping, "besideCause"> {
  const lastWords = problem.suspects[0]?.text;
  if (lastWords) return grouping(templateOf(lastWords), lastWords);
  return grouping(blanked(namelessSummary(problem, BLANK)), problem.evidence[0]?.text ?? "");
}

const grouping = (template: string, line: string) => ({ groupId: sha256(template).slice(0, 16), template, line });
