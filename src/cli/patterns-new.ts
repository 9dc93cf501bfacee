import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Catalog } from "../catalog/catalog.ts";
import { draftPattern } from "../catalog/draft.ts";
import { findPattern } from "../catalog/ids.ts";
import { loadCatalog } from "../catalog/load.ts";
import { patternSchema } from "../catalog/schema.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { packagePath } from "../core/paths.ts";
import { examine } from "../diagnose/diagnose.ts";
import { limitsFromEnv } from "../intake/limits.ts";
import { openInputs } from "../intake/open-inputs.ts";
import { redactText } from "../intake/redact/index.ts";
import { print } from "./output.ts";

export async function runNew(id: string, { dir, log }: { dir: string; log?: string }): Promise<void> {
  if (!patternSchema.shape.id.safeParse(id).success)
    throw new UsageError("An id is lower-case words joined by hyphens.");
  const catalog = await loadCatalog();
  if (findPattern(catalog.patterns, id)) throw new UsageError(`A built-in pattern has the id ${id}.`);

  const line = log ? await likeliestLine(log, catalog) : undefined;
  if (log && !line) console.error("The log has no unexplained error line, so the draft is blank.");

  const path = join(dir, `${id}.yaml`);
  try {
    mkdirSync(dir, { recursive: true });
    writeFileSync(path, draftPattern(id, relative(dir, packagePath("dist", "pattern.schema.json")), line), {
      flag: "wx",
    });
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
  print(`Wrote ${path}. Replace each TODO, then run: rootline patterns test --patterns ${dir} ${id}`);
}

/** The log's likeliest unexplained error, masked. */
async function likeliestLine(path: string, catalog: Catalog): Promise<{ text: string; message: string } | undefined> {
  const { assessment } = await examine(openInputs([{ path }], { limits: limitsFromEnv(process.env) }), catalog, {});
  const [suspect] = [...assessment.problems, ...assessment.dismissed].flatMap(({ suspects }) => suspects);
  if (!suspect) return undefined;
  const { record, message } = suspect.occurrence;
  return { text: redactText(record.line.text.trim()), message: redactText(message.text) };
}
