// In a large input, most of the lines that match anything are a pod's routine: it was scheduled, pulled its image, is ready.
// They matter only if the pod turns out to fail, so they wait in a queue, and little is kept of those that leave it.
import { outlastsState } from "../health/error-lines.ts";
import type { InputObject, MatchedLine, Occurrence, Success } from "../model.ts";
import { resolved } from "../objects/objects.ts";
import { isFailureHit, isFatalHit } from "./interest.ts";
import { evictText, momentOf, type Occurrences, occurrenceOf } from "./occurrences.ts";

/** Far longer than a description, so a pod's state is known by the time that its lines leave. */
const QUEUE_LENGTH = 1024;
const MAX_MODELS = 32;

export interface Routine {
  /** Returns false for a line that must be kept as any other. */
  take(line: MatchedLine): boolean;
  /** The input has been read: keeps the lines that still wait. */
  end(): void;
  /** The successes that were put aside, of the pods that fail or have an error among these. */
  successesFor(occurrences: Occurrence[]): Occurrence[];
}

export function createRoutine(occurrences: Occurrences): Routine {
  const queue = new Array<MatchedLine | undefined>(QUEUE_LENGTH);
  let next = 0;
  const pods: InputObject[] = [];
  /** Each stands for the successes of many pods. The newest is first. */
  const models: Occurrence[] = [];

  function settle(line: MatchedLine, isRecent: boolean): void {
    const { state, latest } = line.owner;
    // The pod's own description shows it to be plainly well.
    const isAnswered = state && !state.status && state.part === line.record.part;
    if (isAnswered && !(line.isError && outlastsState(occurrenceOf(line)))) return;
    if (isRecent || line.isError || state?.status || latest?.size) occurrences.keep(line);
    else if (line.isTelling) putAside(line);
  }

  function modelFor(line: MatchedLine): Occurrence {
    const known = models.find((model) => isAlike(model, line));
    if (known) return known;
    const model = { ...occurrenceOf(line), count: 1 };
    evictText(model, model);
    if (models.unshift(model) > MAX_MODELS) models.pop();
    return model;
  }

  /** Only the latest of each category. */
  function putAside(line: MatchedLine): void {
    const { owner, record, category } = line;
    const { time, clock } = record;
    if (!owner.successes) pods.push(owner);
    let known = owner.successes;
    while (known && known.category !== category) known = known.next;
    if (known && known.model.record.clock === clock && (known.time ?? 0) > (time ?? 0)) return;
    const success = {
      category,
      model: modelFor(line),
      number: record.line.number,
      time,
      next: known ? known.next : owner.successes,
    };
    if (known) Object.assign(known, success);
    else owner.successes = success;
  }

  return {
    take(line) {
      if (!isRoutine(line) || !occurrences.isCrowded(line.category)) return false;
      const oldest = queue[next];
      queue[next] = line;
      next = (next + 1) % QUEUE_LENGTH;
      if (oldest) settle(oldest, false);
      return true;
    },
    end() {
      for (const line of [...queue.slice(next), ...queue.slice(0, next)]) if (line) settle(line, true);
    },
    successesFor(all) {
      const failures =
        pods.length > 0 ? all.filter(({ isError, message }) => isError || message.hits.some(isFailureHit)) : [];
      const failing = new Set(failures.map(({ owner }) => resolved(owner)));
      const successes: Occurrence[] = [];
      for (const pod of pods) {
        if (!failing.has(resolved(pod)) && !resolved(pod).state?.status) continue;
        for (let each = pod.successes; each; each = each.next) successes.push(restored(each, pod));
      }
      return successes;
    },
  };
}

/** A warning in a description counts too, since its pod may well have got past it. A success that clears others' errors does not. */
function isRoutine({ owner, isReport, isError, record, message }: MatchedLine): boolean {
  if (!isReport || owner.kind !== "pod" || record.level === "fatal" || message.hits.some(isFatalHit)) return false;
  if (isError) return record.kind === "event" && record.subject === record.part.described;
  return message.hits.every(({ watch }) => watch.patterns.every(({ pattern }) => pattern.clears?.within === "subject"));
}

function isAlike(model: Occurrence, { stream, file, record, message }: MatchedLine): boolean {
  const { kind, clock } = model.record;
  const isSameSource = model.stream === stream && model.file === file && kind === record.kind && clock === record.clock;
  const { hits } = model.message;
  return (
    isSameSource &&
    hits.length === message.hits.length &&
    hits.every(({ watch }, i) => watch === message.hits[i]?.watch)
  );
}

function restored({ model, number, time }: Success, owner: InputObject): Occurrence {
  const record = { ...model.record, line: { ...model.record.line, number }, head: number, time, stamp: undefined };
  const moment = momentOf(record, model.file);
  return { ...model, record, owner, first: moment, last: moment, end: moment.position };
}
