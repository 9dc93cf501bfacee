import type { Diagnosis, Problem } from "../core/diagnosis.ts";
import { bullets, factList, fullCause, quotes, section, shortCauses, steps } from "./markdown-cause.ts";
import { code, inline, link } from "./markdown-escape.ts";
import {
  type Entry,
  entriesOf,
  generalSteps,
  isWorthNaming,
  membersOf,
  problemCounts,
  restOf,
  rowOf,
  stateOf,
} from "./overview.ts";
import { shortened } from "./text.ts";
import {
  inputSummary,
  leadingNotice,
  listOf,
  NO_CAUSE,
  skippedSummary,
  strayErrorsTitle,
  verdictWords,
} from "./wording.ts";

const SHOWN = { entries: 20, owners: 10, members: 5, state: 3, suspects: 5, facts: 12, lineLength: 250 };
/** With the rest, this keeps a report well within a GitHub comment's 65,536 characters. */
const ROOM_FOR_PROBLEMS = 30_000;

/** A report for an issue or a comment. `url` is the address of the stored diagnosis. */
export function renderMarkdown(diagnosis: Diagnosis, { url }: { url?: string } = {}): string {
  return markdownWithin(ROOM_FOR_PROBLEMS, diagnosis, url);
}

/** `room` limits the characters that the problems' details take. The overview and the first problem are always shown. */
export function markdownWithin(room: number, diagnosis: Diagnosis, url?: string): string {
  const { problems = [] } = diagnosis;
  const footer = inline([inputSummary(diagnosis), skippedSummary(diagnosis) ?? ""].join(" "));
  const blocks = [
    inline(leadingNotice(diagnosis) ?? ""),
    ...(problems.length > 1 ? several(diagnosis, problems, room) : single(diagnosis, problems[0])),
    ...section("Advisories", shortCauses(diagnosis.advisories, true)),
    ...section("Recovered", shortCauses(diagnosis.recovered, false)),
    ...section("Environment", [factList(diagnosis, SHOWN.facts, 120)]),
    "---",
    `Diagnosed by Rootline. ${footer}${url ? ` ${link("Open the full diagnosis", url)}` : ""}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

const line = (text: string): string => inline(shortened(text, SHOWN.lineLength));
const quoted = (text: string): string => code(shortened(text.trim(), SHOWN.lineLength));

function single(diagnosis: Diagnosis, problem: Problem | undefined): string[] {
  const [cause, ...others] = diagnosis.causes;
  const next = section("Next steps", steps(diagnosis.nextSteps));
  if (!cause)
    return [...(problem ? [`## ${line(problem.summary)}`, ...unexplained(problem)] : verdict(diagnosis)), ...next];
  const failing = problem && isWorthNaming(problem) ? `**Failing:** ${line(problem.summary)}` : "";
  return [
    ...fullCause(cause, [`## ${inline(cause.title)}`, failing]),
    ...section("Other causes", shortCauses(others, true)),
    ...next,
  ];
}

function verdict(diagnosis: Diagnosis): string[] {
  const { title, skipped = "", text } = verdictWords(diagnosis);
  const suspects = quotes(diagnosis.suspects.slice(0, SHOWN.suspects));
  return [
    `## ${title}`,
    inline(skipped),
    inline(text),
    ...section(strayErrorsTitle(diagnosis) ?? "Likeliest lines", [suspects]),
  ];
}

function unexplained(problem: Problem): string[] {
  const members = membersOf(problem).map(code);
  const about = [
    members.length > 0 && `**Affects:** ${listOf(members, SHOWN.members)}`,
    problem.since && `**Since:** ${quoted(problem.since)}`,
  ];
  return [
    `**Unexplained.** ${NO_CAUSE}`,
    about.filter(Boolean).join(" · "),
    ...section("Last words", [quotes(problem.suspects.slice(0, SHOWN.suspects))]),
    ...section("Evidence", [quotes(stateOf(problem).slice(0, SHOWN.state))]),
  ];
}

function several(diagnosis: Diagnosis, problems: Problem[], room: number): string[] {
  const entries = entriesOf(diagnosis);
  const listed = entries.slice(0, SHOWN.entries);
  const blocks = [`## ${problemCounts(problems)}`, listed.map(row).join("\n"), restOf(entries, SHOWN.entries) ?? ""];
  for (const entry of listed) {
    const details = detailsOf(entry);
    if (entry.number > 1 && [...blocks, ...details].join("\n\n").length > room) {
      blocks.push(`The details from number ${entry.number} on are left out for their length. The JSON has them.`);
      break;
    }
    blocks.push(...details);
  }
  return [...blocks, ...section("Next steps", steps(generalSteps(diagnosis)))];
}

function row(entry: Entry): string {
  const { number, summary, since, label, cause, lastWords, follows, related } = rowOf(entry, SHOWN.owners);
  const marker = `${number}. `;
  const notes = [
    cause ? `${label}: ${line(cause)}` : `${label}${lastWords ? `: ${quoted(lastWords)}` : ""}`,
    ...(follows ? [`Follows from number ${follows}`] : []),
    ...related.map(({ label, owners }) => `${label}: ${inline(shortened(owners, 3 * SHOWN.lineLength))}`),
  ];
  const heading = `${marker}${line(summary)}${since ? `, since ${quoted(since)}` : ""}`;
  return `${heading}\n${bullets(notes).replace(/^/gm, " ".repeat(marker.length))}`;
}

function detailsOf({ number, problem, causes: [cause, ...others] }: Entry): string[] {
  return [
    `## ${number}. ${line(problem.summary)}`,
    ...(cause ? fullCause(cause, [`**Cause:** ${inline(cause.title)}`]) : unexplained(problem)),
    ...section("Other causes", shortCauses(others, true)),
    ...section("Next steps", steps(problem.nextSteps)),
  ];
}
