// Removes the team's own text from a result, for callers who lack the `read` scope. The quoted log lines stay.
import { fillText } from "../../catalog/placeholders.ts";
import type { Cause, Diagnosis, Step } from "../../core/diagnosis.ts";

/** Enough to recognise what a team pattern put into a result, even if it was since edited, switched off or deleted. */
export interface TeamTraces {
  ids: Set<string>;
  /** As written, with their placeholders. A result does not say which pattern a next step came from. */
  nextSteps: string[];
}

export const HIDDEN_ID = "team-pattern";
export const HIDDEN_TITLE = "A failure that this server's team has described";
const HIDDEN_EXPLANATION =
  "One of the team's own patterns matches this log. What it says is shown only to those with the `read` scope.";

export function hideTeam(result: Diagnosis, { ids, nextSteps }: TeamTraces): Diagnosis {
  function hideCause({ team: _, ...cause }: Cause): Cause {
    const symptoms = cause.symptoms.filter(({ id }) => !ids.has(id));
    if (!ids.has(cause.id)) return { ...cause, symptoms };
    const { confidence, subjects, evidence, firstSeen, lastSeen } = cause;
    const words = { id: HIDDEN_ID, title: HIDDEN_TITLE, explanation: HIDDEN_EXPLANATION };
    return { ...words, confidence, subjects, evidence, symptoms, knownIssues: [], fixes: [], firstSeen, lastSeen };
  }

  const hideSteps = (steps: Step[]) =>
    steps.filter((step) => !nextSteps.some((template) => isFilledFrom(template, step)));

  return {
    ...result,
    problems: result.problems?.map((problem) => ({ ...problem, nextSteps: hideSteps(problem.nextSteps) })),
    causes: result.causes.map(hideCause),
    recovered: result.recovered.map(hideCause),
    advisories: result.advisories.map(hideCause),
    nextSteps: hideSteps(result.nextSteps),
  };
}

function isFilledFrom(template: string, { text }: Step): boolean {
  return fillText(template, () => "\0")
    .split("\0")
    .every((words) => text.includes(words.trim()));
}
