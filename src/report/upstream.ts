// A new-issue link, already filled in, for the project whose program failed.
import type { Diagnosis } from "../core/diagnosis.ts";
import { headlineOf } from "../core/problems.ts";
import { bullets, factList, issueLink, section } from "./markdown-cause.ts";
import { codeBlock, inline } from "./markdown-escape.ts";
import { stateOf } from "./overview.ts";
import { printable, shortened } from "./text.ts";
import { projectOf } from "./upstream-project.ts";

export interface UpstreamIssue {
  /** `owner/repository` on GitHub. */
  project: string;
  url: string;
}

/** Servers commonly refuse a request line of more than 8 KiB, and a sign-in redirect encodes the address again. */
const LONGEST_URL = 4500;
/** Tried in turn until the address fits. */
const SIZES = [
  { lines: 5, width: 500, facts: 10, issues: 3 },
  { lines: 3, width: 300, facts: 8, issues: 2 },
  { lines: 1, width: 200, facts: 3, issues: 0 },
  { lines: 0, width: 100, facts: 0, issues: 0 },
];

/**
 * Undefined when nothing failed, when the fault already has an open issue, or when the failed program belongs to no known
 * project. `layer` is that of the first cause's pattern. The stored diagnosis is not linked, since that opens the whole log.
 */
export function upstreamIssue(diagnosis: Diagnosis, layer?: string): UpstreamIssue | undefined {
  const project = projectOf(diagnosis, layer);
  if (!project) return undefined;
  const urls = SIZES.map((size) => {
    const query = new URLSearchParams({ title: titleOf(diagnosis, size.width), body: bodyOf(diagnosis, size) });
    return `https://github.com/${project}/issues/new?${query}`;
  });
  const url = urls.find(({ length }) => length <= LONGEST_URL);
  return url ? { project, url } : undefined;
}

function titleOf(diagnosis: Diagnosis, width: number): string {
  const title = headlineOf(diagnosis) ?? "Unexplained failure";
  return shortened(printable(title).trim(), Math.min(width, 200));
}

function bodyOf(diagnosis: Diagnosis, size: (typeof SIZES)[number]): string {
  const [cause] = diagnosis.causes;
  const [problem] = diagnosis.problems ?? [];
  const lines = (cause?.evidence ?? (problem ? [...problem.suspects, ...stateOf(problem)] : diagnosis.suspects))
    .slice(0, size.lines)
    .map(({ text }) => shortened(text.trim(), size.width));
  const finding = cause
    ? `Rootline suggests, with ${cause.confidence} confidence: ${inline(shortened(cause.title, size.width))}`
    : "Rootline found no known cause.";
  return [
    ...section("What happened", ["<!-- What did you run, and what did you expect? Please attach the whole log. -->"]),
    ...section("Log", lines.length > 0 ? [codeBlock(lines, "text")] : []),
    ...section("Environment", [factList(diagnosis, size.facts, 80)]),
    ...section("Automatic diagnosis", [finding]),
    ...section("Earlier reports", [bullets((cause?.knownIssues ?? []).slice(0, size.issues).map(issueLink))]),
  ].join("\n\n");
}
