import type { Pattern } from "../catalog/catalog.ts";
import { sameIds } from "../catalog/ids.ts";
import type { ObjectName } from "../core/diagnosis.ts";
import { UsageError } from "../core/errors.ts";
import { namespaceOf } from "../core/problems.ts";
import { kindOf } from "../formats/kubectl/kinds.ts";

/** What `--namespace` and `--ignore` ask for. */
export interface Scope {
  /** Empty for all of them. */
  namespaces: string[];
  /** Whether the object is in these namespaces, or may be: a plain `kubectl get pods` does not show its namespace. */
  mayHold(object: ObjectName): boolean;
  ignoresObject(object: ObjectName): boolean;
  ignoresPattern(id: string): boolean;
}

const IN_NO_NAMESPACE =
  /^(?:cluster.*|node|persistentvolume|componentstatus|apiservice|customresourcedefinition|machineconfigpool|unit|host|command|profile)$/;

/** Undefined when nothing is to be left out. */
export function scopeOf(
  flags: { namespace?: string[]; ignore?: string[] },
  patterns: Pattern[] = [],
): Scope | undefined {
  const { namespace: namespaces = [], ignore = [] } = flags;
  if (namespaces.length + ignore.length === 0) return undefined;
  checkNamespaces(namespaces);
  const objects = ignore.flatMap((what) => {
    const [, kind, path] = /^([\w.-]+)(?:\/([^,*]*[^,*/]))?$/.exec(what) ?? [];
    if (kind) return path ? [{ kind: kindOf(kind), path }] : [];
    throw new UsageError(
      `Cannot ignore ${JSON.stringify(what)}. Give --ignore once for each pattern id or KIND/[NAMESPACE/]NAME, such as deploy/shop/api.`,
    );
  });
  const ids = new Set(ignore.flatMap((id) => sameIds(patterns, id)));
  return {
    namespaces,
    mayHold(object) {
      const { kind, host } = object;
      const place = namespaceOf(object);
      if (namespaces.length === 0) return true;
      return place ? namespaces.includes(place) : !IN_NO_NAMESPACE.test(kind) && (!host || kind === "pod");
    },
    ignoresObject: (object) => objects.some(({ kind, path }) => kind === kindOf(object.kind) && isAt(path, object)),
    ignoresPattern: (id) => ids.has(id),
  };
}

export function checkNamespaces(names: string[]): void {
  for (const name of names) {
    if (/^[a-z\d](?:[a-z\d-]*[a-z\d])?$/.test(name)) continue;
    throw new UsageError(`${JSON.stringify(name)} is not a namespace's name. Give --namespace once for each.`);
  }
}

/** `path` is `NAME`, `NAMESPACE/NAME` or `HOST/NAME`. An object with no known namespace or host matches any. */
function isAt(path: string, { kind, name, namespace, host }: ObjectName): boolean {
  const bare = (text: string) => (kind === "unit" ? text.replace(/\.service$/, "") : text);
  const [, place, rest = ""] = /^([^/]+)\/(.+)$/s.exec(path) ?? [];
  return bare(path) === bare(name) || (bare(rest) === bare(name) && place === (namespace ?? host ?? place));
}
