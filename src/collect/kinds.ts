// The kinds of object that are collected. No Secret is among them.

export interface Kind {
  kind: string;
  /** Its name in the API's paths. */
  plural: string;
  apiVersion: string;
  isNamespaced: boolean;
}

function kindsIn(apiVersion: string, isNamespaced: boolean, names: string[]): Kind[] {
  return names.map((kind) => {
    const plural = kind.toLowerCase().replace(/ss$/, "sse").replace(/s?$/, "s");
    return { kind, plural, apiVersion, isNamespaced };
  });
}

/** Listed on every run, the most useful first, since time may run out. */
export const STATE: Kind[] = [
  ...kindsIn("v1", true, ["Pod", "Event"]),
  ...kindsIn("v1", false, ["Node"]),
  ...kindsIn("apps/v1", true, ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"]),
  ...kindsIn("batch/v1", true, ["Job", "CronJob"]),
  ...kindsIn("v1", true, ["Service", "Endpoints", "PersistentVolumeClaim", "ResourceQuota", "ReplicationController"]),
  ...kindsIn("networking.k8s.io/v1", true, ["Ingress"]),
  ...kindsIn("autoscaling/v2", true, ["HorizontalPodAutoscaler"]),
  ...kindsIn("policy/v1", true, ["PodDisruptionBudget"]),
  ...kindsIn("v1", false, ["Namespace", "PersistentVolume"]),
  ...kindsIn("storage.k8s.io/v1", false, ["StorageClass"]),
  ...kindsIn("apiregistration.k8s.io/v1", false, ["APIService"]),
];

/** A ConfigMap is read only when a failing object uses it. */
export const BUILT_IN: Kind[] = [...STATE, ...kindsIn("v1", true, ["ConfigMap"])];

export const DEFINITIONS = kindsIn("apiextensions.k8s.io/v1", false, ["CustomResourceDefinition"])[0] as Kind;

export function builtIn(name: string): Kind {
  const found = BUILT_IN.find(({ kind }) => kind === name);
  if (!found) throw new Error(`${name} is not collected.`);
  return found;
}

export const groupOf = ({ apiVersion }: Kind): string => apiVersion.split("/").slice(0, -1).join();

/** `pods`, or `certificates.cert-manager.io`. */
export function nameOf(kind: Kind): string {
  return BUILT_IN.includes(kind) || !groupOf(kind) ? kind.plural : `${kind.plural}.${groupOf(kind)}`;
}

export function pathOf({ apiVersion, plural, isNamespaced }: Kind, namespace?: string, name?: string): string {
  const place = isNamespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  const object = name ? `/${encodeURIComponent(name)}` : "";
  return `${apiVersion.includes("/") ? "/apis" : "/api"}/${apiVersion}${place}/${plural}${object}`;
}
