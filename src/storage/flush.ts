// A new file or folder survives a power cut only once the folder that lists it has been flushed too.
import { closeSync, fsync, open } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";

const [openFile, syncFile] = [promisify(open), promisify(fsync)];

/** Windows has no call for it, and journals its folders' entries. */
export const CAN_FLUSH_FOLDERS = process.platform !== "win32";

export async function flushFile(path: string, flags = "r+"): Promise<void> {
  const file = await openFile(path, flags);
  // Closing what has been flushed does not wait, and is not worth a trip to the thread pool.
  await syncFile(file).finally(() => closeSync(file));
}

export async function flushFolder(path: string): Promise<void> {
  if (CAN_FLUSH_FOLDERS) await flushFile(path, "r");
}

/** Makes a folder for its owner alone, with any missing parents, and flushes what it made. */
export async function makeFolder(path: string): Promise<void> {
  const first = await mkdir(resolve(path), { recursive: true, mode: 0o700 });
  for (let made = resolve(path); first && made.length >= first.length; made = dirname(made)) {
    await flushFolder(dirname(made));
  }
}
