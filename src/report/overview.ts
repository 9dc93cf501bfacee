// How every report arranges a diagnosis's problems, so that a reader meets each fault once.
import type { Cause, Diagnosis, Evidence, ObjectName, Problem, Step } from "../core/diagnosis.ts";
import { isUnexplained } from "../core/problems.ts";
import { causeLabel, counted, figure, listOf } from "./wording.ts";

/** One numbered item of a report: a problem, with the problems that need no item of their own. */
export interface Entry {
  /** From 1. */
  number: number;
  problem: Problem;
  causes: Cause[];
  /** The problems with the same causes or, if unexplained, the same last error. */
  alike: Problem[];
  /** The problems that it causes, directly or not. */
  effects: Problem[];
  /** The number of the entry that brings this one about. It stands apart because it has a cause of its own. */
  follows?: number;
}

/** With more root problems than this, those that differ only in names and numbers share an entry too. */
const MANY_ROOTS = 20;

/** Every problem is in exactly one entry. A result without `problems` has none. */
export function entriesOf({ problems = [], causes }: Diagnosis): Entry[] {
  const hasManyRoots = problems.filter(({ because }) => because === undefined).length > MANY_ROOTS;
  const entries: Entry[] = [];
  const entryByProblem: Entry[] = [];
  const byKey = new Map<string, Entry>();
  for (const problem of problems) {
    const own = problem.causes.flatMap((index) => causes[index] ?? []);
    const parent = problem.because === undefined ? undefined : entryByProblem[problem.because];
    if (parent && own.every((cause) => parent.causes.includes(cause))) {
      parent.effects.push(problem);
      entryByProblem.push(parent);
      continue;
    }
    const key = keyOf(problem, own, hasManyRoots);
    let entry = byKey.get(key);
    if (entry) entry.alike.push(problem);
    else {
      entry = { number: entries.length + 1, problem, causes: own, alike: [], effects: [], follows: parent?.number };
      entries.push(entry);
      byKey.set(key, entry);
    }
    entryByProblem.push(entry);
  }
  return entries;
}

function keyOf(problem: Problem, causes: Cause[], hasManyRoots: boolean): string {
  if (causes.length > 0)
    return hasManyRoots ? causes.map(({ id, title }) => `${id} ${title}`).join("\n") : problem.causes.join();
  const wording = `${namelessSummary(problem, "")}\n${problem.suspects[0]?.text ?? ""}`;
  return hasManyRoots ? wording.replace(/\S*\d\S*|\s+/g, "") : [wording, ...problem.nextSteps.map(stepKey)].join("\n");
}

const WORD = /[^\s,:;()]+/g;
const pathOf = ({ namespace, name }: ObjectName): string => (namespace ? `${namespace}/${name}` : name);

/** @example namelessSummary(problem, "X"); // "Deployment X has 0 of 2 replicas available" */
export function namelessSummary({ summary, objects }: Problem, blank: string): string {
  const names = new Set(objects.flatMap((object) => [pathOf(object), object.host]));
  return summary.replace(WORD, (word) => (names.has(word) ? blank : word));
}

/** `16 problems: 11 explained, 2 unexplained, 3 that follow from another`. */
export function problemCounts(problems: Problem[], noun = "problem"): string {
  const explained = problems.filter(({ causes }) => causes.length > 0).length;
  const unexplained = problems.filter(isUnexplained).length;
  const following = problems.length - explained - unexplained;
  const parts = [
    explained > 0 && `${figure(explained)} explained`,
    unexplained > 0 && `${figure(unexplained)} unexplained`,
    following > 0 && `${figure(following)} that ${following === 1 ? "follows" : "follow"} from another`,
  ];
  return `${counted(problems.length, noun)}: ${parts.filter(Boolean).join(", ")}`;
}

/** The count of what an overview leaves out when it shows only the first entries. */
export function restOf(entries: Entry[], shown: number): string | undefined {
  const rest = entries.slice(shown).flatMap(({ problem, alike, effects }) => [problem].concat(alike, effects));
  return rest.length > 0 ? `And ${problemCounts(rest, "more problem")}.` : undefined;
}

/** An entry's row in the overview. Each renderer only lays it out, and shortens and escapes its texts. */
interface Row extends Pick<Entry, "number" | "follows">, Pick<Problem, "summary" | "since"> {
  /** `Cause`, `Possible cause` or `Unexplained`. */
  label: string;
  /** The first cause's title. */
  cause?: string;
  /** Only when there is no cause. */
  lastWords?: string;
  /** The entry's other problems, such as `Brings about` and `service shop/api and 3 more`. */
  related: { label: string; owners: string }[];
}

export function rowOf(entry: Entry, ownersShown: number): Row {
  const { number, follows, problem, causes } = entry;
  const [cause] = causes;
  return {
    number,
    follows,
    summary: problem.summary,
    since: problem.since,
    label: cause ? causeLabel(cause) : "Unexplained",
    cause: cause?.title,
    lastWords: cause ? undefined : problem.suspects[0]?.text,
    related: relatedOf(entry).map(({ label, problems }) => ({ label, owners: ownersOf(problems, ownersShown) })),
  };
}

/** The other problems of an entry, each list under its label. */
export function relatedOf({ alike, effects, causes }: Entry): { label: string; problems: Problem[] }[] {
  return [
    { label: causes.length > 0 ? "Same cause" : "Likewise", problems: alike },
    { label: "Brings about", problems: effects },
  ].filter(({ problems }) => problems.length > 0);
}

/** `deployment shop/api, service shop/api and 37 more`. There is room to say how a single one fails. */
function ownersOf(problems: Problem[], shown: number): string {
  if (problems.length === 1) return problems[0]?.summary ?? "";
  return listOf(
    problems.map(({ objects: [owner], summary }) => (owner ? labelOf(owner) : summary)),
    shown,
  );
}

/** `pod shop/web-0`, as in a cause's `subjects`. */
export function labelOf(object: ObjectName): string {
  const { kind, namespace, name, host } = object;
  return `${kind} ${pathOf(object)}${host && !namespace && host !== name ? ` on ${host}` : ""}`;
}

/** Its objects that the summary does not name. */
export function membersOf({ summary, objects }: Problem): string[] {
  const named = new Set(summary.match(WORD));
  return objects.length > 1 ? objects.filter((object) => !named.has(pathOf(object))).map(labelOf) : [];
}

/** False for plain output that belongs to no object, whose problem would only give the file's name. */
export const isWorthNaming = ({ objects: [owner] }: Problem): boolean => owner?.kind !== "output";

/** The lines that show that it fails, without those that are quoted as its last words. */
export function stateOf({ evidence, suspects }: Problem): Evidence[] {
  return evidence.filter(({ file, line }) => !suspects.some((one) => one.file === file && one.line === line));
}

export const stepKey = ({ text, command }: Step): string => `${text}\n${command ?? ""}`;

/** The next steps that belong to no one problem. */
export function generalSteps({ problems = [], nextSteps }: Diagnosis): Step[] {
  const owned = new Set(problems.flatMap((problem) => problem.nextSteps.map(stepKey)));
  return nextSteps.filter((step) => !owned.has(stepKey(step)));
}
