// Reads objects from the API server, caches each list, and reports whatever cannot be read.
import { groupBy } from "../core/collections.ts";
import { parseJson } from "../core/json.ts";
import type { Unread } from "../core/unread.ts";
import { type Kind, nameOf, pathOf } from "./kinds.ts";
import { isNotFound, unreadOf } from "./kubectl.ts";
import type { ApiObject } from "./objects.ts";
import type { Output } from "./programs.ts";

const PAGE = 1000;
const MAX_OF_A_KIND = 100_000;

interface Page {
  items?: ApiObject[];
  metadata?: { continue?: string };
}

interface Listing {
  objects: ApiObject[];
  unread?: Unread;
}

export interface Api {
  /** In every namespace, when none is given. What cannot be read goes to `onUnread`, and is left out. */
  list(kind: Kind, namespace?: string, fieldSelector?: string): Promise<ApiObject[]>;
  /** As `list`, but it returns what could not be read instead of reporting it. */
  tryList(kind: Kind, namespace?: string, fieldSelector?: string): Promise<Listing>;
  /** Empty when there is no such object. */
  get(kind: Kind, namespace: string | undefined, name: string): Promise<ApiObject[]>;
  /** How many the namespace has, when its whole list has been read. */
  countOf(kind: Kind, namespace: string | undefined): number | undefined;
  kindOf(object: ApiObject): Kind;
}

export function createApi(request: (path: string) => Promise<Output>, onUnread: (unread: Unread) => void): Api {
  const listings = new Map<string, Promise<Listing>>();
  /** For each list that was read to its end, by its path: its objects by namespace. */
  const fullLists = new Map<string, Map<string, ApiObject[]>>();
  const kinds = new Map<ApiObject, Kind>();
  /** So that an object which is read twice is the same JavaScript object, and sets hold it once. */
  const byUid = new Map<string | undefined, ApiObject>();

  function register(item: ApiObject, kind: Kind): ApiObject {
    const object = (item.metadata.uid && byUid.get(item.metadata.uid)) || cleaned(item, kind);
    byUid.set(item.metadata.uid, object);
    kinds.set(object, kind);
    return object;
  }

  function fromFullList(kind: Kind, namespace: string | undefined): ApiObject[] | undefined {
    const groups = fullLists.get(pathOf(kind)) ?? fullLists.get(pathOf(kind, namespace));
    return groups && (groups.get((kind.isNamespaced && namespace) || "") ?? []);
  }

  async function readPages(kind: Kind, namespace?: string, fieldSelector?: string): Promise<Listing> {
    const what = `${nameOf(kind)}${kind.isNamespaced && namespace ? ` in ${namespace}` : ""}`;
    const objects: ApiObject[] = [];
    const query = new URLSearchParams({ limit: String(PAGE), ...(fieldSelector && { fieldSelector }) });
    for (;;) {
      const rest = objects.length > 0 ? `${what} after the first ${objects.length}` : what;
      if (objects.length >= MAX_OF_A_KIND) return { objects, unread: { what: rest, why: "over the limit" } };
      const output = await request(`${pathOf(kind, namespace)}?${query}`);
      const page = output.failure ? undefined : parseJson<Page>(output.stdout);
      if (!Array.isArray(page?.items)) return { objects, unread: unreadOf(rest, output) };
      for (const item of page.items) objects.push(register(item, kind));
      if (!page.metadata?.continue) break;
      query.set("continue", page.metadata.continue);
    }
    if (!fieldSelector) fullLists.set(pathOf(kind, namespace), byNamespace(objects));
    return { objects };
  }

  const api: Api = {
    async tryList(kind, namespace, fieldSelector) {
      const objects = namespace && !fieldSelector ? fromFullList(kind, namespace) : undefined;
      if (objects) return { objects };
      const key = `${pathOf(kind, namespace)}?${fieldSelector}`;
      const listing = listings.get(key) ?? readPages(kind, namespace, fieldSelector);
      listings.set(key, listing);
      return listing;
    },
    async list(...query) {
      const { objects, unread } = await api.tryList(...query);
      if (unread) onUnread(unread);
      return objects;
    },
    async get(kind, namespace, name) {
      const listed = fromFullList(kind, namespace);
      if (listed) return listed.filter(({ metadata }) => metadata.name === name);
      const output = await request(pathOf(kind, namespace, name));
      const object = output.failure ? undefined : parseJson<ApiObject>(output.stdout);
      if (object?.metadata) return [register(object, kind)];
      const place = kind.isNamespaced ? `${namespace}/` : "";
      if (!isNotFound(output)) onUnread(unreadOf(`${kind.kind.toLowerCase()} ${place}${name}`, output));
      return [];
    },
    countOf: (kind, namespace) => fromFullList(kind, namespace)?.length,
    kindOf: (object) => kinds.get(object) as Kind,
  };
  return api;
}

/** Adds the kind, which a list's items lack. Drops the annotations, which often hold the whole manifest and its values. */
function cleaned({ metadata, ...rest }: ApiObject, { apiVersion, kind }: Kind): ApiObject {
  const { managedFields, annotations, ...kept } = metadata;
  return Object.assign({ apiVersion, kind, metadata: kept }, rest, { apiVersion, kind });
}

/** Objects with no namespace are under the empty string. */
export const byNamespace = (objects: ApiObject[]): Map<string, ApiObject[]> =>
  groupBy(objects, ({ metadata }) => metadata.namespace ?? "");
