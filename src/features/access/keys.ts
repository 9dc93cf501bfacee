import { randomBytes } from "node:crypto";
import { and, asc, eq, gt, isNull, or, sql } from "drizzle-orm";
import { z } from "zod";
import { sha256 } from "../../core/hash.ts";
import { SCOPES, type Scope } from "../../core/scopes.ts";
import type { Queries } from "../../storage/database.ts";
import type { Identity } from "./rules.ts";
import { apiKeys } from "./tables.ts";
import { newToken } from "./tokens.ts";

export interface KeyInfo {
  id: string;
  name: string;
  scopes: Scope[];
  createdAt: string;
  lastUsedAt: string | null;
  revokedAt: string | null;
  expiresAt: string | null;
}

export const newKeySchema = z.object({
  name: z.string().regex(/^[^\p{C}\p{Zl}\p{Zp}]{1,80}$/u, "A key's name must be 1 to 80 printable characters."),
  scopes: z
    .array(z.enum(SCOPES, `A scope must be one of ${SCOPES.join(", ")}.`))
    .min(1, "A key needs at least one scope.")
    .transform((given) => SCOPES.filter((scope) => given.includes(scope))),
  expiresAt: z.iso.datetime().optional(),
});

export interface KeyAdmin {
  /** Only a hash of `key` is stored, so it cannot be shown again. */
  create(key: z.output<typeof newKeySchema>): Promise<KeyInfo & { key: string }>;
  list(): Promise<KeyInfo[]>;
  /** Null when there is no such key. Revoking twice changes nothing. */
  revoke(id: string): Promise<KeyInfo | null>;
}

export interface Keys extends KeyAdmin {
  identify(key: string): Promise<Identity | undefined>;
  isLive(id: string): Promise<boolean>;
}

/** A key starts with its id, so that whoever finds a leaked one knows which to revoke. */
export const isGeneratedKey = (text: string): boolean => /^rl_[0-9a-f]{12}_[0-9a-f]{64}$/.test(text);

/** The id of the key that a caller sent, or signed in with. */
export const keyIdOf = (callerId: string): string | undefined => /^key:(.+)/.exec(callerId)?.[1];

/** `lastUsedAt` is written at most this often, so that most requests only read. */
const LAST_USED_STEP_MS = 60_000;

export function createKeys(db: Queries, now: () => Date = () => new Date()): Keys {
  const inForce = () => and(isNull(apiKeys.revokedAt), or(isNull(apiKeys.expiresAt), gt(apiKeys.expiresAt, now())));
  return {
    async create({ name, scopes, expiresAt }) {
      const id = randomBytes(6).toString("hex");
      const key = `rl_${id}_${newToken()}`;
      const row = {
        id,
        hash: sha256(key),
        name,
        scopes,
        createdAt: now(),
        lastUsedAt: null,
        revokedAt: null,
        expiresAt: expiresAt ? new Date(expiresAt) : null,
      };
      await db.insert(apiKeys).values(row);
      return { ...infoOf(row), key };
    },

    list: async () => (await db.select().from(apiKeys).orderBy(asc(apiKeys.createdAt), asc(apiKeys.id))).map(infoOf),

    async revoke(id) {
      const [row] = await db
        .update(apiKeys)
        .set({ revokedAt: sql`coalesce(${apiKeys.revokedAt}, ${now().toISOString()})` })
        .where(eq(apiKeys.id, id))
        .returning();
      return row ? infoOf(row) : null;
    },

    async identify(key) {
      if (!isGeneratedKey(key)) return undefined;
      const [row] = await db
        .select()
        .from(apiKeys)
        .where(and(eq(apiKeys.hash, sha256(key)), inForce()));
      if (!row) return undefined;
      if (now().getTime() - (row.lastUsedAt?.getTime() ?? 0) >= LAST_USED_STEP_MS) {
        await db.update(apiKeys).set({ lastUsedAt: now() }).where(eq(apiKeys.id, row.id));
      }
      return { id: `key:${row.id}`, name: row.name, scopes: row.scopes };
    },

    isLive: async (id) => (await db.$count(apiKeys, and(eq(apiKeys.id, id), inForce()))) > 0,
  };
}

function infoOf(row: typeof apiKeys.$inferSelect): KeyInfo {
  const { id, name, scopes, createdAt, lastUsedAt, revokedAt, expiresAt } = row;
  return {
    id,
    name,
    scopes,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
    revokedAt: revokedAt?.toISOString() ?? null,
    expiresAt: expiresAt?.toISOString() ?? null,
  };
}
