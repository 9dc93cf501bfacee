// What a line's placeholders stand for. A wrong value is worse than a gap, so where two would fit there is none.
import type { Lookup } from "../../../catalog/placeholders.ts";
import type { ValueName } from "../../../catalog/value-names.ts";
import type { Captures } from "../../../core/regex.ts";
import { redactText } from "../../../intake/redact/index.ts";
import type { Assessment } from "../../assess.ts";
import { leadOf } from "../../causes/scope.ts";
import type { InputObject } from "../../objects/objects.ts";
import { CONTROLLERS } from "../../problems/workloads.ts";
import type { Occurrence } from "../../scan/occurrences.ts";
import { safeValue } from "../evidence.ts";
import { subjectValue } from "../subjects.ts";
import { mentionsIn, partsOfImage } from "./mentions.ts";
import { nodeValuesOf, taintIn } from "./nodes.ts";
import { containerOf, only, requestOf, specsOf, workloadOf } from "./pod.ts";
import { twice } from "./quantities.ts";

export type Context = Pick<Assessment, "judge" | "workloads" | "objects">;

/** A line, with the others that bear it out. */
interface Source {
  occurrence: Occurrence;
  others: Occurrence[];
  captures: Captures;
}

type Values = Partial<Record<ValueName | "pod" | "namespace" | "node", string>>;

/** A builder or a controller logs this of an image that is not its own. */
const ABOUT_A_PULL = /\b(?:pull(?:ing)?|manifest unknown|toomanyrequests)\b|\/v2\//i;

/** A capture comes first, then a fact, so that a team's own names keep their meaning. */
export function lookupFor(source: Source, context: Context): Lookup {
  const { occurrence, others, captures } = source;
  let values: Record<string, string | undefined> | undefined;
  return (name) => {
    const captured = Object.hasOwn(captures, name) ? captures[name] : subjectValue(occurrence, name);
    if (captured) return safeValue(captured, [occurrence, ...others]);
    const fact = context.judge.facts.near(name, occurrence);
    if (fact) return safeValue(fact.value, [fact.occurrence]);
    values ??= valuesOf(source, context);
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return value && safeValue(redactText(value), [occurrence, leadOf(occurrence), ...others]);
  };
}

