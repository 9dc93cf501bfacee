// Runs the checks, and puts what each finds to the patterns as one more line about its object.
import { groupBy } from "../../core/collections.ts";
import { recordOf } from "../../formats/record.ts";
import { listKey } from "../../formats/snapshot.ts";
import type { Healths } from "../health/by-state.ts";
import type { Engine } from "../match/engine.ts";
import { analyse } from "../match/message.ts";
import type { Settings } from "../model.ts";
import type { InputObject } from "../objects/objects.ts";
import type { Workloads } from "../problems/workloads.ts";
import { type ScannedFile, snapshotAt } from "../scan/files.ts";
import { type Occurrence, occurrenceOf } from "../scan/occurrences.ts";
import { soleStream } from "../scan/streams.ts";
import { checkBudget, checkDeletion, checkProbes } from "./blockers.ts";
import type { Check, Cluster, Mismatch } from "./check.ts";
import { checkAutoscaler, checkClaim, checkIngress, checkWebhooks } from "./references.ts";
import { checkService } from "./service.ts";

export const STATE_CHECK = "State check: ";

const CHECKS = new Map<string, Check>(
  Object.entries({
    pod: checkProbes,
    service: checkService,
    ingress: checkIngress,
    persistentvolumeclaim: checkClaim,
    horizontalpodautoscaler: checkAutoscaler,
    poddisruptionbudget: checkBudget,
    validatingwebhookconfiguration: checkWebhooks,
    mutatingwebhookconfiguration: checkWebhooks,
  }),
);

interface Dependencies {
  files: ScannedFile[];
  healths: Healths;
  workloads: Workloads;
  engine: Engine;
}

/** Marks as failing the objects that a mismatch breaks. */
export function runChecks(objects: InputObject[], { files, healths, workloads, engine }: Dependencies): Occurrence[] {
  const byKind = groupBy(objects, ({ kind, namespace, state }) => state && listKey(kind, namespace));
  const listed = new Set(files.flatMap(({ snapshots }) => [...snapshots].flatMap((snapshot) => [...snapshot.listed])));
  const cluster: Cluster = {
    healths,
    workloads,
    ofKind: (kind, namespace) => byKind.get(listKey(kind, namespace)) ?? [],
    isListed: (kind, namespace) => listed.has(listKey(kind, namespace)),
  };
  return objects.flatMap((object) => {
    const { settings, state, kind } = object;
    if (!settings || !state) return [];
    const mismatch = checkDeletion(object, cluster) ?? CHECKS.get(kind)?.(object, cluster);
    if (!mismatch) return [];
    const { weight, says, at } = mismatch;
    const { isCollected, listed: lists } = snapshotAt(settings.file, settings.part);
    const wasAskedAbout = !isCollected && !lists.has(listKey(kind, object.namespace));
    const isFailing = healths.of(object).state === "failing";
    if (!isFailing && (weight === "explains" || (weight === "hints" && !wasAskedAbout))) return [];
    const line = at?.line ?? state.status?.line;
    if (!line) return [];
    if (!isFailing) healths.set(object, { state: "failing", says, lines: settings.file === state.file ? [line] : [] });
    return statementOf(object, settings, { ...mismatch, at: { value: "", line } }, engine);
  });
}

function statementOf(
  owner: InputObject,
  { file, part }: Settings,
  { statement, at, beside }: Mismatch & { at: object },
  engine: Engine,
): Occurrence {
  const record = { ...recordOf(at.line, part), kind: "state" as const, message: STATE_CHECK + statement };
  const [message, stream] = [analyse(engine, record.message), soleStream(owner)];
  const line = {
    file,
    record,
    above: undefined,
    message,
    stream,
    owner,
    isReport: true,
    lead: undefined,
    isError: false,
  };
  return { ...occurrenceOf(line), beside: beside && { file: beside[0].file, line: beside[1].line } };
}
