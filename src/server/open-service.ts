import { join } from "node:path";
import type { Logger } from "pino";
import { loadCatalog } from "../catalog/load.ts";
import { limitConcurrency } from "../core/concurrency-limit.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { type Access, openAccess } from "../features/access/access.ts";
import type { DiagnosisSummary } from "../features/diagnoses/records.ts";
import { createStore } from "../features/diagnoses/store.ts";
import { createRemasking } from "../features/remask/queries.ts";
import { createRemaskPool } from "../features/remask/remask.ts";
import type { RemaskTask } from "../features/remask/remask-pack.ts";
import { createSandbox } from "../features/team-patterns/sandbox.ts";
import { createLiveSearch } from "../features/team-patterns/search.ts";
import { createTeamCatalog, followTeamCatalog } from "../features/team-patterns/team-catalog.ts";
import { withTeamPatterns } from "../features/team-patterns/team-diagnoser.ts";
import { createDiagnoserPool } from "../features/uploads/diagnoser-pool.ts";
import type { Diagnoser } from "../features/uploads/mask-and-diagnose.ts";
import { openSpool } from "../features/uploads/spool.ts";
import { createIndexPool } from "../features/viewer/index-pool.ts";
import type { JobHandler, JobKind } from "../jobs/kind.ts";
import { endAllLeases } from "../jobs/lease.ts";
import { type JobQueue, openQueue } from "../jobs/queue.ts";
import { startWorker } from "../jobs/worker.ts";
import type { Queries } from "../storage/database.ts";
import { lockFolder } from "../storage/folder-lock.ts";
import { openStorage } from "../storage/open-storage.ts";
import { createService } from "./create-service.ts";
import { avoidFullCollections } from "./heap.ts";
import { createHandlers, JOB_KINDS, scheduleTidying } from "./jobs.ts";
import { createMonitor } from "./monitor.ts";
import type { Service } from "./service.ts";
import type { Settings } from "./settings.ts";

/** The jobs that an integration brings, such as a bot or a tracker. */
export interface MoreJobs {
  kinds: JobKind[];
  handlers(service: Service): JobHandler[];
  /** Someone has added evidence to a diagnosis, or had it made again. */
  onRedone?(diagnosis: DiagnosisSummary, queue: JobQueue, tx: Queries): Promise<void>;
}

/** Opens the data folder, the database and the worker threads. If one fails, those before it are closed again. */
export async function openService(
  settings: Settings,
  { patternDirs, logger, moreJobs = [] }: { patternDirs: string[]; logger: Logger; moreJobs?: MoreJobs[] },
): Promise<{ service: Service; access: Access; stopJobs(): Promise<void>; close(): Promise<void> }> {
  const { dataDir, limits, workers } = settings;
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    while (closers.length > 0) await closers.pop()?.();
  }

  avoidFullCollections();

  try {
    const catalog = await loadCatalog({ dirs: patternDirs });
    closers.push(await lockFolder(dataDir).catch(explainUnusable(dataDir)));

    const spoolDir = join(dataDir, "spool");
    const spool = await openSpool(spoolDir, limits);
    const onError = (err: Error) => logger.error({ err }, "a diagnosis thread failed");
    const pool = createDiagnoserPool({ patternDirs, limits, workers, tempDir: spoolDir, onError });
    closers.push(pool.close);
    const indexPool = createIndexPool(patternDirs, onError);
    const remaskPool = createRemaskPool(onError);
    closers.push(indexPool.close, () => remaskPool.destroy());

    const { db, blobs, eraseOldRows, close: closeStorage } = await openStorage(settings);
    closers.push(closeStorage);
    const queue = await openQueue(db, [...JOB_KINDS, ...moreJobs.flatMap(({ kinds }) => kinds)], settings);
    if (!settings.databaseUrl) await endAllLeases(db);
    const access = await openAccess(db, settings.access);

    const team = createTeamCatalog(db, catalog);
    await team.refresh();
    const sandbox = createSandbox({ patternDirs, limits });
    closers.push(sandbox.close, followTeamCatalog(team));
    const diagnoser = withTeamPatterns(pool.diagnoser, { team, db, logger });

    const uploads = limitConcurrency(settings.maxUploads, "uploads");
    const monitor = createMonitor({ queue, blobs, uploads });
    const parts = {
      store: createStore(db, blobs),
      async diagnoser(job: Parameters<Diagnoser>[0]) {
        const processed = await diagnoser(job);
        if (!job.maskOnly) monitor.diagnosed(processed.result.verdict);
        return processed;
      },
      search: createLiveSearch(catalog, team.current, sandbox),
      indexer: indexPool.indexer,
      remasking: createRemasking(db, blobs),
      remasker: (task: RemaskTask) => remaskPool.run(task),
      catalog: () => team.current().listing,
      catalogVersion: () => team.current().listing.version,
      team,
      sandbox,
      async onRedone(diagnosis: DiagnosisSummary, tx = db) {
        for (const more of moreJobs) await more.onRedone?.(diagnosis, queue, tx);
      },
      maxPending: settings.maxPending,
      spool,
      queue,
      uploads,
      monitor,
    };

    const service = createService(parts);
    let stopJobs = async () => {};
    if (settings.runJobs) {
      closers.push(await scheduleTidying(queue, (err) => logger.warn({ err }, "cannot schedule the tidying")));
      const handlers = [
        ...createHandlers(parts, { ...settings, eraseOldRows }),
        ...moreJobs.flatMap((more) => more.handlers(service)),
      ];
      const worker = startWorker({ queue, handlers, logger, onOutcome: monitor.job });
      stopJobs = () => worker.stop(settings.graceSeconds * 1000);
      closers.push(stopJobs);
    }
    return { service, access, stopJobs, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function explainUnusable(dataDir: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`ROOTLINE_DATA_DIR: cannot use ${dataDir} as the data folder: ${messageOf(error)}`);
  };
}
