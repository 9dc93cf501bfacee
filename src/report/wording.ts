// The sentences that every renderer shares. They may hold text from a log, so each renderer still escapes them.
import type { Cause, Checked, Diagnosis, Evidence, InputSummary, KnownIssue, Verdict } from "../core/diagnosis.ts";
import { couldBeLog, whySkipped } from "../core/skipped.ts";
import { isUnread } from "../core/unread.ts";

export const VERDICTS: Record<Exclude<Verdict, "diagnosed">, { title: string; text: string }> = {
  // For a result without `problems`, which does not know what is failing.
  unexplained: {
    title: "No known cause found",
    text: "The log shows errors, but nothing in it settles what caused them.",
  },
  "no-failure": {
    title: "No failure found",
    text: "Nothing in this log shows a lasting failure. If something is still broken, the fault is in another log or at another time.",
  },
  "no-log": {
    title: "No log to read",
    text: "The input holds no program output. Send the text that a command printed, not the command, a description or a screenshot.",
  },
};

export const NO_CAUSE = "Rootline cannot tell why from this input.";

/** The heading and text of a result with neither a problem nor a cause. `skipped` is shown before `text`. */
export function verdictWords(diagnosis: Diagnosis): { title: string; skipped?: string; text: string } {
  const { verdict, checked } = diagnosis;
  const words = VERDICTS[verdict === "diagnosed" ? "unexplained" : verdict];
  if (verdict !== "no-failure" || !checked) return words;
  const kinds = checked.toSorted((a, b) => b.total - a.total).map(countOfKind);
  const rest = kinds.length - KINDS_SHOWN;
  const list = [...kinds.slice(0, KINDS_SHOWN), ...(rest > 0 ? [counted(rest, "more kind")] : [])];
  const found =
    list.length > 0
      ? `Checked ${list.join(", ").replace(/, (?!.*, )/, " and ")}, and found nothing failing.`
      : "Found no object's state, and no error that lasts.";
  const text = `${found} If something is still broken, the fault is in another log or at another time.`;
  const skipped = [unreadSummary(diagnosis), skippedSummary(diagnosis)].filter(Boolean).join(" ");
  return { title: words.title, skipped: skipped || undefined, text };
}

/** The heading over `suspects` in such a result. When every object was checked and is well, they are only stray errors. */
export const strayErrorsTitle = ({ checked }: Diagnosis): string | undefined =>
  checked && "Errors that belong to nothing failing";

const KINDS_SHOWN = 12;

function countOfKind({ kind, total }: Checked): string {
  const noun = kind === "output" ? "log" : kind;
  const plural = noun.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?:ss|us|x|ch)$/, "$&e");
  return `${figure(total)} ${total === 1 ? noun : plural.replace(/s?$/, "s")}`;
}

const ISSUE_STATES: Record<string, string> = {
  workaround: "has a workaround",
  unsupported: "not supported upstream",
  stale: "closed, no fix known",
  moved: "moved elsewhere",
};

export function issueLabel({ state, relation, fixedIn }: KnownIssue): string {
  if (state === "documented") return "documentation";
  const outcome = fixedIn ? `fixed in ${fixedIn}` : Object.hasOwn(ISSUE_STATES, state) ? ISSUE_STATES[state] : state;
  return `${relation === "same" ? "same fault" : "related"}, ${outcome}`;
}

/** `a, b, c and 37 more`. */
export function listOf(items: string[], shown: number): string {
  const rest = items.length - shown;
  return rest > 0 ? `${items.slice(0, shown).join(", ")} and ${figure(rest)} more` : items.join(", ");
}

export function timeOf({ firstSeen, lastSeen }: Cause): string | undefined {
  return firstSeen && lastSeen && firstSeen !== lastSeen ? `${firstSeen} to ${lastSeen}` : (firstSeen ?? lastSeen);
}

export function placeOf({ file, line, count }: Evidence): string {
  return `${file}:${line}${count > 1 ? ` (${figure(count)} times)` : ""}`;
}

export function inputSummary({ inputs }: Diagnosis): string {
  const read = inputs.filter((input) => !input.skipped);
  const lines = read.reduce((sum, input) => sum + input.lines, 0);
  const formats = [...new Set(read.flatMap((input) => input.formats))];
  return `Read ${counted(lines, "line")} in ${counted(read.length, "file")}${formats.length > 0 ? ` (${listOf(formats, 6)})` : ""}.`;
}

/** The skipped files that cannot have been logs, such as screenshots. */
export function skippedSummary({ inputs }: Diagnosis): string | undefined {
  const skipped = inputs.filter((input) => input.skipped && !couldBeLog(input.skipped)).map(withReason);
  return skipped.length > 0 ? `Skipped ${listOf(skipped, 5)}.` : undefined;
}

const withReason = ({ file, skipped }: InputSummary): string => `${file} (${skipped})`;

function unreadSummary({ inputs }: Diagnosis): string | undefined {
  const unread = inputs.filter(({ skipped }) => couldBeLog(skipped));
  if (unread.length === 0) return undefined;
  const [only] = unread;
  if (only && unread.length === 1 && !isUnread(only)) return `Could not read ${only.file}: it ${whySkipped(only)}`;
  return `Could not read ${listOf(unread.map(withReason), 5)}.`;
}

/** Warns above the answer that a possible log was not read, unless `verdictWords` says so already. */
export function leadingNotice(diagnosis: Diagnosis): string | undefined {
  return verdictWords(diagnosis).skipped ? undefined : unreadSummary(diagnosis);
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** By hand, because the first use of Intl would add to every CLI start. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** Short enough for every reply to show a team's note whole. */
export const NOTE_LENGTHS = { note: 900, runbookUrl: 500, owner: 120 };

/** Goes with a command that cannot be run as it stands. */
export const fillInNote = (words: string[]): string => `Fill in ${words.join(", ")}.`;

export const passedNote = (version: string): string => `Fix passed on Kubernetes ${version}`;

export const causeLabel = ({ confidence }: Cause): string => (confidence === "low" ? "Possible cause" : "Cause");
