import { type Context, Hono } from "hono";
import { setCookie } from "hono/cookie";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { signInPage } from "../../../web/pages/sign-in.tsx";
import { messageOf } from "../../core/errors.ts";
import type { Oidc } from "../../features/access/oidc.ts";
import type { Identity } from "../../features/access/rules.ts";
import { OIDC_CALLBACK_PATH } from "../../features/access/settings.ts";
import type { AppParts } from "../context.ts";
import { formFields, localPath } from "../forms.ts";
import { httpError } from "../problem.ts";
import { show } from "../show.ts";
import { DELETE_COOKIE_SECONDS, hostCookieOptions, SESSION_COOKIE } from "./cookies.ts";
import { type Identifier, sessionTokenOf, WRONG_KEY } from "./identify.ts";
import { keepPending, takePending } from "./pending-sign-ins.ts";

export function createSignIn(parts: AppParts, identifier: Identifier): Hono {
  const { access, settings, logger } = parts;
  const routes = new Hono();

  const form = (c: Context, next: string, error?: string, status?: ContentfulStatusCode, isRefused = false) =>
    show(c, signInPage({ next, error, hasOidc: access.oidc !== undefined, isRefused }), status);

  async function endSession(c: Context): Promise<void> {
    const token = sessionTokenOf(c, parts);
    if (token) await access.sessions.end(token);
  }

  /**
   * The cookie outlasts its session for as long as a delete cookie can live. That is how the pages, and the check of a
   * delete cookie, know that a sign-in has ended in this browser.
   */
  function setSessionCookie(c: Context, token: string, hours: number): void {
    const maxAge = hours * 3600 + DELETE_COOKIE_SECONDS;
    setCookie(c, SESSION_COOKIE, token, { ...hostCookieOptions(c, settings), maxAge });
  }

  async function startSession(c: Context, identity: Identity, next: string): Promise<Response> {
    await endSession(c);
    setSessionCookie(c, await access.sessions.start(identity), access.settings.sessionHours);
    logger.info({ caller: identity.id }, "signed in");
    return c.redirect(next, 303);
  }

  function provider(): Oidc {
    if (!access.oidc) throw httpError(404, "This server has no OIDC provider. Sign in with a key.");
    return access.oidc;
  }

  /** Logs only the messages, because the error itself may carry the provider's response, tokens included. */
  function logFailure(error: unknown): undefined {
    const { cause, error: code } = error as { cause?: unknown; error?: unknown };
    const because = cause instanceof Error ? cause.message : undefined;
    logger.warn({ reason: messageOf(error), because, code }, "sign-in through OIDC failed");
  }

  routes.get("/sign-in", (c) => {
    const next = localPath(c.req.query("next"));
    return access.settings.closed ? form(c, next) : c.redirect(next, 303);
  });

  routes.post("/sign-in", async (c) => {
    const fields = await formFields(c);
    const next = localPath(fields.next);
    if (!access.settings.closed) return c.redirect(next, 303);
    const identity = await identifier.tryKey(c, fields.key?.trim() ?? "");
    return identity ? startSession(c, identity, next) : form(c, next, WRONG_KEY, 400);
  });

  routes.get("/sign-in/oidc", async (c) => {
    const next = localPath(c.req.query("next"));
    const begun = await provider()
      .begin(c.req.query("account") === "other")
      .catch(logFailure);
    if (!begun) return form(c, next, "The identity provider cannot be used. The server's log has the reason.", 502);
    await keepPending(c, parts, { ...begun.pending, next });
    return c.redirect(begun.url, 303);
  });

  routes.get(OIDC_CALLBACK_PATH, async (c) => {
    const oidc = provider();
    const pending = await takePending(c, parts);
    if (!pending) return form(c, "/", "This sign-in took too long, or began in another browser. Try again.", 400);
    const { next } = pending;
    const identity = await oidc.finish(new URL(c.req.url).search, pending).catch(logFailure);
    if (!identity) return form(c, next, "The identity provider did not confirm who you are. Try again.", 400, true);
    if (identity.scopes.length > 0) return startSession(c, identity, next);
    return form(c, next, `${identity.name} has no access to this server. Ask whoever runs it to add you.`, 403, true);
  });

  routes.post("/sign-out", async (c) => {
    await endSession(c);
    setSessionCookie(c, "ended", 0);
    return c.redirect("/sign-in", 303);
  });

  return routes;
}
