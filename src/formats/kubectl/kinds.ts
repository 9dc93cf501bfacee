// The words by which kubectl names a kind of object.
import { cached } from "../../core/cached.ts";
import type { Subject } from "../record.ts";

const SHORT_NAMES = new Map(
  Object.entries({
    po: "pod",
    deploy: "deployment",
    rs: "replicaset",
    rc: "replicationcontroller",
    sts: "statefulset",
    ds: "daemonset",
    cj: "cronjob",
    no: "node",
    ns: "namespace",
    svc: "service",
    ep: "endpoints",
    endpoints: "endpoints",
    ing: "ingress",
    pv: "persistentvolume",
    pvc: "persistentvolumeclaim",
    hpa: "horizontalpodautoscaler",
    pdb: "poddisruptionbudget",
    cs: "componentstatus",
    cm: "configmap",
    ev: "event",
    sc: "storageclass",
  }),
);

/** Endpoints and their slices are the state of the Service that they are named after. */
export function subjectFor(kind: string, name: string | undefined, namespace: string | undefined): Subject {
  if (kind === "endpointslice") return { kind: "service", name: name?.replace(/-[a-z\d]{5}$/, ""), namespace };
  return { kind: kind === "endpoints" ? "service" : kind, name, namespace };
}

/** @example kindOf("deploy") === kindOf("deployments") === kindOf("Deployment.apps") === "deployment" */
export const kindOf = cached((word) => {
  const [name = ""] = word.toLowerCase().split(".", 1);
  if (/(?:ss|us)$/.test(name)) return name;
  return SHORT_NAMES.get(name) ?? name.replace(/(?<=ss|us)es$|s$/, "").replace(/ie$/, "y");
});
