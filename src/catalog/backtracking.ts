// Estimates a regex's worst case on a backtracking engine. V8's engine starts many times faster than RE2, so it is used
// for any text on which even that worst case stays within a fixed cost per character.
import type { AST } from "@eslint-community/regexpp";
import { parseRegex } from "./literals.ts";

/** The estimate below is generous, and this many of its steps take about as long as RE2 spends on a character. */
const STEPS_PER_CHARACTER = 6000;
/**
 * The cost of one try of a delimited repeat. All its tries together read the text once. `starts` divides the tries by the
 * number of different characters in a literal, so this must be at least that number for the total to cover one pass.
 */
const DELIMITED_STEPS = 96;
const LENGTHS = [4096, 2048, 1024, 768, 512, 384, 256, 128, 64];

/** The longest text on which backtracking is safe, or 0. */
export function safeLength(source: string): number {
  try {
    new RegExp(source, "i");
  } catch {
    return 0;
  }
  const { alternatives } = parseRegex(source);
  const steps = (n: number): number =>
    alternatives.reduce((sum, { elements }) => sum + n + starts(elements, n) * sequenceSteps(elements, [], 0, n), 0);
  return LENGTHS.find((n) => steps(n) <= STEPS_PER_CHARACTER * n) ?? 0;
}

/** The most positions in a text of length `n` at which the elements' opening literal can match. */
function starts(elements: AST.Element[], n: number): number {
  const letters = new Set<string>();
  for (const [i, element] of elements.entries()) {
    if (element.type === "Assertion" && element.kind === "start" && i === 0) return 1;
    if (element.type === "Character") letters.add(String.fromCodePoint(element.value).toLowerCase());
    else if (letters.size > 0) break;
    else if (isGroup(element)) {
      const rest = elements.slice(i + 1);
      return Math.min(
        n,
        element.alternatives.reduce((sum, each) => sum + starts(each.elements.length > 0 ? each.elements : rest, n), 0),
      );
    } else if (element.type === "Quantifier" && element.max === 1) {
      return Math.min(n, starts([element.element], n) + starts(elements.slice(i + 1), n));
    } else if (element.type !== "Assertion") break;
  }
  // A literal cannot repeat at a shorter period than its number of different characters.
  return n / Math.max(1, letters.size);
}

/** The steps to try the elements at one position. `rest` is the cost of `after`, which follows them. */
function sequenceSteps(elements: AST.Element[], after: AST.Element[], rest: number, n: number): number {
  return elements.reduceRight(
    (steps, element, i) => elementSteps(element, [...elements.slice(i + 1), ...after], steps, n),
    rest,
  );
}

function elementSteps(element: AST.Element, after: AST.Element[], rest: number, n: number): number {
  if (isGroup(element)) {
    const each = element.alternatives.map(({ elements }) => sequenceSteps(elements, after, rest, n));
    return areExclusive(element.alternatives)
      ? Math.max(...each) + element.raw.length
      : each.reduce((a, b) => a + b, 0);
  }
  if (element.type !== "Quantifier") return 1 + rest;
  const { element: repeated, min, max } = element;
  if (max <= 1) return elementSteps(repeated, after, rest, n) + (min === 0 ? rest : 0);
  if (isGroup(repeated)) return Infinity;
  const reach = Math.min(max, n);
  const ends = hasOneEnd(repeated, after) ? 1 : Math.min(reach - min + 1, starts(after, n));
  return (isDelimited(element) ? DELIMITED_STEPS : 2 * reach) + Math.max(1, ends) * rest;
}

function isGroup(element: AST.Element): element is AST.Group | AST.CapturingGroup {
  return element.type === "Group" || element.type === "CapturingGroup";
}

/** No two of them can match at one place, because their opening literals differ. */
function areExclusive(alternatives: AST.Alternative[]): boolean {
  const openings = alternatives.map(({ elements }) => openingOf(elements).join("").toLowerCase());
  return openings.every((opening, i) => openings.every((other, j) => i === j || !other.startsWith(opening)));
}

function openingOf(elements: AST.Element[]): string[] {
  const end = elements.findIndex(({ type }) => type !== "Character");
  return elements
    .slice(0, end === -1 ? undefined : end)
    .map((each) => String.fromCodePoint((each as AST.Character).value));
}

/** The text that must follow holds a character that the repeat cannot take, as in `\S+: ` or `[^"]+"`. */
function hasOneEnd(repeated: AST.Element, after: AST.Element[]): boolean {
  const takes = new RegExp(repeated.raw, "i");
  return openingOf(after).some((character) => !takes.test(character));
}

/** The character before the repeat is one that it cannot take, as in `"[^"]+`, so no two of its runs overlap. */
function isDelimited(repeat: AST.Quantifier): boolean {
  for (let node: AST.Element = repeat; ; ) {
    const parent: AST.Node = node.parent;
    if (parent.type !== "Alternative") return false;
    const before = parent.elements[parent.elements.indexOf(node) - 1];
    if (before)
      return (
        before.type === "Character" && !new RegExp(repeat.element.raw, "i").test(String.fromCodePoint(before.value))
      );
    if (parent.parent.type !== "Group" && parent.parent.type !== "CapturingGroup") return false;
    node = parent.parent;
  }
}
