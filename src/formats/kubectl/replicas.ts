// The well pods of one workload differ in little but their names, nodes, times and warnings. So in a long list of descriptions,
// the first of them is read in full, and of the others only those lines.
import { type Line, type LineSink, parseOnce } from "../../intake/lines/line.ts";
import { type DescribedLine, describedLine, type Field } from "./described-line.ts";

/** A longer text is no description of a pod. */
const LONGEST_DESCRIPTION = 2000;
/** The pods of one workload have these in common. */
const SHARED = ["Namespace", "Labels", "Status", "Controlled By"];
const PASSED_OVER = new Set([
  ...SHARED,
  ...["Priority", "Priority Class Name", "Service Account", "Annotations", "IP", "IPs"],
  ...["Init Containers", "Containers", "Conditions", "Volumes", "QoS Class", "Node-Selectors", "Tolerations"],
]);

interface ReplicaFilter {
  push: LineSink;
  isIdle(): boolean;
  /** Hands on the lines that it holds back. */
  flush(): void;
}

export function createReplicaFilter(sink: LineSink): ReplicaFilter {
  let held: Line[] = [];
  /** The shared lines of the last description, if it was of a well pod. */
  let workload: string[] | undefined;

  function flush(): void {
    workload = undefined;
    if (held.length === 0) return;
    for (const line of held) sink(line);
    held = [];
  }

  function endDescription(): void {
    const pod = wellPodIn(held);
    const isReplica = pod?.shared.length === workload?.length && pod?.shared.every((text, i) => text === workload?.[i]);
    if (pod && isReplica) {
      held = pod.abridged;
      (held[0] as Line).opensReplica = true;
    }
    flush();
    workload = pod?.shared;
  }

  return {
    push(line) {
      const isFirst = line.text.startsWith("Name:  ");
      if (isFirst) endDescription();
      if (!isFirst && held.length === 0) sink(line);
      else if (held.push(line) > LONGEST_DESCRIPTION) flush();
    },
    isIdle: () => held.length === 0,
    flush,
  };
}

function wellPodIn(lines: Line[]): { shared: string[]; abridged: Line[] } | undefined {
  const [shared, abridged]: [string[], Line[]] = [[], []];
  let [section, isShared, isPassedOver] = ["", false, false];
  let [isRunning, hasOwner, isReady] = [false, false, false];
  for (const line of lines) {
    const parsed = parseOnce(line, line.text, describedLine);
    const { indent, field, condition } = parsed;
    if (indent === 0) {
      section = field?.key ?? "";
      isPassedOver = PASSED_OVER.has(section);
      isShared = isPassedOver && SHARED.includes(section);
      if (section === "Status") isRunning = field?.value === "Running";
      hasOwner ||= section === "Controlled By";
    }
    if (field && hasFaltered(field)) return undefined;
    if (condition?.type === "Ready" && section === "Conditions") isReady = condition.status === "True";
    if (isShared) shared.push(line.text);
    if (isPassedOver ? tellsOfPod(parsed) : section !== "Events" || isNoteworthy(parsed)) abridged.push(line);
  }
  return isRunning && hasOwner && isReady ? { shared, abridged } : undefined;
}

function hasFaltered({ key, value, isState }: Field): boolean {
  return isState ? key !== "State" || value === "Waiting" : key === "Ready" && value !== "True";
}

/** When its containers ran, and its claims. */
function tellsOfPod({ field }: DescribedLine): boolean {
  const key = field?.key;
  return key === "Started" || key === "Finished" || key === "ClaimName";
}

/** The event of its scheduling gives a pod's age. */
function isNoteworthy({ event, isTableHead }: DescribedLine): boolean {
  return !isTableHead && (event?.level !== "info" || event.reason === "Scheduled");
}
