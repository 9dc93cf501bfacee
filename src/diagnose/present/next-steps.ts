// What to collect when the input does not settle the question: only what is missing, for that object, by name.
import { groupBy } from "../../core/collections.ts";
import type { Cause, InputSummary, Problem, Step, Verdict } from "../../core/diagnosis.ts";
import { MESSAGES_LEFT_OUT } from "../../formats/headers/journal.ts";
import { lineNumber } from "../../intake/lines/line.ts";
import { type InputObject, isKubernetesObject } from "../objects/objects.ts";
import type { Failure } from "../problems/failures.ts";
import type { FoundProblem } from "../problems/problem.ts";
import { snapshotAt } from "../scan/files.ts";
import { EXCERPT_LINES } from "../scan/interest.ts";
import type { Occurrence } from "../scan/occurrences.ts";
import { fitSteps, platformOf } from "./platform.ts";
import { fillStep, stepsFor } from "./steps.ts";
import { subjectValue } from "./subjects.ts";
import type { Context } from "./values/values.ts";

const MAX_STEPS = 5;

const COLLECT: Step[] = [
  {
    text: "Where kubectl reaches the cluster, this collects and diagnoses all of it.",
    command: "rootline diagnose --cluster",
  },
  { text: "For minikube, send the output of this command, or the file that --file writes.", command: "minikube logs" },
  {
    text: "For a pod that does not run, send its description.",
    command: "kubectl describe pod POD -n NAMESPACE",
    fillIn: ["POD", "NAMESPACE"],
  },
  {
    text: "For a node that does not come up, send its journal.",
    command: "journalctl -b --no-pager -u kubelet -u containerd",
  },
];
const EVENTS: Step = {
  text: "Send the cluster's recent events, which often name what is failing.",
  command: "kubectl get events -A --sort-by=.lastTimestamp",
};
const WHOLE_MESSAGES: Step = {
  text: "journalctl left its longest messages out of this JSON, and they may name the cause. Send it again with --all.",
  command: "journalctl -b --no-pager --all -o json",
};
const ON_THE_NODE: Step = {
  text: "On the node itself, this collects and diagnoses its units, journals and containers.",
  command: "rootline diagnose --host",
};
const VERBOSE: Step = {
  text: "Run the failing command again with its verbose or debug flag, and send all that it prints.",
};
/** The steps for an object cover these, and know whether they are needed. */
const ABOUT_THE_OBJECT = /^kubectl (?:logs|describe pod) (?!-l)/;

export function stepsForAll(
  problems: Problem[],
  verdict: Verdict,
  inputs: InputSummary[],
  objects: InputObject[],
): Step[] {
  const first = inputs.some(({ formats }) => formats.includes(MESSAGES_LEFT_OUT)) ? [WHOLE_MESSAGES] : [];
  if (problems.length > 0) return distinctSteps([...first, ...problems.flatMap(({ nextSteps }) => nextSteps)]);
  if (verdict === "no-log") return [{ text: whyNoLog(inputs) }, ...COLLECT];
  if (inputs.some(({ formats }) => formats.includes("rootline-collection")))
    return [{ text: "If something is broken, send the log of the part that is: a pod's is read only when it fails." }];
  const more = objects.some(isInBundle)
    ? []
    : [...(objects.some(({ hasEvents }) => hasEvents) ? [] : [EVENTS]), ...COLLECT];
  return [...first, { text: "If something is broken, send the log of the part that is." }, ...more];
}

export function stepsForProblem(problem: FoundProblem, cause: Cause | undefined, context: Context): Step[] {
  if (cause?.confidence === "high" || problem.because) return [];
  const { failures, causes, suspects, unexplainedSymptoms } = problem;
  const lines = [...causes.map(({ findings }) => findings[0]), ...suspects].map(({ occurrence }) => occurrence);
  const cut = lines.find(isCutOff);
  const steps = cut ? [uncutStep(cut)] : [];
  if (problem.owner?.kind === "apiserver") return [ON_THE_NODE];
  if (cause?.confidence === "medium") return steps;

  const member = failures.findLast(({ object }) => object.kind === "pod") ?? failures.at(-1) ?? failures[0];
  const missing = fitSteps(missingFor(member, problem), platformOf(lines[0], context.judge.facts));
  const fromSymptoms = [...groupBy(unexplainedSymptoms, ({ pattern }) => pattern)]
    .flatMap(([pattern, [first]]) => {
      const steps = pattern.nextSteps.filter(({ command = "" }) => !isCovered(command, member.object));
      return first && steps.length > 0 ? stepsFor(steps, first, context) : [];
    })
    .filter(({ command = "" }) => !isCovered(command, member.object))
    .map(({ destructive: _, ...step }) => step);
  const all = [...steps, ...missing, ...fromSymptoms];
  const byHand = distinctSteps(all.length > 0 ? all : furtherFor(member.object));
  const inOne = missing.length > 0 ? oneCommandFor(problem.owner ?? member.object) : undefined;
  return inOne ? [...byHand.slice(0, MAX_STEPS - 1), inOne] : byHand;
}

function oneCommandFor(object: InputObject): Step | undefined {
  if (object.kind === "node") return ON_THE_NODE;
  if (!isKubernetesObject(object) || !object.name || object.state?.file.bundle) return undefined;
  return stepFor(
    "Or let Rootline collect all of that through kubectl, and diagnose it.",
    "rootline diagnose --cluster {kind}/{name} -n {namespace}",
    object,
  );
}

function distinctSteps(steps: Step[]): Step[] {
  return [...groupBy(steps, ({ text, command }) => command ?? text).values()]
    .slice(0, MAX_STEPS)
    .flatMap((same) => same.slice(0, 1));
}

