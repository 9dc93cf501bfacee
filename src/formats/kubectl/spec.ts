// The settings by which one object refers to another, and where each stands in JSON, in a description and in a table.
import { cached } from "../../core/cached.ts";
import type { Line } from "../../intake/lines/line.ts";

interface Places {
  /** Of the value in JSON or YAML. */
  path?: RegExp;
  /** Of `describe`. */
  fields?: string[];
  columns?: string[];
  /** Picks the values out of a field's or a cell's text. */
  values?: RegExp;
}

const PLACES = {
  selector: { path: /^spec\.selector\./, fields: ["Selector"], columns: ["SELECTOR"], values: /^\S+=.*/g },
  labels: { path: /^metadata\.labels\./, fields: ["Labels"], columns: ["LABELS"], values: /^\S+=.*/g },
  port: {
    path: /^spec\.containers\.\d+\.ports\.\d+\.(?:containerPort|name)$/,
    fields: ["Port", "Ports"],
    values: /\d+(?=\/)/g,
  },
  probePort: {
    path: /^spec\.containers\.\d+\.\w+Probe\.(?:httpGet|tcpSocket|grpc)\.port$/,
    fields: ["Liveness", "Readiness", "Startup"],
    values: /(?<=^(?:http-get https?:\/\/|tcp-socket ):)\d+/g,
  },
  cpuRequest: { path: /^spec\.containers\.\d+\.resources\.requests\.cpu$/ },
  targetPort: { path: /^spec\.ports\.\d+\.targetPort$/, fields: ["TargetPort"], values: /^[\w-]+/g },
  clusterIP: { path: /^spec\.clusterIP$/, fields: ["IP"], columns: ["CLUSTER-IP"] },
  backend: { path: /^spec\.(?:rules\.|defaultBackend|backend).*(?:service\.name|serviceName)$/ },
  address: { path: /^status\.loadBalancer\.ingress\./, fields: ["Address"], columns: ["ADDRESS"] },
  class: {
    path: /^spec\.(?:ingress|storage)ClassName$/,
    fields: ["Ingress Class", "StorageClass"],
    columns: ["CLASS", "STORAGECLASS"],
  },
  isDefault: {
    path: /^metadata\.annotations\..*\/is-default-class$/,
    fields: ["IsDefaultClass"],
    columns: ["DEFAULT"],
  },
  scaleTarget: {
    path: /^spec\.scaleTargetRef\.(?:kind|name)$/,
    fields: ["Reference"],
    columns: ["REFERENCE"],
    values: /[^/]+/g,
  },
  cpuTarget: { path: /^spec\.(?:metrics\.\d+\.resource\.name|targetCPUUtilizationPercentage)$/ },
  disruptionsAllowed: {
    path: /^status\.disruptionsAllowed$/,
    fields: ["Allowed disruptions"],
    columns: ["ALLOWED DISRUPTIONS"],
  },
  unschedulable: {
    path: /^spec\.unschedulable$/,
    fields: ["Unschedulable"],
    columns: ["STATUS"],
    values: /true|SchedulingDisabled/g,
  },
  taint: { path: /^spec\.taints\.\d+\.key$/, fields: ["Taints"], values: /^[\w./-]+(?=[=:])/g },
  finalizer: { path: /^metadata\.finalizers\.\d+$/, fields: ["Finalizers"], values: /[^\s[\]]+/g },
  webhook: { path: /^webhooks\.\d+\.(?:name|failurePolicy|clientConfig\.service\.name(?:space)?)$/ },
} satisfies Record<string, Places>;

export interface Setting {
  value: string;
  line: Line;
  /** In JSON or YAML. */
  path?: string;
}

export type Spec = Partial<Record<keyof typeof PLACES, Setting[]>>;

const ENTRIES = Object.entries(PLACES) as [keyof Spec, Places][];
const ANY_PATH = new RegExp(ENTRIES.flatMap(([, { path }]) => path?.source ?? []).join("|"));
const byName = (where: "fields" | "columns"): Map<string, { key: keyof Spec; valuesIn(text: string): string[] }> =>
  new Map(
    ENTRIES.flatMap(([key, { values, [where]: names = [] }]) => {
      const valuesIn = values ? cached((text): string[] => text.match(values) ?? []) : (text: string) => [text];
      return names.map((name) => [name, { key, valuesIn }] as const);
    }),
  );
const [BY_FIELD, BY_COLUMN] = [byName("fields"), byName("columns")];
const MAX_SETTINGS = 256;

export function addSetting(spec: Spec, key: keyof Spec, setting: Setting): void {
  const settings = spec[key];
  if (!settings) spec[key] = [setting];
  else if (settings.length < MAX_SETTINGS) settings.push(setting);
}

export function settingAt(path: string): keyof Spec | undefined {
  return ANY_PATH.test(path) ? ENTRIES.find(([, places]) => places.path?.test(path))?.[0] : undefined;
}

/** Takes a field of a description, or a cell of a table, by its name. */
export function readSetting(spec: Spec, where: "fields" | "columns", name: string, text: string, line: Line): void {
  const entry = (where === "fields" ? BY_FIELD : BY_COLUMN).get(name);
  if (!entry || text === "" || text.startsWith("<")) return;
  for (const value of entry.valuesIn(text)) addSetting(spec, entry.key, { value, line });
}
