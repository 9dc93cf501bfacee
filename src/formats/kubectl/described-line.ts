// What one line of `kubectl describe` is, as far as its own text shows.
import { cached, interned } from "../../core/cached.ts";
import { type EventRow, parseEventRow } from "./events.ts";

export interface Field {
  key: string;
  value: string;
  /** A container's `State` or `Last State`. */
  isState: boolean;
  /** Its values are settings, where a word like "error" means nothing. */
  isSetting: boolean;
  /** `Name`, whose first letters a selection with the mouse often misses. */
  isName: boolean;
}

export interface ConditionRow {
  type: string;
  status: string;
  /** A node's or a workload's row goes on after the status. */
  rest: string;
}

export interface DescribedLine {
  /** -1 for a blank line. */
  indent: number;
  /** It is a field or an event, with kubectl's indentation or padding. */
  isLaidOut: boolean;
  /** At most one of these is set. */
  event: EventRow | undefined;
  isTableHead: boolean;
  field: Field | undefined;
  condition: ConditionRow | undefined;
}

const KEY = /^[A-Za-z][\w ./-]{0,60}$/;
const SETTINGS = new Set(["Args", "Command", "Annotations", "Labels", "Environment", "Mounts", "Data"]);
const DEEPEST_INDENT = 40;
const CONDITION = /^\s{0,40}([A-Z]\w{2,60})\s{1,40}(True|False|Unknown)\b(.*)$/s;
const TABLE_HEAD = /^\s{0,40}(?:-{4}[-\s]*$|Type\s+(?:Reason|Status)\b|FirstSeen\s|(?:NAMESPACE\s+)?LAST ?SEEN\s)/;
const HEAD_STARTS = "-TFNL";

export function describedLine(text: string): DescribedLine {
  const indent = indentOf(text);
  const event = parseEventRow(text);
  const isTableHead = !event && HEAD_STARTS.includes(text.charAt(indent)) && TABLE_HEAD.test(text);
  const field = event || isTableHead ? undefined : fieldIn(text, indent);
  const row = event || isTableHead || field ? null : CONDITION.exec(text);
  const condition = row ? { type: row[1] ?? "", status: row[2] ?? "", rest: row[3]?.trim() ?? "" } : undefined;
  const isPadded =
    indent === 0 &&
    field !== undefined &&
    field.key !== "Error" &&
    field.key < "a" &&
    text.startsWith(":  ", field.key.length);
  const isLaidOut = isPadded || (indent > 1 && (field ?? event) !== undefined);
  return { indent, isLaidOut, event, isTableHead, field, condition };
}

function indentOf(text: string): number {
  for (let at = 0; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code !== 32) return code > 32 && code < 127 ? at : text.search(/\S/);
  }
  return -1;
}

function fieldIn(text: string, indent: number): Field | undefined {
  const colon = text.indexOf(":");
  if (colon === -1 || indent > DEEPEST_INDENT) return undefined;
  if (colon + 1 < text.length && text[colon + 1] !== " " && text.charAt(colon + 1).trim() !== "") return undefined;
  const key = keyIn(text.slice(indent, colon));
  if (!key) return undefined;
  const value = text.slice(colon + 1).trim();
  const isState = (value === "Waiting" || value === "Running" || value === "Terminated") && key.endsWith("State");
  return { key, value, isState, isSetting: SETTINGS.has(key), isName: key.length <= 4 && "Name".endsWith(key) };
}

const keyIn = cached((text) => (KEY.test(text) ? interned(text) : ""));
