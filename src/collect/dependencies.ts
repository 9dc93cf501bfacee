// What failing objects use: their claims, nodes and ConfigMaps, the cluster's network, and the Services that they dial.
import type { Api } from "./api.ts";
import { builtIn } from "./kinds.ts";
import { type ApiObject, containersOf, isA, isReadyOrDone, podSpecOf, selects } from "./objects.ts";

const MAX_CONFIG_MAPS = 50;
const MAX_SERVICES = 20;

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** Gets each `NAMESPACE/NAME` once. */
async function getAll(api: Api, kind: string, paths: string[]): Promise<ApiObject[]> {
  const found = distinct(paths).map((path) => {
    const [namespace, name = ""] = path.split("/");
    return api.get(builtIn(kind), namespace, name);
  });
  return (await Promise.all(found)).flat();
}

/** The nodes, volumes, storage classes and unready system pods behind these objects. An unscheduled pod brings every node. */
export async function infrastructureOf(objects: ApiObject[], api: Api): Promise<ApiObject[]> {
  const pods = objects.filter(isA("Pod"));
  const claims = objects.filter(isA("PersistentVolumeClaim"));
  const nodes = new Set(pods.map(({ spec }) => spec?.nodeName));
  const volumes = new Set(claims.flatMap(({ spec }) => spec?.volumeName ?? []));
  const isNeeded = ({ metadata, spec }: ApiObject): boolean =>
    metadata.labels?.["k8s-app"] === "kube-dns" ||
    (nodes.has(spec?.nodeName) && !!metadata.ownerReferences?.some(({ kind }) => kind === "DaemonSet"));
  const read = (isWanted: boolean, kind: string, namespace?: string) =>
    isWanted ? api.list(builtIn(kind), namespace) : [];
  const [allNodes, allVolumes, classes, system] = await Promise.all([
    read(pods.length > 0, "Node"),
    read(volumes.size > 0, "PersistentVolume"),
    read(claims.length > 0, "StorageClass"),
    read([...nodes].some(Boolean), "Pod", "kube-system"),
  ]);
  return [
    ...allNodes.filter(({ metadata }) => nodes.has(undefined) || nodes.has(metadata.name)),
    ...allVolumes.filter(({ metadata }) => volumes.has(metadata.name)),
    ...classes,
    ...system.filter((pod) => !isReadyOrDone(pod) && isNeeded(pod)),
  ];
}

export function configMapsOf(objects: ApiObject[], api: Api): Promise<ApiObject[]> {
  const paths = objects.flatMap((object) => {
    const spec = podSpecOf(object);
    const sources = spec.volumes?.flatMap((volume) => [volume, ...(volume.projected?.sources ?? [])]) ?? [];
    const references = [
      ...sources.map(({ configMap }) => configMap),
      ...containersOf(spec).flatMap(({ env = [], envFrom = [] }) => [
        ...env.map(({ valueFrom }) => valueFrom?.configMapKeyRef),
        ...envFrom.map(({ configMapRef }) => configMapRef),
      ]),
    ];
    // Every pod mounts the cluster's CA.
    const names = references.flatMap((each) => each?.name ?? []).filter((name) => name !== "kube-root-ca.crt");
    return names.map((name) => `${object.metadata.namespace}/${name}`);
  });
  return getAll(api, "ConfigMap", distinct(paths).slice(0, MAX_CONFIG_MAPS));
}

/** Text from an object's settings, events or logs, with the namespace in which a bare host name in it resolves. */
export interface NamespacedText {
  namespace?: string;
  text: string;
}

export function settingsOf(object: ApiObject): NamespacedText {
  const values = containersOf(podSpecOf(object)).flatMap(({ command = [], args = [], env = [] }) => [
    ...command,
    ...args,
    ...env.flatMap(({ name, value }) =>
      value && /HOST|ADDR|SERVER/i.test(name) ? [value, `//${value}`] : (value ?? []),
    ),
  ]);
  return { namespace: object.metadata.namespace, text: values.join("\n") };
}

const LABEL = String.raw`[a-z\d-]{1,63}`;
const FULL_NAME = new RegExp(String.raw`(?<![\w-])(${LABEL})\.(${LABEL})\.svc\b`, "g");
const HOST = /(?<=\/\/|@|lookup )[a-z\d][a-z\d.-]{0,127}|(?<![\w.-])[a-z\d][a-z\d.-]{0,127}(?=:\d)/g;

/** The Services whose addresses appear in the texts, each with its pods. `known` are the Services read so far. */
export async function servicesNamedIn(texts: NamespacedText[], known: ApiObject[], api: Api): Promise<ApiObject[][]> {
  const byAddress = new Map<string, string>();
  for (const { metadata, spec } of known) {
    const path = `${metadata.namespace}/${metadata.name}`;
    for (const address of [path, `${metadata.name}.${metadata.namespace}`, spec?.clusterIP ?? path])
      byAddress.set(address, path);
  }
  const paths = texts.flatMap(({ namespace, text }) => [
    ...[...text.matchAll(FULL_NAME)].map(([, name, place]) => `${place}/${name}`),
    ...(text.match(HOST) ?? []).flatMap((host) => byAddress.get(`${namespace}/${host}`) ?? byAddress.get(host) ?? []),
  ]);
  const wanted = distinct(paths).filter((path) => path !== "default/kubernetes");
  const services = await getAll(api, "Service", wanted.slice(0, MAX_SERVICES));
  return Promise.all(
    services.map(async (service) => {
      const pods = await api.list(builtIn("Pod"), service.metadata.namespace);
      return [service, ...pods.filter((pod) => selects(service, pod))];
    }),
  );
}
