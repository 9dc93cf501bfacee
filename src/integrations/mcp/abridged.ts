// The answer goes into an assistant's context, so it stays small however large the log is.
import { z } from "zod";
import { type Cause, type Diagnosis, diagnosisSchema, type Evidence } from "../../core/diagnosis.ts";
import { shortened } from "../../report/text.ts";

const MOST = {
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
      subjects: first("subjects", cause.subjects, MOST.members),
      evidence: quotes(cause.evidence, MOST.evidence),
      symptoms: cause.symptoms.slice(0, MOST.symptoms).map((one) => ({ ...one, evidence: quotes(one.evidence, 1) })),
    };
    if (index < MOST.inFull) return whole;
    return {
      ...whole,
      evidence: whole.evidence.slice(0, 1),
      symptoms: [],
      knownIssues: [],
      fixes: cause.fixes.slice(0, 1),
    };
  }

  const shown = diagnosis.problems && first("problems", diagnosis.problems, MOST.problems);
  const needed = new Set(shown?.flatMap(({ causes }) => causes.slice(0, 1)));
  const places = diagnosis.causes.flatMap((_, index) => (index < MOST.inFull || needed.has(index) ? [index] : []));
  if (places.length < diagnosis.causes.length) omitted.causes = diagnosis.causes.length - places.length;
  return {
    ...diagnosis,
    problems: shown?.map((problem, index) => ({
      ...problem,
      objects: first("objects", problem.objects, 1 + MOST.members),
      causes: problem.causes.map((old) => places.indexOf(old)).filter((place) => place >= 0),
      evidence: quotes(problem.evidence, 1),
      suspects: quotes(problem.suspects, index < MOST.inFull ? MOST.inFull : 1),
      nextSteps: problem.nextSteps.slice(0, index < MOST.inFull ? MOST.steps : 1),
    })),
    causes: places.flatMap((old) => diagnosis.causes[old] ?? []).map(brief),
    recovered: first("recovered", diagnosis.recovered, MOST.others).map(brief),
    advisories: first("advisories", diagnosis.advisories, MOST.others).map(brief),
    suspects: quotes(diagnosis.suspects, MOST.evidence),
    nextSteps: first("nextSteps", diagnosis.nextSteps, MOST.steps),
    facts: first("facts", diagnosis.facts, MOST.facts),
    namespaces: diagnosis.namespaces && first("namespaces", diagnosis.namespaces, MOST.namespaces),
    inputs: first("inputs", diagnosis.inputs, MOST.inputs),
    omitted,
  };
}
