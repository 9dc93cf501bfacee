// An object's state, the same whether it came as a table's row, a description, JSON or YAML.
// Times are seconds since 1970, and ages are seconds before the output was made. Each piece keeps the line that says it.
import { cached } from "../core/cached.ts";
import type { Line } from "../intake/lines/line.ts";
import type { Spec } from "./kubectl/spec.ts";
import type { Subject } from "./subject.ts";

export interface Condition {
  type: string;
  status: string;
  reason?: string;
  /** When it last changed, as the input gives it. */
  since?: string;
  line: Line;
}

/** One run of a container, or its wait for the next. */
export interface Run {
  state?: "waiting" | "running" | "terminated";
  reason?: string;
  exitCode?: number;
  startedAt?: number;
  endedAt?: number;
  endedAgo?: number;
  line: Line;
}

/** A table's row sums up a pod's containers as one, with no name. */
export interface ContainerStatus {
  name?: string;
  isInit: boolean;
  isReady?: boolean;
  restarts: number;
  current: Run;
  last?: Run;
}

export interface Replicas {
  desired: number;
  /** How many pods exist. */
  current?: number;
  ready: number;
  line: Line;
}

/** As Kubernetes prints them. */
export type Amounts = Partial<Record<"cpu" | "memory" | "ephemeral-storage", string>>;

export interface ContainerSpec {
  name: string;
  isInit: boolean;
  image?: string;
  limits: Amounts;
  requests: Amounts;
}

export interface Resources {
  containers: ContainerSpec[];
  account?: string;
  /** As `key=value`. */
  nodeSelector?: string[];
  allocatable?: Amounts;
  /** The sum of the requests of a node's pods. */
  allocated?: Amounts;
}

export type Labels = Record<string, string>;

export interface Links {
  /** The kind as its API spells it. */
  kindName?: string;
  owner?: Subject;
  node?: string;
  claims?: string[];
  labels?: Labels;
  selector?: Labels;
  resources?: Resources;
}

export interface Status extends Links {
  /** A row has no events and no details; a description has both. */
  form: "row" | "description" | "object";
  /** The line that names the object. */
  line: Line;
  age?: number;
  createdAt?: number;
  /** `status.phase`, or the word in a STATUS column. */
  phase?: { value: string; line: Line };
  reason?: string;
  /** Set while it is being deleted. */
  deletion?: { at?: number; ago?: number };
  /** The age of a description's latest event. */
  quietFor?: number;
  spec: Spec;
  conditions: Condition[];
  containers: ContainerStatus[];
  replicas?: Replicas;
  /** A Service's ready addresses. */
  endpoints?: { count: number; line: Line };
  /** A load balancer that has been given no address. */
  awaitsAddress?: boolean;
}

export function emptyStatus(form: Status["form"], line: Line): Status {
  return { form, line, spec: {}, conditions: [], containers: [] };
}

export function conditionOf({ conditions }: Status, type: string): Condition | undefined {
  return conditions.find((each) => each.type === type);
}

const LABEL = /([\w./-]{1,317})=([\w.-]{0,63})/g;

/** @example labelsIn("app=web,tier=front") // { app: "web", tier: "front" } */
export const labelsIn = cached((text): Readonly<Labels> | undefined => {
  const pairs = [...text.matchAll(LABEL)].map(([, key, value]) => [key, value]);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
});
