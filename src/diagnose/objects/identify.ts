// Once everything is read: finds the objects that are one and the same under different names.
import { groupBy, theOnly } from "../../core/collections.ts";
import { STAGES, stageIn } from "../health/health.ts";
import { type ScannedFile, snapshotAt } from "../scan/files.ts";
import { type InputObject, isKubernetesObject, type Objects, resolved } from "./objects.ts";
import { keepState } from "./states.ts";

/** Up to this many characters, searching the paths for each pod's name is quicker than indexing the pods. */
const SHORT_PATHS = 1024;

export function identifyObjects(objects: Objects, files: ScannedFile[]): void {
  findContainers(objects, files);
  let all = objects.all();
  for (const identify of [completeNames, nameFragments, findLogsByPath]) {
    identify(all);
    all = all.filter(({ sameAs }) => !sameAs);
  }
  for (const { file, record } of all
    .filter(({ lastLines }) => lastLines)
    .flatMap(({ lastLines }) => [...(lastLines?.values() ?? [])])) {
    if (file.bundle && record.clock === "date")
      file.bundle.lastLogged = Math.max(file.bundle.lastLogged ?? 0, record.time ?? 0);
  }
}

/** Moves all that is known of an object to the one that it turned out to be. */
function merge(object: InputObject, other: InputObject): void {
  const into = resolved(other);
  if (into === object) return;
  object.sameAs = into;
  if (object.state) keepState(into, object.state);
  into.links = {
    ...object.links,
    ...Object.fromEntries(Object.entries(into.links ?? {}).filter(([, value]) => value)),
  };
  into.settings ??= object.settings;
  into.listedAt ??= object.listedAt;
  into.lifecycle ??= object.lifecycle;
  into.runtime ??= object.runtime;
  into.hasEvents ||= object.hasEvents;
  into.awaitsConsumer ||= object.awaitsConsumer;
  for (const [part, line] of object.lastLines ?? []) into.lastLines = (into.lastLines ?? new Map()).set(part, line);
}

/** The runtime's list tells whose each container is, and which run. */
function findContainers(objects: Objects, files: ScannedFile[]): void {
  const byKind = groupBy(objects.all(), ({ kind }) => kind);
  const [logs, pods] = [byKind.get("container") ?? [], byKind.get("pod") ?? []];
  for (const file of files) {
    for (const snapshot of file.snapshots) {
      const part = { id: 0, bundle: 0, snapshot };
      for (const row of snapshot.containers) {
        const podName = row.pod ?? theOnly(pods.filter(({ name }) => `${name}-`.startsWith(`${row.name}-`)))?.name;
        const owner = objects.named(podName ? { kind: "pod", name: podName } : { kind: "container", name: row.name });
        owner.runtime ??= { ...row, file, part };
        const newest = snapshot.containers.find(({ name, pod }) => name === row.name && pod === row.pod);
        for (const log of logs) {
          const [source] = [...(log.lastLines?.keys() ?? [])].map((each) => each.source);
          if (log.sameAs || !source || !row.id.startsWith((source.container ?? source.name ?? "-").slice(0, 13)))
            continue;
          Object.assign(source, { container: row.name, run: row === newest ? 0 : -1 });
          merge(log, owner);
        }
      }
    }
  }
}

/** A row has no namespace, `systemctl status` no host, and some descriptions no kind. */
function completeNames(all: InputObject[]): void {
  const scopeOf = ({ namespace, host }: InputObject): string | undefined => namespace ?? host;
  const isIncomplete = (object: InputObject): boolean => scopeOf(object) === undefined || object.kind === "object";
  const wanted = new Set(all.filter(isIncomplete).map(({ name }) => name));
  const named = all.filter(({ kind, name }) => kind !== "command" && kind !== "output" && wanted.has(name));
  for (const namesakes of groupBy(named, ({ name }) => name).values()) {
    for (const object of namesakes.length > 1 ? namesakes : []) {
      if (!isIncomplete(object)) continue;
      const fits = (other: InputObject): boolean =>
        other !== object &&
        !other.sameAs &&
        (object.kind === "object" ? isKubernetesObject(other) : other.kind === object.kind) &&
        (scopeOf(object) === undefined || scopeOf(other) === undefined || scopeOf(other) === scopeOf(object));
      const fuller = theOnly(namesakes.filter(fits));
      if (fuller) fuller.namespace ??= object.namespace;
      if (fuller) merge(object, fuller);
    }
  }
}

/** A piece of a description, beside one failing object of its kind that is stuck at the same step, is that object's. */
function nameFragments(all: InputObject[]): void {
  const failing = all.filter((each) => each.name && each.state?.health.state === "failing" && isKubernetesObject(each));
  for (const fragment of all.filter((each) => !each.name && isKubernetesObject(each))) {
    const isChosen = ({ state }: InputObject): boolean => !(state && snapshotAt(state.file, state.part).isCollected);
    const whole = theOnly(failing.filter(({ kind }) => fragment.kind === kind || fragment.kind === "object"));
    const stages = [...(fragment.latest?.values() ?? [])].flatMap(({ message }) => stageIn(message.text) ?? []);
    const reached = STAGES.indexOf(whole?.state?.health.stage ?? "scheduling");
    const fits =
      stages.length === 0 ||
      stages.some((stage) => STAGES.indexOf(stage) >= Math.min(reached, STAGES.indexOf("create")));
    if (whole && isChosen(whole) && fits) merge(fragment, whole);
  }
}

/** A file named after a pod, or in its folder, is that pod's log. */
function findLogsByPath(all: InputObject[]): void {
  const outputs = all.filter(({ kind }) => kind === "output");
  // Of a large cluster's pods, few have a name that any path holds.
  const paths = outputs.map(({ name }) => name).join("/");
  const pods = all.filter(
    ({ kind, name }) => kind === "pod" && (paths.length > SHORT_PATHS || paths.includes(`${name}`)),
  );
  const byName = groupBy(pods, ({ name }) => name);
  const byFullName = groupBy(pods, ({ namespace, name }) => `${namespace}-${name}`);
  for (const output of outputs) {
    const path = output.name ?? "";
    const pieces = path.split(/[/\\_]/).map((piece) => piece.replace(/(?:[.-](?:logs?|txt|previous|prev|gz))+$/, ""));
    const inPath = (pod: InputObject): boolean => pieces.includes(pod.namespace ?? "");
    for (const piece of pieces.toReversed()) {
      const candidates = byName.get(piece) ?? byName.get(piece.replace(/^logs?[.-]/, "")) ?? byFullName.get(piece);
      const pod = theOnly(candidates) ?? theOnly(candidates?.filter(inPath));
      if (!pod) continue;
      adopt(output, pod, /\bprev(?:ious)?\b/.test(path.replaceAll("_", " ")) ? -1 : 0);
      break;
    }
  }
}

/** Makes loose output a pod's own log. */
export function adopt(output: InputObject, pod: InputObject, run = 0): void {
  for (const part of output.lastLines?.keys() ?? []) part.source ??= { kind: "pod", name: pod.name, run };
  merge(output, pod);
}
