// OpenID Connect's authorization code flow, with PKCE, state and nonce.
import * as client from "openid-client";
import { sha256 } from "../../core/hash.ts";
import type { Scope } from "../../core/scopes.ts";
import type { Identity } from "./rules.ts";
import type { OidcSettings } from "./settings.ts";

/** What the browser keeps while it is at the provider. */
export interface PendingSignIn {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Oidc {
  /** With `anotherAccount`, the provider asks for an account even if one is signed in there already. */
  begin(anotherAccount: boolean): Promise<{ url: string; pending: PendingSignIn }>;
  /** `query` is what the provider sent the browser back with. A person on neither list gets no scopes. */
  finish(query: string, pending: PendingSignIn): Promise<Identity>;
}

type Configurations = [preferred: client.Configuration, other?: client.Configuration];

const TIMEOUT_SECONDS = 10;

export function createOidc(settings: OidcSettings, idPrefix: string): Oidc {
  let discovered: Promise<Configurations> | undefined;
  /** Discovers on first use, so that the server starts, and keys work, while the provider is down. */
  function configurations(): Promise<Configurations> {
    discovered ??= discover(settings).catch((error) => {
      discovered = undefined;
      throw error;
    });
    return discovered;
  }

  return {
    async begin(anotherAccount) {
      const [config] = await configurations();
      const pending = {
        state: client.randomState(),
        nonce: client.randomNonce(),
        verifier: client.randomPKCECodeVerifier(),
      };
      const url = client.buildAuthorizationUrl(config, {
        redirect_uri: settings.redirectUri,
        scope: settings.scopes,
        state: pending.state,
        nonce: pending.nonce,
        code_challenge: await client.calculatePKCECodeChallenge(pending.verifier),
        code_challenge_method: "S256",
        ...(anotherAccount && { prompt: accountPrompt(config.serverMetadata()) }),
      });
      return { url: url.href, pending };
    },

    async finish(query, { state, nonce, verifier }) {
      const [config, other] = await configurations();
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const grant = (through: client.Configuration) =>
        client.authorizationCodeGrant(through, new URL(settings.redirectUri + query), checks);
      const tokens = await grant(config).catch((error) => {
        if (other && refusesClient(error)) return grant(other);
        throw error;
      });
      // With a nonce expected, the grant fails unless it has an ID token.
      const signed = tokens.claims() as client.IDToken;
      // Providers differ on which of the two holds the address and the groups.
      const fetched = config.serverMetadata().userinfo_endpoint
        ? await client.fetchUserInfo(config, tokens.access_token, signed.sub)
        : {};
      const claims: Record<string, unknown> = { ...fetched, ...signed };
      const name = [claims.name, claims.email, claims.preferred_username].find((claim) => typeof claim === "string");
      return {
        id: `${idPrefix}:${sha256(signed.sub).slice(0, 24)}`,
        name: name || signed.sub,
        scopes: scopesOf(claims, settings),
      };
    },
  };
}

export function scopesOf(
  claims: Record<string, unknown>,
  { admins, users, groupsClaim }: Pick<OidcSettings, "admins" | "users" | "groupsClaim">,
): Scope[] {
  const names = ["*", `sub:${claims.sub}`, ...[claims[groupsClaim] ?? []].flat().map((group) => `group:${group}`)];
  // Some providers let people type any address into their profile. Entra ID has a claim of its own for this.
  if (typeof claims.email === "string" && (claims.email_verified ?? claims.xms_edov) === true) {
    const email = claims.email.toLowerCase();
    names.push(`email:${email}`, `domain:${email.split("@").at(-1)}`);
  }
  if (admins.some((name) => names.includes(name))) return ["admin"];
  return users.some((name) => names.includes(name)) ? ["submit", "read"] : [];
}

/**
 * One configuration for each way to send the client secret. The request body is tried first, because in a header the
 * secret is percent-encoded, which GitLab and Google do not undo.
 */
async function discover({ issuer, clientId, clientSecret }: OidcSettings): Promise<Configurations> {
  // The settings allow plain HTTP on loopback only.
  const execute = issuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
  const using = (authenticate: client.ClientAuth) =>
    client.discovery(new URL(issuer), clientId, undefined, authenticate, { execute, timeout: TIMEOUT_SECONDS });
  if (!clientSecret) return [await using(client.None())];
  const [inBody, inHeader] = await Promise.all([
    using(client.ClientSecretPost(clientSecret)),
    using(client.ClientSecretBasic(clientSecret)),
  ]);
  const methods = inBody.serverMetadata().token_endpoint_auth_methods_supported;
  return methods?.includes("client_secret_post") ? [inBody, inHeader] : [inHeader];
}

/** A provider may advertise both ways to send the secret, yet accept only the one that this client registered. */
const refusesClient = (error: unknown): boolean =>
  error instanceof client.WWWAuthenticateChallengeError ||
  (error instanceof client.ResponseBodyError && error.error === "invalid_client");

/** Every provider must support `login`, and few say whether they support `select_account`. Google documents only that. */
function accountPrompt({ issuer, prompt_values_supported: known }: client.ServerMetadata): string {
  const canSelect =
    issuer === "https://accounts.google.com" || (Array.isArray(known) && known.includes("select_account"));
  return canSelect ? "select_account" : "login";
}
