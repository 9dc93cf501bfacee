// The things that the input speaks of: Kubernetes objects, a host's units, commands, and output that belongs to none.

import { interned } from "../../core/cached.ts";
import { RefusedInput } from "../../core/errors.ts";
import type { Subject } from "../../formats/record.ts";
import type { InputObject } from "../model.ts";

export type { InputObject };

/** Kubernetes supports 150,000 pods, and each may bring a ReplicaSet and a claim. */
export const MAX_OBJECTS = 500_000;

export interface Objects {
  /** The object with this name, which is made on first use. */
  named(subject: Subject, host?: string): InputObject;
  /** An object that is known only by its place in the input. */
  at(place: object, subject: Subject): InputObject;
  /** The object at this place has turned out to be another. */
  forget(place: object): void;
  /** Those that have not turned out to be another. */
  all(): InputObject[];
}

export function createObjects(): Objects {
  const byKey = new Map<string | object, InputObject>();
  let count = 0;

  function find(key: string | object, { kind, name, namespace }: Subject, host?: string): InputObject {
    let object = byKey.get(key);
    if (!object) {
      count += 1;
      if (byKey.size >= MAX_OBJECTS) {
        const limit = MAX_OBJECTS.toLocaleString("en");
        throw new RefusedInput(
          "too-large",
          `The input names more than ${limit} objects. Send one namespace at a time.`,
        );
      }
      // Every field is there from the start, so that all objects have one hidden class.
      object = {
        id: count,
        kind: interned(kind),
        // A slice of its line would keep all of the line in memory. The key ends with the name, and is kept anyway.
        name: name && typeof key === "string" ? key.slice(-name.length) : name,
        namespace: namespace && interned(namespace),
        host,
        sameAs: undefined,
        state: undefined,
        listedAt: undefined,
        links: undefined,
        settings: undefined,
        lifecycle: undefined,
        runtime: undefined,
        lastLines: undefined,
        latest: undefined,
        successes: undefined,
        hasEvents: undefined,
        awaitsConsumer: undefined,
      };
      byKey.set(key, object);
    }
    return object;
  }

  /** An object's lines mostly follow each other. */
  let last: (Subject & { host: string | undefined; object: InputObject }) | undefined;

  return {
    named(subject, host) {
      const { kind, name, namespace } = subject;
      if (!last || last.name !== name || last.kind !== kind || last.namespace !== namespace || last.host !== host)
        last = { kind, name, namespace, host, object: find(`${kind} ${namespace ?? host} ${name}`, subject, host) };
      return last.object;
    },
    at: (place, subject) => find(place, subject),
    forget: (place) => byKey.delete(place),
    all: () => [...byKey.values()].filter(({ sameAs }) => !sameAs),
  };
}

export function resolved(object: InputObject): InputObject {
  return object.sameAs ? resolved(object.sameAs) : object;
}

const OUTSIDE_KUBERNETES = new Set(["unit", "host", "container", "command", "output"]);

export function isKubernetesObject({ kind }: Subject): boolean {
  return !OUTSIDE_KUBERNETES.has(kind);
}
