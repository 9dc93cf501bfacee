// journalctl's one-line outputs, and syslog, which they imitate.
import { cached } from "../../core/cached.ts";
import { cleanLine } from "../../intake/lines/clean.ts";
import { ALL_CUES } from "../../intake/lines/cues.ts";
import { CLOCK, ISO_DAY, UPTIME, ZONE } from "../../intake/lines/header-grammar.ts";
import { daysBeforeNamed } from "../months.ts";
import type { HeaderReader, Level, LogRecord } from "../record.ts";
import { dateTime, setTime, yearlessTime } from "../time.ts";

/** With `--no-hostname` there is no host, and the record's is the empty string. */
const SOURCE = String.raw` {1,4}(?:(\S{0,252}[^\s:]) {1,4})?([^\s[:]{1,80})(\[\d{1,10}\])?:(?: |$)`;
const SHORT = new RegExp(String.raw`^ {0,16}((\S{2,12}) {1,2}(\d{1,2}) (${CLOCK}))(\.\d{1,9})?${SOURCE}`);
const ISO = new RegExp(
  String.raw`^ {0,16}(?:\S{1,4} )?(${ISO_DAY}[T ]${CLOCK}(?:\.\d{1,9})?(${ZONE})?)(?: [A-Z]{3,4})?${SOURCE}`,
);
const MONOTONIC = new RegExp(String.raw`^\[ {0,8}(${UPTIME})\]${SOURCE}`);
const ABOUT_UNIT = /(?:^|\s)([\w@.\\-]{1,120})\.service\b/;
/** Before version 250, systemd names a service that it starts or stops only by its description. */
const STEP_OF_DESCRIBED = /^(?:Start(?:ing|ed)|Stopp(?:ing|ed)|Finished|Failed to start) (.{1,120}?)\.{0,3}$/;
const DESCRIBED_UNITS: [description: RegExp, unit: string][] = [
  [/^kubelet\b|^Kubernetes Kubelet/i, "kubelet"],
  [/^containerd container runtime/i, "containerd"],
  [/^Docker Application Container Engine/, "docker"],
  [/^CRI Interface for Docker/, "cri-docker"],
  [/\(CRI-O\)|^Open Container Initiative Daemon|^CRI-O daemon/, "crio"],
  [/^Lightweight Kubernetes/, "k3s"],
  [/^Rancher Kubernetes Engine v2/, "rke2"],
  [/^etcd\b/i, "etcd"],
];
/** `docker[pid]` is a unit's client, which relays its container's output. Before version 1.12 the daemon had that name too. */
const DAEMONS_OWN = /^(?:time="|[A-Z]{4}\[)|daemon/;
/** Without `--all`, JSON output has `null` in place of a long message. */
export const MESSAGES_LEFT_OUT = "journal-json-null-message";
const PRIORITY_LEVELS: Level[] = ["fatal", "fatal", "fatal", "error", "warning"];

export const journalShort: HeaderReader = (record) => {
  const match = SHORT.exec(record.message);
  if (!match) return undefined;
  const [header, stamp = "", monthName = "", day, clock = "", fraction, host = "", identifier = "", pid] = match;
  if (!host && !pid && identifier !== "kernel") return undefined;
  const days = daysBeforeNamed(monthName, record.part.snapshot.calendar);
  if (days !== undefined) setTime(record, "yearless", yearlessTime(days + Number(day), clock), stamp);
  setSource(record, record.message.slice(header.length), host, identifier);
  // journalctl pads the day with a zero, leaves out the kernel's own timestamp, and gives every daemon's process id.
  const isSyslog = identifier === "kernel" ? /^\[ *\d+\./.test(record.message) : identifier === "rsyslogd" && !pid;
  if (isSyslog || day?.length === 1) return "syslog";
  return fraction ? "journal-short-precise" : "journal-short";
};

export const journalIso: HeaderReader = (record) => {
  const match = ISO.exec(record.message);
  if (!match) return undefined;
  const [header, stamp = "", zone = "Z", host = "", identifier = "", pid] = match;
  // Otherwise this is any two words after a CI timestamp.
  if (!pid && identifier !== "kernel" && (zone === "Z" || !host)) return undefined;
  setTime(record, "date", dateTime(stamp), stamp);
  setSource(record, record.message.slice(header.length), host, identifier);
  return "journal-short-iso";
};

export const journalMonotonic: HeaderReader = (record) => {
  const match = MONOTONIC.exec(record.message);
  if (!match || (!match[4] && match[3] !== "kernel") || !match[2]) return undefined;
  setTime(record, "uptime", Number(match[1]), `${match[1]} s after boot`);
  setSource(record, record.message.slice(match[0].length), match[2], match[3] ?? "");
  return "journal-short-monotonic";
};

/** An entry of the json or export output, given by its fields. Returns the name of its format. */
export function setJournalFields(record: LogRecord, fields: Record<string, unknown>): string {
  const text = (name: string): string | undefined => {
    const value = fields[name];
    // A message with control characters comes as an array of bytes.
    if (Array.isArray(value) && value.every(Number.isInteger)) return Buffer.from(value).toString();
    return typeof value === "string" ? value : undefined;
  };
  const date = new Date(Math.floor(Number(text("__REALTIME_TIMESTAMP")) / 1e6) * 1000);
  if (!Number.isNaN(date.getTime())) setTime(record, "date", date.getTime() / 1000, date.toISOString());
  record.level = PRIORITY_LEVELS[Number(text("PRIORITY"))];
  const message = cleanLine(text("MESSAGE")?.trimEnd() ?? "");
  setSource(record, message, text("_HOSTNAME"), text("SYSLOG_IDENTIFIER") ?? text("_COMM") ?? "");
  record.line = { ...record.line, text: message, cues: ALL_CUES, isRaw: false };
  return fields.MESSAGE === null ? MESSAGES_LEFT_OUT : "journal-json";
}

function setSource(record: LogRecord, message: string, host: string | undefined, identifier: string): void {
  const about = identifier === "systemd" ? (ABOUT_UNIT.exec(message)?.[1] ?? describedUnit(message)) : undefined;
  record.kind = "log";
  record.message = message;
  record.host = host;
  record.unit = identifier === "docker" && !DAEMONS_OWN.test(message) ? "docker run" : unitName(about ?? identifier);
  record.aboutUnit = about !== undefined;
}

function describedUnit(message: string): string | undefined {
  const description = STEP_OF_DESCRIBED.exec(message)?.[1];
  return description && DESCRIBED_UNITS.find(([known]) => known.test(description))?.[1];
}

/** One name for a service and for the program that it runs: `docker.service` and `dockerd`, `k3s-agent` and `k3s`. */
export const unitName = cached((name) =>
  name.replace(/^snap\.|^\(|\)$|\.service$/g, "").replace(/(?<=docker)d$|(?<=^k3s|^rke2)-(server|agent)$/, ""),
);
