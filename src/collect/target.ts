// `TYPE/NAME`: one object, with its pods and the objects related to them.
import { UsageError } from "../core/errors.ts";
import { kindOf } from "../formats/kubectl/kinds.ts";
import type { Api } from "./api.ts";
import { builtIn, type Kind, nameOf } from "./kinds.ts";
import { type ApiObject, createOwnerTree, isA, keyOf, keyOfObject, selects } from "./objects.ts";

export interface Target {
  type: string;
  name: string;
}

export function parseTarget(text: string): Target {
  const [, type, name] = /^([a-z][\w.-]*)\/(\w[\w.:@-]*)$/i.exec(text) ?? [];
  if (!type || !name) throw new UsageError(`${JSON.stringify(text)} is not a TYPE/NAME, such as deploy/checkout.`);
  if (kindOf(type) === "secret") throw new UsageError("Rootline never reads a Secret. Name the workload that uses it.");
  return { type, name };
}

/** Every object of that name in these namespaces, where `undefined` stands for all of them. */
export async function findTarget(
  api: Api,
  kind: Kind,
  name: string,
  namespaces: (string | undefined)[],
): Promise<ApiObject[]> {
  const places = kind.isNamespaced ? namespaces : [undefined];
  const listings = await Promise.all(places.map((place) => api.tryList(kind, place, `metadata.name=${name}`)));
  const unread = listings.find((listing) => listing.unread)?.unread;
  if (unread) throw new UsageError(`Could not read ${unread.what} (${unread.why}). ${unread.detail?.trim() ?? ""}`);
  const found = listings.flatMap(({ objects }) => objects);
  if (found.length > 0) return found;
  const where = kind.isNamespaced ? ` in ${namespaces.map((each) => each ?? "any namespace").join(" or ")}` : "";
  throw new UsageError(`There is no ${JSON.stringify(name)} among the ${nameOf(kind)}${where}.`);
}

/** The targets, the pods that they own, select or serve, those pods' owners, and the Services in front of them. */
export async function relatedTo(targets: ApiObject[], state: ApiObject[], api: Api): Promise<ApiObject[]> {
  const onNodes = targets
    .filter(isA("Node"))
    .map(({ metadata }) => api.list(builtIn("Pod"), undefined, `spec.nodeName=${metadata.name}`));
  const scaled = targets.map(scaleTargetOf);
  const family = createOwnerTree(state)([...targets, ...state.filter((each) => scaled.includes(keyOfObject(each)))]);

  const services = state.filter(isA("Service"));
  const named = services.filter((service) => targets.some((target) => isOrRoutesTo(target, service)));
  const claims = targets.filter(isA("PersistentVolumeClaim")).map(keyOfObject);
  const served = state
    .filter(isA("Pod"))
    .filter((pod) => named.some((each) => selects(each, pod)) || claimsOf(pod).some((key) => claims.includes(key)));
  const members = new Set([...family, ...named, ...served, ...(await Promise.all(onNodes)).flat()]);

  const byUid = new Map(state.map((object) => [object.metadata.uid, object]));
  // A pod that is the target comes without its owner, whose health could not be judged from that one pod.
  for (const member of targets.some(isA("Pod")) ? [] : members) {
    for (const { uid } of member.metadata.ownerReferences ?? []) members.add(byUid.get(uid) ?? member);
  }
  const pods = [...members].filter(isA("Pod"));
  const keys = new Set([...members].map(keyOfObject));
  return [
    ...members,
    ...services.filter((service) => pods.some((pod) => selects(service, pod))),
    ...state.filter(isA("ResourceQuota")),
    ...state.filter((object) => keys.has(scaleTargetOf(object))),
  ];
}

/** The key of the workload that an autoscaler scales. */
const scaleTargetOf = ({ metadata, spec }: ApiObject): string =>
  keyOf(spec?.scaleTargetRef?.kind, metadata.namespace, spec?.scaleTargetRef?.name);

function isOrRoutesTo(target: ApiObject, service: ApiObject): boolean {
  if (target.metadata.namespace !== service.metadata.namespace) return false;
  if (isA("Service")(target)) return target.metadata.name === service.metadata.name;
  return isA("Ingress")(target) && JSON.stringify(target.spec).includes(`"service":{"name":"${service.metadata.name}"`);
}

export function claimsOf({ metadata, spec }: ApiObject): string[] {
  const names = spec?.volumes?.flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []) ?? [];
  return names.map((name) => keyOf("PersistentVolumeClaim", metadata.namespace, name));
}
