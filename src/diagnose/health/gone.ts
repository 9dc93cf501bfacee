// A pod that is absent from a full list of its own namespace is gone, unless its successor fails too.
import { groupBy } from "../../core/collections.ts";
import { deploymentOf, stemOf } from "../../formats/kubectl/names.ts";
import { listKey, SCHEDULED_PODS } from "../../formats/snapshot.ts";
import type { Listing } from "../model.ts";
import type { InputObject } from "../objects/objects.ts";
import { snapshotAt } from "../scan/files.ts";
import type { Occurrence } from "../scan/occurrences.ts";
import type { Healths } from "./by-state.ts";

/** The place where a pod was last heard of. */
interface LastHeard extends Listing {
  wasScheduled: boolean;
  /** It says why the pod failed, which may hold for its successor too. */
  isTelling: boolean;
}

export type GoneTest = (pod: InputObject, lastHeard: LastHeard) => boolean;

const familyOf = ({ name = "" }: InputObject): string => deploymentOf(name) ?? stemOf(name) ?? name;

export function createGoneTest(objects: InputObject[], occurrences: Occurrence[], healths: Healths): GoneTest {
  const listed = objects.filter(({ kind, state }) => kind === "pod" && state);
  const failingFamilies = groupBy(listed, (pod) => (healths.of(pod).state === "failing" ? familyOf(pod) : undefined));
  const lists = [...groupBy(listed, ({ state }) => state && snapshotAt(state.file, state.part))].flatMap(
    ([snapshot, pods]) =>
      snapshot.listed.size > 0 && pods[0]?.state
        ? { snapshot, at: pods[0].state, families: new Set(pods.map(familyOf)) }
        : [],
  );
  // A list in another file is of the same cluster only if the two have a pod in common.
  const related = new Set(
    occurrences.flatMap(({ file, owner }) => (owner.state ? `${file.index} ${owner.state.file.index}` : [])),
  );

  return (pod, { file, part, line, wasScheduled, isTelling }) => {
    if (pod.kind !== "pod" || pod.name === undefined) return false;
    const successors = failingFamilies.get(familyOf(pod));
    if (isTelling && successors?.some((other) => other !== pod && healths.of(other).state === "failing")) return false;
    const own = snapshotAt(file, part);
    if (own.isCollected) {
      if (pod.state || pod.listedAt || pod.runtime?.isRunning) return false;
      return (
        (wasScheduled && own.listed.has(SCHEDULED_PODS)) ||
        (!!pod.namespace && own.listed.has(listKey("pod", pod.namespace)))
      );
    }
    return lists.some(({ snapshot, at, families }) => {
      const { state } = pod;
      if (!snapshot.listed.has(listKey("pod", pod.namespace)) || snapshot === own) return false;
      if (state && (state.file !== at.file || state.line >= at.line)) return false;
      if (at.file === file) return at.line > line && snapshot.command !== undefined;
      return families.has(familyOf(pod)) || related.has(`${file.index} ${at.file.index}`);
    });
  };
}
