// A team pattern's YAML, read and linted.
import { isNode, LineCounter, parseDocument, visit } from "yaml";
import type { Catalog } from "../../catalog/catalog.ts";
import { EXAMPLE_LINK } from "../../catalog/draft.ts";
import { lintSources, UNWRITTEN } from "../../catalog/lint.ts";
import type { Sources } from "../../catalog/read-folder.ts";
import { type PatternFile, patternSchema } from "../../catalog/schema.ts";
import { messageOf } from "../../core/errors.ts";

export interface Fault {
  message: string;
  /** In the YAML, from 1. */
  line?: number;
}

interface ReadPattern {
  file?: PatternFile;
  /** Why there is no `file`. */
  faults: Fault[];
  /** What a draft left to be written. */
  blanks: Fault[];
  /** Text that YAML drops as a comment, though it reads as part of a value. */
  cuts?: Fault[];
}

const TEAM_AREA = "team";

export function readPattern(yaml: string): ReadPattern {
  const lineCounter = new LineCounter();
  const lineAt = (offset?: number) => (offset === undefined ? undefined : lineCounter.linePos(offset).line);
  try {
    const document = parseDocument(yaml, { lineCounter, prettyErrors: false });
    const [error] = document.errors;
    if (error)
      return { faults: [{ message: `not valid YAML: ${error.message}`, line: lineAt(error.pos[0]) }], blanks: [] };

    const blanks: Fault[] = [];
    const cuts: Fault[] = [];
    visit(document, {
      Scalar(_, { value, range, type }) {
        const line = lineAt(range?.[0]);
        // A comment has a space after its mark. `#oncall` and `#123` have none.
        const cut = type === "PLAIN" && /^[ \t]*(#[^\s#].*)/.exec(yaml.slice(range?.[1]))?.[1];
        if (cut)
          cuts.push({
            message: `YAML reads "${cut}" as a comment, and drops it: put the whole value in quotes (a real comment starts with "# ")`,
            line,
          });
        if (String(value).startsWith(UNWRITTEN)) blanks.push({ message: String(value), line });
        if (value === EXAMPLE_LINK) blanks.push({ message: `${UNWRITTEN} link a thread, ticket or runbook`, line });
      },
    });
    // With no aliases, a pattern is no larger than its text.
    const parsed = patternSchema.safeParse(document.toJS({ maxAliasCount: 0 }));
    const faults = (parsed.error?.issues ?? []).map(({ path, message }) => {
      const node = document.getIn(path, true) as { range?: number[] } | undefined;
      return {
        message: `${path.join(".") || "file"}: ${message}`,
        line: path.length ? lineAt(node?.range?.[0]) : undefined,
      };
    });
    return { file: parsed.data, faults, blanks, cuts };
  } catch (error) {
    return { faults: [{ message: `not valid YAML: ${messageOf(error)}` }], blanks: [] };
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

/** Leaves out those that fail lint, as after an upgrade or when a pattern that they refine goes, and says why. */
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
