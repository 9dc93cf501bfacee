// The yardstick for small-uploads.mjs: a route that only compresses its body and stores it, in one of two ways.
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import postgres from "postgres";

const sql = postgres(process.env.DATABASE_URL);
await sql`create table logs (id uuid primary key, bytes bytea)`;
const isInRow = process.argv[2] === "row";

const app = new Hono().post("/api/v1/diagnoses", async (c) => {
  const id = randomUUID();
  const bytes = await promisify(gzip)(await c.req.arrayBuffer());
  if (!isInRow) await writeFile(join(process.env.ROOTLINE_DATA_DIR, id), bytes, { flush: true });
  await sql`insert into logs values (${id}, ${isInRow ? bytes : null})`;
  return c.json({ id }, 201);
});
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
  console.log(`listening on http://127.0.0.1:${port}`),
);
