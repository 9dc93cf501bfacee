// Gathers an object's state from the fields of `kubectl describe`, one at a time.
import { cached } from "../../core/cached.ts";
import type { Line } from "../../intake/lines/line.ts";
import type { Subject } from "../record.ts";
import type { Snapshot } from "../snapshot.ts";
import { noteTime } from "../snapshot-time.ts";
import { type Condition, type ContainerStatus, emptyStatus, labelsIn, type Run, type Status } from "../status.ts";
import { dateTime, secondsIn } from "../time.ts";
import { kindOf } from "./kinds.ts";
import { describedResources, isContainerList } from "./resources.ts";
import { addSetting, readSetting } from "./spec.ts";

/** The first of these fields in a description tells its kind. */
const KIND_BY_FIELD = new Map(
  Object.entries({
    Roles: "node",
    Role: "node",
    Node: "pod",
    "QoS Class": "pod",
    "Service Account": "pod",
    Containers: "pod",
    "Init Containers": "pod",
    Volume: "persistentvolumeclaim",
    "Used By": "persistentvolumeclaim",
    Claim: "persistentvolume",
    "Desired Number of Nodes Scheduled": "daemonset",
    Schedule: "cronjob",
    Parallelism: "job",
    TargetPort: "service",
    "IP Families": "service",
    Subsets: "endpoints",
    Rules: "ingress",
    "Ingress Class": "ingress",
    IsDefaultClass: "storageclass",
    PodSelector: "networkpolicy",
    "Min replicas": "horizontalpodautoscaler",
    "Allowed disruptions": "poddisruptionbudget",
  }),
);
const RUN_STATES: Record<string, Run["state"]> = { Waiting: "waiting", Running: "running", Terminated: "terminated" };
const BACKEND = /\s([a-z][a-z\d-]{0,62}):[\w-]{1,15} \(/;
const MAX_ENTRIES = 256;

const firstWordOf = cached((value) => /^[^ /]*/.exec(value)?.[0] ?? "");

export interface DescribedStatus {
  status: Status;
  field(key: string, value: string, line: Line): void;
  /** A line that is no field: a further label or finalizer, or a row of an Ingress's rules. */
  other(text: string, line: Line): void;
}

export function describedStatus(subject: Subject, first: Line, snapshot: Snapshot): DescribedStatus {
  const status = emptyStatus("description", first);
  let [container, run]: [ContainerStatus | undefined, Run | undefined] = [undefined, undefined];
  let [containerName, isInit, previousKey] = ["", false, ""];
  /** In a custom resource, each condition is a run of fields. */
  let condition: Partial<Condition> | undefined;
  let inTemplate = false;
  status.resources = { containers: [] };
  const resources = describedResources(status.resources);

  function readKind(key: string, value: string): void {
    if (key === "Kind" && previousKey === "API Version" && !status.kindName)
      [subject.kind, status.kindName] = [value.toLowerCase(), value];
    if (subject.kind !== "object") return;
    if (key === "Replicas")
      subject.kind = value.includes("updated")
        ? "deployment"
        : value.includes("current")
          ? "replicaset"
          : "statefulset";
    else subject.kind = KIND_BY_FIELD.get(key) ?? "object";
  }

  function readContainer(key: string, value: string, line: Line): void {
    if (isContainerList(key)) isInit = key !== "Containers";
    else if (key === "Container ID" || (key === "Image" && previousKey !== "Container ID")) containerName = previousKey;
    else if (key === "State" || (key === "Last State" && !container)) {
      container = { name: containerName || undefined, isInit, restarts: 0, current: { line } };
      if (status.containers.length < MAX_ENTRIES) status.containers.push(container);
    }
    const time = key === "Started" || key === "Finished" ? noteTime(snapshot, value) : undefined;
    if (!container) return;
    if (key === "State" || key === "Last State") {
      run = { state: RUN_STATES[value], line };
      container[key === "State" ? "current" : "last"] = run;
    } else if (key === "Ready") [container.isReady, run] = [value === "True", undefined];
    else if (key === "Restart Count") container.restarts = Number(value) || 0;
    else if (run && key === "Reason") Object.assign(run, { reason: value, line });
    else if (run && key === "Exit Code") run.exitCode = Number(value);
    else if (run && key === "Started") run.startedAt = time;
    else if (run && key === "Finished") run.endedAt = time;
  }

  function readConditionField(key: string, value: string, line: Line): void {
    if (!condition) return;
    if (key === "Last Transition Time") condition.since = value;
    if (key === "Reason") condition.reason = value;
    if (key === "Status") Object.assign(condition, { status: value, line });
    if (key !== "Type") return;
    if (condition.status && status.conditions.length < MAX_ENTRIES)
      status.conditions.push({ status: condition.status, line, ...condition, type: value });
    condition = {};
  }

  function readCounts(key: string, value: string, line: Line): void {
    const desired = key === "Replicas" ? countIn(value, "desired") : undefined;
    if (desired !== undefined)
      status.replicas = {
        desired,
        current: countIn(value, "total|current"),
        ready: countIn(value, "available") ?? desired,
        line,
      };
    if (key === "Desired Number of Nodes Scheduled" || key === "Completions")
      status.replicas = { desired: Number(value) || 0, ready: 0, line };
    const { replicas } = status;
    if (!replicas) return;
    if (key === "Number of Nodes Scheduled with Available Pods")
      Object.assign(replicas, { ready: Number(value), line });
    if (key === "Pods Statuses") Object.assign(replicas, { ready: countIn(value, "Succeeded") ?? 0, line });
    if (key === "Pods Status" && subject.kind !== "daemonset") replicas.ready = countIn(value, "Running") ?? 0;
  }

  function readOwnField(key: string, value: string, line: Line): void {
    const isWord = key === "Status" || key === "Phase" || key === "Node" || key === "Controlled By";
    const word = isWord ? firstWordOf(value) : "";
    if (key === "Status" && word === "Terminating") status.deletion = { ago: secondsIn(value) };
    else if ((key === "Status" || key === "Phase") && word && word !== "True" && word !== "False")
      status.phase ??= { value: word, line };
    else if (key === "Reason" && previousKey === "Status" && !condition?.status) status.reason ??= value;
    else if (key === "Node" && word && word !== "<none>") status.node = word;
    else if (key === "Controlled By") status.owner = { kind: kindOf(word), name: value.slice(word.length + 1) };
    else if (key === "ClaimName") status.claims = [...(status.claims ?? []), value].slice(0, MAX_ENTRIES);
    else if (key === "Labels") status.labels ??= labelsIn(value);
    else if (key === "Selector" || key === "PodSelector") status.selector = labelsIn(value);
    else if (key === "Start Time" || key === "CreationTimestamp" || key === "Creation Timestamp")
      status.createdAt ??= noteTime(snapshot, value);
    else if (key === "Deletion Timestamp") status.deletion = { at: dateTime(value) };
    else if (key === "Conditions") condition = {};
    else if (key === "Type" && value === "LoadBalancer") status.awaitsAddress = true;
    else if (key === "LoadBalancer Ingress") status.awaitsAddress = false;
    else if (
      (key === "Endpoints" && subject.kind === "service") ||
      (key === "Addresses" && subject.kind === "endpoints")
    )
      status.endpoints = { count: (status.endpoints?.count ?? 0) + Number(/\d[.:]/.test(value)), line };
  }

  return {
    status,
    field(key, value, line) {
      if (key === "Pod Template") inTemplate = true;
      if (!inTemplate) {
        readKind(key, value);
        if (subject.kind === "pod") readContainer(key, value, line);
        else readConditionField(key, value, line);
        readCounts(key, value, line);
        if (!run) readOwnField(key, value, line);
        readSetting(status.spec, "fields", key, value, line);
      }
      resources.field(key, value, previousKey);
      previousKey = key;
    },
    other(text, line) {
      resources.row(text);
      const backend = subject.kind === "ingress" ? BACKEND.exec(text)?.[1] : undefined;
      if (backend) addSetting(status.spec, "backend", { value: backend, line });
      if (previousKey === "Finalizers") readSetting(status.spec, "fields", previousKey, text.trim(), line);
      if (status.labels && previousKey === "Labels" && !inTemplate && Object.keys(status.labels).length < MAX_ENTRIES)
        status.labels = { ...status.labels, ...labelsIn(text) };
    },
  };
}

/** @example countIn("3 desired | 2 available", "available") // 2 */
function countIn(text: string, word: string): number | undefined {
  const found = new RegExp(`(\\d+) (?:${word})`).exec(text)?.[1];
  return found === undefined ? undefined : Number(found);
}
