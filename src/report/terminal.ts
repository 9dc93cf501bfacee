import type { Diagnosis, Problem } from "../core/diagnosis.ts";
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
import { fullCause, shortCauses } from "./terminal-cause.ts";
import { createPrinter, type Printer, section, step, steps, type TerminalOptions } from "./terminal-printer.ts";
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

const SHOWN = { entries: 20, inFull: 3, owners: 10, members: 5, state: 2, suspects: 5, lastWordsLength: 160 };

/** A short answer in the manner of a compiler: what is wrong, the lines that show it, and the fix. */
export function renderTerminal(diagnosis: Diagnosis, options: TerminalOptions): string {
  const printer = createPrinter(options);
  const { problems = [] } = diagnosis;
  const skipped = verdictWords(diagnosis).skipped ? undefined : skippedSummary(diagnosis);
  const notice = leadingNotice(diagnosis);
  const blocks = [
    notice ? printer.prose(notice, "", "yellow") : [],
    ...(problems.length > 1 ? several(printer, diagnosis, problems) : single(printer, diagnosis, problems[0])),
    ...shortCauses(printer, "advisory", "yellow", diagnosis.advisories),
    ...shortCauses(printer, "recovered", "green", diagnosis.recovered),
    [...printer.prose(inputSummary(diagnosis), "", "dim"), ...(skipped ? printer.prose(skipped, "", "yellow") : [])],
  ];
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join("\n"))
    .join("\n\n")}\n`;
}

function single(printer: Printer, diagnosis: Diagnosis, problem: Problem | undefined): string[][] {
  const [cause, ...others] = diagnosis.causes;
  const next = section(printer, "Next", steps(printer, diagnosis.nextSteps));
  const heading = problem ? printer.prose(problem.summary, "failing: ", "bold", "red") : [];
  if (!cause)
    return [...(problem ? withHeading(heading, unexplained(printer, problem)) : verdict(printer, diagnosis)), next];
  return [
    ...withHeading(problem && isWorthNaming(problem) ? heading : [], fullCause(printer, cause)),
    ...shortCauses(printer, "also", "red", others),
    next,
  ];
}

const withHeading = (heading: string[], [first = [], ...rest]: string[][]): string[][] => [
  [...heading, ...first],
  ...rest,
];

function verdict(printer: Printer, diagnosis: Diagnosis): string[][] {
  const { title, skipped, text } = verdictWords(diagnosis);
  const suspects = diagnosis.suspects.slice(0, SHOWN.suspects).flatMap((evidence) => printer.quote(evidence));
  return [
    [
      ...printer.prose(title, "", diagnosis.verdict === "no-failure" && !skipped ? "green" : "yellow"),
      ...(skipped ? printer.prose(skipped, "  ", "yellow") : []),
      ...printer.prose(text, "  "),
    ],
    section(printer, strayErrorsTitle(diagnosis) ?? "Likeliest lines", suspects),
  ];
}

function unexplained(printer: Printer, problem: Problem): string[][] {
  const about = [listOf(membersOf(problem), SHOWN.members), problem.since && `since ${problem.since}`].filter(Boolean);
  const lastWords = problem.suspects.slice(0, SHOWN.suspects).flatMap((evidence) => printer.quote(evidence));
  const state = stateOf(problem)
    .slice(0, SHOWN.state)
    .flatMap((evidence) => printer.quote(evidence));
  return [
    [
      ...(about.length > 0 ? printer.prose(about.join(" · "), "  ", "dim") : []),
      ...printer.prose(NO_CAUSE, "unexplained: ", "plain", "yellow"),
    ],
    section(printer, "Last words", lastWords),
    section(printer, "Evidence", state),
  ];
}

function several(printer: Printer, diagnosis: Diagnosis, problems: Problem[]): string[][] {
  const entries = entriesOf(diagnosis);
  const listed = entries.slice(0, SHOWN.entries);
  const rest = restOf(entries, SHOWN.entries);
  return [
    [
      ...printer.prose(problemCounts(problems), "", "red"),
      ...listed.flatMap((entry) => row(printer, entry, String(listed.length).length)),
      ...(rest
        ? printer.prose(`${rest} List them with --format json, or narrow the report with --namespace.`, "  ")
        : []),
    ],
    ...listed.flatMap((entry) => detailsOf(printer, entry)),
    section(printer, "Next", steps(printer, generalSteps(diagnosis))),
  ];
}

function row(printer: Printer, entry: Entry, digits: number): string[] {
  const { number, summary, since, label, cause, lastWords = "", follows, related } = rowOf(entry, SHOWN.owners);
  const lead = `  ${String(number).padStart(digits)}. `;
  const indent = " ".repeat(lead.length);
  const text = cause ?? shortened(lastWords.trim().replace(/ +/g, " "), SHOWN.lastWordsLength);
  return [
    ...printer.prose(summary + (since ? `, since ${since}` : ""), lead, "bold"),
    ...printer.prose(text, `${indent}${label.toLowerCase()}${text ? ": " : ""}`, "plain", cause ? "red" : "yellow"),
    ...(follows ? printer.prose(`follows from ${follows}`, indent, "dim") : []),
    ...related.flatMap(({ label, owners }) => printer.prose(owners, `${indent}${label.toLowerCase()}: `, "dim", "dim")),
  ];
}

function detailsOf(printer: Printer, { number, problem, causes: [cause, ...others] }: Entry): string[][] {
  const heading = printer.prose(problem.summary, `── ${number}. `, "bold", "blue");
  if (number <= SHOWN.inFull) {
    return [
      ...withHeading(heading, cause ? fullCause(printer, cause) : unexplained(printer, problem)),
      ...shortCauses(printer, "also", "red", others),
      section(printer, "Next", steps(printer, problem.nextSteps)),
    ];
  }
  if (cause)
    return [
      ...withHeading(heading, shortCauses(printer, "cause", "red", [cause])),
      ...shortCauses(printer, "also", "red", others),
    ];
  const bestLine = problem.suspects[0] ?? problem.evidence[0];
  const next = problem.nextSteps.slice(0, 1).flatMap((one) => step(printer, one, "  next: "));
  return [[...heading, ...(bestLine ? printer.quote(bestLine, 2) : []), ...next]];
}
