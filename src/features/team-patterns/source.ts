// A team pattern's YAML, read and linted.
import { isNode, LineCounter, parseDocument, visit } from "yaml";
import type { Catalog } from "../../catalog/catalog.ts";
import { EXAMPLE_LINK } from "../../catalog/draft.ts";
import { lintSources, UNWRITTEN } from "../../catalog/lint.ts";
import type { Sources } from "../../catalog/read-folder.ts";
import { type PatternFile, patternSchema } from "../../catalog/schema.ts";
import { messageOf } from "../../core/errors.ts";
import type { Fault } from "./report.ts";

interface ReadPattern {
  file?: PatternFile;
  /** Why there is no `file`. */
  faults: Fault[];
  /** The placeholders of a draft that are still to be filled in. */
  todos?: Fault[];
  /** Text that YAML drops as a comment, though it reads as part of a value. */
  lostText?: Fault[];
}

const TEAM_AREA = "team";

export function readPattern(yaml: string): ReadPattern {
  const lineCounter = new LineCounter();
  const lineAt = (offset?: number) => (offset === undefined ? undefined : lineCounter.linePos(offset).line);
  try {
    const document = parseDocument(yaml, { lineCounter, prettyErrors: false });
    const [error] = document.errors;
    if (error) return { faults: [{ message: `not valid YAML: ${error.message}`, line: lineAt(error.pos[0]) }] };

    const todos: Fault[] = [];
    const lostText: Fault[] = [];
    visit(document, {
      Scalar(_, { value, range, type }) {
        const line = lineAt(range?.[0]);
        // A comment has a space after its mark. `#oncall` and `#123` have none.
        const comment = type === "PLAIN" && /^[ \t]*(#[^\s#].*)/.exec(yaml.slice(range?.[1]))?.[1];
        if (comment)
          lostText.push({
            message: `YAML reads "${comment}" as a comment, and drops it: put the whole value in quotes (a real comment starts with "# ")`,
            line,
          });
        if (String(value).startsWith(UNWRITTEN)) todos.push({ message: String(value), line });
        if (value === EXAMPLE_LINK) todos.push({ message: `${UNWRITTEN} link a thread, ticket or runbook`, line });
      },
    });
    // Aliases are refused, because they let a short text expand into a huge object.
    const parsed = patternSchema.safeParse(document.toJS({ maxAliasCount: 0 }));
    const faults = (parsed.error?.issues ?? []).map(({ path, message }) => {
      const node = document.getIn(path, true) as { range?: number[] } | undefined;
      return {
        message: `${path.join(".") || "file"}: ${message}`,
        line: path.length ? lineAt(node?.range?.[0]) : undefined,
      };
    });
    return { file: parsed.data, faults, todos, lostText };
  } catch (error) {
    return { faults: [{ message: `not valid YAML: ${messageOf(error)}` }] };
  }
}

/** The YAML with each text under `examples` rewritten, and its comments kept. The same string when none changes. */
export function rewriteExamples(yaml: string, rewrite: (text: string) => string): string {
  const document = parseDocument(yaml);
  const examples = document.get("examples");
  if (document.errors.length > 0 || !isNode(examples)) return yaml;
  let hasChanged = false;
  visit(examples, {
    Scalar(_, scalar) {
      const text = typeof scalar.value === "string" ? rewrite(scalar.value) : scalar.value;
      hasChanged ||= !Object.is(text, scalar.value);
      scalar.value = text;
    },
  });
  return hasChanged ? document.toString({ lineWidth: 0, flowCollectionPadding: false }) : yaml;
}

export const nextStepsOf = (file: PatternFile | undefined): string[] => file?.nextSteps?.map(({ text }) => text) ?? [];

export function sourcesOf(files: PatternFile[]): Sources {
  const patterns = files.map((data) => ({ path: `${data.id}.yaml`, area: TEAM_AREA, data }));
  return { patterns, facts: [], chains: [], problems: [] };
}

/**
 * Leaves out the patterns that fail lint, as they may after an upgrade, and says why by id. It repeats, because leaving
 * one out breaks those that refine it.
 */
export function usableOf(
  files: PatternFile[],
  base: Catalog,
): { usable: PatternFile[]; problems: Map<string, string> } {
  const problems = new Map<string, string>();
  for (;;) {
    const usable = files.filter(({ id }) => !problems.has(id));
    const found = usable.length > 0 ? lintSources(sourcesOf(usable), base) : [];
    if (found.length === 0) return { usable, problems };
    for (const { path, message } of found.toReversed()) problems.set(path.replace(/\.yaml$/, ""), message);
  }
}
