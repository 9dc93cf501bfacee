import type { Context, MiddlewareHandler } from "hono";
import { type AccessRequest, type Caller, isAllowed, type Rule } from "../../features/access/rules.ts";
import { signInPath } from "../../report/links.ts";
import { type AppParts, wantsPage } from "../context.ts";
import { httpError } from "../problem.ts";
import { findDeleteToken } from "./delete-tokens.ts";
import type { Identifier } from "./identify.ts";
import type { RateLimits } from "./rate-limits.ts";
import { ruleFor } from "./route-rules.ts";

declare module "hono" {
  interface ContextVariableMap {
    /** Set for every route but the exempt ones. */
    caller: Caller;
    accessRequest?: AccessRequest;
    /** The token that let the caller in, if one did. */
    deleteToken?: string;
  }
}

const NEEDS: Partial<Record<Rule, string>> = {
  submit: "the `submit` scope",
  view: "the `read` scope",
  read: "the `read` scope",
  file: "the `read` and `submit` scopes",
  amend: "the `submit` and `read` scopes, or the delete token that came with the upload",
  delete: "the `admin` scope, or the delete token that came with the upload",
  admin: "the `admin` scope",
};

const WRONG_TOKEN = "That is not the delete token of this diagnosis, or it has ended with its key or sign-in.";

export const needsOf = (rule: Rule): string => (NEEDS[rule] ? `This needs ${NEEDS[rule]}.` : "This server is private.");

/** Refuses before the route runs, so a refusal reads no upload and does not tell whether an id exists. */
export function accessGuard(parts: AppParts, identifier: Identifier, limits: RateLimits): MiddlewareHandler {
  const policy = parts.access.settings;
  return async (c, next) => {
    const { rule, id } = ruleFor(c);
    if (rule === "exempt") return next();
    const caller = await identifier.callerOf(c);
    c.set("caller", caller);
    await limits.spend(c, "requests", caller.id);

    const isAboutOne = id !== undefined && (rule === "view" || rule === "amend" || rule === "delete");
    const { accepted, isWrong } = isAboutOne ? await findDeleteToken(c, parts, { id, inForm: rule === "delete" }) : {};
    const accessRequest = { caller, policy, holdsToken: accepted !== undefined };
    c.set("deleteToken", accepted?.token);
    c.set("accessRequest", accessRequest);
    if (!isAllowed(rule, accessRequest)) return refuse(c, rule, isWrong);
    if (caller.via === "session" || accepted?.isCookie) requireOwnPage(c);
    if (rule === "submit" || rule === "amend")
      await limits.spend(c, caller.via === "anonymous" ? "anonymousUploads" : "uploads", caller.id);
    return next();
  };
}

function refuse(c: Context, rule: Rule, hasWrongToken = false): Response {
  const { caller } = c.var;
  const needs = needsOf(rule);
  if (caller.via !== "anonymous") throw httpError(403, `${needs} You have: ${caller.scopes.join(", ")}.`);
  if (rule === "delete" && hasWrongToken) throw httpError(403, WRONG_TOKEN);
  if (c.req.method === "GET" && wantsPage(c)) {
    const { pathname, search } = new URL(c.req.url);
    return c.redirect(signInPath(pathname + search), 303);
  }
  c.header("WWW-Authenticate", 'Bearer realm="Rootline"');
  if (hasWrongToken) throw httpError(401, WRONG_TOKEN);
  if (caller.hasSignInEnded) throw httpError(401, "Your sign-in has ended. Sign in again to go on.");
  throw httpError(401, `${needs} Sign in, or send a key as \`Authorization: Bearer KEY\`.`);
}

/**
 * A browser attaches cookies by itself, so a write that relies on one must show where it came from. `ownOriginOnly`
 * has refused a foreign Origin already; this refuses a missing one.
 */
function requireOwnPage(c: Context): void {
  if (["GET", "HEAD"].includes(c.req.method)) return;
  if (c.req.header("origin") || c.req.header("sec-fetch-site") === "same-origin") return;
  throw httpError(403, "A change made with a cookie must come from this server's own pages. From a script, use a key.");
}
