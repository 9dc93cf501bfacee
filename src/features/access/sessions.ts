import { and, eq, gt, lte } from "drizzle-orm";
import { sha256 } from "../../core/hash.ts";
import { storableText } from "../../storage/columns.ts";
import type { Queries } from "../../storage/database.ts";
import type { Identity } from "./rules.ts";
import { sessions } from "./tables.ts";
import { newToken } from "./tokens.ts";

/** In the database, so that every replica knows a session, and signing out ends it everywhere. */
export interface Sessions {
  /** Gives the token for the browser's cookie. */
  start(identity: Identity): Promise<string>;
  find(token: string): Promise<Identity | undefined>;
  end(token: string): Promise<void>;
}

export function createSessions(db: Queries, hours: number, now: () => Date): Sessions {
  return {
    async start({ id, name, scopes }) {
      const token = newToken();
      await db.delete(sessions).where(lte(sessions.expiresAt, now()));
      await db.insert(sessions).values({
        hash: sha256(token),
        callerId: id,
        name: storableText(name.slice(0, 80)),
        scopes: [...scopes],
        expiresAt: new Date(now().getTime() + hours * 3_600_000),
      });
      return token;
    },

    async find(token) {
      const [row] = await db
        .select({ id: sessions.callerId, name: sessions.name, scopes: sessions.scopes })
        .from(sessions)
        .where(and(eq(sessions.hash, sha256(token)), gt(sessions.expiresAt, now())));
      return row;
    },

    async end(token) {
      await db.delete(sessions).where(eq(sessions.hash, sha256(token)));
    },
  };
}
