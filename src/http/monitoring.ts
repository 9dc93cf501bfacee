import { Hono, type MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { Logger } from "pino";
import { limitConcurrency } from "../core/concurrency-limit.ts";
import { INTEGRATIONS } from "../integrations/registry.ts";
import type { Monitor } from "../server/monitor.ts";

const PROBES = ["/healthz", "/readyz", "/metrics"];
const WEBHOOKS = INTEGRATIONS.map(({ path }) => path);
const MAX_EVENTS = 512;

export function createProbes(monitor: Monitor): Hono {
  return new Hono()
    .get("/readyz", async (c) => {
      const checks = await monitor.readiness();
      const isReady = Object.values(checks).every(Boolean);
      return c.json({ status: isReady ? "ok" : "unavailable", ...checks }, isReady ? 200 : 503);
    })
    .get("/metrics", async (c) =>
      c.body(await monitor.metrics(), 200, { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" }),
    );
}

/** Records the route's pattern and never the address: a diagnosis's id may open it, and a query may name a file. */
export function observeRequests(monitor: Monitor, logger: Logger): MiddlewareHandler {
  return async (c, next) => {
    const began = performance.now();
    await next();
    const ms = performance.now() - began;
    const route = matchedRoutes(c).findLast(({ method }) => method !== "ALL")?.path ?? "other";
    const labels = { method: c.req.method, route, status: c.res.status };
    monitor.request(labels, ms / 1000);
    logger[PROBES.includes(route) ? "debug" : "info"]({ ...labels, ms: Math.round(ms) }, "request");
  };
}

/**
 * Probes always pass, so that a busy server is not taken for a dead one. Webhooks are counted apart: each only stores
 * a job, and GitHub never sends a refused one again.
 */
export function shedLoad(most: number): MiddlewareHandler {
  const [requests, events] = [limitConcurrency(most, "requests"), limitConcurrency(MAX_EVENTS, "webhook events")];
  return ({ req: { method, path } }, next) => {
    if (PROBES.includes(path)) return next();
    return (method === "POST" && WEBHOOKS.includes(path) ? events : requests).run(next);
  };
}
