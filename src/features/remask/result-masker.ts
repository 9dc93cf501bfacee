// The masking rules cannot be run on a result. A quoted line lacks the neighbours that show a value to be a secret, and a
// suggested command may only look as if it held one. So the secrets found in the log are searched for in every string.

import { groupBy } from "../../core/collections.ts";
import type { Diagnosis } from "../../core/diagnosis.ts";
import { MASK, redactText } from "../../intake/redact/index.ts";

interface ResultMasker {
  /** `at` is where the secret was found in the log. */
  hide(secret: string, at?: { file: string; line: number }): void;
  /** The results, with their files under these new names. */
  finish(names: Map<string, string>): Diagnosis[];
}

interface Field {
  owner: Record<string, unknown>;
  key: string;
  text: string;
  /** 1 for each character of a secret. */
  hidden?: Uint8Array;
}

/** These fields hold no log text, and other data refers to their values. */
const FIXED_KEYS = ["id", "verdict", "catalogVersion"];
/** A password such as `redis` is also a word, and a pod's name. It is hidden only in quotes of its own line. */
const COMMON_WORD = /^(?:.{0,5}|[A-Z]?[a-z]{0,11})$/;
/** Where a long quote or value was shortened, perhaps in the middle of a secret. */
const CUT = / ?… ?/g;
const SHORTEST_REMNANT = 4;

export function createResultMasker(given: Diagnosis[]): ResultMasker {
  const results = structuredClone(given);
  const all = [...fieldsOf(results)];
  const fields = all.filter(({ key }) => key !== "file" && !FIXED_KEYS.includes(key));
  const everything = fields.map(({ text }) => text).join("\n");
  const shortened = fields.filter(({ text }) => text.includes("…"));
  const quotes = groupBy(fields.filter(isQuote), ({ owner }) => `${owner.line} ${owner.file}`);

  return {
    hide(secret, at) {
      for (const form of new Set([secret, unescaped(secret)])) {
        const isDistinctive = !COMMON_WORD.test(form);
        const own = (at && quotes.get(`${at.line} ${at.file}`)) ?? [];
        if (everything.includes(form)) for (const field of isDistinctive ? fields : own) hideWhole(field, form);
        for (const field of isDistinctive ? shortened : own) hideRemnants(field, form);
      }
    },
    finish(names) {
      for (const field of all) {
        const text = field.key === "file" ? (names.get(field.text) ?? field.text) : maskedText(field);
        // A quote may have been cleaned of colours or escapes, and only now show its secret.
        field.owner[field.key] = field.key === "text" && isQuote(field) ? redactText(text) : text;
      }
      return results;
    },
  };
}

function* fieldsOf(value: unknown): Generator<Field> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, text] of Object.entries(value)) {
    if (typeof text === "string") yield { owner: value as Field["owner"], key, text };
    else yield* fieldsOf(text);
  }
}

const isQuote = ({ owner, key }: Field): boolean => "line" in owner && (key === "text" || key === "value");

/** The secret as a quote has it, once the JSON or logfmt around it has been parsed. */
const unescaped = (secret: string): string => secret.replace(/\\+(["\\/])/g, "$1");

function mark(field: Field, start: number, end: number): void {
  field.hidden ??= new Uint8Array(field.text.length);
  field.hidden.fill(1, start, end);
}

function hideWhole(field: Field, secret: string): void {
  const { text } = field;
  const isInWord = (at: number) => /^[a-z\d]{2}$/i.test(text.slice(Math.max(0, at - 1), at + 1));
  for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + 1)) {
    const end = start + secret.length;
    if (!COMMON_WORD.test(secret) || !(isInWord(start) || isInWord(end))) mark(field, start, end);
  }
}

/** Hides what is left of a secret in a shortened text: its start before a `…`, its end after one, or its middle. */
function hideRemnants(field: Field, secret: string): void {
  const { text } = field;
  const cuts = [...text.matchAll(CUT)].map(({ index, 0: cut }) => ({ start: index, end: index + cut.length }));
  for (const [index, { start, end }] of cuts.entries()) {
    const before = text.slice(cuts[index - 1]?.end ?? 0, start);
    const after = text.slice(end, cuts[index + 1]?.start);
    mark(field, start - overlap(before, secret), start);
    const isMiddle = after.length >= SHORTEST_REMNANT && secret.includes(after);
    mark(field, end, end + (isMiddle ? after.length : overlap(secret, after)));
  }
}

/** The length of the longest end of `left` with which `right` begins, or 0 when that could be chance. */
function overlap(left: string, right: string): number {
  const head = right.slice(0, SHORTEST_REMNANT);
  for (let at = left.indexOf(head); at !== -1 && head.length === SHORTEST_REMNANT; at = left.indexOf(head, at + 1)) {
    if (right.startsWith(left.slice(at))) return left.length - at;
  }
  return 0;
}

function maskedText({ text, hidden }: Field): string {
  if (!hidden?.includes(1)) return text;
  const parts = text.split("").map((character, at) => (!hidden[at] ? character : hidden[at - 1] ? "" : MASK));
  // A secret that was masked in part has a mask beside it already.
  return parts.join("").replace(/(?:\[REDACTED\]){2,}/g, MASK);
}
