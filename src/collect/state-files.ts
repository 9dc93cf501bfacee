// Writes objects to a bundle, with no more of each than a diagnosis needs.
import { groupBy } from "../core/collections.ts";
import { type Api, byNamespace } from "./api.ts";
import { BUILT_IN, builtIn, type Kind, nameOf } from "./kinds.ts";
import { type ApiObject, type Container, isA, isReadyOrDone, keyOfObject, type Spec, subjectOf } from "./objects.ts";

/** With more namespaces than this, a kind goes in one file, to stay within the limit on an archive's members. */
const MAX_NAMESPACE_FILES = 200;
const NO_PODS = '{"apiVersion":"v1","kind":"PodList","items":[]}\n';
const CUSTOM_STATUS = ["conditions", "phase", "state", "health", "reason", "message", "observedGeneration"];

/** By path. The objects in `focus` keep their whole spec. */
export function stateFiles(objects: ApiObject[], focus: Set<ApiObject>, api: Api): Map<string, string> {
  const files = new Map<string, string>();
  for (const [kind, group] of groupBy(withoutRoutineEvents(objects), api.kindOf)) {
    const folder = `cluster-resources/${BUILT_IN.includes(kind) ? "" : "custom-resources/"}${nameOf(kind)}`;
    const places = byNamespace(group);
    for (const [namespace, members] of places) {
      const path = namespace && places.size <= MAX_NAMESPACE_FILES ? `${folder}/${namespace}.json` : `${folder}.json`;
      const items = members.map((each) =>
        JSON.stringify(trimmed(each, kind, focus.has(each)), null, focus.has(each) ? 2 : 0),
      );
      // The diagnosis takes a pod that is missing from a List to be gone, so only a complete set is written as a List.
      const isList = kind !== builtIn("Pod") || api.countOf(kind, namespace) === members.length;
      const text = isList ? `{"apiVersion":"v1","kind":"List","items":[\n${items.join(",\n")}\n]}` : items.join("\n");
      files.set(path, `${files.get(path) ?? ""}${text}\n`);
    }
  }
  // Events outlive their pods, and only a list shows that the last one is gone.
  for (const namespace of byNamespace(objects.filter(({ involvedObject }) => involvedObject?.kind === "Pod")).keys())
    if (api.countOf(builtIn("Pod"), namespace) === 0) files.set(`cluster-resources/pods/${namespace}.json`, NO_PODS);
  return files;
}

/** Drops the Normal events of healthy pods, which are most of a busy cluster's events. */
function withoutRoutineEvents(objects: ApiObject[]): ApiObject[] {
  const healthy = new Set(objects.filter((object) => isA("Pod")(object) && isReadyOrDone(object)).map(keyOfObject));
  for (const object of objects) if (object.type === "Warning") healthy.delete(subjectOf(object));
  return objects.filter((object) => object.type !== "Normal" || !healthy.has(subjectOf(object)));
}

function trimmed(object: ApiObject, kind: Kind, isInFocus: boolean): object {
  const { apiVersion, metadata, spec, status, data, binaryData } = object;
  const head = { apiVersion, kind: object.kind, metadata };
  if (!BUILT_IN.includes(kind)) {
    return {
      ...head,
      status: Object.fromEntries(Object.entries(status ?? {}).filter(([key]) => CUSTOM_STATUS.includes(key))),
    };
  }
  if (object.kind === "ConfigMap") return { ...head, keys: Object.keys({ ...data, ...binaryData }) };
  if (object.kind === "Node") return { ...object, status: { ...status, images: undefined } };
  if (!spec) return object;
  return { ...object, spec: isInFocus ? withoutValues(spec) : minimalSpec(spec) };
}

/** Drops the values of environment variables, because masking cannot recognise every secret among them. */
function withoutValues(spec: Spec): Spec {
  const bare = (containers?: Container[]) =>
    containers?.map((each) => ({ ...each, env: each.env?.map(({ name, valueFrom }) => ({ name, valueFrom })) }));
  const { template, jobTemplate } = spec;
  return {
    ...spec,
    containers: bare(spec.containers),
    initContainers: bare(spec.initContainers),
    ephemeralContainers: bare(spec.ephemeralContainers),
    template: template && { metadata: { labels: template.metadata?.labels }, spec: withoutValues(template.spec ?? {}) },
    jobTemplate: jobTemplate && { spec: withoutValues(jobTemplate.spec ?? {}) },
  };
}

function minimalSpec({ template, jobTemplate, ...spec }: Spec): Spec {
  if (!spec.containers) return spec;
  const brief = (containers?: Container[]) =>
    containers?.map(({ name, image, resources }) => ({ name, image, resources }));
  return {
    nodeName: spec.nodeName,
    initContainers: brief(spec.initContainers),
    containers: brief(spec.containers),
    volumes: spec.volumes?.filter(({ persistentVolumeClaim }) => persistentVolumeClaim),
  };
}
