// What the input's nodes have to offer a pod that waits for one.
import type { ValueName } from "../../../catalog/value-names.ts";
import type { InputObject } from "../../objects/objects.ts";
import { only } from "./pod.ts";
import { amountOf, quantityOf } from "./quantities.ts";

const MAX_NODES = 3;

/** Every problem of an input asks for the same. */
const known = new WeakMap<InputObject[], Partial<Record<ValueName, string>>>();

export function nodeValuesOf(objects: InputObject[]): Partial<Record<ValueName, string>> {
  const values = known.get(objects) ?? {
    "node.cordoned": cordonedIn(objects),
    "nodes.freeCpu": roomOn(objects, "cpu"),
    "nodes.freeMemory": roomOn(objects, "memory"),
  };
  known.set(objects, values);
  return values;
}

/** The taint that the line names, or else the only one that Kubernetes did not set itself, and the node that has it. */
export function taintIn(objects: InputObject[], named: string | undefined): Partial<Record<ValueName, string>> {
  const taints = objects
    .flatMap(({ kind, name, settings }) =>
      kind === "node" ? (settings?.spec.taint ?? []).map(({ value }) => ({ node: name, key: value })) : [],
    )
    .filter(({ key }) => (named ? key === named : !/(?:kubernetes|k8s)\.io\//.test(key)));
  const key = named ?? only(taints.map((taint) => taint.key));
  return { "node.taint": key, "node.tainted": key && only(taints.map(({ node }) => node)) };
}

function cordonedIn(objects: InputObject[]): string | undefined {
  const cordoned = objects.filter(
    ({ kind, settings }) => kind === "node" && settings?.spec.unschedulable?.some(({ value }) => value !== "false"),
  );
  return only(cordoned)?.name;
}

/** @example "node-1 (150m free of 2), node-2 (100m free of 2)" */
function roomOn(objects: InputObject[], resource: "cpu" | "memory"): string | undefined {
  const nodes = objects.flatMap(({ kind, name, links }) => {
    const { allocatable, allocated } = (kind === "node" && links?.resources) || {};
    const [all, taken] = [amountOf(allocatable?.[resource]), amountOf(allocated?.[resource])];
    if (!name || all === undefined) return [];
    const [room, whole] = [Math.max(0, all - (taken ?? 0)), quantityOf(all, resource)];
    const amount = taken === undefined ? `${whole} in all` : `${quantityOf(room, resource)} free of ${whole}`;
    return [{ room, says: `${name} (${amount})` }];
  });
  const listed = nodes.sort((a, b) => b.room - a.room).map(({ says }) => says);
  const rest = listed.length > MAX_NODES ? ` and ${listed.length - MAX_NODES} with no more` : "";
  return listed.length > 0 ? listed.slice(0, MAX_NODES).join(", ") + rest : undefined;
}
