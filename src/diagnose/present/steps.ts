// A pattern's steps as the user reads them: chosen by the facts, fitted to the workload, and filled in.
import { fillCommand, fillText, gapsIn, type Lookup } from "../../catalog/placeholders.ts";
import type { Condition } from "../../catalog/schema.ts";
import type { Fix, Step } from "../../core/diagnosis.ts";
import { MASK } from "../../intake/redact/span.ts";
import type { Finding } from "../causes/findings.ts";
import { fitSteps, noFixFor, platformOf } from "./platform.ts";
import { type Context, lookupFor } from "./values/values.ts";

const WORKLOAD = /\{workload\.ref\|[^{}]*\}/;
const OF_ONE_KIND = /\b(deployment|statefulset)[ /]\{workload\.name\|/;
const EDITS_TEMPLATE = /^kubectl (?:set|patch|edit) /;

export function lookupOf({ occurrence, support, captures }: Finding, context: Context): Lookup {
  let lookup: Lookup | undefined;
  // Each step asks again, and each answer is masked.
  const known = new Map<string, string | undefined>();
  return (name) => {
    lookup ??= lookupFor({ occurrence, others: support.map((each) => each.occurrence), captures: captures() }, context);
    if (!known.has(name)) known.set(name, lookup(name));
    return known.get(name);
  };
}

export function fillStep({ text, command }: Step, lookup: Lookup): Step {
  // A value that was masked or cut short reads well enough in a sentence, but would not run.
  const whole: Lookup = (name) => {
    const value = lookup(name);
    return value?.includes(MASK) || value?.endsWith("…") ? undefined : value;
  };
  const fillIn = gapsIn(command ?? "", whole);
  return {
    text: fillText(text, lookup),
    command: command && fillCommand(command, whole),
    ...(fillIn.length > 0 && { fillIn }),
  };
}

/** The steps that the facts do not contradict; when they contradict all, all, since some advice is better than none. */
export function stepsFor(
  steps: (Fix & { when?: Condition[] })[],
  finding: Finding,
  context: Context,
  lookup: Lookup = lookupOf(finding, context),
): Fix[] {
  const { pattern, occurrence } = finding;
  const { judge } = context;
  const allowed = steps.filter(({ when = [] }) => judge.all(when, finding).holds !== false);
  const chosen = allowed.length > 0 ? allowed : steps;
  // A pattern about one tool is itself the sign that the tool is in use.
  const { distribution, engine } = pattern.isTeams ? {} : platformOf(occurrence, judge.facts);
  const name = `${pattern.area} ${pattern.id}`;
  const platform = {
    distribution: /kubeadm|minikube|^local /.test(name) ? undefined : distribution,
    engine: /docker|podman|minikube|^local /.test(name) ? undefined : engine,
  };
  const isUnscoped = !pattern.isTeams && occurrence.record.part.snapshot.command?.isUnscoped && !lookup("namespace");
  const fitting = fitSteps(chosen, platform)
    .flatMap((step) => forWorkload(step, lookup))
    .map((step) => (isUnscoped && occurrence.owner.kind === "pod" ? inCurrentNamespace(step) : step));
  if (fitting.length === 0 && steps === pattern.fixes) return [noFixFor(platform)];
  // A command that was rewritten for this platform or workload is not the one that passed.
  const isAsWritten = ({ command }: Fix): boolean => steps.some((step) => step.command === command);
  return fitting.map((step) => ({
    ...fillStep(step, lookup),
    ...(step.destructive && { destructive: true }),
    ...(step.passedOn && isAsWritten(step) && { passedOn: step.passedOn }),
  }));
}

/** The user found the pod without naming a namespace, so it is the one that their kubectl is in. */
function inCurrentNamespace(step: Fix): Fix {
  return { ...step, command: step.command?.replaceAll(" -n {namespace|NAMESPACE}", "") };
}

/** A Deployment's strategy is no StatefulSet's, and the spec of a pod or a Job cannot be changed in place. */
function forWorkload(step: Fix, lookup: Lookup): Fix[] {
  const { text, command = "" } = step;
  const wanted = OF_ONE_KIND.exec(command)?.[1];
  if (!wanted && !WORKLOAD.test(command)) return [step];
  const kind = lookup("workload.ref")?.split("/")[0];
  if (wanted) return kind && kind !== wanted ? [] : [step];
  if (!kind || !/^(?:pod|job|cronjob|daemonset)$/.test(kind)) return [step];
  if (command.startsWith("kubectl scale ")) return [{ ...step, command: undefined }];
  const [sets, patches] = [command.startsWith("kubectl set "), command.startsWith("kubectl patch ")];
  if (kind === "daemonset" || (kind === "cronjob" && !patches)) return [step];
  if (!EDITS_TEMPLATE.test(command)) return [{ ...step, command: undefined }];
  if (kind === "cronjob")
    return [{ ...step, command: command.replace(/'\{"spec":(.*)\}'/, `'{"spec":{"jobTemplate":{"spec":$1}}}'`) }];
  const inManifest = `${text} {workload.ref} cannot be changed in place: change its manifest, and create it again.`;
  const forKind = kind === "pod" ? command.replace(/'\{"spec":\{"template":(.*)\}\}'/, "'$1'") : command;
  const local = forKind.replace(WORKLOAD, "--local -o yaml -f MANIFEST").replace(/ -n \{namespace\|\w+\}/, "");
  return [{ ...step, text: inManifest, command: sets || patches ? local : undefined }];
}
