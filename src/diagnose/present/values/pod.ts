// The pod that a line is about: what owns it, which of its containers fails, and what it asks of a node.

import { stemOf } from "../../../formats/kubectl/names.ts";
import type { ContainerSpec } from "../../../formats/status.ts";
import type { InputObject } from "../../objects/objects.ts";
import { CONTROLLERS, type Workloads } from "../../problems/workloads.ts";
import type { Occurrence } from "../../scan/occurrences.ts";
import { amountOf, quantityOf } from "./quantities.ts";

/** Nothing, unless there is exactly one. */
export function only<T>(values: (T | undefined)[] = []): T | undefined {
  const distinct = new Set(values.filter((value) => value !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** The object whose manifest holds the pod's spec: its highest controller, or the pod itself when it has none. */
export function workloadOf(object: InputObject, workloads: Workloads): InputObject | undefined {
  const top = [object, ...workloads.ownersOf(object)].findLast(({ kind, name }) => name && CONTROLLERS.has(kind));
  if (top || object.kind !== "pod" || !object.name) return top;
  const { owner, labels } = object.links ?? {};
  const stem = stemOf(object.name);
  if (stem && labels?.["statefulset.kubernetes.io/pod-name"]) return { ...object, kind: "statefulset", name: stem };
  // A row or a fragment does not show the owner, but a generated name shows that there is one.
  const isWhole = object.state !== undefined && object.state.form !== "row" && object.namespace !== undefined;
  return isWhole && !owner && !stem ? object : undefined;
}

export function specsOf(object: InputObject | undefined): ContainerSpec[] {
  return object?.links?.resources?.containers ?? [];
}

/** The container that wrote the line, or whose state it is; otherwise the only one that fails, or the only one. */
export function containerOf({ owner, record, isReport }: Occurrence, specs: ContainerSpec[]): string | undefined {
  if (owner.kind === "pod" && !isReport && record.part.source?.container) return record.part.source.container;
  const { status, health, file } = owner.state ?? {};
  const isOnLine = (line: { number: number } | undefined): boolean => line?.number === record.line.number;
  const stated = status?.containers.filter(({ current, last }) => isOnLine(current.line) || isOnLine(last?.line));
  return (
    (file && record.kind === "state" ? only(stated?.map(({ name }) => name)) : undefined) ??
    only(health?.containers) ??
    (health?.containers?.length ? undefined : only(specs.map(({ name }) => name)))
  );
}

/** As the scheduler counts it: the containers together, or the largest init container if that is more. */
export function requestOf(specs: ContainerSpec[], resource: "cpu" | "memory"): string | undefined {
  const amounts = (isInit: boolean): number[] =>
    specs.filter((spec) => spec.isInit === isInit).map(({ requests }) => amountOf(requests[resource]) ?? 0);
  const total = Math.max(
    amounts(false).reduce((sum, amount) => sum + amount, 0),
    ...amounts(true),
  );
  return total > 0 ? quantityOf(total, resource) : undefined;
}
