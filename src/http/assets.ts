import { readdirSync, readFileSync } from "node:fs";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { packagePath } from "../core/paths.ts";

/** In cascade order. They are served as one sheet. */
const STYLES = [
  "base",
  "frame",
  "basics",
  "cause",
  "lines",
  "home",
  "result",
  "lists",
  "access",
  "inbox",
  "viewer",
  "charts",
  "team",
  "history",
];

/** Read once. Each has its own route, so no request ever names a path on disk. */
export function createAssets(): Hono {
  const assets = new Hono();
  const read = (...path: string[]) => readFileSync(packagePath("web", ...path));
  function serve(name: string, content: Buffer): void {
    const body = new Uint8Array(content);
    const headers = { "Content-Type": getMimeType(name) ?? "application/octet-stream", "Cache-Control": "no-cache" };
    assets.get(`/static/${name}`, etag(), (c) => c.body(body, 200, headers));
  }

  serve("style.css", Buffer.concat(STYLES.map((name) => read("styles", `${name}.css`))));
  for (const name of readdirSync(packagePath("web", "static"))) serve(name, read("static", name));
  return assets;
}
