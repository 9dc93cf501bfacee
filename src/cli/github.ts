import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { loadCatalog } from "../catalog/load.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { limitsFromEnv } from "../intake/limits.ts";
import type { BotEvent } from "../integrations/adapter.ts";
import { downloadLimitsOf } from "../integrations/download.ts";
import { createGitHubAdapter } from "../integrations/github/adapter.ts";
import { createClients } from "../integrations/github/client.ts";
import { eventOf, type Ref } from "../integrations/github/events.ts";
import { readGitHubSettings } from "../integrations/github/settings.ts";
import { surveyIssues } from "../integrations/github/survey.ts";
import {
  createDiagnose,
  diagnosesInMemory,
  replyStoreOnGitHub,
  withRetries,
} from "../integrations/github/without-server.ts";
import { useProxy } from "../integrations/proxy.ts";
import { handleEvent } from "../integrations/reply-flow.ts";
import { isAllowedPlace } from "../integrations/settings.ts";
import { groupByCause, renderSurvey } from "../report/survey.ts";
import { EXIT_REFUSED, print } from "./output.ts";

interface Options {
  patterns: string[];
  dryRun?: boolean;
  labels?: boolean;
  needsInfo?: boolean;
  sameCause?: boolean;
  format?: "markdown" | "json";
}

const onRetry = (message: string): void => console.error(`rootline: ${message}`);

function explained(error: unknown): never {
  throw new UsageError(messageOf(error));
}

/** `rootline github`. Answers the event that started this Actions run. */
export async function runReply(options: Options): Promise<void> {
  const event = await readEvent(process.env);
  const { settings, limits, catalog, clientOf, diagnose } = await setUp(options);
  if (!event || event.intent === "forget") return print("This event needs no reply.");
  if (!isAllowedPlace(settings.REPOSITORIES, event.place)) {
    return print(`${event.place} is not in ROOTLINE_GITHUB_REPOSITORIES.`);
  }

  const adapter = createGitHubAdapter(settings, limits);
  const parts = {
    adapter,
    replyStore: replyStoreOnGitHub(clientOf(event.ref.installationId), catalog.patterns),
    diagnoses: diagnosesInMemory(diagnose),
    onDryRun: (_key: string, body: unknown) => printWithoutCommands(String(body)),
  };
  const { signal } = new AbortController();
  const handled = await withRetries(async (attempt) => {
    if (event.intent !== "refresh") return handleEvent(parts, event, { attempt, signal });
    // With no database, only the issue itself shows whether it has a reply to refresh.
    const hasReply = await (await adapter.open(event.ref, signal))?.findReply(false, false);
    return hasReply ? handleEvent(parts, { ...event, intent: "unasked" }, { attempt, signal }) : "skipped";
  }, onRetry).catch(explained);
  print(`${event.key}: ${handled}`);
}

/** `rootline github report`. */
export async function runReport(given: string | undefined, options: Options): Promise<void> {
  const repository = given ?? process.env.GITHUB_REPOSITORY ?? "";
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) throw new UsageError("Name the repository as owner/name.");
  const { settings, limits, clientOf, diagnose } = await setUp(options);
  if (!settings.TOKEN) throw new UsageError("A report needs GITHUB_TOKEN or ROOTLINE_GITHUB_TOKEN.");
  const fetching = { github: clientOf(), settings, limits };
  const issues = await surveyIssues(repository, fetching, diagnose, onRetry).catch(explained);
  const isJson = options.format === "json";
  print(isJson ? JSON.stringify({ repository, groups: groupByCause(issues) }) : renderSurvey(repository, issues));
  if (issues.some(({ verdict }) => verdict === "failed")) process.exitCode = EXIT_REFUSED;
}

async function setUp({ patterns, dryRun, labels, needsInfo, sameCause }: Options) {
  const { env } = process;
  await useProxy(env);
  const read = readGitHubSettings({
    ...env,
    ROOTLINE_GITHUB_TOKEN: env.ROOTLINE_GITHUB_TOKEN || env.GITHUB_TOKEN,
    ROOTLINE_GITHUB_API_URL: env.ROOTLINE_GITHUB_API_URL || env.GITHUB_API_URL,
  });
  const settings = {
    ...read,
    DRY_RUN: dryRun ?? read.DRY_RUN,
    LABELS: labels ?? read.LABELS,
    NEEDS_INFO: needsInfo ?? read.NEEDS_INFO,
    SAME_CAUSE: sameCause ?? read.SAME_CAUSE,
  };
  const limits = limitsFromEnv(env);
  const catalog = await loadCatalog({ dirs: patterns });
  return {
    settings,
    limits: downloadLimitsOf(limits),
    catalog,
    clientOf: createClients(settings),
    diagnose: createDiagnose(catalog, limits),
  };
}

async function readEvent(env: NodeJS.ProcessEnv): Promise<BotEvent<Ref> | undefined> {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path } = env;
  if (!name || !path) {
    throw new UsageError(
      "GITHUB_EVENT_NAME and GITHUB_EVENT_PATH must be set, as they are in Actions. Elsewhere, try `rootline github report owner/name`.",
    );
  }
  try {
    return eventOf(name, "run", JSON.parse(await readFile(path, "utf8")));
  } catch (error) {
    throw new UsageError(`GITHUB_EVENT_PATH does not hold an ${name} event: ${messageOf(error)}`);
  }
}

/** The runner obeys lines such as `::add-mask::` in a step's output, and a reply quotes a stranger's log. */
function printWithoutCommands(text: string): void {
  const token = randomUUID();
  print(process.env.GITHUB_ACTIONS ? `::stop-commands::${token}\n${text}\n::${token}::` : text);
}