function isCovered(command: string, { kind, name }: InputObject): boolean {
  return kind === "pod"
    ? ABOUT_THE_OBJECT.test(command)
    : kind === "unit" && command.startsWith("journalctl") && command.endsWith(` ${name}`);
}

function stepFor(text: string, template: string, object: InputObject, container?: string): Step {
  const { kind, name, namespace, host, links } = object;
  const values = new Map(Object.entries({ kind, name, namespace, node: host ?? links?.node, container }));
  // With no namespace in the output, it is the one that the user's kubectl is in.
  const isScoped = namespace !== undefined || name === undefined;
  const command = isScoped ? template : template.replace(" -n {namespace}", "");
  return { ...fillStep({ text: "", command }, (key) => values.get(key)), text };
}

function missingFor({ object, health }: Failure, { stage }: FoundProblem): Step[] {
  const { kind, state, hasEvents, lastLines } = object;
  const step = (text: string, template: string, container?: string): Step => stepFor(text, template, object, container);
  const logs = [...(lastLines ?? [])].filter(([{ described }]) => !described);
  if (kind === "unit") {
    const hasJournal = logs.some(([, { file }]) => file.log.lines > EXCERPT_LINES);
    const text =
      "Send this unit's journal from its start: the first error, or the last before an exit, usually says why.";
    return hasJournal ? [] : [step(text, "journalctl -b --no-pager -l -u {name|UNIT}")];
  }
  if (kind === "host" && state)
    return [{ text: "Send the play's output from the task that failed: its `fatal:` line says why." }];
  if (kind === "container")
    return logs.length > 0
      ? []
      : [step("Send the container's log.", "sudo crictl logs $(sudo crictl ps -a -q --latest --name {name})")];
  if (!isKubernetesObject(object) || kind === "object") return [];

  const steps: Step[] = [];
  if (kind === "pod" && (stage === "run" || stage === "probe")) {
    const isRestarted = stage === "run" && !health.hasEnded;
    const hasRun = logs.some(
      ([{ source }]) => !isRestarted || source?.run !== 0 || health.reason === "CrashLoopBackOff",
    );
    const [container] = health.containers ?? [];
    const flags = `${container ? " -c {container}" : " --all-containers"}${isRestarted ? " --previous" : ""}`;
    const text =
      stage === "run"
        ? "Send the log of the run that failed; the reason is usually in its last lines."
        : "Send the pod's log, which may say what it waits for.";
    if (!hasRun) steps.push(step(text, `kubectl logs {name|POD} -n {namespace}${flags}`, container));
  }
  if (!state || state.form === "row" || !hasEvents) {
    const text = `Send the description of the ${kind}, with its state and events.`;
    steps.push(step(text, `kubectl describe {kind} {name}${kind === "node" ? "" : " -n {namespace}"}`));
  }
  if (/^(?:deployment|replicaset|statefulset|daemonset|job)$/.test(kind)) {
    const text = "Send its pods and the events around them, which say why a pod is missing or not ready.";
    steps.push(step(text, "kubectl get pods,events -n {namespace}"));
  }
  if (kind === "service")
    steps.push(
      step(
        "Send the pods with their labels, to compare with its selector.",
        "kubectl get pods -n {namespace} --show-labels",
      ),
    );
  if (kind === "node")
    steps.push(
      step(
        `Send the journal of ${object.name ?? "the node"}, from the node itself.`,
        "journalctl -b --no-pager -u kubelet -u containerd",
      ),
    );
  return steps;
}

function isInBundle({ state }: InputObject): boolean {
  return state !== undefined && snapshotAt(state.file, state.part).isCollected;
}

/** For when all that is usual was sent. */
function furtherFor(object: InputObject): Step[] {
  if (object.kind === "unit")
    return [
      {
        text: "Send the whole journal of this boot, since the reason may be another program's.",
        command: "journalctl -b --no-pager -l",
      },
    ];
  if (!isKubernetesObject(object) || !object.name) return [VERBOSE, EVENTS];
  if (isInBundle(object))
    return [{ text: "The bundle holds all that is usually needed. Raise the program's log level, and collect again." }];
  const text = "Send what stands around it, since the reason may be in something that it uses.";
  return [stepFor(text, "kubectl get all,endpoints,pvc,events -n {namespace}", object)];
}

function whyNoLog(inputs: InputSummary[]): string {
  if (inputs.some(({ skipped }) => skipped === "image"))
    return "This is a screenshot, which cannot be read. Send the text itself.";
  if (inputs.length > 0 && inputs.every(({ skipped }) => skipped))
    return "This is a binary file. Send the log as text.";
  if (inputs.some(({ formats }) => formats.includes("transcript")))
    return "This is a command, not its output. Run it, and send what it prints or the file that it writes.";
  if (inputs.every(({ lines }) => lines === 0))
    return "The input is empty. Send the output of the command that failed.";
  return "This holds no program's output. Send the output of the command that failed, as text.";
}

/** A pager ends a long line with `>`, and systemctl shortens it with `...`. */
function isCutOff({ record }: Occurrence): boolean {
  const text = record.line.text.trimEnd();
  if (record.unit === undefined) return false;
  return text.endsWith(">") ? !text.slice(-40).includes("<") : /\S(?:\.\.\.|…)\S{1,12}$/.test(text.slice(-20));
}

function uncutStep(occurrence: Occurrence): Step {
  const text = `Line ${lineNumber(occurrence.record.line)} was cut off at the edge of the screen, and its end may name the cause. Send the whole lines.`;
  return fillStep({ text, command: "journalctl -b --no-pager -l -u {unit|UNIT}" }, (name) =>
    subjectValue(occurrence, name),
  );
}
