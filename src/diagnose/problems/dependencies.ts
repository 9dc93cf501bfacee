// What a problem may be brought about by. Sharing a file or a moment is no dependency.
import type { Pattern } from "../../catalog/catalog.ts";
import { groupBy } from "../../core/collections.ts";
import { LAST_WORDS_WITHIN } from "../health/durations.ts";
import type { Stage } from "../health/health.ts";
import { type InputObject, isKubernetesObject, resolved } from "../objects/objects.ts";
import { type Role, roleOf } from "../objects/roles.ts";
import type { Occurrence } from "../scan/occurrences.ts";
import type { FoundProblem } from "./problem.ts";
import type { Workloads } from "./workloads.ts";

const NODE: Role[] = ["host", "runtime", "kubelet", "node"];
const CONTROL_PLANE: Role[] = ["etcd", "apiserver"];
/** These serve the whole cluster; any other role serves its own node. */
const CLUSTER_WIDE = new Set<Role>([...CONTROL_PLANE, "controller", "dns", "storage"]);

const NEEDS: Record<Role, Role[]> = {
  host: [],
  runtime: ["host"],
  kubelet: ["host", "runtime", ...CONTROL_PLANE],
  node: ["host", "runtime", "kubelet", "network", ...CONTROL_PLANE],
  etcd: ["host", "runtime", "kubelet"],
  apiserver: ["host", "runtime", "kubelet", "etcd"],
  controller: CONTROL_PLANE,
  network: CONTROL_PLANE,
  dns: [...CONTROL_PLANE, "network"],
  storage: CONTROL_PLANE,
};
/** What a pod that is stuck at a step waits for. */
const NEEDS_AT: Record<Stage, Role[]> = {
  scheduling: ["node", "controller"],
  volume: [...NODE, "storage"],
  sandbox: [...NODE, "network"],
  image: NODE,
  create: NODE,
  run: ["node"],
  probe: ["node"],
};
/** What a vague error of a layer points at. */
const NEEDS_FOR: Record<Pattern["layer"], Role[]> = {
  host: [],
  runtime: ["host", "runtime"],
  kubelet: ["host", "runtime", "kubelet"],
  "control-plane": [...NODE, ...CONTROL_PLANE],
  network: ["network", "dns"],
  storage: ["storage"],
  workload: [],
};
const MAX_CANDIDATES = 64;

