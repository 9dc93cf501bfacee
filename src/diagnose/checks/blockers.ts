// A setting that keeps a pod from being ready, a node from draining, or an object from going.
import { CRASH_LOOP } from "../health/durations.ts";
import { snapshotAt } from "../scan/files.ts";
import { type Check, selects, valuesOf } from "./check.ts";

/** A port needs no declaring, so this counts only when the probe is being refused. */
export const checkProbes: Check = (pod) => {
  const { settings, latest } = pod;
  if (!latest?.size) return undefined;
  const declared = valuesOf(pod, "port");
  const [port] = settings?.spec.port ?? [];
  const failures = [...latest.values()]
    .map(({ message }) => message.text)
    .filter((text) => /probe (?:failed|errored)/.test(text));
  const isRefused = (value: string): boolean =>
    failures.some((text) => text.includes(`:${value}: connect: connection refused`));
  const at = settings?.spec.probePort?.find(({ value }) => !declared.includes(value) && isRefused(value));
  // A program that is down refuses on every port.
  if (!at || !settings || !port || pod.state?.status?.containers.some(({ last }) => last?.exitCode === 1))
    return undefined;
  const statement = `probe port ${at.value} is not among the container's ports: ${declared.join(", ")}`;
  return { statement, at, beside: [settings, port], weight: "explains" };
};

export const checkBudget: Check = ({ name, namespace, links, settings }, cluster) => {
  const [at] = settings?.spec.disruptionsAllowed ?? [];
  if (at?.value !== "0") return undefined;
  const cordoned = new Set(
    cluster.ofKind("node").flatMap((node) => (valuesOf(node, "unschedulable").length > 0 ? node.name : [])),
  );
  const pods = cordoned.size > 0 ? cluster.ofKind("pod", namespace) : [];
  const held = pods.find((pod) => cordoned.has(pod.links?.node) && selects(links?.selector, pod));
  if (!held) return undefined;
  const statement = `PodDisruptionBudget ${name} allows no disruption, and its pod ${held.name} is on a cordoned node`;
  return {
    statement,
    at,
    weight: "fails",
    says: `keeps the pod ${held.name} on the cordoned node ${held.links?.node}`,
  };
};

export const checkDeletion: Check = ({ state, settings }) => {
  const [at] = settings?.spec.finalizer ?? [];
  const deletion = state?.status?.deletion;
  if (!at || !state || !deletion) return undefined;
  const snapshot = snapshotAt(state.file, state.part);
  const isLong = (deletion.ago ?? snapshot.notBefore - (deletion.at ?? Infinity)) > CRASH_LOOP;
  const statement = `deletion waits for the finalizer ${at.value}`;
  return { statement, at, weight: isLong ? "fails" : "hints", says: "was deleted, but does not go" };
};
