// One Kubernetes object, from JSON or YAML: its state, and its lines in the words that `describe` uses.
import { setJournalFields } from "../headers/journal.ts";
import { levelOfText } from "../headers/levels.ts";
import { peelHeaders } from "../headers/peel.ts";
import { type LogRecord, type Reading, restated, type Subject } from "../record.ts";
import { listKey, type Snapshot } from "../snapshot.ts";
import { noteTime } from "../snapshot-time.ts";
import { dateTime } from "../time.ts";
import { eventRecord, eventRow } from "./events.ts";
import { Fields, type Leaf, lineOf } from "./fields.ts";
import { subjectFor } from "./kinds.ts";
import { kindOfObject, statusOfObject } from "./object-status.ts";
import { pathOf } from "./paths.ts";
import { addSetting } from "./spec.ts";
import { NODE_CONDITION, POD_IS_READY } from "./wording.ts";

/** An object larger than this is read as plain lines. */
export const MAX_ITEM_CHARACTERS = 1 << 20;
export const DEEPEST_PATH = 32;

/** Where an object stands in its document. */
interface Setting {
  syntax: "json" | "yaml";
  inList: boolean;
}

/** Emits the object's records. Returns false for anything but an API object or a journal entry. */
export function emitObject(leaves: Leaf[], { syntax, inList }: Setting, reading: Reading): boolean {
  const fields = Fields.of(leaves);
  if (fields.leaf("selfLink")) {
    const renamed = leaves.map((leaf) => ({ ...leaf, path: pathOf(apiPathOf(leaf.path.text)) }));
    return emitObject(renamed, { syntax, inList }, reading);
  }
  const get = (path: string): string | undefined => fields.get(path);

  const entry = fields.leaf("MESSAGE") ?? fields.leaf("MESSAGE.0");
  if (entry) {
    emitJournalEntry(entry, leaves, reading);
    return true;
  }

  const { snapshot } = reading.part;
  const namespace = get("metadata.namespace");
  if (namespace && namespace !== snapshot.list?.namespace) snapshot.list = { ...snapshot.list, namespace };
  if (!inList && !get("metadata.name")) noteEmptyList(snapshot, get("kind") ?? (get("metadata.selfLink") && "List"));

  const said = fields.leaf("message") ?? fields.leaf("note");
  const about = (field: string): string | undefined =>
    fields.at("involvedObject").get(field) ?? fields.at("regarding").get(field);
  if (said && about("name")) {
    const subject = {
      kind: about("kind")?.toLowerCase() ?? "object",
      name: about("name"),
      namespace: about("kind") === "Node" ? undefined : about("namespace"),
    };
    const date = get("series.lastObservedTime") ?? get("lastTimestamp") ?? get("eventTime");
    const event = eventRow(get("type"), get("reason"), said.value, { date });
    const record = eventRecord(said.record, event, subject);
    record.line = lineOf(said);
    record.repeats = {
      count: Number(get("series.count") ?? get("count")) || 1,
      firstTime: dateTime(get("firstTimestamp") ?? ""),
    };
    noteTime(reading.part.snapshot, date);
    reading.note(`kubectl-events-${syntax}`);
    reading.emit(record);
    return true;
  }

  const [kind, name] = [kindOfObject(fields), get("metadata.name")];
  const isFromCluster = get("metadata.uid") ?? get("metadata.resourceVersion") ?? fields.under("status");
  if (!kind || !(name || kind === "pod" || kind === "node") || !isFromCluster) return false;

  const subject = subjectFor(kind, name, namespace);
  reading.enter({ described: subject });
  if (inList && !snapshot.command?.isFiltered) snapshot.listed.add(listKey(kind, namespace));
  reading.note(`kubectl-${kind === "pod" || kind === "node" ? kind : "object"}s-${syntax}`);
  emitStatus(leaves, subject, fields, reading);
  const status = statusOfObject(kind, fields, snapshot);
  // What stands for a Service's state has labels and an owner of its own.
  if (subject.kind !== kind) Object.assign(status, { kindName: undefined, owner: undefined });
  for (const leaf of subject.kind === kind ? leaves : []) {
    const { setting, text } = leaf.path;
    if (setting) addSetting(status.spec, setting, { value: leaf.value, path: text, line: lineOf(leaf) });
  }
  reading.report(subject, status);
  return true;
}

function noteEmptyList({ command, list, listed }: Snapshot, listKind: string | undefined): void {
  if (!listKind?.endsWith("List") || command?.isFiltered) return;
  const kind = listKind.slice(0, -"List".length).toLowerCase() || (command ?? list)?.kind;
  if (kind) listed.add(listKey(kind, kind.endsWith("class") ? undefined : (command ?? list)?.namespace));
}

/** Before version 1.14, `cluster-info dump` wrote Go's own field names, with the metadata at the top. */
function apiPathOf(path: string): string {
  return /^[a-z]/.test(path) ? `metadata.${path}` : path.replace(/(?<=^|\.)[A-Z]/g, (first) => first.toLowerCase());
}

function emitJournalEntry({ path, value, record }: Leaf, leaves: Leaf[], reading: Reading): void {
  const bytes = leaves.filter((leaf) => leaf.path.text.startsWith("MESSAGE.")).map((leaf) => Number(leaf.value));
  const entry = { ...record };
  const MESSAGE = path.text !== "MESSAGE" ? bytes : value === "null" ? null : value;
  reading.note(
    setJournalFields(entry, { ...Object.fromEntries(leaves.map((leaf) => [leaf.path.text, leaf.value])), MESSAGE }),
  );
  peelHeaders(entry, reading.note);
  reading.emit(entry);
}

function emitStatus(leaves: Leaf[], subject: Subject, fields: Fields, reading: Reading): void {
  const { part } = reading;
  const isKnownKind = subject.kind === "pod" || subject.kind === "node";
  function emit(leaf: Leaf, message: string): void {
    const record = restated(leaf.record, "state", message, subject);
    record.line = lineOf(leaf);
    record.part = part;
    reading.emit(record);
  }
  let ready: Leaf | undefined;

  for (const leaf of leaves) {
    const { path, value } = leaf;
    const { text, label, condition } = path;
    if (label) {
      emit(leaf, `${label}: ${value}`);
      if (subject.kind === "pod" && text === "status.phase" && value === "Succeeded") ready = leaf;
    } else if (!condition) {
      if (!isKnownKind && path.isInStatus && value.includes(" "))
        emit(leaf, /(?:message|error)$/i.test(text) ? `Message: ${value}` : `${text.split(".").at(-1)}: ${value}`);
    } else {
      const own = fields.at(condition);
      const [type, status, reason = "", message] = [
        own.get("type"),
        own.get("status"),
        own.get("reason"),
        own.get("message"),
      ];
      if (subject.kind === "pod" && type === "Ready" && status === "True") ready = leaf;
      if (message && !text.endsWith("message")) continue;
      emit(
        leaf,
        `${subject.kind === "node" ? NODE_CONDITION : "Condition:"} ${type} ${status} ${reason} ${message ?? ""}`,
      );
    }
  }
  if (ready) emit(ready, POD_IS_READY);
}

/** Emits the lines of something that is not such an object as they are. */
export function emitLines(records: LogRecord[], reading: Reading): void {
  for (const record of records) {
    const reason = /^\s{0,80}"reason": ?"(\w{1,60})",?$/.exec(record.message)?.[1];
    record.level ??= levelOfText(record.message);
    if (reason) record.message += ` (Reason: ${reason})`;
    reading.emitPlain(record);
  }
}
