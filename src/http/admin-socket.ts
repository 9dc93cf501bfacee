// Only one process can open the embedded database, so `rootline keys` goes through the running server, by this socket.
// Whoever can open the socket could also read the database's files, so it asks for no key.
import { once } from "node:events";
import { chmod, mkdir, rm } from "node:fs/promises";
import { createServer, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { messageOf, UsageError } from "../core/errors.ts";
import { type KeyAdmin, newKeySchema } from "../features/access/keys.ts";
import { withShortPath } from "../storage/socket-path.ts";

const SOCKET = "admin.sock";
const ANSWER_MS = 60_000;
const folderOf = (dataDir: string) => join(dataDir, "admin");

/** The caller must hold the data folder's lock. Gives the function that stops listening. */
export async function listenForAdmin(dataDir: string, keys: KeyAdmin): Promise<() => Promise<void>> {
  // On Windows this would be a named pipe, which Node cannot restrict to its owner.
  if (process.platform === "win32") return async () => {};
  const app = new Hono()
    .post("/keys/create", async (c) => c.json(await keys.create(newKeySchema.parse(await c.req.json()))))
    .post("/keys/list", async (c) => c.json(await keys.list()))
    .post("/keys/revoke", async (c) => c.json(await keys.revoke(String(await c.req.json()))))
    .onError((error, c) => c.json(messageOf(error.cause ?? error), 500));

  // The folder's mode is set first, because a new socket has whatever mode the umask allows.
  const folder = folderOf(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  const remove = () => rm(join(folder, SOCKET), { force: true });
  await remove();
  const server = createServer(getRequestListener(app.fetch));
  await withShortPath(folder, (path) => once(server.listen(join(path, SOCKET)), "listening"));
  await chmod(join(folder, SOCKET), 0o600);
  return async () => {
    await new Promise((resolve) => server.close(resolve));
    await remove();
  };
}

/** The keys of the server that runs on this data folder, or nothing when none answers. */
export async function connectToAdmin(dataDir: string): Promise<KeyAdmin | undefined> {
  const call = <T>(path: string, input: unknown = null) =>
    withShortPath(folderOf(dataDir), async (folder) => {
      const options = { socketPath: join(folder, SOCKET), path, method: "POST", agent: false };
      const sent = request({ ...options, signal: AbortSignal.timeout(ANSWER_MS) }).end(JSON.stringify(input));
      const [response] = (await once(sent, "response")) as [IncomingMessage];
      const answer = await json(response);
      if (response.statusCode !== 200) throw new UsageError(`The running server refused: ${answer}`);
      return answer as T;
    });
  const keys: KeyAdmin = {
    create: (key) => call("/keys/create", key),
    list: () => call("/keys/list"),
    revoke: (id) => call("/keys/revoke", id),
  };

  if (process.platform === "win32") return undefined;
  try {
    await keys.list();
    return keys;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ECONNREFUSED") return undefined;
    const advice = code === "EACCES" ? " Run this as the user who runs the server." : "";
    throw new UsageError(`Cannot reach the server that uses ${dataDir}: ${messageOf(error)}.${advice}`);
  }
}
