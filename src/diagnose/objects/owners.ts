// Which object wrote a line, and which it is about.
import type { LogRecord, Part, Subject } from "../../formats/record.ts";
import type { ScannedFile } from "../scan/files.ts";
import type { InputObject, Objects } from "./objects.ts";

/** kubectl's answer to a question that was put wrongly, or too early. */
export const REFUSED_QUESTION =
  /^Error from server \((?:BadRequest|NotFound)\)(?!.*error when)|^unable to retrieve container logs|^Request log error|^error: (?:the server doesn't have a resource type|unknown (?:flag|command)|a container name must be|container \S+ is not valid)/;
const KUBECTL_ERROR = /^(?:Error from server|The connection to the server|Unable to connect to the server)/;

export function writerOf(record: LogRecord, file: ScannedFile, objects: Objects): InputObject {
  const { part, unit, host, subject } = record;
  const { source, snapshot, attempt } = part;
  if (source?.kind === "container") return objects.at(part, source);
  if (source && source.kind !== "unit") return objects.named(source);
  if (subject && unit === subject.name) return objectOf(subject, part, objects);
  if (unit === "kernel" || (host !== undefined && !unit)) return objects.named({ kind: "host", name: host });
  if (unit || source) return objects.named({ kind: "unit", name: unit ?? source?.name }, host);
  if (attempt) return objects.at(attempt, { kind: "command", name: attempt.program });
  const { command } = snapshot;
  if (command && !command.isInspection) return objects.at(command, { kind: "command", name: command.program });
  return objects.at(file.log, { kind: "output", name: file.log.name });
}

/** kubectl's own errors stand where the log or the table would have. */
export function kubectlThatWrote({ message, part, level, host }: LogRecord, objects: Objects): InputObject | undefined {
  const { command } = part.snapshot;
  if (host !== undefined || part.attempt || (command && !command.isInspection)) return undefined;
  const isAsked = command?.program === "kubectl";
  const isOwn =
    isAsked && (KUBECTL_ERROR.test(message) || (level === "fatal" && !part.source && part.id === part.bundle));
  const place = command ?? part.snapshot;
  return isOwn || REFUSED_QUESTION.test(message) ? objects.at(place, { kind: "command", name: "kubectl" }) : undefined;
}

/** A description's object is known by its place until its kind and name are certain. */
export function objectOf(subject: Subject, part: Part, objects: Objects): InputObject {
  const isCertain = subject.name !== undefined && subject.kind !== "object";
  if (subject !== part.described || (isCertain && !part.isProvisional)) return objects.named(subject);
  part.isProvisional = true;
  return objects.at(subject, subject);
}
