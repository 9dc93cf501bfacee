import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { z } from "zod";
import { UsageError } from "../core/errors.ts";
import { type KeyInfo, newKeySchema } from "../features/access/keys.ts";
import { readSettings, type Settings } from "../server/settings.ts";
import { withKeys } from "./open-keys.ts";
import { print } from "./output.ts";

interface Options {
  format: "text" | "json";
}

/** Prints the key alone on standard output, so that `$(rootline keys create ...)` captures it. */
export async function runCreate(name: string, options: Options & { scopes: string; expires?: string }): Promise<void> {
  const { scopes, expires, format } = options;
  const { data, error } = newKeySchema.safeParse({
    name: name.trim(),
    scopes: scopes.match(/[^,\s]+/g) ?? [],
    expiresAt: expires === undefined ? undefined : expiryOf(expires.trim()),
  });
  if (error) throw new UsageError([...new Set(error.issues.map(({ message }) => message))].join(" "));
  // An absolute path cannot point to the wrong folder by accident, so a new database may be made there.
  const settings = isAbsolute(process.env.ROOTLINE_DATA_DIR ?? "") ? readSettings(process.env) : existingStore();
  const place = hasStore(settings) ? placeOf(settings) : `a new database in ${settings.dataDir}`;
  const created = await withKeys(settings, (keys) => keys.create(data));
  print(format === "json" ? JSON.stringify(created) : created.key);
  const scoped = created.scopes.join(", ") + (created.expiresAt ? `; expires ${minuteOf(created.expiresAt)} UTC` : "");
  console.error(`Created key ${created.id} (${scoped}) in ${place}. It cannot be shown again.`);
}

const HOUR_MS = 3_600_000;

function expiryOf(given: string): string {
  const [, count, unit] = /^([1-9]\d{0,4})([hd])$/.exec(given) ?? [];
  if (count) return new Date(Date.now() + Number(count) * HOUR_MS * (unit === "d" ? 24 : 1)).toISOString();
  if (z.iso.date().safeParse(given).success && Date.parse(given) > Date.now()) return new Date(given).toISOString();
  throw new UsageError("--expires takes hours or days, such as 12h or 90d, or a day in the future as YYYY-MM-DD.");
}

export async function runList({ format }: Options): Promise<void> {
  const settings = existingStore();
  const all = await withKeys(settings, (keys) => keys.list());
  if (format === "json") return print(JSON.stringify(all));
  print(all.length > 0 ? tableOf(all) : `No keys in ${placeOf(settings)}. Make one with: rootline keys create NAME`);
}

/** Also takes the key itself, which starts with its id. */
export async function runRevoke(given: string): Promise<void> {
  const id = /^(?:rl_)?([0-9a-f]{12})(?:_|$)/.exec(given.trim())?.[1];
  if (!id) throw new UsageError("Give the key's id, as `rootline keys list` shows it, or the key itself.");
  const settings = existingStore();
  const revoked = await withKeys(settings, (keys) => keys.revoke(id));
  if (!revoked) throw new UsageError(`There is no key ${id} in ${placeOf(settings)}.`);
  print(`Revoked key ${id} (${revoked.name}).`);
}

/** A server that starts for the first time takes the lock before it makes the database. */
const hasStore = ({ databaseUrl, dataDir }: Settings): boolean =>
  Boolean(databaseUrl) || ["database", "lock"].some((name) => existsSync(join(dataDir, name)));

/** In the wrong folder, a new empty database would report no keys, or store a key that no server sees. */
function existingStore(): Settings {
  const settings = readSettings(process.env);
  if (hasStore(settings)) return settings;
  throw new UsageError(
    `Cannot find a database in ${settings.dataDir}. Run this in the server's folder, or set ROOTLINE_DATA_DIR to the full path of its data folder, or DATABASE_URL.`,
  );
}

const placeOf = ({ databaseUrl, dataDir }: Settings): string => (databaseUrl ? "PostgreSQL" : dataDir);

const minuteOf = (moment: string | null): string => moment?.slice(0, 16).replace("T", " ") ?? "-";

function tableOf(keys: KeyInfo[]): string {
  const header = ["ID", "SCOPES", "CREATED (UTC)", "LAST USED", "EXPIRES", "REVOKED", "NAME"];
  const rows = [
    header,
    ...keys.map((key) => [
      key.id,
      key.scopes.join(","),
      ...[key.createdAt, key.lastUsedAt, key.expiresAt, key.revokedAt].map(minuteOf),
      key.name,
    ]),
  ];
  const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
