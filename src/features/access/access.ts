import { scrypt } from "node:crypto";
import { promisify } from "node:util";
import { isSameSecret } from "../../core/hash.ts";
import type { Queries } from "../../storage/database.ts";
import { createDeleteTokens, type DeleteTokens } from "./delete-tokens.ts";
import { createKeys, type Keys, keyIdOf } from "./keys.ts";
import { createOidc, type Oidc } from "./oidc.ts";
import type { Identity } from "./rules.ts";
import { createSessions, type Sessions } from "./sessions.ts";
import type { AccessSettings } from "./settings.ts";
import { secrets } from "./tables.ts";
import { newToken, signatureOf } from "./tokens.ts";

export interface Access {
  settings: AccessSettings;
  keys: Keys;
  sessions: Sessions;
  oidc?: Oidc;
  identifyKey(key: string): Promise<Identity | undefined>;
  identifySession(token: string): Promise<Identity | undefined>;
  deleteTokens: DeleteTokens;
  /** Signs the cookie that carries a sign-in to the provider and back. */
  cookieSecret: string;
}

export async function openAccess(
  db: Queries,
  settings: AccessSettings,
  now: () => Date = () => new Date(),
): Promise<Access> {
  const secret = await signingSecret(db);
  const keys = createKeys(db, now);
  const sessions = createSessions(db, settings.sessionHours, now);
  const { adminKey } = settings;
  // A caller's id is derived from the setting that let them in, so changing that setting ends their sessions.
  const idFor = (kind: string, setting: unknown) =>
    `${kind}:${signatureOf(secret, kind, JSON.stringify(setting ?? null)).slice(0, 12)}`;
  // The key itself may be a guessable phrase, so only a slow hash of it may reach the database or the log.
  const adminId = idFor("admin-key", adminKey && (await slowHash(adminKey, secret, 32)).toString("hex"));
  const oidcId = idFor("oidc", settings.oidc && { ...settings.oidc, clientSecret: undefined });

  async function isCurrent({ id }: Identity): Promise<boolean> {
    const keyId = keyIdOf(id);
    return keyId ? keys.isLive(keyId) : id === adminId || id.startsWith(`${oidcId}:`);
  }

  return {
    settings,
    keys,
    sessions,
    oidc: settings.oidc && createOidc(settings.oidc, oidcId),
    identifyKey: async (key) =>
      adminKey && isSameSecret(key, adminKey)
        ? { id: adminId, name: "Admin key", scopes: ["admin"] }
        : keys.identify(key),
    async identifySession(token) {
      const identity = await sessions.find(token);
      return identity && (await isCurrent(identity)) ? identity : undefined;
    },
    deleteTokens: createDeleteTokens(secret, keys, settings),
    cookieSecret: signatureOf(secret, "cookie", ""),
  };
}

const slowHash = promisify<string, string, number, Buffer>(scrypt);

/** When replicas start together, the first insert wins. The update changes nothing, but returns that row to the others. */
async function signingSecret(db: Queries): Promise<string> {
  const [row] = await db
    .insert(secrets)
    .values({ name: "signing", value: newToken() })
    .onConflictDoUpdate({ target: secrets.name, set: { name: "signing" } })
    .returning();
  if (!row) throw new Error("The database returned no signing secret.");
  return row.value;
}
