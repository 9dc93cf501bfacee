import type { Diagnosis } from "../../core/diagnosis.ts";
import { sha256 } from "../../core/hash.ts";
import { headlineOf, isFailing } from "../../core/problems.ts";
import { CHAIN_PREFIX } from "../../diagnose/present/chain-cause.ts";
import { briefOf } from "../../report/brief.ts";
import { type Part, paragraph } from "../../report/brief-parts.ts";
import { printable, shortened } from "../../report/text.ts";
import type { TrackedIssue } from "./tables.ts";

const LONGEST_TITLE = 200;

/** A fingerprint of the cause: of its pattern's id, or else of its wording. Undefined when nothing failed. */
export function markOf(diagnosis: Diagnosis): string | undefined {
  if (!isFailing(diagnosis)) return undefined;
  const [cause] = diagnosis.causes;
  // Times, addresses and the names of pods differ from one occurrence to the next.
  const wording = headlineOf(diagnosis)
    ?.split(/\s+/)
    .filter((word) => !/\d/.test(word));
  const identity = cause && !cause.id.startsWith(CHAIN_PREFIX) ? cause.id : wording?.join(" ");
  return identity === undefined ? undefined : markFor(identity);
}

export const markFor = (identity: string): string => `rootline-${sha256(identity).slice(0, 12)}`;

export function titleOf(diagnosis: Diagnosis): string {
  const isNamed = diagnosis.causes.length > 0 || diagnosis.problems?.length;
  const title = `${isNamed ? "" : "Unexplained failure: "}${headlineOf(diagnosis)?.trim() ?? ""}`;
  // GitLab notifies whoever a title mentions, and a title has no code spans. An invisible word joiner breaks the mention.
  return shortened(printable(title).replace(/[@#!&](?=\w)|\/(?=\/)/g, "$&\u2060"), LONGEST_TITLE);
}

interface Filed {
  diagnosis: Diagnosis;
  url: string;
  mark: string;
}

/** `earlier` is the closed issue about the same cause. */
export function descriptionOf(filed: Filed, earlier?: TrackedIssue): Part[] {
  const before = earlier && paragraph({ strong: "Seen before:" }, { label: "the earlier issue", url: earlier.url });
  return [...briefParts(filed), ...(before ? [before] : []), closing(filed)];
}

/** The issue explains the cause already, so this gives only what is new: where, and which lines. */
export function recurrenceOf(filed: Filed): Part[] {
  const parts = briefParts(filed);
  const [title] = parts;
  const isNew = (part: Part): boolean =>
    part.kind === "log" || (part.kind === "paragraph" && part.spans.some((span) => "code" in span));
  const heading: Part = { kind: "title", text: `Seen again: ${title?.kind === "title" ? title.text : ""}` };
  return [heading, ...parts.filter(isNew), closing(filed)];
}

/** Without a bot's closing line, and without its note about secrets, which is for whoever sent the log. */
function briefParts({ diagnosis }: Filed): Part[] {
  return briefOf({ diagnosis, heldSecret: false, unread: [], sameCause: [] }).slice(0, -1);
}

function closing({ url, mark }: Filed): Part {
  return paragraph(
    { text: "Filed by Rootline." },
    { label: "Open the full diagnosis", url },
    { text: "·" },
    { code: mark },
  );
}
