import { existsSync } from "node:fs";
import { access, constants, copyFile, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { flushFile, flushFolder, makeFolder } from "./flush.ts";

/** Immutable blobs that are read by byte range. Keys come from `newId`. */
export interface BlobStore {
  /** Takes over a finished local file. The blob appears whole or not at all. */
  put(key: string, path: string): Promise<void>;
  read(key: string, offset: number, length: number): Promise<Buffer>;
  /** Copies it whole to a local file. Its size says how long that may take. */
  download(key: string, path: string, bytes: number): Promise<void>;
  has(key: string): Promise<boolean>;
  /** Succeeds when there is no such blob, too. */
  delete(key: string): Promise<void>;
  /** Throws when the store cannot be used. */
  check(): Promise<void>;
}

/** Blobs as files under `root`, which must be on the same file system as the files that it is given. */
export function createFolderBlobStore(root: string): BlobStore {
  const pathOf = (key: string) => join(root, key.slice(0, 2), `${key}.gz`);
  /** Those whose own entries are known to be flushed. Another upload may have made one and not flushed it yet. */
  const flushed = new Set<string>();
  return {
    async put(key, path) {
      const folder = dirname(pathOf(key));
      await flushFile(path);
      await rename(path, pathOf(key)).catch(async () => {
        // Usually the folder is there already.
        flushed.delete(folder);
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await rename(path, pathOf(key));
      });
      await Promise.all([flushFolder(folder), flushed.has(folder) || flushFolder(root)]);
      flushed.add(folder);
    },
    async read(key, offset, length) {
      const file = await open(pathOf(key));
      try {
        const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, offset);
        if (bytesRead < length) throw new Error(`Blob ${key} ends before byte ${offset + length}`);
        return buffer;
      } finally {
        await file.close();
      }
    },
    download: (key, path) => copyFile(pathOf(key), path, constants.COPYFILE_FICLONE),
    has: async (key) => existsSync(pathOf(key)),
    delete: (key) => rm(pathOf(key), { force: true }),
    async check() {
      await makeFolder(root);
      await access(root, constants.W_OK);
    },
  };
}
