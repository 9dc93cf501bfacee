// What a pod's containers run and ask for, and what a node has to give.
import type { Amounts, ContainerSpec, Resources } from "../status.ts";
import type { Fields } from "./fields.ts";

const ALLOCATED_ROW = /^\s{0,40}(cpu|memory)\s{1,80}(\d\w{0,20}) \(\d{1,4}%\)/;
const MAX_ENTRIES = 64;

export const isContainerList = (key: string): boolean =>
  key === "Containers" || key === "Init Containers" || key === "Ephemeral Containers";

/** Fills `resources` from a description's fields, and from the rows beneath "Allocated resources" and "Node-Selectors". */
export function describedResources(resources: Resources): {
  field(key: string, value: string, previousKey: string): void;
  row(text: string): void;
} {
  let container: ContainerSpec | undefined;
  let amounts: Amounts | undefined;
  let isInit = false;
  let inSelector = false;

  function readSelector(text: string): void {
    const pair = inSelector ? /^\s{0,80}([\w./-]{1,317}=[\w.-]{0,63})\s*$/.exec(text)?.[1] : undefined;
    if (pair) resources.nodeSelector = [...(resources.nodeSelector ?? []), pair].slice(0, MAX_ENTRIES);
  }

  return {
    field(key, value, previousKey) {
      if (amounts && (key === "cpu" || key === "memory" || key === "ephemeral-storage")) amounts[key] = value;
      else if (key === "Limits" || key === "Requests") amounts = container?.[key === "Limits" ? "limits" : "requests"];
      else if (key === "Allocatable") amounts = resources.allocatable = {};
      else if (amounts && !/^[a-z]/.test(key)) amounts = undefined;

      if (isContainerList(key)) isInit = key !== "Containers";
      else if (key === "Service Account" && /^[a-z]/.test(value)) resources.account = value;
      else if (key === "Container ID" || (key === "Image" && previousKey !== "Container ID")) {
        container = { name: previousKey, isInit, limits: {}, requests: {} };
        if (/^[a-z\d-]+$/.test(previousKey) && resources.containers.length < MAX_ENTRIES)
          resources.containers.push(container);
      }
      if (key === "Image" && container) container.image = value;
      inSelector = key === "Node-Selectors";
      readSelector(value);
    },
    row(text) {
      readSelector(text);
      const row = resources.allocatable && ALLOCATED_ROW.exec(text);
      if (row) resources.allocated = { ...resources.allocated, [row[1] as string]: row[2] };
    },
  };
}

export function resourcesOfObject(kind: string, fields: Fields): Resources {
  if (kind === "node") return { containers: [], allocatable: amountsIn(fields.at("status.allocatable")) };
  const spec = fields.at(kind === "pod" ? "spec" : "spec.template.spec");
  const listed = (list: string): ContainerSpec[] =>
    spec.elements(list, "name").map((container) => ({
      name: container.get("name") ?? "",
      isInit: list === "initContainers",
      image: container.get("image"),
      limits: amountsIn(container.at("resources.limits")),
      requests: amountsIn(container.at("resources.requests")),
    }));
  const containers = [...listed("initContainers"), ...listed("containers")].slice(0, MAX_ENTRIES);
  const selector = spec.get("containers.0.name") ? spec.under("nodeSelector") : undefined;
  const nodeSelector = selector && Object.entries(selector).map((pair) => pair.join("="));
  return { containers, account: spec.get("serviceAccountName"), nodeSelector };
}

function amountsIn(list: Fields): Amounts {
  return { cpu: list.get("cpu"), memory: list.get("memory"), "ephemeral-storage": list.get("ephemeral-storage") };
}
