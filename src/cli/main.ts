#!/usr/bin/env node
// Each command loads its code when it runs, so that `diagnose` never pays for the server's.
import { Command, CommanderError, Option } from "commander";
import { RefusedInput, UsageError } from "../core/errors.ts";
import { packageVersion } from "../core/version.ts";
import { EXIT_REFUSED } from "./output.ts";

const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const patternsOption = (): Option =>
  new Option("--patterns <dir>", "add your own patterns from this folder (repeatable)")
    .argParser(repeatable)
    .default([], "none");
const formatOption = (...formats: string[]): Option =>
  new Option("--format <format>", "how to print the result").choices(formats).default("text");
const collectionOptions = (): Option[] => [
  new Option("--context <name>", "collect from this kubeconfig context, not the current one"),
  new Option("--kubeconfig <file>", "as for kubectl"),
  new Option("--host", "collect from this machine too, or alone when there is no cluster to reach"),
  new Option("--timeout <seconds>", "stop collecting after this long (default: 120)"),
  // kubectl's users type it from habit.
  new Option("-A, --all-namespaces", "the default").conflicts("namespace").hideHelp(),
];

const program = new Command("rootline")
  .description("Finds the root cause in the logs of a broken Kubernetes cluster.")
  .version(packageVersion())
  .showHelpAfterError("Run with --help to see the usage.")
  .exitOverride();

const diagnose = program
  .command("diagnose")
  .description("diagnose a live cluster, or files, folders, archives or standard input as one incident")
  .argument("[path...]", "what to read; - or nothing reads standard input. With --cluster, one TYPE/NAME or nothing")
  .option("--cluster", "collect from the current kubeconfig context, through kubectl")
  .addOption(formatOption("text", "json", "markdown"))
  .addOption(patternsOption())
  .addOption(new Option("--each", "diagnose each path alone").conflicts(["cluster", "host"]))
  .option("--fail-on-cause", "exit with 1 when a cause is found")
  .option("--fail-on-problem", "exit with 1 when anything is failing, and with 2 when the input cannot tell")
  .option(
    "-n, --namespace <name>",
    "report only this namespace's problems and what they depend on (repeatable)",
    repeatable,
  )
  .option("--ignore <what>", "leave out a pattern id or a KIND/[NAMESPACE/]NAME (repeatable)", repeatable)
  .option("--explain", "also show the reasoning")
  .addOption(
    new Option("--server <url>", "upload to this server and print the link; the key comes from ROOTLINE_KEY").conflicts(
      ["patterns", "explain"],
    ),
  )
  .action(async (paths, options) => (await import("./diagnose.ts")).runDiagnose(paths, options));

const collect = program
  .command("collect")
  .description("write what diagnose --cluster reads, masked, as a .tar.gz")
  .argument("[type/name]", "only this object, its pods and what they use")
  .requiredOption("-o, --output <file>", "the .tar.gz to write; - is standard output")
  .option("-n, --namespace <name>", "only this namespace and what it depends on (repeatable)", repeatable)
  .addOption(patternsOption())
  .action(async (target, options) => (await import("./collect.ts")).runCollect(target, options));
for (const command of [diagnose, collect]) for (const option of collectionOptions()) command.addOption(option);

program
  .command("redact")
  .description("print a log with its secrets masked")
  .argument("[path...]", "what to read; nothing reads standard input")
  .action(async (paths) => (await import("./redact.ts")).runRedact(paths));

program
  .command("serve")
  .description("start the web form and the REST API")
  .addOption(patternsOption())
  .action(async (options) => {
    // Before the server's code is loaded, which makes the young generation grow to its limit for good.
    if (!process.env.DATABASE_URL) (await import("../storage/embedded/v8-flags.ts")).keepMemorySmall();
    await (await import("./serve.ts")).runServe(options);
  });

program
  .command("worker")
  .description("run jobs for servers that share PostgreSQL and a bucket")
  .addOption(patternsOption())
  .action(async (options) => (await import("./serve.ts")).runWorker(options));

program
  .command("export")
  .description("write the whole store to a backup")
  .argument("<file>", "the .tar.gz to write; - is standard output")
  .action(async (file) => (await import("./backup.ts")).runExport(file));

