// API objects, by the fields that collecting looks at. The API server has validated them against their kinds.
import { groupBy } from "../core/collections.ts";

export type Labels = Record<string, string>;

export interface Container {
  name: string;
  image?: string;
  command?: string[];
  args?: string[];
  resources?: object;
  env?: { name: string; value?: string; valueFrom?: { configMapKeyRef?: { name?: string } } }[];
  envFrom?: { configMapRef?: { name?: string } }[];
}

export interface ContainerStatus {
  name: string;
  ready?: boolean;
  restartCount?: number;
  state?: { running?: object; terminated?: { exitCode?: number } };
  lastState?: { terminated?: object };
}

export interface Spec {
  nodeName?: string;
  containers?: Container[];
  initContainers?: Container[];
  ephemeralContainers?: Container[];
  volumes?: {
    configMap?: { name?: string };
    projected?: { sources?: { configMap?: { name?: string } }[] };
    persistentVolumeClaim?: { claimName?: string };
  }[];
  template?: { metadata?: { labels?: Labels }; spec?: Spec };
  jobTemplate?: { spec?: Spec };
  /** Read only for a Service, whose selector is a plain map of labels. */
  selector?: Labels;
  clusterIP?: string;
  volumeName?: string;
  storageClassName?: string;
  scaleTargetRef?: { kind?: string; name?: string };
}

export interface ApiObject {
  apiVersion: string;
  kind: string;
  metadata: {
    name: string;
    namespace?: string;
    uid?: string;
    labels?: Labels;
    ownerReferences?: { kind?: string; uid?: string }[];
    annotations?: Labels;
    managedFields?: unknown;
  };
  spec?: Spec;
  status?: {
    phase?: string;
    conditions?: { type?: string; status?: string }[];
    containerStatuses?: ContainerStatus[];
    initContainerStatuses?: ContainerStatus[];
    images?: unknown;
  };
  /** Of an event. */
  type?: string;
  message?: string;
  involvedObject?: { kind?: string; name?: string; namespace?: string };
  /** Of a ConfigMap. */
  data?: object;
  binaryData?: object;
}

export const keyOf = (kind = "", namespace = "", name = ""): string => `${kind.toLowerCase()}/${namespace}/${name}`;
export const keyOfObject = ({ kind, metadata }: ApiObject): string => keyOf(kind, metadata.namespace, metadata.name);

export const isA =
  (kind: string) =>
  (object: ApiObject): boolean =>
    object.kind === kind && /^(?:v1|[a-z]+\/\w+|[\w.]+\.k8s\.io\/\w+)$/.test(object.apiVersion);

/** The key of the object that an event is about. Some of a node's events name a namespace, which is ignored. */
export function subjectOf({ involvedObject: { kind, namespace, name } = {} }: ApiObject): string {
  return keyOf(kind, kind === "Node" ? "" : namespace, name);
}

export function isReadyOrDone({ status }: ApiObject): boolean {
  return status?.phase === "Succeeded" || !!status?.conditions?.some((c) => c.type === "Ready" && c.status === "True");
}

export function selects({ spec, metadata }: ApiObject, pod: ApiObject): boolean {
  const wanted = Object.entries(spec?.selector ?? {});
  const { namespace, labels = {} } = pod.metadata;
  return namespace === metadata.namespace && wanted.length > 0 && wanted.every(([key, is]) => labels[key] === is);
}

/** A pod's own spec, or that of the pods that a workload makes. */
export function podSpecOf({ spec }: ApiObject): Spec {
  return (spec?.jobTemplate?.spec ?? spec)?.template?.spec ?? spec ?? {};
}

export const containersOf = ({ initContainers = [], containers = [] }: Spec): Container[] => [
  ...initContainers,
  ...containers,
];

/** Gives a function that adds to some owners everything that they own, at any depth. */
export function createOwnerTree(all: ApiObject[]): (owners: ApiObject[]) => ApiObject[] {
  const children = groupBy(all, ({ metadata }) => metadata.ownerReferences?.[0]?.uid);
  return (owners) => {
    const family = new Set(owners);
    for (const member of family) for (const child of children.get(member.metadata.uid ?? "") ?? []) family.add(child);
    return [...family];
  };
}
