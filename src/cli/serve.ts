// `rootline serve` and `rootline worker`. Each resolves once a signal has stopped it and its data is closed.
import { resolve } from "node:path";
import { UsageError } from "../core/errors.ts";
import { listenForAdmin } from "../http/admin-socket.ts";
import { createApp } from "../http/app.ts";
import { listen } from "../http/listen.ts";
import { createProbes } from "../http/monitoring.ts";
import { configureBots } from "../integrations/bots.ts";
import { useProxy } from "../integrations/proxy.ts";
import { configureFiling } from "../integrations/tracker/filing.ts";
import { createLogger } from "../server/logger.ts";
import { openService } from "../server/open-service.ts";
import { readSettings, type Settings } from "../server/settings.ts";
import { accessNotice } from "./access-notice.ts";
import { exitSoon, stopSignal } from "./stop-signal.ts";

export async function runServe({ patterns }: { patterns: string[] }): Promise<void> {
  const settings = readSettings(process.env);
  const { logger, bots, filing, open } = await configure(settings, patterns);
  console.log(`Opening ${settings.dataDir} (${settings.databaseUrl ? "PostgreSQL" : "embedded database"})`);
  const { service, access, stopJobs, close } = await open();
  let stopAdmin: (() => Promise<void>) | undefined;
  try {
    if (!settings.databaseUrl) stopAdmin = await listenForAdmin(settings.dataDir, access.keys);
    const listener = await listen(createApp({ service, access, settings, logger, bots: bots.all, filing }), settings);
    const stopBots = bots.start(service.jobs, listener.url);
    const stopped = stopSignal();
    const notice = await accessNotice(settings, access);
    if (notice) logger.warn(notice);
    console.log(`Rootline is listening on ${listener.url}`);
    await stopped;
    logger.info("stopping");
    await Promise.all([listener.close(), stopBots(), stopJobs()]);
  } finally {
    await stopAdmin?.();
    await close();
  }
  exitSoon();
}

/** Runs jobs and serves no pages. With `PORT` set, it answers health probes there. */
export async function runWorker({ patterns }: { patterns: string[] }): Promise<void> {
  const settings = { ...readSettings(process.env), runJobs: true };
  if (!settings.databaseUrl || !settings.bucket) {
    throw new UsageError(
      "A worker needs the servers' DATABASE_URL and ROOTLINE_S3_URL. Without them, `rootline serve` runs the jobs itself.",
    );
  }
  const { logger, open } = await configure(settings, patterns);
  const { service, close } = await open();
  try {
    const probes = createProbes(service.monitor).get("/healthz", (c) => c.json({ status: "ok" }));
    const listener = process.env.PORT?.trim() ? await listen(probes, settings) : undefined;
    const stopped = stopSignal();
    console.log(`Rootline is running jobs${listener ? `, and listening on ${listener.url}` : ""}`);
    await stopped;
    logger.info("stopping");
    await listener?.close();
  } finally {
    await close();
  }
  exitSoon();
}

/** A bad setting of a bot or the tracker is refused here, before `open` touches the data. */
async function configure(settings: Settings, patterns: string[]) {
  await useProxy(process.env);
  const logger = createLogger(settings.logLevel);
  const bots = configureBots(process.env, settings, logger);
  const filing = configureFiling(process.env, logger);
  const moreJobs = filing ? [bots, filing] : [bots];
  const patternDirs = patterns.map((folder) => resolve(folder));
  return { logger, bots, filing, open: () => openService(settings, { patternDirs, logger, moreJobs }) };
}
