// A brief is the short report that a bot posts. It is built here with no markup, and each service's renderer lays it
// out and escapes it, so that all of them say the same.
import type { Cause, Diagnosis, Problem } from "../core/diagnosis.ts";
import {
  affects,
  clip,
  LONGEST,
  link,
  type Part,
  paragraph,
  prose,
  quotes,
  SHOWN,
  type Span,
  steps,
  title,
} from "./brief-parts.ts";
import { type Entry, entriesOf, isWorthNaming, membersOf, problemCounts, restOf, rowOf, stateOf } from "./overview.ts";
import { counted, issueLabel, leadingNotice, listOf, NO_CAUSE, skippedSummary, verdictWords } from "./wording.ts";

export interface Unread {
  name: string;
  reason: string;
}

export interface Answer {
  diagnosis: Diagnosis;
  /** The stored diagnosis's id and address. */
  id?: string;
  url?: string;
  uploadUrl?: string;
  heldSecret: boolean;
  unread: Unread[];
  /** The keys of other issues with this cause. */
  sameCause: string[];
  /** Evidence added on the server, which this reply may not quote, changed the answer. `cause` holds no text from a log. */
  later?: { cause?: string };
}

/** The first cause that is sure enough for a bot to post without being asked. */
export function confidentCause({ causes }: Diagnosis): Cause | undefined {
  return causes.find(({ confidence }) => confidence !== "low");
}

/** `extra` comes before the closing link. */
export function briefOf(answer: Answer, extra: Part[] = []): Part[] {
  const { diagnosis, url, heldSecret } = answer;
  const { problems = [] } = diagnosis;
  const notice = leadingNotice(diagnosis);
  return [
    ...laterParts(answer),
    ...(notice ? [paragraph({ text: clip(notice, LONGEST.line) })] : []),
    ...(problems.length > 1 ? several(diagnosis, problems) : single(diagnosis, problems[0])),
    ...unreadParts(answer),
    ...(heldSecret ? [paragraph({ strong: "Rotate your secret." }, { text: ROTATE })] : []),
    ...extra,
    paragraph({ text: "Diagnosed by Rootline." }, ...(url ? [link("Open the full diagnosis", url)] : [])),
  ];
}

const ROTATE =
  "The log holds what looks like a password, token or key. It is masked here, but anyone who saw the original has it.";

const titleOf = ({ title, confidence }: Cause): string => (confidence === "low" ? `Possibly: ${title}` : title);

function single(diagnosis: Diagnosis, problem: Problem | undefined): Part[] {
  const confident = confidentCause(diagnosis);
  const cause = confident ?? diagnosis.causes[0];
  const next = confident ? [] : steps("Next", diagnosis.nextSteps);
  if (!cause) return [...(problem ? unexplained(problem, problem.summary) : withoutCause(diagnosis)), ...next];
  const others = diagnosis.causes
    .toSpliced(diagnosis.causes.indexOf(cause), 1)
    .map(({ title }) => clip(title, LONGEST.title));
  return [
    title(titleOf(cause)),
    ...(problem && isWorthNaming(problem)
      ? [paragraph({ strong: "Failing:" }, { text: clip(problem.summary, LONGEST.title) })]
      : []),
    ...withCause(cause),
    ...next,
    ...(others.length > 0 ? [paragraph({ strong: "Also found:" }, prose(listOf(others, SHOWN.others)))] : []),
  ];
}

/** An overview, and then one entry in full: that of the confident cause, or else the first. */
function several(diagnosis: Diagnosis, problems: Problem[]): Part[] {
  const entries = entriesOf(diagnosis);
  const confident = confidentCause(diagnosis);
  const lead = entries.find(({ causes }) => confident && causes.includes(confident)) ?? entries[0];
  const rest = restOf(entries, SHOWN.entries);
  const overview = [
    title(problemCounts(problems)),
    ...entries.slice(0, SHOWN.entries).map(row),
    ...(rest ? [paragraph({ text: rest })] : []),
  ];
  if (!lead) return overview;
  const cause = confident ?? lead.causes[0];
  const open = confident ? entries.find(({ causes }) => causes.length === 0) : lead;
  return [
    ...overview,
    ...(cause
      ? [title(`(${lead.number}) ${titleOf(cause)}`), ...withCause(cause)]
      : unexplained(lead.problem, `(${lead.number}) ${lead.problem.summary}`)),
    ...(open ? steps(`Next for (${open.number})`, open.problem.nextSteps.slice(0, 1)) : []),
  ];
}

