// Reads kubectl's YAML item by item, by indentation. Aliases are never expanded, and a paste that is cut short is read
// as far as it goes, where a YAML parser would refuse it.
import { interned } from "../../core/cached.ts";
import { parseOnce } from "../../intake/lines/line.ts";
import type { LogRecord, ReaderFactory } from "../record.ts";
import type { Leaf } from "./fields.ts";
import { unquote } from "./json-tokens.ts";
import { DEEPEST_PATH, emitLines, emitObject, MAX_ITEM_CHARACTERS } from "./objects.ts";
import { type Path, ROOT, stepInto } from "./paths.ts";

const START = /^(?:- )?(?:apiVersion: \S{1,120}|items:)\s*$/;
const KEY = /[\w./-]{1,256}:(?= |$)/y;
const DEEPEST_INDENT = 200;
const TOP_LEVEL_KEY = /^(?!error|fatal|panic|warning|bash|sh$|zsh)[a-z]\w*$/;
const NESTED_KEY = /^ {2,200}(?:- )?[\w./-]{1,256}:(?: |$)/;
const BLOCK_MARK = /^[|>][+-]?\d?$/;

interface Level {
  indent: number;
  at: string | number;
  /** Of the value there, within its item. */
  path: Path;
}

export const yamlObjects: ReaderFactory = (reading) => {
  let active = false;
  let stack: Level[] = [];
  let leaves: Leaf[] = [];
  let lines: LogRecord[] = [];
  let size = 0;
  let inList = false;
  /** The last scalar, which deeper lines carry on. */
  let scalar: Leaf | undefined;
  let scalarIndent = 0;
  /** Its first line, as written. */
  let scalarStart = "";

  const itemDepth = (): number => (typeof stack[0]?.at === "number" ? 1 : stack[0]?.at === "items" ? 2 : 0);

  function descend(indent: number, at: string | number): void {
    const level = { indent, at, path: stack.at(-1)?.path ?? ROOT };
    if (stack.push(level) > itemDepth()) level.path = stepInto(level.path, at);
  }

  function endItem(): void {
    for (const leaf of leaves) if (leaf.folds) leaf.value = withoutQuotes(leaf.value);
    if (!emitObject(leaves, { syntax: "yaml", inList }, reading)) emitLines(lines, reading);
    [leaves, lines, size, scalar] = [[], [], 0, undefined];
  }

  function close(): void {
    if (active) endItem();
    [active, stack, inList] = [false, [], false];
  }

  function enterElement(indent: number): void {
    while ((stack.at(-1)?.indent ?? -1) > indent) stack.pop();
    const top = stack.at(-1);
    const index = top?.indent === indent && typeof top.at === "number" ? top.at + 1 : 0;
    if (index > 0) stack.pop();
    descend(indent, index);
    if (stack.length !== itemDepth()) return;
    endItem();
    inList = true;
  }

  function enterKey(indent: number, key: string): void {
    const wasInList = itemDepth() > 0;
    while ((stack.at(-1)?.indent ?? -1) >= indent) stack.pop();
    if (stack.length < DEEPEST_PATH) descend(indent, key);
    if (wasInList && itemDepth() === 0) endItem();
  }

  return {
    take(record) {
      const { message } = record;
      if (!active && !START.test(message)) return false;
      active = true;
      const { indent, dash, key, value, whole } = parseOnce(record.line, message, entryIn);
      const keyIndent = dash ? indent + 2 : indent;
      if (scalar && indent > scalarIndent) {
        if (!scalar.folds) [scalar.value, scalar.folds] = [scalarStart, []];
        scalar.folds.push(scalar.value.length);
        scalar.value += ` ${message.trim()}`;
      } else if (indent === 0 && !dash && message !== "" && !TOP_LEVEL_KEY.test(key ?? "")) {
        close();
        return message.startsWith("---");
      } else if (dash || key) {
        if (dash) enterElement(indent);
        if (key) enterKey(keyIndent, key);
        const path = stack.at(-1)?.path ?? ROOT;
        scalar = whole === undefined ? undefined : { path, value: whole, record, folds: undefined };
        if (scalar) leaves.push(scalar);
        scalarIndent = key ? keyIndent : indent;
        scalarStart = value;
        size += path.text.length;
      }
      lines.push(record);
      size += message.length + 64;
      if (size > MAX_ITEM_CHARACTERS) endItem();
      return true;
    },
    close,
    busy: () => active,
    claims: ({ text }) =>
      active && (NESTED_KEY.test(text) || (scalar !== undefined && text.search(/\S/) > scalarIndent)),
  };
};

interface Entry {
  indent: number;
  dash: boolean;
  key: string | undefined;
  /** As written, but empty for the mark of a block. */
  value: string;
  /** What the value is if no later line carries it on. A line that only opens a level has none. */
  whole: string | undefined;
}

function entryIn(text: string): Entry {
  let indent = 0;
  while (indent < DEEPEST_INDENT && indent < text.length && text.charCodeAt(indent) === 32) indent += 1;
  const dash = text.startsWith("- ", indent);
  const keyIndent = dash ? indent + 2 : indent;
  KEY.lastIndex = keyIndent;
  const key = KEY.test(text) ? interned(text.slice(keyIndent, KEY.lastIndex - 1)) : undefined;
  const written = text.slice(key ? keyIndent + key.length + 2 : keyIndent);
  const value = written.length <= 3 && BLOCK_MARK.test(written) ? "" : written;
  return { indent, dash, key, value, whole: written === "" ? undefined : withoutQuotes(value) };
}

function withoutQuotes(written: string): string {
  const value = written.trim();
  if (value.length > 1 && value.startsWith("'") && value.endsWith("'")) return value.slice(1, -1).replaceAll("''", "'");
  return value.length > 1 && value.startsWith('"') && value.endsWith('"') ? unquote(value) : value;
}
