import type { Cause } from "../core/diagnosis.ts";
import { more, type Printer, type Style, section, step, steps } from "./terminal-printer.ts";
import { issueLabel, listOf, placeOf, timeOf } from "./wording.ts";

const SHOWN = { evidence: 3, subjects: 3, issues: 3, symptoms: 5, others: 4 };

export function fullCause(printer: Printer, cause: Cause): string[][] {
  const issues = cause.knownIssues
    .slice(0, SHOWN.issues)
    .flatMap((issue) => [
      ...printer.prose(`${issue.summary} (${issueLabel(issue)})`, "  - "),
      ...printer.literal(issue.url, "    "),
    ]);
  const symptoms = cause.symptoms
    .slice(0, SHOWN.symptoms)
    .flatMap(({ title, evidence: [seen] }) => printer.prose(seen ? `${title}, at ${placeOf(seen)}` : title, "  - "));
  return [
    [...printer.prose(cause.title, "cause: ", "bold", "red"), ...printer.prose(about(cause), "       ", "dim")],
    cause.evidence.slice(0, SHOWN.evidence).flatMap((evidence) => printer.quote(evidence)),
    ...cause.explanation.split(/\n\s*\n/).map((paragraph) => printer.prose(paragraph.trim(), "  ")),
    section(printer, "From your team", teamNote(printer, cause)),
    section(printer, "Fix", steps(printer, cause.fixes)),
    section(printer, "Verify", steps(printer, cause.verify ? [cause.verify] : [])),
    section(printer, cause.knownIssues.length > 1 ? "Known issues" : "Known issue", issues),
    section(printer, "Symptoms of this cause", [
      ...symptoms,
      ...more(printer, cause.symptoms.length - SHOWN.symptoms, "symptom"),
    ]),
  ];
}

function teamNote(printer: Printer, { team: { note, owner, runbookUrl } = {} }: Cause): string[] {
  return [
    ...(note ? printer.prose(note, "  ") : []),
    ...(owner ? printer.prose(owner, "  Owner: ") : []),
    ...(runbookUrl ? printer.literal(runbookUrl, "  Runbook: ") : []),
  ];
}

function about(cause: Cause): string {
  return [`${cause.confidence} confidence`, listOf(cause.subjects, SHOWN.subjects), timeOf(cause)]
    .filter(Boolean)
    .join(" · ");
}

export function shortCauses(printer: Printer, label: string, style: Style, causes: Cause[]): string[][] {
  const blocks = causes.slice(0, SHOWN.others).map((cause) => {
    const [evidence] = cause.evidence;
    const [fix] = label === "recovered" ? [] : cause.fixes;
    return [
      ...printer.prose(cause.title, `${label}: `, "bold", style),
      ...(style === "red" ? printer.prose(about(cause), " ".repeat(label.length + 2), "dim") : []),
      ...(evidence ? printer.quote(evidence, 2) : []),
      ...(fix ? step(printer, fix, "  fix: ") : []),
    ];
  });
  return [...blocks, more(printer, causes.length - SHOWN.others, "finding")];
}
