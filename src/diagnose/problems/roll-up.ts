// Gathers failing objects under their owner, and lets go of those that their owner or their successors excuse.
import { groupBy } from "../../core/collections.ts";
import type { Healths } from "../health/by-state.ts";
import { CRASH_LOOP, LONG_AGO } from "../health/durations.ts";
import { isUnspecific } from "../health/error-lines.ts";
import type { InputObject } from "../objects/objects.ts";
import { snapshotAt } from "../scan/files.ts";
import type { Failure } from "./failures.ts";
import type { Workloads } from "./workloads.ts";

export interface Family {
  /** Undefined for pods that are only named alike. */
  owner: InputObject | undefined;
  failures: [Failure, ...Failure[]];
}

interface Dependencies {
  workloads: Workloads;
  healths: Healths;
  onExcused(failure: Failure, reason: string): void;
}

export function rollUp(all: Failure[], { workloads, healths, onExcused }: Dependencies): Family[] {
  const failing = new Set(all.map(({ object }) => object));
  const youngestWell = new Map<InputObject[], Record<"done" | "ready", number>>();

  /** The ages of the youngest member of its family that completed, and of the youngest that is ready. */
  function successorsOf(object: InputObject): Record<"done" | "ready", number> {
    const members = workloads.membersOf(object);
    let ages = youngestWell.get(members);
    if (!ages) {
      ages = { done: Infinity, ready: Infinity };
      for (const member of members.filter(({ kind }) => kind === "pod" || kind === "job")) {
        const { state, hasEnded } = healths.of(member);
        const key = hasEnded ? "done" : "ready";
        if (state === "well" || state === "starting") ages[key] = Math.min(ages[key], leastAgeOf(member) ?? 0);
      }
      youngestWell.set(members, ages);
    }
    return ages;
  }

  function excuseFor({ object, health, findings }: Failure): string | undefined {
    const owners = workloads.ownersOf(object);
    if (owners.some((owner) => owner.kind === "job" && healths.of(owner).state === "well")) return "its Job completed";
    if (health.hasEnded) {
      const { done, ready } = successorsOf(object);
      const age = leastAgeOf(object) ?? Infinity;
      if (done <= age && done < Infinity) return "a later run completed";
      const isReplaced = health.reason === "Terminating" ? ready < CRASH_LOOP : ready > LONG_AGO && ready < age;
      return isReplaced ? "another pod has taken its place" : undefined;
    }
    if (!health.lacksPods || findings.some(({ pattern }) => !isUnspecific(pattern))) return undefined;
    const pods = object.kind === "service" ? workloads.backendsOf(object) : workloads.membersOf(object);
    const isStarting = pods.some((pod) => healths.of(pod).state === "starting");
    return isStarting && !pods.some((pod) => pod.kind === "pod" && failing.has(pod))
      ? "its pods are starting"
      : undefined;
  }

  const standing = all.filter((failure) => {
    const excuse = excuseFor(failure);
    if (excuse) onExcused(failure, excuse);
    const [backend] =
      failure.object.kind === "service" && failure.health.lacksPods ? workloads.backendsOf(failure.object) : [];
    if (backend && backend.kind !== "pod" && healths.of(backend).hasEnded) failure.basis = "incidental";
    return !excuse;
  });
  const families = [...groupBy(standing, ({ object }) => workloads.familyOf(object))].flatMap(([family, failures]) =>
    apartFromWorkingPods(failures).map((members) => [family, members] as const),
  );
  return families.map(([family, failures]) => {
    const [first] = failures as Family["failures"];
    const tops = new Set(failures.map(({ object }) => workloads.ownersOf(object).at(-1) ?? object));
    const owner = typeof family !== "string" ? family : tops.size === 1 ? [...tops][0] : undefined;
    const depth = ({ object }: Failure): number => workloads.ownersOf(object).length;
    return {
      owner,
      failures: (failures.length > 1 ? failures.sort((a, b) => depth(a) - depth(b)) : [first]) as Family["failures"],
    };
  });
}

/** Working pods log errors too. That one replica fails does not make those of the others a failure, or its cause. */
function apartFromWorkingPods(failures: Failure[]): Failure[][] {
  const pods = failures.filter(({ object }) => object.kind === "pod");
  const working = new Set(pods.filter(({ basis }) => basis === "incidental"));
  if (working.size === 0 || working.size === pods.length) return [failures];
  return [failures.filter((failure) => !working.has(failure)), [...working]];
}

function leastAgeOf({ state }: InputObject): number | undefined {
  if (!state) return undefined;
  return state.age ?? (state.createdAt && snapshotAt(state.file, state.part).notBefore - state.createdAt);
}
