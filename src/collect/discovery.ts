// The kinds that a cluster adds to the built-in ones.
import { UsageError } from "../core/errors.ts";
import type { Unread } from "../core/unread.ts";
import { kindOf } from "../formats/kubectl/kinds.ts";
import type { Api } from "./api.ts";
import { BUILT_IN, DEFINITIONS, groupOf, type Kind, nameOf } from "./kinds.ts";
import { type Kubectl, unreadOf } from "./kubectl.ts";

interface Schema {
  properties?: Record<string, Schema | undefined>;
  "x-kubernetes-preserve-unknown-fields"?: boolean;
}

interface Definition {
  versions?: { schema?: { openAPIV3Schema?: Schema } }[];
}

/** Kubernetes' own API groups, except `gateway` and `snapshot`, whose kinds are custom resources with conditions. */
const OWN_GROUP = /^[a-z]*$|^(?!gateway\.|snapshot\.).*\.k8s\.io$/;
const ROW = /^(\S+) +(?:(\S+) +)?(\S+) +(true|false) +(\S+)/gm;

/** Any user may ask for this list. kubectl prints what it can when an aggregated API is down. */
async function apiResources(
  kubectl: Kubectl,
): Promise<{ kinds: (Kind & { shortNames: string[] })[]; unread?: Unread }> {
  const output = await kubectl.apiResources();
  const kinds = [...output.stdout.matchAll(ROW)].map(([, plural = "", short, apiVersion = "", scope, kind = ""]) => ({
    kind,
    plural,
    apiVersion,
    isNamespaced: scope === "true",
    shortNames: short?.split(",") ?? [],
  }));
  const what = `the list of ${kinds.length > 0 ? "some " : ""}custom resources`;
  return {
    kinds: kinds.filter(({ plural }) => plural !== "secrets"),
    unread: output.failure && unreadOf(what, output),
  };
}

/** The custom kinds that can have conditions, or all of them when the user may not read their definitions. */
export async function customKinds(kubectl: Kubectl, api: Api, noteUnread: (unread: Unread) => void): Promise<Kind[]> {
  const { kinds, unread } = await apiResources(kubectl);
  if (unread) noteUnread(unread);
  const added = kinds.filter((kind) => !OWN_GROUP.test(groupOf(kind)));
  if (added.length === 0) return [];
  const definitions = await api.tryList(DEFINITIONS);
  if (definitions.unread) return added;
  const wanted = definitions.objects.filter(({ spec }) => mayHaveConditions(spec as Definition));
  const names = new Set(wanted.map(({ metadata }) => metadata.name));
  return added.filter((kind) => names.has(nameOf(kind)));
}

function mayHaveConditions({ versions = [] }: Definition): boolean {
  return versions.some(({ schema: { openAPIV3Schema: root } = {} }) => {
    const status = root?.properties?.status;
    return (status ?? root)?.["x-kubernetes-preserve-unknown-fields"] || status?.properties?.conditions;
  });
}

/** The kind that kubectl would take this word for: `deploy`, `certificates.cert-manager.io`. */
export async function kindNamed(word: string, kubectl: Kubectl): Promise<Kind> {
  const [, name = "", group] = /^([^.]*)(?:\.(.+))?$/.exec(word.toLowerCase()) ?? [];
  const isInGroup = (kind: Kind): boolean => !group || group === groupOf(kind) || group.endsWith(`.${groupOf(kind)}`);
  const known = BUILT_IN.find((kind) => kind.kind.toLowerCase() === kindOf(name) && isInGroup(kind));
  if (known) return known;
  const { kinds, unread } = await apiResources(kubectl);
  const found = kinds.find(
    (kind) => [kind.plural, kind.kind.toLowerCase(), ...kind.shortNames].includes(name) && isInGroup(kind),
  );
  if (found) return found;
  const doubt = unread ? `, or it could not be listed (${unread.why})` : "";
  throw new UsageError(`The cluster has no type ${JSON.stringify(word)}${doubt}. See \`kubectl api-resources\`.`);
}
