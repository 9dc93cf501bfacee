import { type BigIntStats, readdirSync, readFileSync, statSync } from "node:fs";
import { type FileHandle, open, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf, RefusedInput } from "../../core/errors.ts";
import type { Budget } from "./budget.ts";
import { READ_BYTES, readRange, readToEnd } from "./bytes.ts";
import type { Member } from "./member.ts";

/** A folder is walked, and a file up to this size read, in calls that block: a trip to the thread pool takes far longer. */
const SMALL_FILE = 256 * 1024;
/** After so many files, whatever else the process has to do gets its turn. */
const FILES_PER_TURN = 64;

interface Entry {
  name: string;
  path: string;
  /** None when it cannot be read. */
  stats: BigIntStats | undefined;
}

/** The file at a path, or every file beneath it. Each stays open until the next is asked for. */
export async function* pathMembers(
  path: string,
  name: string,
  budget: Budget,
): AsyncGenerator<Member & { inFolder?: true }> {
  const stats = await stat(path, { bigint: true }).catch((error: unknown) => refuse(name, error));
  if (!stats.isDirectory()) return yield* opened(await open(path).catch((error) => refuse(name, error)), stats, name);
  const entries = await readdir(path).catch((error: unknown) => refuse(name, error));
  // Links lead to the same file twice (/var/log/containers and /var/log/pods), and round in circles.
  const seen = new Set([identity(stats)]);

  function* walk(folder: string, shownAs: string, children: string[]): Generator<Entry> {
    for (const child of children.sort()) {
      const childPath = join(folder, child);
      const entry = {
        name: `${shownAs}/${child}`,
        path: childPath,
        stats: attempt(() => statSync(childPath, { bigint: true })),
      };
      if (entry.stats?.isDirectory() || entry.stats?.isFile()) {
        if (seen.has(identity(entry.stats))) continue;
        seen.add(identity(entry.stats));
      }
      if (!entry.stats?.isDirectory()) yield entry;
      else {
        budget.addEmptyEntry(name);
        const grandchildren = attempt(() => readdirSync(childPath));
        yield* grandchildren ? walk(childPath, entry.name, grandchildren) : [{ ...entry, stats: undefined }];
      }
    }
  }

  let count = 0;
  for (const entry of walk(path, name.replace(/[\\/]$/, ""), entries)) {
    budget.addMember(name);
    if (++count % FILES_PER_TURN === 0) await setImmediate();
    for await (const member of await membersAt(entry)) yield { ...member, inFolder: true };
  }
}

async function membersAt({ name, path, stats }: Entry): Promise<AsyncIterable<Member> | Member[]> {
  if (stats && !stats.isFile()) return [{ name, chunks: [], skipped: "special" }];
  if (stats && stats.size > 0 && stats.size <= SMALL_FILE) {
    const bytes = attempt(() => readFileSync(path));
    if (bytes) return [{ name, chunks: [bytes], size: bytes.length }];
  }
  const handle = stats && (await open(path).catch(() => undefined));
  return handle ? opened(handle, stats, name) : [{ name, chunks: [], skipped: "unreadable" }];
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function identity(stats: BigIntStats): string | symbol {
  // Some network file systems number every file 0.
  return stats.ino ? `${stats.dev}:${stats.ino}` : Symbol();
}

async function* opened(handle: FileHandle, stats: BigIntStats, name: string): AsyncGenerator<Member> {
  const size = Number(stats.size);
  // Pipes, and the files of /proc, report no size.
  const sized = stats.isFile() && size > 0;
  /** One is being read into while the other is in use. */
  let buffers: Buffer[] | undefined;
  const allocate = (length: number): Buffer => buffers?.reverse()[0]?.subarray(0, length) ?? Buffer.allocUnsafe(length);
  function reuseBuffers(): void {
    if (size > 4 * READ_BYTES) buffers = [Buffer.allocUnsafe(READ_BYTES), Buffer.allocUnsafe(READ_BYTES)];
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield* sized ? readRange(handle, 0, size, allocate) : readToEnd(handle);
    } catch (error) {
      refuse(name, error);
    }
  }
  try {
    yield { name, chunks: chunks(), ...(sized && { size, handle, reuseBuffers }) };
  } finally {
    await handle.close();
  }
}

function refuse(name: string, cause: unknown): never {
  const { code } = cause as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR")
    throw new RefusedInput("not-found", `${name}: no such file or folder`, { cause });
  const reason = code === "EACCES" || code === "EPERM" ? "permission denied" : messageOf(cause);
  throw new RefusedInput("unreadable", `${name} cannot be read: ${reason}`, { cause });
}