function row(entry: Entry): Part {
  const { number, summary, since, label, cause, lastWords, related } = rowOf(entry, SHOWN.subjects);
  const note = (text: string): Span => ({ text: `· ${clip(text, LONGEST.title)}` });
  return paragraph(
    { strong: `(${number})` },
    { text: clip(summary, LONGEST.title) },
    ...(since ? [note(`since ${clip(since, LONGEST.name)}`)] : []),
    note(cause ? `${label}: ${cause}` : `${label}${lastWords ? ":" : ""}`),
    ...(lastWords ? [{ code: clip(lastWords, LONGEST.title) }] : []),
    ...related.map(({ label, owners }) => ({ text: `· ${label}: ${clip(owners, LONGEST.title)}` })),
  );
}

function unexplained(problem: Problem, heading: string): Part[] {
  const since: Span[] = problem.since ? [{ strong: "Since:" }, { code: clip(problem.since, LONGEST.name) }] : [];
  return [
    title(heading),
    ...quotes([...problem.suspects.slice(0, SHOWN.evidence - 1), ...stateOf(problem)]),
    paragraph({ strong: "Unexplained." }, { text: NO_CAUSE }, ...since, ...affects(membersOf(problem))),
  ];
}

function laterParts({ later }: Answer): Part[] {
  if (!later) return [];
  const now = later.cause ? `the cause is: ${later.cause}.` : "the full diagnosis has another answer.";
  const rest = "What follows is from the log that was posted here.";
  return [paragraph({ strong: "Update:" }, prose(`More evidence was added, and ${now} ${rest}`))];
}

function teamParts({ team }: Cause): Part[] {
  if (!team) return [];
  const spans: Span[] = [{ strong: "From your team:" }];
  if (team.note) spans.push(prose(team.note));
  if (team.owner) spans.push({ strong: "Owner:" }, { code: clip(team.owner, LONGEST.name) });
  if (team.runbookUrl) spans.push(link("Runbook", team.runbookUrl));
  return [paragraph(...spans)];
}

function withCause(cause: Cause): Part[] {
  const { confidence, explanation, subjects, evidence, fixes, knownIssues } = cause;
  return [
    paragraph(prose(explanation)),
    paragraph({ strong: "Confidence:" }, { text: confidence }, ...affects(subjects)),
    ...quotes(evidence),
    ...steps("Fix", fixes),
    ...knownIssues.slice(0, SHOWN.issues).map((issue) =>
      paragraph({ strong: issue.state === "documented" ? "See:" : "Known issue:" }, link(issue.summary, issue.url), {
        text: `(${clip(issueLabel(issue), LONGEST.name)})`,
      }),
    ),
    ...teamParts(cause),
  ];
}

function withoutCause(diagnosis: Diagnosis): Part[] {
  const words = verdictWords(diagnosis);
  const skipped = words.skipped ? [{ text: clip(words.skipped, LONGEST.line) }] : [];
  return [
    title(words.title),
    paragraph(...skipped, prose(words.text)),
    ...quotes(diagnosis.checked ? [] : diagnosis.suspects),
  ];
}

function unreadParts({ diagnosis, unread, uploadUrl }: Answer): Part[] {
  const parts = unread
    .slice(0, SHOWN.unread)
    .map(({ name, reason }) =>
      paragraph(
        { strong: "Could not read" },
        { code: clip(name, LONGEST.name) },
        { text: clip(`(${reason.replace(/\.$/, "")}).`, LONGEST.line) },
      ),
    );
  const rest = unread.length - SHOWN.unread;
  if (rest > 0) parts.push(paragraph({ text: `Nor ${counted(rest, "more attachment")}.` }));
  const skipped = confidentCause(diagnosis) ? undefined : skippedSummary(diagnosis);
  if (skipped && !verdictWords(diagnosis).skipped) parts.push(paragraph({ text: clip(skipped, LONGEST.line) }));
  if (parts.length === 0 && !skipped) return [];
  const offer = uploadUrl
    ? [{ text: "Paste the text here, or" }, link("upload the log", uploadUrl)]
    : [{ text: "Paste the text here, or run `rootline diagnose` on the file." }];
  return [...parts, paragraph(...offer)];
}
