// The answer goes into an assistant's context, so it stays small however large the log is.
import { z } from "zod";
import { type Cause, type Diagnosis, diagnosisSchema, type Evidence } from "../../core/diagnosis.ts";
import { shortened } from "../../report/text.ts";

const MAX = {
  problems: 20,
  members: 5,
  inFull: 3,
  others: 2,
  evidence: 5,
  symptoms: 3,
  steps: 5,
  facts: 20,
  inputs: 20,
  namespaces: 20,
};
const QUOTE_LENGTH = 500;

export const outputSchema = diagnosisSchema.extend({
  omitted: z.record(z.string(), z.int()).describe("For each list that was cut short, how many entries are left out"),
});

const quotes = (evidence: Evidence[], most: number): Evidence[] =>
  evidence.slice(0, most).map((one) => ({ ...one, text: shortened(one.text, QUOTE_LENGTH) }));

/** Each problem that is shown keeps its first cause, or it would look unexplained. */
export function abridged(diagnosis: Diagnosis): z.infer<typeof outputSchema> {
  const omitted: Record<string, number> = {};
  function first<Item>(key: string, list: Item[], most: number): Item[] {
    if (list.length > most) omitted[key] = (omitted[key] ?? 0) + list.length - most;
    return list.slice(0, most);
  }
  function brief(cause: Cause, index: number): Cause {
    const whole = {
      ...cause,
      subjects: first("subjects", cause.subjects, MAX.members),
      evidence: quotes(cause.evidence, MAX.evidence),
      symptoms: cause.symptoms.slice(0, MAX.symptoms).map((one) => ({ ...one, evidence: quotes(one.evidence, 1) })),
    };
    if (index < MAX.inFull) return whole;
    return {
      ...whole,
      evidence: whole.evidence.slice(0, 1),
      symptoms: [],
      knownIssues: [],
      fixes: cause.fixes.slice(0, 1),
    };
  }

  const shown = diagnosis.problems && first("problems", diagnosis.problems, MAX.problems);
  const needed = new Set(shown?.flatMap(({ causes }) => causes.slice(0, 1)));
  const places = diagnosis.causes.flatMap((_, index) => (index < MAX.inFull || needed.has(index) ? [index] : []));
  if (places.length < diagnosis.causes.length) omitted.causes = diagnosis.causes.length - places.length;
  return {
    ...diagnosis,
    problems: shown?.map((problem, index) => ({
      ...problem,
      objects: first("objects", problem.objects, 1 + MAX.members),
      causes: problem.causes.map((old) => places.indexOf(old)).filter((place) => place >= 0),
      evidence: quotes(problem.evidence, 1),
      suspects: quotes(problem.suspects, index < MAX.inFull ? MAX.inFull : 1),
      nextSteps: problem.nextSteps.slice(0, index < MAX.inFull ? MAX.steps : 1),
    })),
    causes: places.flatMap((old) => diagnosis.causes[old] ?? []).map(brief),
    recovered: first("recovered", diagnosis.recovered, MAX.others).map(brief),
    advisories: first("advisories", diagnosis.advisories, MAX.others).map(brief),
    suspects: quotes(diagnosis.suspects, MAX.evidence),
    nextSteps: first("nextSteps", diagnosis.nextSteps, MAX.steps),
    facts: first("facts", diagnosis.facts, MAX.facts),
    namespaces: diagnosis.namespaces && first("namespaces", diagnosis.namespaces, MAX.namespaces),
    inputs: first("inputs", diagnosis.inputs, MAX.inputs),
    omitted,
  };
}
