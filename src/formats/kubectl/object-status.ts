import type { Snapshot } from "../snapshot.ts";
import { noteHeartbeat, noteTime } from "../snapshot-time.ts";
import { type ContainerStatus, emptyStatus, type Run, type Status } from "../status.ts";
import { dateTime } from "../time.ts";
import { type Fields, lineOf } from "./fields.ts";
import { kindOf } from "./kinds.ts";
import { resourcesOfObject } from "./resources.ts";

/** The items of a typed list, as in a dump or a support bundle, do not give their kind. */
const KIND_BY_PATH: [kind: string, path: string][] = [
  ["node", "status.nodeInfo.kubeletVersion"],
  ["pod", "spec.containers.0.name"],
  ["cronjob", "spec.schedule"],
  ["daemonset", "status.desiredNumberScheduled"],
  ["statefulset", "spec.podManagementPolicy"],
  ["deployment", "spec.strategy.type"],
  ["job", "spec.backoffLimit"],
  ["replicaset", "spec.template.spec.containers.0.name"],
  ["service", "spec.clusterIP"],
  ["persistentvolume", "spec.persistentVolumeReclaimPolicy"],
  ["persistentvolumeclaim", "spec.resources.requests.storage"],
  ["storageclass", "provisioner"],
  ["horizontalpodautoscaler", "spec.scaleTargetRef.name"],
  ["poddisruptionbudget", "status.disruptionsAllowed"],
];
const BUILT_IN_GROUP = /^(?:v1|[a-z]+\/\w+|[\w.]+\.k8s\.io\/\w+)$/;
const WITH_REPLICAS = new Set(["deployment", "statefulset", "replicaset", "replicationcontroller"]);
const RUN_STATES = ["waiting", "running", "terminated"] as const;

export function kindOfObject(fields: Fields): string | undefined {
  const [given, version] = [fields.get("kind"), fields.get("apiVersion") ?? "v1"];
  if (!given) return KIND_BY_PATH.find(([, path]) => fields.get(path))?.[0] ?? (fields.get("metadata.uid") && "object");
  const kind = given.toLowerCase();
  // Longhorn has a Node, and Knative a Service.
  const isNamesake = !BUILT_IN_GROUP.test(version) && KIND_BY_PATH.some(([builtIn]) => builtIn === kind);
  return isNamesake ? `${kind}.${version.split("/")[0]}` : kind;
}

export function statusOfObject(kind: string, fields: Fields, snapshot: Snapshot): Status {
  const get = (path: string): string | undefined => fields.get(path);
  const status = emptyStatus("object", fields.lineOf("metadata.name"));
  const phasePath = ["status.health.status", "status.phase", "status.state"].find(get);
  const ownerKind = get("metadata.ownerReferences.0.kind");
  status.createdAt = noteTime(snapshot, get("metadata.creationTimestamp"));
  if (phasePath) status.phase = { value: get(phasePath) ?? "", line: fields.lineOf(phasePath) };
  if (ownerKind) status.owner = { kind: kindOf(ownerKind), name: get("metadata.ownerReferences.0.name") };
  const deleted = get("metadata.deletionTimestamp");
  if (deleted) status.deletion = { at: dateTime(deleted) };
  status.kindName = get("kind");
  status.reason = get("status.reason");
  status.resources = resourcesOfObject(kind, fields);

  // A route has its conditions from each gateway.
  for (const holder of [fields.at("status"), ...fields.elements("status.parents", "controllerName")]) {
    for (const condition of holder.elements("conditions", "type")) {
      const [since, heartbeat] = [condition.get("lastTransitionTime"), condition.get("lastHeartbeatTime")];
      noteTime(snapshot, since);
      if (heartbeat && kind === "node") noteHeartbeat(snapshot, heartbeat);
      status.conditions.push({
        type: condition.get("type") ?? "",
        status: condition.get("status") ?? "",
        reason: condition.get("reason"),
        since,
        line: condition.lineOf("message", "reason", "status", "type"),
      });
    }
  }

  const number = (path: string, otherwise = 0): number => Number(get(path) ?? otherwise);
  const count = (desired: number, ready: string, current?: number): Status["replicas"] => {
    const line = fields.lineOf(
      "status.unavailableReplicas",
      "status.numberUnavailable",
      ready,
      "status.replicas",
      "spec.replicas",
    );
    return { desired, ready: number(ready), current, line };
  };
  if (kind === "pod") {
    status.node = get("spec.nodeName");
    status.labels = fields.under("metadata.labels");
    const volumes = fields.elements("spec.volumes", "name");
    status.claims = volumes
      .map((volume) => volume.get("persistentVolumeClaim.claimName"))
      .filter((name) => name !== undefined);
    status.containers = [
      ...fields.elements("status.initContainerStatuses", "name").map((each) => containerOf(each, true, snapshot)),
      ...fields.elements("status.containerStatuses", "name").map((each) => containerOf(each, false, snapshot)),
    ];
  } else if (WITH_REPLICAS.has(kind) && fields.under("status")) {
    const ready = get("status.availableReplicas") ? "status.availableReplicas" : "status.readyReplicas";
    status.replicas = count(number("spec.replicas", 1), ready, number("status.replicas"));
  } else if (kind === "daemonset" && fields.under("status")) {
    const [desired, current] = [number("status.desiredNumberScheduled"), number("status.currentNumberScheduled")];
    status.replicas = count(desired, "status.numberReady", current);
  } else if (kind === "job" && fields.under("status")) {
    status.replicas = count(number("spec.completions", 1), "status.succeeded");
  } else if (kind === "service") {
    status.selector = fields.under("spec.selector");
    status.awaitsAddress = get("spec.type") === "LoadBalancer" && !fields.under("status.loadBalancer.ingress");
  } else if (kind === "poddisruptionbudget" || kind === "networkpolicy") {
    status.selector = fields.under("spec.selector.matchLabels") ?? fields.under("spec.podSelector.matchLabels");
  } else if (kind === "endpointslice" && !fields.under("endpoints") && !fields.under("ports")) {
    // Only the slice that stands in for none has no ports either.
    status.endpoints = { count: 0, line: status.line };
  } else if (kind === "endpoints") {
    status.endpoints = { count: Number(get("subsets.0.addresses.0.ip") !== undefined), line: status.line };
  }
  return status;
}

function containerOf(container: Fields, isInit: boolean, snapshot: Snapshot): ContainerStatus {
  function runAt(key: string): Run | undefined {
    for (const state of RUN_STATES) {
      const run = container.at(key).at(state);
      const [reason, exitCode, started] = [run.get("reason"), run.get("exitCode"), run.get("startedAt")];
      if (!(reason ?? exitCode ?? started)) continue;
      const said = run.leaf("reason") ?? run.leaf("exitCode");
      return {
        state,
        reason,
        exitCode: exitCode === undefined ? undefined : Number(exitCode),
        startedAt: noteTime(snapshot, started),
        endedAt: noteTime(snapshot, run.get("finishedAt")),
        line: said ? lineOf(said) : container.lineOf("ready"),
      };
    }
    return undefined;
  }
  return {
    name: container.get("name"),
    isInit,
    isReady: container.get("ready") === "true",
    restarts: Number(container.get("restartCount") ?? 0),
    current: runAt("state") ?? { line: container.lineOf("name") },
    last: runAt("lastState"),
  };
}
