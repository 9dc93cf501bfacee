import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { setFlagsFromString } from "node:v8";
import type { Catalog } from "../catalog/catalog.ts";
import { loadCatalog } from "../catalog/load.ts";
import { RefusedInput, UsageError } from "../core/errors.ts";
import { isFailing } from "../core/problems.ts";
import { couldBeLog } from "../core/skipped.ts";
import { diagnoseFiles } from "../diagnose/diagnose.ts";
import { explain, type Note } from "../diagnose/explain.ts";
import { limitsFromEnv } from "../intake/limits.ts";
import { openInputs } from "../intake/open-inputs.ts";
import { printable } from "../report/text.ts";
import { counted, listOf } from "../report/wording.ts";
import type { CollectOptions } from "./collect.ts";
import { type Input, inputsOf, type Result } from "./incident.ts";
import { narrow } from "./narrow.ts";
import { EXIT_FOUND, EXIT_REFUSED, print, terminalStyle } from "./output.ts";
import { createProgress } from "./progress.ts";
import { absentNamespaces } from "./recount.ts";
import { type Scope, scopeOf } from "./scope.ts";

interface DiagnoseOptions extends CollectOptions {
  format: "text" | "json" | "markdown";
  cluster?: boolean;
  each?: boolean;
  failOnCause?: boolean;
  failOnProblem?: boolean;
  ignore?: string[];
  explain?: boolean;
  server?: string;
}

export async function runDiagnose(given: string[], options: DiagnoseOptions): Promise<void> {
  // On a machine with much memory, V8 would let its heap grow fourfold between collections.
  setFlagsFromString("--heap-growing-percent=50");
  // A few lines live long, from which V8 would learn to allocate every line in the old generation.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const catalog = await loadCatalog({ dirs: options.patterns });
  const scope = scopeOf(options, catalog.patterns);
  const diagnoser =
    options.server === undefined
      ? (incident: Input[]) => diagnoseHere(incident, catalog, options)
      : await (await import("./diagnose-remote.ts")).createUploader(options.server);
  const inputs = options.cluster || options.host ? [await fromCluster(given, options)] : fromPaths(given, options);
  let [found, refused, isInconclusive] = [false, false, false];
  for (const [index, incident] of (options.each ? inputs.map((input) => [input]) : [inputs]).entries()) {
    if (options.each && options.format !== "json") print(`==> ${JSON.stringify(given[index] ?? "-")} <==`);
    try {
      const whole = await diagnoser(incident);
      const result = scope ? { ...whole, diagnosis: narrow(whole.diagnosis, scope) } : whole;
      const { diagnosis } = result;
      const missing = scope && missingNamespaceNotice(whole, scope);
      // "No failure found" would be an answer about a namespace that was never seen.
      if (missing && !isFailing(diagnosis))
        throw new RefusedInput("unreadable", [missing, result.link?.text].filter(Boolean).join("\n"));
      print(await render(result, options));
      if (missing) console.error(`rootline: ${missing}`);
      const leftOut = (whole.diagnosis.problems?.length ?? 0) - (diagnosis.problems?.length ?? 0);
      if (leftOut > 0 && options.format !== "json") print(`\nLeft out as asked: ${counted(leftOut, "problem")}.`);
      if (options.failOnProblem ? isFailing(diagnosis) : options.failOnCause && diagnosis.causes.length > 0)
        found = true;
      const reason = options.failOnProblem && whyInconclusive(result);
      if (reason) console.error(`rootline: ${reason}, so the input cannot show that nothing is failing.`);
      isInconclusive ||= Boolean(reason || missing);
    } catch (error) {
      if (!options.each || !(error instanceof RefusedInput)) throw error;
      refused = true;
      if (options.format === "json") print(JSON.stringify({ error: error.message }));
      else console.error(`rootline: ${error.message}`);
    }
  }
  if (refused) process.exitCode = EXIT_REFUSED;
  else if (found) process.exitCode = EXIT_FOUND;
  else if (isInconclusive) process.exitCode = EXIT_REFUSED;
}

