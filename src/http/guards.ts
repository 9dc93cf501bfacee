import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { isLoopback } from "../core/loopback.ts";
import type { Settings } from "../server/settings.ts";
import { bearerOf } from "./access/identify.ts";
import { httpError } from "./problem.ts";

type Address = Pick<Settings, "host" | "publicUrl">;

/** Stops DNS rebinding: a page elsewhere can point its own name at this server, but the browser still sends that name. */
export function ownHostOnly({ host, publicUrl }: Address, checksKeys = false): MiddlewareHandler {
  const names = [host.toLowerCase(), publicUrl && new URL(publicUrl).hostname];
  return (c, next) => {
    // A request with a key may use any name, such as a Kubernetes Service's: an attacker's page would have no key.
    if (checksKeys && bearerOf(c) !== undefined) return next();
    const { hostname } = new URL(c.req.url);
    const bare = hostname.replace(/^\[|\]$/g, "");
    // An address cannot be rebound, and probes and port mappings reach a network-bound server by any of its addresses.
    if (isLoopback(bare) || names.includes(hostname) || (!isLoopback(host) && isIP(bare))) return next();
    throw httpError(403, `This server does not answer to the name ${hostname}. To use it, set ROOTLINE_PUBLIC_URL.`);
  };
}

/** Stops other sites' forms and scripts. A client that is no browser sends neither header, and passes. */
export function ownOriginOnly({ publicUrl }: Address): MiddlewareHandler {
  return (c, next) => {
    const origin = c.req.header("origin");
    const isForeign = origin !== undefined && origin !== publicUrl && origin !== new URL(c.req.url).origin;
    const isForeignWrite =
      !["GET", "HEAD"].includes(c.req.method) &&
      ["cross-site", "same-site"].includes(c.req.header("sec-fetch-site") ?? "");
    if (!isForeign && !isForeignWrite) return next();
    throw httpError(403, "Requests from other sites are refused. Behind a proxy, set ROOTLINE_PUBLIC_URL.");
  };
}

export function securityHeaders(): MiddlewareHandler {
  const self = ["'self'"];
  const none = ["'none'"];
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: none,
      scriptSrc: self,
      styleSrc: self,
      imgSrc: self,
      connectSrc: self,
      formAction: self,
      baseUri: none,
      frameAncestors: none,
    },
    // A diagnosis's address may be enough to open it, so linked sites must not learn it. Not `no-referrer`, which
    // would turn the Origin of our own forms into `null`.
    referrerPolicy: "same-origin",
    xFrameOptions: "DENY",
    // Left to the proxy that terminates TLS.
    strictTransportSecurity: false,
  });
}
