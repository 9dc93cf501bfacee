// Works out which literal text every match of a regex must hold.
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import type { Branch } from "./catalog.ts";

const MAX_CHOICES = 24;
const parser = new RegExpParser();

/** RE2 forms that JavaScript's grammar would read as plain text. */
const MISREAD = /\[:\^?[a-z]+:\]|\\[QpPAz]|\\x\{/;

/**
 * @example branchesOf("port (tcp|udp).*in use") // [{ steps: [["port tcp", "port udp"], ["in use"]], exact: true }]
 */
export function branchesOf(source: string): Branch[] {
  return parseRegex(source)
    .alternatives.flatMap(unwrapped)
    .map(({ elements }) => branchOf(elements, true));
}

/** `(a|b)` has the same branches as `a|b`. */
function unwrapped(alternative: AST.Alternative): AST.Alternative[] {
  const [only, ...others] = alternative.elements;
  const isPlainGroup = only?.type === "CapturingGroup" || (only?.type === "Group" && !only.modifiers);
  return isPlainGroup && others.length === 0 ? only.alternatives.flatMap(unwrapped) : [alternative];
}

export function parseRegex(source: string): AST.Pattern {
  const misread = MISREAD.exec(source.replaceAll("\\\\", ""));
  if (misread) throw new Error(`${misread[0]} is not supported; use a plain class or escape`);
  const plain = source.replace(/^\(\?i\)/, "").replaceAll("(?P<", "(?<");
  return parser.parsePattern(plain);
}

function branchOf(elements: AST.Element[], isWhole = false): Branch {
  const branch: Branch = { steps: [], exact: true };
  let run = [""];
  const endRun = (): void => {
    if (!run.includes("")) branch.steps.push(run);
    run = [""];
  };
  const skip = (): void => {
    branch.exact = false;
    endRun();
  };

  function add(element: AST.Element): void {
    const choices = choicesOf(element);
    if (choices) {
      if (run.length * choices.length > MAX_CHOICES) skip();
      run = product(run, choices);
    } else if (isGap(element)) {
      endRun();
    } else if (element.type === "Assertion") {
      branch.exact = false;
    } else if (element.type === "Quantifier" && element.min > 0) {
      skip();
      add(element.element);
      skip();
    } else if (element.type === "Group" || element.type === "CapturingGroup") {
      addGroup(element);
    } else {
      skip();
    }
  }

  function addGroup(group: AST.Group | AST.CapturingGroup): void {
    const [only, ...others] = group.alternatives;
    if (group.type === "Group" && group.modifiers) branch.exact = false;
    if (only && others.length === 0) {
      for (const element of only.elements) add(element);
      return;
    }
    skip();
    const longest = group.alternatives.map(({ elements }) => longestStep(branchOf(elements)));
    if (longest.every((step) => step !== undefined)) branch.steps.push(longest.flat());
  }

  // An optional part at the very start only captures text, and cannot change whether the regex matches.
  const first = elements.findIndex((element) => element.type !== "Quantifier" || element.min > 0 || choicesOf(element));
  for (const element of isWhole && first > 0 ? elements.slice(first) : elements) add(element);
  endRun();
  return branch;
}

function longestStep({ steps }: Branch): string[] | undefined {
  const shortest = (step: string[]): number => Math.min(...step.map(({ length }) => length));
  return steps.toSorted((a, b) => shortest(b) - shortest(a))[0];
}

function isGap(element: AST.Element): boolean {
  if (element.type !== "Quantifier" || element.min !== 0 || element.max !== Infinity) return false;
  return element.element.type === "CharacterSet" && element.element.kind === "any";
}

/** Every string that the element can match, when they are few. */
function choicesOf(element: AST.Element): string[] | undefined {
  switch (element.type) {
    case "Character":
      return [String.fromCodePoint(element.value).toLowerCase()];
    case "CharacterClass": {
      if (element.negate || element.elements.length > 3) return undefined;
      return union(element.elements.map((each) => (each.type === "Character" ? choicesOf(each) : undefined)));
    }
    case "Quantifier":
      return element.min === 0 && element.max === 1 ? union([[""], choicesOf(element.element)]) : undefined;
    case "Group":
    case "CapturingGroup":
      if (element.type === "Group" && element.modifiers) return undefined;
      return union(element.alternatives.map(({ elements }) => sequenceChoices(elements)));
    default:
      return undefined;
  }
}

function sequenceChoices(elements: AST.Element[]): string[] | undefined {
  let all = [""];
  for (const element of elements) {
    const choices = choicesOf(element);
    if (!choices || all.length * choices.length > MAX_CHOICES) return undefined;
    all = product(all, choices);
  }
  return all;
}

function union(sets: (string[] | undefined)[]): string[] | undefined {
  if (!sets.every((set) => set !== undefined)) return undefined;
  const all = [...new Set(sets.flat())];
  return all.length <= MAX_CHOICES ? all : undefined;
}

function product(heads: string[], tails: string[]): string[] {
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}
