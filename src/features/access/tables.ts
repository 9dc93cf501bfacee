// Keys and session tokens are stored only as SHA-256 hashes. They are random, so they need no slow hash.

import { index, json, pgTable, text } from "drizzle-orm/pg-core";
import type { Scope } from "../../core/scopes.ts";
import { moment } from "../../storage/columns.ts";

export const apiKeys = pgTable("api_keys", {
  id: text("id").primaryKey(),
  hash: text("hash").notNull().unique(),
  name: text("name").notNull(),
  scopes: json("scopes").$type<Scope[]>().notNull(),
  createdAt: moment("created_at").notNull(),
  lastUsedAt: moment("last_used_at"),
  revokedAt: moment("revoked_at"),
  expiresAt: moment("expires_at"),
});

export const sessions = pgTable(
  "sessions",
  {
    hash: text("hash").primaryKey(),
    callerId: text("caller_id").notNull(),
    name: text("name").notNull(),
    scopes: json("scopes").$type<Scope[]>().notNull(),
    expiresAt: moment("expires_at").notNull(),
  },
  (table) => [index("sessions_by_expiry").on(table.expiresAt)],
);

/** Made at the first start, and shared by every replica. */
export const secrets = pgTable("secrets", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});
