// A repository's open issues, grouped by cause.
import { groupBy } from "../core/collections.ts";
import type { Verdict } from "../core/diagnosis.ts";
import type { Unread } from "./brief.ts";
import { withoutBacklink } from "./brief-markdown.ts";
import { code, inline, link } from "./markdown-escape.ts";
import { shortened } from "./text.ts";
import { counted, VERDICTS } from "./wording.ts";

export interface Surveyed {
  number: number;
  title: string;
  url: string;
  /** `diagnosed` only with high or medium confidence. */
  verdict: Verdict | "failed";
  cause?: { id: string; title: string };
  unread: Unread[];
}

interface Group {
  /** A cause's id, or else a verdict. */
  id: string;
  title: string;
  issues: Surveyed[];
}

const WITHOUT_CAUSE = {
  ...VERDICTS,
  unexplained: { title: "Unexplained failures" },
  failed: { title: "Could not be read" },
};

/** The commonest cause first, and the issues with no cause last. */
export function groupByCause(issues: Surveyed[]): Group[] {
  const causes = [...groupBy(issues, ({ cause }) => cause?.id)].map(([id, members]) => ({
    id,
    title: members[0]?.cause?.title ?? id,
    issues: members,
  }));
  const rest = Object.entries(WITHOUT_CAUSE).map(([id, { title }]) => ({
    id,
    title,
    issues: issues.filter(({ verdict }) => verdict === id),
  }));
  const ranked = causes.sort((a, b) => b.issues.length - a.issues.length || a.id.localeCompare(b.id));
  return [...ranked, ...rest.filter((group) => group.issues.length > 0)];
}

export function renderSurvey(repository: string, issues: Surveyed[]): string {
  const diagnosed = issues.filter(({ cause }) => cause).length;
  const blocks = groupByCause(issues).flatMap(({ id, title, issues: members }) => [
    `## ${inline(title)}`,
    // The id is given too, because the title may name the image or host of the first issue alone.
    `${counted(members.length, "issue")}${members[0]?.cause ? ` with the cause ${code(id)}` : ""}`,
    members.map(lineOf).join("\n"),
  ]);
  const summary = `${counted(issues.length, "open issue")}, ${diagnosed} with a known cause.`;
  return `${[`# Open issues of ${code(repository)}`, summary, ...blocks].join("\n\n")}\n`;
}

function lineOf({ number, title, url, unread }: Surveyed): string {
  const notes = unread.map(({ name, reason }) => `, could not read ${code(name)} (${inline(shortened(reason, 200))})`);
  return `- ${link(`issue ${number}`, withoutBacklink(url))} ${code(title)}${notes.join("")}`;
}
