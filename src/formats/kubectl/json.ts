// Reads JSON item by item as its lines arrive, so a list of any length, or one that was cut short, can be read.
import { parseOnce } from "../../intake/lines/line.ts";
import type { LogRecord, ReaderFactory } from "../record.ts";
import type { Leaf } from "./fields.ts";
import { CLOSE_OBJECT, COMMA, LONGEST_KEY, OPEN_ARRAY, OPEN_OBJECT, tokensIn } from "./json-tokens.ts";
import { DEEPEST_PATH, emitLines, emitObject, MAX_ITEM_CHARACTERS } from "./objects.ts";
import { type Path, ROOT, stepInto } from "./paths.ts";

const START = /^\s{0,16}(?:[{[]\s*$|\[?\{ ?"(?:apiVersion|kind|items|metadata)")/;
const NESTED = /^ {2,400}(?:"[^"]{1,256}": |[{}\]],?$)/;
const LONGEST_STRING = 65_536;

interface Level {
  /** The current key in an object, or the index in an array. */
  at: string | number;
  /** Of the value there, within its item. */
  path: Path;
}

export const jsonObjects: ReaderFactory = (reading) => {
  let stack: Level[] = [];
  let expectsKey = false;
  let leaves: Leaf[] = [];
  let lines: LogRecord[] = [];
  let size = 0;
  /** The start of a token that the next piece of a long line completes. */
  let rest = "";
  let inList = false;

  /** How many levels lead to an item: none for a lone object, one for an array, two for a List. */
  let itemDepth = 0;

  function moveTo(at: string | number): void {
    const depth = stack.length;
    const top = stack[depth - 1] as Level;
    if (depth === 1) itemDepth = typeof at === "number" ? 1 : at === "items" || at === "Items" ? 2 : 0;
    top.at = at;
    top.path = depth <= itemDepth ? ROOT : stepInto(depth > 1 ? (stack[depth - 2] as Level).path : ROOT, at);
  }

  function endItem(): void {
    if (emitObject(leaves, { syntax: "json", inList: stack.length > 0 }, reading)) inList = true;
    else if (!inList || leaves.length > 4) emitLines(lines, reading);
    [leaves, lines, size] = [[], [], 0];
  }

  function close(): void {
    if (lines.length > 0 || leaves.length > 0) endItem();
    [stack, rest, inList] = [[], "", false];
  }

  function enter(isObject: boolean): void {
    if (isObject && stack.length === 2 && itemDepth === 2) leaves = [];
    stack.push({ at: "", path: ROOT });
    if (!isObject || stack.length === 1) moveTo(isObject ? "" : 0);
    expectsKey = isObject;
  }

  function leave(isObject: boolean): void {
    stack.pop();
    expectsKey = false;
    if (isObject && stack.length > 0 && stack.length === itemDepth) endItem();
  }

  function readComma(): void {
    const at = stack.at(-1)?.at;
    if (typeof at === "number") moveTo(at + 1);
    else expectsKey = at !== undefined;
  }

  function readScalar(value: string, record: LogRecord): void {
    if (expectsKey) moveTo(value.length > LONGEST_KEY ? value.slice(0, LONGEST_KEY) : value);
    else {
      const path = stack.at(-1)?.path ?? ROOT;
      leaves.push({ path, value, record, folds: undefined });
      size += path.text.length + 32;
    }
    expectsKey = false;
  }

  /** Returns false when the line is not JSON. */
  function readTokens(record: LogRecord): boolean {
    const text = record.line.continues ? rest + record.message : record.message;
    const { tokens, unread } = parseOnce(record.line, text, tokensIn);
    rest = unread;
    for (const token of tokens) {
      if (stack.length > DEEPEST_PATH) return false;
      if (typeof token === "string") readScalar(token, record);
      else if (token === COMMA) readComma();
      else if (token === OPEN_OBJECT || token === OPEN_ARRAY) enter(token === OPEN_OBJECT);
      else leave(token === CLOSE_OBJECT);
    }
    return rest === "" || (text.length > 4096 && rest.length < LONGEST_STRING && stack.length <= DEEPEST_PATH);
  }

  return {
    take(record) {
      if (stack.length === 0 && !START.test(record.message)) return false;
      lines.push(record);
      size += record.message.length + 64;
      const wasOpen = stack.length > 0;
      if (!readTokens(record)) {
        // A value that lost its closing quote does not end the document.
        if (wasOpen && /^\s{0,80}"[^"]{1,256}": /.test(record.message)) return true;
        lines.pop();
        close();
        return false;
      }
      if (stack.length === 0) close();
      else if (size > MAX_ITEM_CHARACTERS) endItem();
      return true;
    },
    close,
    busy: () => stack.length > 0,
    claims: ({ text }) => stack.length > 0 && NESTED.test(text),
  };
};
