// The dotted paths within an object, such as `status.conditions.0.type`. The objects of a list have the same few hundred
// again and again, so each is made once, and so is the decision on what it means.
import { type Spec, settingAt } from "./spec.ts";

export interface Path {
  text: string;
  /** The table that holds it. One that has been let go holds no path that is looked for. */
  table: Map<string, Path>;
  children: Map<string | number, Path> | undefined;
  /** Among the leaves of the last object that had it. */
  leafIndex: number;
  /** What stands before the value when it is quoted. */
  caption: string;
  /** What `describe` calls the value. */
  label: string | undefined;
  /** For the status or the message of a condition, the condition's path. */
  condition: string | undefined;
  isInStatus: boolean;
  setting: keyof Spec | undefined;
}

const CONTAINER_STATE = /^status\.\w*[cC]ontainerStatuses\.\d+\.(state|lastState)\.(\w+)\.(reason|exitCode|message)$/;
const CONDITION = /^(status\.conditions\.\d+)\.(?:status|message)$/;
const FIELDS: [path: RegExp, label: string][] = [
  [/^spec\.nodeName$/, "Node"],
  [/^spec\.\w*[cC]ontainers\.\d+\.image$/, "Image"],
  [/^spec\.\w*[cC]ontainers\.\d+\.resources\.limits\.memory$/, "Limits: memory"],
  [/^status\.reason$/, "Reason"],
  [/^status\.message$/, "Message"],
  [/^status\.phase$/, "Status"],
  [/^status\.nodeInfo\.architecture$/, "Architecture"],
  [/^status\.nodeInfo\.operatingSystem$/, "Operating System"],
  [/^status\.nodeInfo\.osImage$/, "OS Image"],
  [/^status\.nodeInfo\.kernelVersion$/, "Kernel Version"],
  [/^status\.nodeInfo\.containerRuntimeVersion$/, "Container Runtime Version"],
  [/^status\.nodeInfo\.kubeletVersion$/, "Kubelet Version"],
];
const MAX_CHARACTERS = 2_000_000;
/** What a path costs besides its text, in characters. */
const PATH_COST = 100;

let table = new Map<string, Path>();
let characters = 0;
export const ROOT = newPath("");

/** For a reader, which meets any number of paths. */
export function stepInto(parent: Path, step: string | number): Path {
  if (characters > MAX_CHARACTERS) [table, ROOT.children, characters] = [new Map(), undefined, 0];
  return childOf(parent, step);
}

export const currentPath = (path: Path): Path => (path.table === table ? path : pathOf(path.text));

/** The step may have dots in it. */
export function childOf(parent: Path, step: string | number): Path {
  let child = parent.children?.get(step);
  if (!child) {
    child = pathOf(parent === ROOT ? `${step}` : `${parent.text}.${step}`);
    parent.children = (parent.children ?? new Map()).set(step, child);
  }
  return child;
}

export function pathOf(text: string): Path {
  let path = table.get(text);
  if (!path) {
    path = newPath(text);
    characters += text.length + PATH_COST;
    table.set(text, path);
  }
  return path;
}

function newPath(text: string): Path {
  const [, when, state = "", field] = CONTAINER_STATE.exec(text) ?? [];
  const heading = `${when === "state" ? "State" : "Last State"}: ${state[0]?.toUpperCase()}${state.slice(1)}`;
  const stateLabel = field === "message" ? "Message" : `${heading}, ${field === "reason" ? "Reason" : "Exit Code"}`;
  return {
    text,
    table,
    children: undefined,
    leafIndex: 0,
    caption: text.endsWith("message") ? "" : `${text.slice(text.lastIndexOf(".") + 1)}: `,
    label: field ? stateLabel : FIELDS.find(([path]) => path.test(text))?.[1],
    condition: CONDITION.exec(text)?.[1],
    isInStatus: text.startsWith("status."),
    setting: settingAt(text),
  };
}