program
  .command("import")
  .description("fill an empty store from a backup")
  .argument("<file>", "the backup to read; - is standard input")
  .action(async (file) => (await import("./backup.ts")).runImport(file));

const keys = program.command("keys").description("manage a server's API keys, whether or not it is running");
keys
  .command("create")
  .description("make a key and print it, once")
  .argument("[name]", "what or whom it is for", "unnamed")
  .option("--scopes <list>", "any of submit, read and admin, with commas", "submit,read")
  .option("--expires <when>", "end it after a time such as 12h or 90d, or when a day (YYYY-MM-DD) begins in UTC")
  .addOption(formatOption("text", "json"))
  .action(async (name, options) => (await import("./keys.ts")).runCreate(name, options));
keys
  .command("list")
  .description("list the keys")
  .addOption(formatOption("text", "json"))
  .action(async (options) => (await import("./keys.ts")).runList(options));
keys
  .command("revoke <id>")
  .description("end a key, with its sessions and its delete tokens")
  .action(async (id) => (await import("./keys.ts")).runRevoke(id));

program
  .command("mcp")
  .description("offer diagnosis and the catalog to a coding assistant, over MCP on standard input and output")
  .addOption(patternsOption())
  .action(async (options) => (await import("./mcp.ts")).runMcp(options));

const github = program.command("github").description("answer a GitHub issue, or report on many, with no server");
github
  .command("reply", { isDefault: true })
  .description("answer the event that started this GitHub Actions run (the default)")
  .option("--dry-run", "print the reply, and change nothing")
  .option("--labels", "label the issue with its cause")
  .option("--needs-info", "ask for a log when the issue has none")
  .option("--same-cause", "link to the repository's other issues with this cause")
  .addOption(patternsOption())
  .action(async (options) => (await import("./github.ts")).runReply(options));
github
  .command("report [owner/name]")
  .description("diagnose all of a repository's open issues, and group them by cause")
  .addOption(formatOption("markdown", "json").default("markdown"))
  .addOption(patternsOption())
  .action(async (repository, options) => (await import("./github.ts")).runReport(repository, options));

const patterns = program.command("patterns").description("browse, check and write patterns");
patterns
  .command("list")
  .description("list the patterns")
  .addOption(formatOption("text", "json"))
  .addOption(patternsOption())
  .action(async (options) => (await import("./patterns-browse.ts")).runList(options));
patterns
  .command("show <id>")
  .description("show one pattern")
  .addOption(formatOption("text", "json"))
  .addOption(patternsOption())
  .action(async (id, options) => (await import("./patterns-browse.ts")).runShow(id, options));
patterns
  .command("lint [id-or-area...]")
  .description("check the pattern files")
  .addOption(patternsOption())
  .action(async (only, options) => (await import("./patterns-check.ts")).runLint(only, options));
patterns
  .command("test [id-or-area...]")
  .description("run the patterns' examples against the whole catalog")
  .addOption(patternsOption())
  .action(async (only, options) => (await import("./patterns-check.ts")).runTest(only, options));
patterns
  .command("new <id>")
  .description("start a pattern file")
  .option("--dir <dir>", "the folder to write it to", "team-patterns")
  .option("--log <path>", "draft the regex and the example from this log's likeliest unexplained line")
  .action(async (id, options) => (await import("./patterns-new.ts")).runNew(id, options));
patterns
  .command("refresh [id-or-area...]")
  .description("update the known issues' states from the GitHub API, and report dead links")
  .addOption(formatOption("text", "json"))
  .option("--patterns <dir>", "refresh this folder instead of the built-in patterns (repeatable)", repeatable, [])
  .option("--older-than <days>", "only links that were checked at least this many days ago", "0")
  .option("--other-links", "also request the links that are not GitHub issues or pull requests")
  .option("--dry-run", "report, and change no file")
  .action(async (only, options) => (await import("./patterns-refresh.ts")).runRefresh(only, options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError || error instanceof RefusedInput) console.error(`rootline: ${error.message}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  // Exit code 1 is kept for "a cause or a problem was found".
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_REFUSED;
}
