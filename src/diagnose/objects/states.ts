// Keeps, of all that the input says of an object's state, what counts.
import type { Part, Subject } from "../../formats/record.ts";
import { emptySnapshot } from "../../formats/snapshot.ts";
import type { Labels, Resources, Status } from "../../formats/status.ts";
import { healthByStatus } from "../health/by-status.ts";
import { outlastsState } from "../health/error-lines.ts";
import type { Listing, ReportedState, Settings } from "../model.ts";
import type { ScannedFile } from "../scan/files.ts";
import type { InputObject, Objects } from "./objects.ts";

/** With no time to go by, nothing is excused as young or as long ago. */
const NO_TIME = emptySnapshot();
const GRAVITY = ["unknown", "idle", "well", "running", "starting", "failing"];

export type StateKeeper = (file: ScannedFile, subject: Subject, status: Status | undefined, part: Part) => void;

/** What the well pods of one workload share. */
interface Template {
  labels: Labels | undefined;
  settings: Settings;
  resources: Resources | undefined;
}

export function createStateKeeper(objects: Objects): StateKeeper {
  const templates = new Map<string, Template>();
  /** Pods that run the same containers share one record of them. */
  const resourceSets = new Map<string, Resources>();

  function shared(resources: Resources | undefined): Resources | undefined {
    if (!resources?.containers.length && !resources?.allocatable) return undefined;
    const key = JSON.stringify(resources);
    return resourceSets.get(key) ?? resourceSets.set(key, JSON.parse(key)).get(key);
  }

  function templateOf({ labels, spec, resources }: Status, place: Omit<Listing, "line">, key?: string): Template {
    const known = key === undefined ? undefined : templates.get(key);
    if (known) return known;
    // One line is enough to show where the labels are.
    const settings = { ...place, spec: { ...spec, labels: spec.labels?.slice(0, 1) } };
    const template = { labels, settings, resources: shared(resources) };
    if (key !== undefined) templates.set(key, template);
    return template;
  }

  return (file, subject, status, part) => {
    const object = describedObject(subject, part, objects);
    const line = status?.line.number ?? 0;
    file.snapshots.add(part.snapshot);
    if (!status) object.listedAt = { file, part, line };
    else {
      const { kindName, owner, node, claims, selector, resources, form, age, createdAt } = status;
      const health = healthByStatus(object, status, NO_TIME);
      // The times in other objects may yet show that its last failed run was longer ago.
      const mayBeQuieter = form === "object" && health.quietFor !== undefined;
      const isPlainlyWell = health.state === "well" && !mayBeQuieter && !status.deletion;
      const isShared = isPlainlyWell && object.kind === "pod";
      const key = isShared ? `${object.namespace} ${form} ${owner?.name} ${JSON.stringify(status.labels)}` : undefined;
      const template = templateOf(status, { file, part }, key);
      const { labels, settings } = template;
      // A row tells less than a description or the object itself, and a Service's endpoints nothing of its spec.
      if (
        !object.settings ||
        (form !== "row" && Object.keys(status.spec).length >= Object.keys(object.settings.spec).length - 1)
      )
        object.settings = settings;
      const known = object.links;
      object.links = {
        kindName: kindName ?? known?.kindName,
        owner: owner ?? known?.owner,
        node: node ?? known?.node,
        claims: claims?.length ? claims : known?.claims,
        labels: labels ?? known?.labels,
        selector: selector ?? known?.selector,
        resources: (isShared ? shared(resources) : undefined) ?? template.resources ?? known?.resources,
      };
      if (form === "description") object.hasEvents = true;
      if (isPlainlyWell) releaseEvents(object, part);
      keepState(object, { file, part, line, form, age, createdAt, health, status: isPlainlyWell ? undefined : status });
    }
  };
}

/** The events that a well object's own description answers need not be kept for it. */
function releaseEvents({ latest }: InputObject, part: Part): void {
  for (const [category, occurrence] of latest ?? []) {
    if (occurrence.record.part !== part || outlastsState(occurrence)) continue;
    latest?.delete(category);
    occurrence.owner.latest?.delete(category);
  }
}

function describedObject(subject: Subject, part: Part, objects: Objects): InputObject {
  if (subject.kind === "endpoints") subject.kind = "service";
  const whole = subject.name === undefined && subject.kind !== "node" ? { ...subject, ...part.pod } : subject;
  const provisional = subject === part.described && part.isProvisional ? objects.at(subject, subject) : undefined;
  if (whole.name === undefined) return Object.assign(provisional ?? objects.at(subject, subject), { kind: whole.kind });
  const object = objects.named(whole);
  if (provisional) {
    provisional.sameAs = object;
    objects.forget(subject);
  }
  for (const [category, occurrence] of provisional?.latest ?? [])
    object.latest = (object.latest ?? new Map()).set(category, occurrence);
  return object;
}

/** The later state counts. Where nothing shows which is later, the graver does, and of two alike the fuller. */
export function keepState(object: InputObject, next: ReportedState): void {
  const known = object.state;
  if (!known) {
    object.state = next;
    return;
  }
  if (next.status && next.file === known.file) next.status.age ??= known.age;
  const [was, now] = [known, next].map(({ health }) => GRAVITY.indexOf(health.state)) as [number, number];
  const byAge = next.age !== undefined && known.age !== undefined ? next.age - known.age : 0;
  const later = next.file === known.file ? next.line - known.line : byAge;
  if (was === now) object.state = next.form === "row" && known.form !== "row" ? known : next;
  else if (later !== 0 && was > 1 && now > 1) object.state = later > 0 ? next : known;
  else if (now > was) object.state = next;
}
