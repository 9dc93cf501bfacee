import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UsageError } from "../core/errors.ts";
import { createKeys, type KeyAdmin } from "../features/access/keys.ts";
import { connectToAdmin } from "../http/admin-socket.ts";
import type { Settings } from "../server/settings.ts";
import type { Database } from "../storage/database.ts";
import { openEmbedded } from "../storage/embedded/embedded.ts";
import { lockFolder } from "../storage/folder-lock.ts";
import { openPostgres } from "../storage/postgres.ts";

/** A server that is starting holds the folder for some seconds before it listens for commands. */
const WAIT_MS = 60_000;

/** Runs `work` on the keys: in PostgreSQL, through the running embedded server, or in the data folder itself. */
export async function withKeys<T>(
  { databaseUrl, dataDir }: Settings,
  work: (keys: KeyAdmin) => Promise<T>,
): Promise<T> {
  const inDatabase = ({ db, close }: Database) => work(createKeys(db)).finally(close);
  if (databaseUrl) return inDatabase(await openPostgres(databaseUrl));

  for (const deadline = Date.now() + WAIT_MS; ; await sleep(250)) {
    const served = await connectToAdmin(dataDir);
    if (served) return work(served);
    const unlock = await lockFolder(dataDir, { briefly: true }).catch((error) => {
      if (!(error instanceof UsageError)) throw new UsageError(`ROOTLINE_DATA_DIR: ${messageOf(error)}`);
      if (Date.now() > deadline) throw error;
    });
    if (unlock) return openEmbedded(join(dataDir, "database")).then(inDatabase).finally(unlock);
  }
}
