// From matched lines to findings: conditions are checked, and the specific refines the general.
import type { Pattern } from "../../catalog/catalog.ts";
import { leastBy } from "../../core/collections.ts";
import type { Confidence } from "../../core/diagnosis.ts";
import type { Captures } from "../../core/regex.ts";
import { ancestorsOf, type Engine, type Hit } from "../match/engine.ts";
import { capturesIn } from "../match/message.ts";
import type { Occurrence } from "../scan/occurrences.ts";
import type { Trace } from "../trace.ts";
import type { Judge, Judgement, Place, Support } from "./conditions.ts";

export interface Finding extends Place {
  pattern: Pattern;
  hit: Hit;
  confidence: Confidence;
  support: Support[];
}

export const CONFIDENCES: Confidence[] = ["low", "medium", "high"];

export function weakest(...levels: (Confidence | undefined)[]): Confidence {
  return CONFIDENCES.find((level) => levels.includes(level)) ?? "high";
}

interface Dependencies {
  engine: Engine;
  judge: Judge;
  trace: Trace | undefined;
}

export function findingsIn(occurrence: Occurrence, dependencies: Dependencies): Finding[] {
  const found = new Map<Pattern, Finding>();
  for (const hit of occurrence.message.hits) {
    for (const { pattern, confidence } of hit.watch.patterns) {
      if (!isProgramOutput(occurrence, hit)) {
        dependencies.trace?.pattern(
          pattern,
          occurrence,
          `matched, but the line is ${occurrence.record.kind}, not a program's output`,
        );
        continue;
      }
      const start = { pattern, occurrence, hit, support: [], confidence: confidence ?? "high" };
      const finding = check(pattern, start, dependencies);
      const refined = finding && refine(finding, dependencies).finding;
      const rival = refined && found.get(refined.pattern);
      if (refined && (!rival || strength(refined) > strength(rival))) found.set(refined.pattern, refined);
    }
  }
  const all = [...found.values()];
  return all.filter((finding) => {
    const winner = all.find((other) => other !== finding && displaces(other, finding, dependencies.engine));
    if (winner)
      dependencies.trace?.pattern(finding.pattern, occurrence, `${winner.pattern.id} fits the same line better`);
    return !winner;
  });
}

const QUOTING_COMMAND = /\b(?:e?grep|rg|awk|sed|echo|printf|findstr|Select-String)\b/;

const strength = ({ confidence, hit }: Finding): number => CONFIDENCES.indexOf(confidence) * 1000 + hit.literal;

/** A keyword in prose is no failure; a program's message quoted at length in it is. */
function isProgramOutput({ record, message, owner }: Occurrence, { start, literal }: Hit): boolean {
  if (record.kind === "context") return false;
  // Output is often pasted on the same line as its command, but a command may also search for an error.
  if (record.kind === "command") return literal >= 16 && !QUOTING_COMMAND.test(message.text.slice(0, start));
  if (record.kind === "prose")
    return literal >= 40 || message.text.slice(Math.max(0, start - 120), start).includes(": ");
  if (record.kind !== "sentence" || record.head !== record.line.number || owner.kind === "pod") return true;
  return literal >= 24 || literal >= 0.4 * message.text.length;
}

function check(pattern: Pattern, from: Omit<Finding, "captures">, { judge, trace }: Dependencies): Finding | undefined {
  const { occurrence, hit, confidence } = from;
  const support = [...from.support];
  const finding: Finding = {
    pattern,
    occurrence,
    hit,
    support,
    confidence,
    captures: () => capturesOf(occurrence, hit, support),
  };
  for (const condition of pattern.requires) {
    const judged = judge.one(condition, finding);
    if (!judged.holds) {
      trace?.pattern(
        pattern,
        occurrence,
        `requires ${JSON.stringify(condition)}, which is ${judged.holds ?? "not known"}`,
      );
      return undefined;
    }
    support.push(...judged.support);
  }
  const ruledOutBy = pattern.unless.find((condition) => judge.one(condition, finding).holds);
  if (ruledOutBy) {
    trace?.pattern(pattern, occurrence, `ruled out by unless ${JSON.stringify(ruledOutBy)}`);
    return undefined;
  }
  const isWeak = occurrence.record.kind === "prose" || support.some((each) => each.isWeak);
  finding.confidence = weakest(pattern.confidence, confidence, isWeak ? "medium" : undefined);
  support.push(...pattern.shows.flatMap((condition) => shownBy(judge.one(condition, finding))));
  return finding;
}

function shownBy({ holds, support }: Judgement): Support[] {
  return holds ? support.filter(({ isWeak }) => !isWeak) : [];
}

/** A refinement brings its own evidence, so it does not inherit the doubts of the general pattern. */
function refine(finding: Finding, dependencies: Dependencies): { finding: Finding; depth: number } {
  const { engine, trace } = dependencies;
  const candidates = (engine.refinements.get(finding.pattern.id) ?? [])
    .filter(({ match }) => match.length === 0)
    .flatMap((pattern) => check(pattern, { ...finding, confidence: "high" }, dependencies) ?? [])
    .map((child) => refine(child, dependencies));
  const best = leastBy(
    candidates,
    ({ depth, finding: { pattern, confidence } }) =>
      -100 * depth - 10 * pattern.requires.length - CONFIDENCES.indexOf(confidence),
  );
  if (!best) return { finding, depth: 0 };
  for (const loser of [finding, ...candidates.filter((each) => each !== best).map((each) => each.finding)]) {
    trace?.pattern(loser.pattern, finding.occurrence, `the more specific ${best.finding.pattern.id} holds`);
  }
  return { finding: best.finding, depth: best.depth + 1 };
}

/** Of two patterns on one line, whether the first makes the second needless. */
function displaces(a: Finding, b: Finding, engine: Engine): boolean {
  if (a.pattern.role === "noise") {
    if (b.pattern.role === "noise" || b.pattern.role === "success") return false;
    return b.pattern.role === "symptom" || b.pattern.general || b.pattern.lastWords || a.hit.literal >= b.hit.literal;
  }
  // Whether a kind counts at all is not known yet.
  if (a.pattern.lastWords) return false;
  if (b.pattern.lastWords) return a.pattern.advisory;
  if (a.pattern.role !== "cause" || b.pattern.role === "success") return false;
  if (b.pattern.role !== "cause") return a.pattern.advisory && b.pattern.role === "symptom";
  if (ancestorsOf(engine, a.pattern).includes(b.pattern)) return true;
  return (
    b.pattern.general &&
    !a.pattern.general &&
    a.confidence !== "low" &&
    !ancestorsOf(engine, b.pattern).includes(a.pattern)
  );
}

function capturesOf(occurrence: Occurrence, hit: Hit, support: Support[]): Captures {
  const sources = [...support.toReversed(), { occurrence, matcher: hit.watch.matcher }];
  // The message that stands in for an evicted one may name another object.
  const captured = sources.map(({ occurrence: { message, isTextEvicted }, matcher }, i) =>
    matcher && (!isTextEvicted || i === support.length) ? capturesIn(message, matcher) : undefined,
  );
  return Object.assign({}, ...captured);
}
