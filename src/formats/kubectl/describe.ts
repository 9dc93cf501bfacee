// `kubectl describe` of any kind, whole or a fragment, and event tables wherever they stand.
// Indentation is often lost in pasting, so nothing here depends on it.
import { type Line, parseOnce } from "../../intake/lines/line.ts";
import { type LogRecord, type ReaderFactory, restated, type Subject } from "../record.ts";
import { SCHEDULED_PODS } from "../snapshot.ts";
import { noteHeartbeat } from "../snapshot-time.ts";
import type { Status } from "../status.ts";
import { commandIn } from "../transcript.ts";
import { type ConditionRow, describedLine, type Field } from "./described-line.ts";
import { type DescribedStatus, describedStatus } from "./described-status.ts";
import { type EventRow, eventRecord } from "./events.ts";
import { NODE_CONDITION, POD_IS_READY } from "./wording.ts";

const AFTER_NAME = new Set(["Namespace", "Roles", "Role", "Labels", "IsDefaultClass"]);
const CONDITION_TIMES = /\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d [+-]\d{4}/g;
const EVENTS_ONLY = /^Pod '([^']{1,253})': error .{0,400}but found events/;
/** A row of a node's "Non-terminated Pods". */
const HOSTED_POD = /^\s{0,40}([a-z\d-]{1,63})\s{1,80}([a-z\d.-]{1,253})\s{1,200}\d\w{0,12} \(\d{1,4}%/;
/** Seconds for which the API server keeps an event. */
const EVENT_LIFE = 3600;
/** The kubelet keeps this many lines of a log as a container's last message. */
const MESSAGE_LINES = 82;
const AFTER_MESSAGE = /^\s{0,40}(?:Exit Code|Signal|Started|Finished|Ready|Restart Count|Events):/;
const STATUS_FIELDS = new Set(["Reason", "Message", "Status", "Exit Code"]);

interface Description {
  subject: Subject;
  status: Status;
}

export const describe: ReaderFactory = (reading) => {
  let subject: Subject | undefined;
  let described: DescribedStatus | undefined;
  let report: (() => void) | undefined;
  /** Between an object's first field and its events. */
  let inFields = false;
  /** The field that the present one stands beneath. */
  let heading: Field | undefined;
  let previousKey = "";
  let name: { value: string; line: Line } | undefined;
  /** The last description that had a name, which a replica takes after. */
  let lastNamed: Description | undefined;
  let hasEvents = false;
  let ready: LogRecord | undefined;
  let blanks = 0;
  /** Within a container's last message, which is the end of its log: the line at which that must have ended. */
  let messageEnd = 0;
  /** That of the heading, where the paste has kept it. */
  let settingIndent = 0;

  function close(): void {
    // The state is newer than the events that are printed after it.
    if (ready) reading.emit(ready);
    report?.();
    subject = described = report = ready = undefined;
    [inFields, hasEvents, heading, messageEnd] = [false, false, undefined, 0];
  }

  /** A fragment is of the object that the command above it names. */
  function open(next: Subject, line: Line): Subject {
    close();
    const { bundle, unit, snapshot } = reading.part;
    const asked = snapshot.command?.verb === "describe" ? snapshot.command : undefined;
    if (asked && !next.name) Object.assign(next, { name: asked.name, namespace: asked.namespace });
    if (asked?.kind && next.kind === "object") next.kind = asked.kind;
    const part = reading.enter({ bundle: unit ? bundle : undefined, unit, described: next });
    described = describedStatus(next, line, snapshot);
    const { status } = described;
    report = () => reading.report(next, status, part);
    subject = next;
    return next;
  }

  function stateRecord(record: LogRecord, message: string, kind: LogRecord["kind"] = "state"): LogRecord {
    const state = restated(record, kind, message, subject);
    state.part = reading.part;
    return state;
  }

  function emitState(record: LogRecord, message: string, kind?: LogRecord["kind"]): true {
    reading.emit(stateRecord(record, message, kind));
    return true;
  }

  function readField(record: LogRecord, field: Field, indent: number): boolean {
    const { key, value, isState } = field;
    previousKey = key;
    if (record.line.opensReplica && lastNamed) return openReplica(value, record.line, lastNamed);
    if (name && AFTER_NAME.has(key)) {
      const namespace = key === "Namespace" ? value || undefined : undefined;
      open({ kind: "object", name: name.value || undefined, namespace }, name.line);
      lastNamed = subject && described && { subject, status: described.status };
      inFields = true;
      reading.note("kubectl-describe");
    }
    name = field.isName ? { value, line: record.line } : undefined;
    if (!inFields && (isState || key === "Conditions" || key === "System Info")) {
      open({ kind: isState ? "pod" : "object" }, record.line);
      inFields = true;
      reading.note("kubectl-describe");
    }
    if (key === "Events") {
      if (!subject || hasEvents) open({ kind: "object" }, record.line);
      if (described && value === "<none>") described.status.quietFor = EVENT_LIFE;
      inFields = false;
      return true;
    }
    if (!inFields || !subject || record.level === "fatal") return false;

    described?.field(key, value, record.line);
    if (key === "RenewTime") noteHeartbeat(reading.part.snapshot, value);
    if (key === "Non-terminated Pods") reading.part.snapshot.listed.add(SCHEDULED_PODS);
    if (isState || value === "" || field.isSetting) heading = field;
    else if (key === "Ready" || key === "Node-Selectors") heading = undefined;
    if (heading?.key === key && !heading.isState) settingIndent = key === "Labels" ? 0 : indent;
    else if (indent <= settingIndent) settingIndent = 0;
    if (key === "Status" && value === "Succeeded") markReady(record);

    const state = heading?.isState ? heading.value : undefined;
    messageEnd = key === "Message" && state === "Terminated" ? record.line.number + MESSAGE_LINES : 0;
    if (state && (key === "Reason" || key === "Exit Code"))
      return emitState(record, `${heading?.key}: ${state}, ${key}: ${value}`);
    // A resource's name starts with a small letter.
    if ((heading?.key === "Limits" || heading?.key === "Requests") && key >= "a")
      return emitState(record, `${heading.key}: ${key}: ${value}`);
    return emitState(record, record.message, heading?.isSetting && !STATUS_FIELDS.has(key) ? "context" : "state");
  }

  function openReplica(podName: string, line: Line, { subject: like, status }: Description): true {
    open({ kind: like.kind, name: podName, namespace: like.namespace }, line);
    const { labels, owner, phase, conditions } = status;
    Object.assign(described?.status ?? {}, { labels, owner, phase, conditions });
    inFields = true;
    return true;
  }

  function markReady(record: LogRecord): void {
    ready = stateRecord(record, POD_IS_READY);
    ready.level = record.level;
  }

  function readCondition(record: LogRecord, { type, status, rest }: ConditionRow): boolean {
    const isNode = rest !== "" && /\d\d:\d\d:\d\d [+-]\d{4}.{0,80}\b(?:Kubelet[A-Z]|NodeStatus)/.test(rest);
    if (!isNode && !inFields) return false;
    if (isNode) (subject ?? open({ kind: "node" }, record.line)).kind = "node";
    const reason = rest ? /\w+/.exec(rest.replace(CONDITION_TIMES, ""))?.[0] : undefined;
    const since = rest ? rest.match(CONDITION_TIMES)?.[1] : undefined;
    const conditions = described?.status.conditions ?? [];
    if (conditions.length < 64) conditions.push({ type, status, reason, since, line: record.line });
    if (isNode) {
      noteHeartbeat(reading.part.snapshot, rest);
      reading.note("kubectl-describe");
      return emitState(record, `${NODE_CONDITION} ${record.message.trim()}`);
    }
    if (type === "Ready" && status === "True" && rest === "") markReady(record);
    return emitState(record, record.message);
  }

  function readEvent(record: LogRecord, event: EventRow): true {
    if (!event.subject && !subject) open({ kind: "object" }, record.line);
    inFields = false;
    hasEvents = true;
    if (!event.subject && described) {
      const { status } = described;
      const age = event.clock === "age" && event.time !== undefined ? Math.abs(event.time) : undefined;
      if (event.reason === "Scheduled") status.age ??= age;
      status.quietFor = Math.min(status.quietFor ?? Infinity, age ?? 0);
    }
    reading.note("kubectl-events");
    record.part = reading.part;
    reading.emit(eventRecord(record, event, event.subject ? inNamespace(event.subject) : (subject as Subject)));
    return true;
  }

  function inNamespace({ kind, name, namespace = reading.part.snapshot.command?.namespace }: Subject): Subject {
    return { kind, name, namespace: kind === "node" ? undefined : namespace };
  }

  function isInMessage({ number, text }: Line): boolean {
    return inFields && number < messageEnd && !AFTER_MESSAGE.test(text) && commandIn(text) === undefined;
  }

  return {
    claims: (line) =>
      isInMessage(line) || (subject !== undefined && parseOnce(line, line.text, describedLine).isLaidOut),
    take(record) {
      const { message } = record;
      if (isInMessage(record.line)) {
        reading.emitPlain(Object.assign(record, { subject, part: reading.part }));
        return true;
      }
      const { indent, event, isTableHead, field, condition } = parseOnce(record.line, message, describedLine);
      // A script or a value may hold blank lines, and words that look like fields.
      if (inFields && heading?.isSetting && settingIndent > 0 && (indent === -1 || indent > settingIndent))
        return indent === -1 || emitState(record, message, "context");
      blanks = indent === -1 ? blanks + 1 : 0;
      if (blanks > 1) inFields = false;

      if (event) return readEvent(record, event);
      if (isTableHead) return true;
      const gone = indent === 0 && !field && EVENTS_ONLY.exec(message)?.[1];
      if (gone) return Boolean(open({ kind: "pod", name: gone }, record.line));
      if (field) return readField(record, field, indent);
      if (condition && readCondition(record, condition)) return true;
      if (!inFields) return false;
      const hosted = subject?.kind === "node" && HOSTED_POD.exec(message);
      if (hosted) reading.report({ kind: "pod", name: hosted[2], namespace: hosted[1] });
      described?.other(message, record.line);
      const isIndented = (indent === -1 ? message.length : indent) >= 4;
      if (isIndented && heading?.isSetting) return emitState(record, message, "context");
      return isIndented && previousKey === "Tolerations" && emitState(record, message);
    },
    close,
    waiting: () => name !== undefined,
    busy: () => subject !== undefined,
  };
};
