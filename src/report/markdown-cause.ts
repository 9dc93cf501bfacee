import type { Cause, Diagnosis, Evidence, Fix, KnownIssue } from "../core/diagnosis.ts";
import { code, codeBlock, inline, link } from "./markdown-escape.ts";
import { printableLines, shortened } from "./text.ts";
import { counted, fillInNote, issueLabel, listOf, passedNote, placeOf, timeOf } from "./wording.ts";

const SHOWN = { evidence: 5, subjects: 5, symptoms: 8, others: 5, quoteLength: 1000 };

export function section(heading: string, blocks: string[]): string[] {
  return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export const issueLink = (issue: KnownIssue): string =>
  `${link(inline(issue.summary), issue.url)} (${inline(issueLabel(issue))})`;

export function factList({ facts }: Diagnosis, shown: number, valueLength: number): string {
  const distinct = new Set(facts.map(({ name, value }) => `${code(name)}: ${code(shortened(value, valueLength))}`));
  return bullets([...distinct].slice(0, shown));
}

/** A cause in full, under the given heading. */
export function fullCause(cause: Cause, heading: string[]): string[] {
  const issues = cause.knownIssues.map(issueLink);
  const symptoms = cause.symptoms
    .slice(0, SHOWN.symptoms)
    .map(({ title, evidence: [seen] }) => inline(title) + (seen ? `, at ${code(placeOf(seen))}` : ""));
  return [
    ...heading,
    about(cause),
    ...cause.explanation.split(/\n\s*\n/).map(inline),
    ...section("From your team", teamNote(cause)),
    ...section("Evidence", [quotes(cause.evidence.slice(0, SHOWN.evidence))]),
    ...section("Fix", steps(cause.fixes)),
    ...section("Verify", steps(cause.verify ? [cause.verify] : [])),
    ...section(issues.length > 1 ? "Known issues" : "Known issue", [bullets(issues)]),
    ...section("Symptoms of this cause", [bullets(symptoms), more(cause.symptoms.length - SHOWN.symptoms, "symptom")]),
  ];
}

function teamNote({ team: { note, owner, runbookUrl } = {} }: Cause): string[] {
  const pointers = [owner && `**Owner:** ${code(owner)}`, runbookUrl && link("Runbook", runbookUrl)];
  return [inline(note ?? ""), pointers.filter(Boolean).join(" · ")];
}

function about(cause: Cause): string {
  const time = timeOf(cause);
  return [
    `**Confidence:** ${cause.confidence}`,
    cause.subjects.length > 0 && `**Affects:** ${listOf(cause.subjects.map(code), SHOWN.subjects)}`,
    time && `**When:** ${code(time)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function quotes(evidence: Evidence[]): string {
  const lines = evidence.flatMap((one) => [
    `--> ${placeOf(one)}`,
    `    ${shortened(one.text.trim(), SHOWN.quoteLength)}`,
  ]);
  return lines.length > 0 ? codeBlock(lines, "text") : "";
}

export function steps(list: Fix[]): string[] {
  return list.map(({ text, command, destructive, fillIn, passedOn }, index) => {
    const marker = list.length > 1 ? `${index + 1}. ` : "";
    const passed = passedOn ? ` *${inline(passedNote(passedOn))}.*` : "";
    const warning = destructive ? "**This deletes data.** " : "";
    const toFill = fillIn ? ` ${fillInNote(fillIn.map(code))}` : "";
    const sentence = marker + warning + inline(text) + toFill + passed;
    if (!command) return sentence;
    return `${sentence}\n\n${codeBlock(printableLines(command), "sh").replace(/^/gm, " ".repeat(marker.length))}`;
  });
}

export function shortCauses(causes: Cause[], withFix: boolean): string[] {
  const blocks = causes
    .slice(0, SHOWN.others)
    .flatMap((cause) => [
      `#### ${inline(cause.title)}`,
      withFix ? about(cause) : "",
      quotes(cause.evidence.slice(0, 1)),
      ...teamNote(cause),
      ...steps(withFix ? cause.fixes.slice(0, 1) : []),
    ]);
  return [...blocks, more(causes.length - SHOWN.others, "finding")];
}

function more(count: number, noun: string): string {
  return count > 0 ? `And ${counted(count, `more ${noun}`)}.` : "";
}
