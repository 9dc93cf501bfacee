import { basename, relative } from "node:path";
import { idsOf } from "../catalog/ids.ts";
import { readFolders } from "../catalog/read-folder.ts";
import { UsageError } from "../core/errors.ts";
import { packagePath } from "../core/paths.ts";
import { readGitHubAccess } from "../integrations/github/settings.ts";
import { createLinkChecker } from "../integrations/known-issues/link-checker.ts";
import { type RefreshReport, refreshKnownIssues } from "../integrations/known-issues/refresh.ts";
import { useProxy } from "../integrations/proxy.ts";
import { printable } from "../report/text.ts";
import { counted } from "../report/wording.ts";
import { EXIT_FOUND, EXIT_REFUSED, print } from "./output.ts";

interface Options {
  format: "text" | "json";
  patterns: string[];
  olderThan: string;
  otherLinks?: boolean;
  dryRun?: boolean;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

export async function runRefresh(only: string[], options: Options): Promise<void> {
  const { format, patterns, olderThan, otherLinks, dryRun } = options;
  if (!/^\d{1,4}$/.test(olderThan)) throw new UsageError("--older-than takes a whole number of days.");
  await useProxy(process.env);
  const { API_URL: apiUrl, TOKEN: token } = readGitHubAccess(process.env);

  const folders = (patterns.length > 0 ? patterns : [packagePath("patterns")]).map((each) => readFolders([each]));
  const files = folders.flatMap((folder) => folder.patterns);
  const namesOf = ({ area, data }: (typeof files)[number]) => [area, ...idsOf(data)];
  const unknown = only.find((name) => !files.some((file) => namesOf(file).includes(name)));
  if (unknown) throw new UsageError(`No readable pattern or area is named ${JSON.stringify(unknown)}.`);
  const chosen = files.filter((file) => only.length === 0 || namesOf(file).some((name) => only.includes(name)));

  const checkLink = createLinkChecker({ apiUrl, token, otherLinks });
  let asked = 0;
  const report = await refreshKnownIssues(chosen, {
    check(link) {
      asked += 1;
      if (process.stderr.isTTY) process.stderr.write(`Checking link ${asked}\r`);
      return checkLink(link);
    },
    today: daysAgo(0),
    checkedBy: Number(olderThan) > 0 ? daysAgo(Number(olderThan)) : undefined,
    dryRun,
  });
  for (const { path, message } of only.length > 0 ? [] : folders.flatMap(({ problems }) => problems)) {
    report.findings.push({ kind: "failed", path, detail: `${basename(path)} was not read: ${message}` });
  }

  print(format === "json" ? JSON.stringify(report) : describe(report, options));
  if (report.stopped) process.exitCode = EXIT_REFUSED;
  else if (report.findings.some(({ kind }) => kind === "dead" || kind === "failed")) process.exitCode = EXIT_FOUND;
}

function describe({ findings, links, filesChanged, stopped }: RefreshReport, { dryRun, patterns }: Options): string {
  const dead = new Set(findings.filter(({ kind }) => kind === "dead").map(({ url }) => url)).size;
  const changed = `${counted(filesChanged, "file")} ${dryRun ? "would be updated" : "updated"}`;
  return [
    ...findings.map(
      ({ kind, path, url, detail }) =>
        `${kind.padEnd(7)}  ${relative(".", path)}\n         ${printable(url ? `${url}  ${detail}` : detail)}`,
    ),
    `${counted(links.checked, "link")} checked, ${dead} dead, ${changed}.`,
    links.skipped > 0 && `Skipped ${counted(links.skipped, "other link")}, which --other-links would request.`,
    stopped && `Stopped with ${counted(links.left, "link")} left: ${stopped}. Continue with --older-than 1.`,
    filesChanged > 0 && !dryRun && patterns.length === 0 && "Run `npm run build` to use the new states.",
  ]
    .filter(Boolean)
    .join("\n");
}
