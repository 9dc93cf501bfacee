// A ranked cause as the user reads it: placeholders filled, fixes and known issues chosen by the facts.
import type { Pattern } from "../../catalog/catalog.ts";
import { fillText } from "../../catalog/placeholders.ts";
import { groupBy } from "../../core/collections.ts";
import type { Cause, Evidence, Fix, KnownIssue } from "../../core/diagnosis.ts";
import { redactText } from "../../intake/redact/index.ts";
import type { Judge } from "../causes/conditions.ts";
import { compareVersions } from "../causes/facts.ts";
import type { Finding } from "../causes/findings.ts";
import type { Group } from "../causes/order.ts";
import { compareMoments, type Occurrence } from "../scan/occurrences.ts";
import { frameOf, howItEnded } from "./crash.ts";
import { distinct, evidenceOf } from "./evidence.ts";
import { lookupOf, stepsFor } from "./steps.ts";
import { safeName, subjectLabel } from "./subjects.ts";
import type { Context } from "./values/values.ts";

const MAX = { evidence: 8, symptoms: 8, symptomEvidence: 2 };

export function presentCause({ pattern, findings, confidence, symptoms }: Group, context: Context): Cause {
  const { judge } = context;
  const best = findings.find(({ occurrence }) => !occurrence.isTextEvicted) ?? findings[0];
  const lookup = lookupOf(best, context);
  const lines = (all: Finding[]): Evidence[] => all.flatMap(({ occurrence, hit }) => evidenceOf(occurrence, hit));
  const support = best.support.toSorted((a, b) => Number(a.isWeak) - Number(b.isWeak));
  const knownIssues = pattern.knownIssues.map((issue) => presentIssue(issue, best, judge));
  const [bestLines, supportLines] = [lines([best]), support.flatMap(({ occurrence }) => evidenceOf(occurrence))];

  return {
    id: pattern.id,
    title: fillText(pattern.title, lookup),
    explanation: [fillText(pattern.explanation ?? "", lookup), ...howItEnded(best.occurrence)].join(" "),
    confidence,
    subjects: subjectsOf(findings.map(({ occurrence }) => occurrence)),
    evidence: distinct(
      [...bestLines, ...frameOf(best.occurrence), ...supportLines, ...lines(spread(findings, MAX.evidence))],
      MAX.evidence,
    ),
    symptoms: [...groupBy(symptoms, (symptom) => symptom.pattern)].slice(0, MAX.symptoms).map(([symptom, all]) => ({
      id: symptom.id,
      title: fillText(symptom.title, lookupOf(all[0] as Finding, context)),
      evidence: distinct(lines(all.slice(0, MAX.symptomEvidence)), MAX.symptomEvidence),
    })),
    knownIssues: knownIssues.toSorted((a, b) => Number(b.relation === "same") - Number(a.relation === "same")),
    fixes: [...upgradeAdvice(pattern, best, judge), ...stepsFor(pattern.fixes, best, context, lookup)],
    verify: pattern.verify && stepsFor([pattern.verify], best, context, lookup)[0],
    ...whenSeen(findings.map(({ occurrence }) => occurrence)),
  };
}

/** One line from each stream and subject before a second from any. */
function spread(findings: Finding[], most: number): Finding[] {
  const groups = [...groupBy(findings, ({ occurrence }) => `${occurrence.stream.id} ${occurrence.owner.id}`).values()];
  return Array.from({ length: most }, (_, i) => groups.slice(0, most).flatMap((group) => group[i] ?? []))
    .flat()
    .slice(0, most);
}

export function subjectsOf(occurrences: Occurrence[]): string[] {
  const labels = [...new Set(occurrences.flatMap((occurrence) => subjectLabel(occurrence) ?? []))];
  return labels.map(safeName);
}

export function whenSeen(occurrences: Occurrence[]): Pick<Cause, "firstSeen" | "lastSeen"> {
  const comparable = occurrences.filter(({ record }) => record.part === occurrences[0]?.record.part);
  return {
    firstSeen: comparable.map(({ first }) => first).sort(compareMoments)[0]?.stamp,
    lastSeen: comparable
      .map(({ last }) => last)
      .sort(compareMoments)
      .at(-1)?.stamp,
  };
}

function presentIssue(issue: Pattern["knownIssues"][number], finding: Finding, judge: Judge): KnownIssue {
  const { url, summary, state, fixedIn, checked, when } = issue;
  const agrees = when === "always" || (when !== undefined && judge.all(when, finding).holds === true);
  const isPast = (versionGap(issue, finding, judge)?.difference ?? -1) >= 0;
  return { url, summary, state, relation: agrees && !isPast ? "same" : "related", fixedIn, checked };
}

function versionGap(
  { fixedIn, versionFact }: Pattern["knownIssues"][number],
  { occurrence }: Finding,
  judge: Judge,
): { version: string; difference: number } | undefined {
  const version = versionFact ? judge.facts.near(versionFact, occurrence)?.value : undefined;
  const difference = version && fixedIn ? compareVersions(version, fixedIn) : undefined;
  return version && difference !== undefined ? { version, difference } : undefined;
}

function upgradeAdvice(pattern: Pattern, finding: Finding, judge: Judge): Fix[] {
  for (const issue of pattern.knownIssues) {
    const gap = versionGap(issue, finding, judge);
    if (!gap || gap.difference >= 0) continue;
    if (Array.isArray(issue.when) && judge.all(issue.when, finding).holds === false) continue;
    const product = issue.versionFact?.replace(/\.version$/, "");
    return [{ text: redactText(`You run ${product} ${gap.version}; upgrade to ${issue.fixedIn} or later.`) }];
  }
  return [];
}