function valuesOf(source: Source, { workloads, objects }: Context): Values {
  const { occurrence, captures } = source;
  const { owner } = occurrence;
  const said = saidBy(source);
  const own = (kind: string): string | undefined => (owner.kind === kind ? owner.name : undefined);
  const namespace = owner.namespace ?? said.namespace ?? occurrence.record.part.snapshot.command?.namespace;

  // What a pod's log names may lie in any namespace.
  const reportedIn = occurrence.isReport || !owner.namespace ? namespace : undefined;
  if (!occurrence.isReport && ABOUT_A_PULL.test(occurrence.message.text) && owner.kind === "pod")
    return { ...said, ...imageValues(captures.image ?? said["image.name"], captures) };

  const pod = podOf(owner, captures.pod ?? said.pod, namespace, workloads);
  const workload = workloadOf(pod ?? owner, workloads);
  const holder = [pod, owner, workload].find((each) => specsOf(each).length > 0);
  const specs = specsOf(holder);
  const container = said["container.name"] ?? containerOf(occurrence, specs) ?? inEventsOf(owner, "container.name");
  const spec = specs.find(({ name }) => name === container);
  const image = captures.image ?? said["image.name"] ?? spec?.image ?? inEventsOf(owner, "image.name");
  const account = holder?.links?.resources?.account;
  const { labels, claims, node } = pod?.links ?? {};
  const isOfHelm = occurrence.isReport && labels?.["app.kubernetes.io/managed-by"] === "Helm";
  const selector = Object.entries(workload?.links?.selector ?? {});
  const captured = /^([\w.-]+)(?::(\d+))?$/.exec(captures.address ?? "");
  const probe = /\b(Liveness|Readiness|Startup) probe /.exec(occurrence.message.text)?.[1];
  const [memory, storage] = [spec?.limits.memory, spec?.limits["ephemeral-storage"]];
  const taint = /taint/i.test(occurrence.message.text) && taintIn(objects, captures.taint);

  // Not spread into one literal, which V8 would build field by field with a new hidden class for each.
  return Object.assign({}, said, nodeValuesOf(objects), taint, imageValues(image, captures), {
    pod: pod?.name,
    namespace,
    node: said["node.name"] ?? node,
    "node.name": own("node") ?? said["node.name"] ?? node,
    // Kubernetes sets its own labels by what a node is, so they are not for the user to add.
    "pod.nodeSelector": only(
      holder?.links?.resources?.nodeSelector?.filter((pair) => !/(?:kubernetes|k8s)\.io\//.test(pair)),
    ),
    "pod.probePort": only(pod?.settings?.spec.probePort?.map(({ value }) => value))?.match(/^\d+$/)?.[0],
    "address.host": said["address.host"] ?? captured?.[1],
    "address.port": said["address.host"] ? said["address.port"] : captured?.[2],
    "workload.ref": workload && `${workload.kind}/${workload.name}`,
    "workload.name": workload?.name,
    "workload.selector": selector.length > 0 ? selector.map((pair) => pair.join("=")).join(",") : undefined,
    "container.name": container,
    "container.probe": probe && `${probe.toLowerCase()}Probe`,
    "container.memoryLimit": memory,
    "container.twiceMemoryLimit": twice(memory),
    "container.storageLimit": storage,
    "container.twiceStorageLimit": twice(storage),
    "pod.cpuRequest": requestOf(specs, "cpu"),
    "pod.memoryRequest": requestOf(specs, "memory"),
    "program.path": captures.file ?? said["program.path"],
    "ingress.name": own("ingress") ?? said["ingress.name"],
    "ingress.namespace": own("ingress") ? namespace : said["ingress.namespace"],
    "hpa.name": own("horizontalpodautoscaler"),
    "account.name": said["account.name"] ?? account,
    "account.namespace": said["account.namespace"] ?? namespace,
    "claim.name": own("persistentvolumeclaim") ?? said["claim.name"] ?? only(claims),
    "volume.name": own("persistentvolume") ?? said["volume.name"],
    "object.namespace": said["object.namespace"] ?? reportedIn,
    "helm.namespace": reportedIn,
    "helm.release": said["helm.release"] ?? (isOfHelm ? labels["app.kubernetes.io/instance"] : undefined),
  } satisfies Values);
}

function imageValues(image: string | undefined, captures: Captures): Values {
  const parts = image ? partsOfImage(image) : undefined;
  return {
    "image.name": image,
    "image.repository": parts?.repository,
    "image.registry": captures.registry ?? parts?.registry,
  };
}

/** The line's own words come first, then those of the rest of its message, then the command that was typed. */
function saidBy({ occurrence, others }: Source): ReturnType<typeof mentionsIn> {
  const lead = leadOf(occurrence);
  const lines = [occurrence, lead, ...others.filter((other) => leadOf(other) === lead)];
  const typed = occurrence.record.part.snapshot.command?.typed;
  const texts = [...new Set(lines)].map(({ message }) => message.text);
  const found = [...texts, redactText(typed ?? "")].flatMap((text) => Object.entries(mentionsIn(text)));
  return Object.fromEntries(found.filter(([, value]) => value).reverse());
}

function inEventsOf(owner: InputObject, name: ValueName): string | undefined {
  const reports = owner.kind === "pod" || owner.kind === "object" ? [...(owner.latest?.values() ?? [])] : [];
  return only(
    reports.map(({ isReport, isTextEvicted, message }) =>
      isReport && !isTextEvicted ? mentionsIn(message.text)[name] : undefined,
    ),
  );
}

function podOf(
  owner: InputObject,
  named: string | undefined,
  namespace: string | undefined,
  workloads: Context["workloads"],
): InputObject | undefined {
  if (owner.kind === "pod" && (owner.name || !named)) return owner;
  if (named) return { id: 0, kind: "pod", name: named, namespace, host: undefined };
  const members = CONTROLLERS.has(owner.kind) ? workloads.membersOf(owner) : [];
  return members.find(({ kind, state }) => kind === "pod" && state?.health.state === "failing");
}