/** Returns a function that gives the problems that one depends on. */
export function createDependencies(
  problems: FoundProblem[],
  problemOf: Map<InputObject, FoundProblem>,
  workloads: Workloads,
): (problem: FoundProblem) => FoundProblem[] {
  const providers = groupBy(
    problems.flatMap((problem) =>
      problem.failures.map(({ object }) => ({ problem, role: roleOf(object), host: hostOf(object) })),
    ),
    ({ role }) => role,
  );
  const onHost = groupBy([...providers.values()].flat(), ({ role, host }) => `${role} ${host}`);
  const claims = groupBy(problems, ({ owner }) =>
    owner?.kind === "persistentvolumeclaim" ? `${owner.namespace}` : undefined,
  );

  function providersOf(role: Role, hosts: string[]): FoundProblem[] {
    const found =
      hosts.length === 0 || CLUSTER_WIDE.has(role)
        ? (providers.get(role) ?? [])
        : [...hosts, undefined].flatMap((host) => onHost.get(`${role} ${host}`) ?? []);
    return found.slice(0, MAX_CANDIDATES).map(({ problem }) => problem);
  }

  const programs = problems.filter(({ owner }) => owner?.kind === "unit" && !owner.lifecycle).slice(0, MAX_CANDIDATES);

  /** A unit's scripts and children log under names of their own, between its start and its exit. */
  function helpersOf({ lifecycle, host }: InputObject): FoundProblem[] {
    const [exit] = lifecycle?.exits ?? [];
    const isJustBefore = ({ file, end }: Occurrence): boolean =>
      file.log === exit?.file.log && end < exit.at.position && end >= exit.at.position - LAST_WORDS_WITHIN;
    return programs.filter(
      ({ failures: [{ object, findings, errors }] }) =>
        object.host === host && [...findings.map(({ occurrence }) => occurrence), ...errors].some(isJustBefore),
    );
  }

  function linkedTo(object: InputObject, { stage }: FoundProblem): (FoundProblem | undefined)[] {
    const { kind, namespace, links, state } = object;
    if (kind === "unit") return helpersOf(object);
    if (kind === "service") return workloads.backendsOf(object).map((each) => problemOf.get(each));
    if (kind !== "pod" || (stage !== "scheduling" && stage !== "volume")) return [];
    // A row does not name the pod's claims, but a StatefulSet's are named after the pod.
    if (!state || state.form === "row")
      return (claims.get(`${namespace}`) ?? []).filter(({ owner }) => owner?.name?.endsWith(`-${object.name}`));
    const named = links?.claims?.flatMap(
      (name) => workloads.find({ kind: "persistentvolumeclaim", name, namespace }) ?? [],
    );
    return named?.map((each) => problemOf.get(each)) ?? [];
  }

  return (problem) => {
    const failures = problem.failures.slice(0, MAX_CANDIDATES);
    const findings = failures.flatMap((failure) => failure.findings.slice(-MAX_CANDIDATES));
    const hosts = [
      ...new Set([
        ...failures.map(({ object }) => hostOf(object)),
        ...findings.map(({ occurrence }) => occurrence.stream.host),
      ]),
    ].filter((host) => host !== undefined);
    const roles = new Set([
      ...failures.flatMap(({ object }) => needsOf(object, problem)),
      ...findings.flatMap(({ pattern }) => NEEDS_FOR[pattern.layer]),
    ]);
    // Whoever reports that a pod cannot be set up may also have said why.
    const isBeingSetUp = problem.stage !== "run" && problem.stage !== "probe";
    const reporters = isBeingSetUp
      ? findings.filter(({ occurrence }) => occurrence.isReport && occurrence.record.kind === "log")
      : [];
    const found = new Set([
      ...failures.flatMap(({ object }) => linkedTo(object, problem)),
      ...[...roles].flatMap((role) => providersOf(role, hosts)),
      ...reporters.map(({ occurrence }) => problemOf.get(resolved(occurrence.stream.writer))),
      // A command waits for whatever it started.
      ...(problem.owner?.kind === "command" && problem.causes.length === 0 ? problems.slice(0, MAX_CANDIDATES) : []),
    ]);
    return [...found].filter(
      (each): each is FoundProblem => each !== undefined && each !== problem && !runsOnLostNode(each, problem),
    );
  };
}

const isLostNode = ({ owner, failures }: FoundProblem): boolean =>
  owner?.kind === "node" && failures[0].health.reason === "NodeStatusUnknown";

/** The pods of a node that has gone quiet only seem to fail, even its own copy of the control plane. */
function runsOnLostNode({ failures }: FoundProblem, node: FoundProblem): boolean {
  return (
    isLostNode(node) && failures.every(({ object }) => object.kind === "pod" && hostOf(object) === node.owner?.name)
  );
}

function hostOf({ kind, name, host, links }: InputObject): string | undefined {
  return kind === "node" || kind === "host" ? name : (host ?? links?.node);
}

function needsOf(object: InputObject, problem: FoundProblem): Role[] {
  const { stage, basis } = problem;
  const role = roleOf(object);
  // A kubelet outlives the API server.
  if (role === "kubelet" && basis !== "errors") return ["host", "runtime"];
  // A node that has gone quiet is not waiting for its network plugin.
  if (isLostNode(problem)) return ["host", "runtime", "kubelet", ...CONTROL_PLANE];
  if (object.kind === "persistentvolumeclaim") return ["storage"];
  if (object.kind !== "pod") return role ? NEEDS[role] : isKubernetesObject(object) && stage ? NEEDS_AT[stage] : [];
  // Once its container has run, the node has done its part.
  const served = role ? NEEDS[role].filter((each) => stage !== "run" || !NODE.includes(each)) : [];
  return [...served, ...(stage ? NEEDS_AT[stage] : [...NODE, "network" as const])];
}
