// The counts of a result that `--namespace` or `--ignore` has narrowed.
import { groupBy } from "../core/collections.ts";
import type { Checked, Diagnosis, ObjectName, Problem } from "../core/diagnosis.ts";
import { namespaceOf } from "../core/problems.ts";
import { labelOf } from "../report/overview.ts";
import type { Scope } from "./scope.ts";

/** Counts the healthy objects of the chosen namespaces, and the failing objects that are still reported. */
export function recounted(whole: Diagnosis, kept: Problem[], scope: Scope): Pick<Diagnosis, "checked" | "namespaces"> {
  const [before, after] = [objectsOf(whole.problems ?? []), objectsOf(kept)];
  const isAsked = (name: string) => scope.namespaces.length === 0 || scope.namespaces.includes(name);
  const [beforeIn, afterIn] = [groupBy(before, namespaceOf), groupBy(after, namespaceOf)];
  const namespaces = whole.namespaces
    ?.filter(({ name }) => isAsked(name))
    .map(({ name, checked }) => ({
      name,
      checked: recount(checked, beforeIn.get(name) ?? [], afterIn.get(name) ?? [], wellIn),
    }));

  function wellInScope(count: Checked): number {
    if (scope.namespaces.length === 0) return wellIn(count);
    if (!namespaces) return mayBeInScope(count, scope) ? wellIn(count) : 0;
    const shares = namespaces.flatMap(({ checked }) => checked).filter(({ kind }) => kind === count.kind);
    return shares.reduce((sum, share) => sum + wellIn(share), 0);
  }
  return { checked: whole.checked && recount(whole.checked, before, after, wellInScope), namespaces };
}

/** The chosen namespaces that are not in the input. An input that names none, like `kubectl get pods`, may be of any. */
export function absentNamespaces({ checked = [], namespaces }: Diagnosis, scope: Scope): string[] {
  if (!namespaces && checked.some((count) => mayBeInScope(count, scope))) return [];
  return scope.namespaces.filter((asked) => !namespaces?.some(({ name }) => name === asked));
}

const mayBeInScope = ({ kind }: Checked, scope: Scope): boolean => scope.mayHold({ kind, name: "" });

const wellIn = ({ total, failing }: Checked): number => total - failing;

const objectsOf = (problems: Problem[]): ObjectName[] => [
  ...new Map(problems.flatMap(({ objects }) => objects).map((object) => [labelOf(object), object])).values(),
];

function recount(
  checked: Checked[],
  before: ObjectName[],
  after: ObjectName[],
  wellOf: (count: Checked) => number,
): Checked[] {
  return checked.flatMap((count) => {
    const { kind } = count;
    const among = (objects: ObjectName[]) => objects.filter((object) => object.kind === kind).length;
    const failing = after.length === 0 ? 0 : Math.max(0, count.failing - (among(before) - among(after)));
    const total = wellOf(count) + failing;
    return total > 0 ? [{ kind, total, failing }] : [];
  });
}