function fromPaths(paths: string[], { context, kubeconfig, timeout }: DiagnoseOptions): Input[] {
  if ((context ?? kubeconfig ?? timeout) !== undefined)
    throw new UsageError("--context, --kubeconfig and --timeout go with --cluster.");
  if (paths.length === 0 && process.stdin.isTTY)
    throw new UsageError("Give --cluster, a file or a folder, or pipe a log in: minikube logs | rootline diagnose");
  return inputsOf(paths, process.stdin);
}

async function fromCluster([target, ...more]: string[], options: DiagnoseOptions): Promise<Input> {
  if (more.length > 0) throw new UsageError("With --cluster, give at most one TYPE/NAME, such as deploy/checkout.");
  const { bytes } = await (await import("./collect.ts")).collectAsAsked(target, options);
  return { name: "cluster", chunks: Readable.from([bytes]) };
}

/** Why `--fail-on-problem` must not exit with 0, although nothing was found to fail. */
function whyInconclusive(result: Result): string | undefined {
  if (isFailing(result.diagnosis)) return undefined;
  return unreadIn(result) ?? (result.diagnosis.verdict === "no-log" ? "There was no log" : undefined);
}

function unreadIn({ diagnosis, unsent = [] }: Result): string | undefined {
  const unread = [...diagnosis.inputs.filter(({ skipped }) => couldBeLog(skipped)).map(({ file }) => file), ...unsent];
  return unread.length > 0 ? `Could not read ${printable(listOf(unread, 3))}` : undefined;
}

/** What to say when `--namespace` names one of which the input holds nothing. */
function missingNamespaceNotice(whole: Result, scope: Scope): string | undefined {
  const absent = absentNamespaces(whole.diagnosis, scope).map((name) => JSON.stringify(name));
  if (absent.length === 0) return undefined;
  const held = whole.diagnosis.namespaces?.map(({ name }) => name);
  const sentences = [
    `The input holds nothing from the namespace ${absent.join(" or ")}`,
    held && `It has ${printable(listOf(held, 10))}`,
    unreadIn(whole),
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

async function diagnoseHere(sources: Input[], catalog: Catalog, options: DiagnoseOptions): Promise<Result> {
  const progress = createProgress(process.stderr);
  const files = openInputs(sources, {
    limits: limitsFromEnv(process.env),
    onProgress: progress.update,
    mayReuseBuffers: true,
  });
  try {
    return options.explain
      ? await explain(files, catalog)
      : { diagnosis: await diagnoseFiles(files, catalog, { useThread: availableParallelism() > 1 }) };
  } finally {
    progress.clear();
  }
}

async function render({ diagnosis, notes, link }: Result, { format, each }: DiagnoseOptions): Promise<string> {
  if (format === "json")
    return JSON.stringify({ ...diagnosis, explain: notes }, null, process.stdout.isTTY && !each ? 2 : 0);
  const report =
    format === "markdown"
      ? (await import("../report/markdown.ts")).renderMarkdown(diagnosis, { url: link?.url })
      : (await import("../report/terminal.ts")).renderTerminal(diagnosis, terminalStyle());
  if (link && format === "text") return `${report.trimEnd()}\n\n${link.text}`;
  if (!notes) return report;
  const placeOf = ({ file, line }: Note): string =>
    line === 0 ? "" : diagnosis.inputs.length > 1 ? ` (${file}:${line})` : ` (line ${line})`;
  return [
    report.trimEnd(),
    "",
    "The reasoning, for the whole input. Problems are numbered in the order of its JSON:",
    "",
    ...notes.map((note) => `    ${printable(`${note.id}${placeOf(note)}: ${note.outcome}`)}`),
    "    Any other pattern matched no line.",
  ].join("\n");
}
