import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import postgres from "postgres";

export const shipped = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const twoPlaces = (value) => Number(value.toFixed(2));
export const run = (program, args) => promisify(execFile)(program, args, { maxBuffer: 2 ** 28 });

export async function secondsOf(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export async function uploadFile(api, path) {
  return JSON.parse((await run("curl", ["-sSf", "-X", "POST", "--upload-file", path, api])).stdout);
}

/** The system tests' throw-away server. */
async function startPostgres() {
  const outfile = shipped("node_modules/.cache/rootline-postgres-server.mjs");
  const entryPoints = [shipped("test/system/postgres-server.ts")];
  await build({ entryPoints, outfile, bundle: true, format: "esm", packages: "external", platform: "node" });
  return (await import(outfile)).startPostgres();
}

/**
 * Gives `work` the means to start servers and make folders, and clears them away afterwards. A server that is not
 * embedded gets a database of its own, at BENCH_DATABASE_URL or else in a throw-away PostgreSQL.
 */
export async function bench(work) {
  const cleanups = [];
  let serverUrl = process.env.BENCH_DATABASE_URL;

  function newFolder() {
    const folder = mkdtempSync(join(tmpdir(), "rootline-bench-"));
    cleanups.push(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  async function newDatabase() {
    if (!serverUrl) {
      const server = await startPostgres();
      cleanups.push(server.stop);
      serverUrl = server.urlOf("postgres");
    }
    const admin = postgres(serverUrl, { max: 1 });
    cleanups.push(() => admin.end());
    const name = `rootline_bench_${randomBytes(4).toString("hex")}`;
    await admin`create database ${admin(name)}`;
    cleanups.push(() => admin`drop database ${admin(name)} with (force)`);
    return Object.assign(new URL(serverUrl), { pathname: name }).href;
  }

  async function start({ args = [shipped("dist/rootline.js"), "serve"], isEmbedded = false } = {}) {
    const databaseUrl = isEmbedded ? undefined : await newDatabase();
    const env = { PORT: "0", DATABASE_URL: databaseUrl, ROOTLINE_DATA_DIR: newFolder(), ROOTLINE_LOG_LEVEL: "warn" };
    const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    const exited = once(child, "exit");
    cleanups.push(() => child.kill() && exited);
    for await (const output of child.stdout.iterator({ destroyOnReturn: false })) {
      const url = /listening on (\S+)/.exec(output)?.[1];
      if (url) return { api: `${url}/api/v1/diagnoses`, databaseUrl, pid: child.pid };
    }
    throw new Error("The server did not start");
  }

  try {
    await work(start, newFolder);
  } finally {
    while (cleanups.length > 0) await cleanups.pop()();
  }
}

export async function call(url, init) {
  const response = await fetch(url, init);
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status}: ${text}`);
  return text;
}

/** A kubelet journal of 200 KB: mostly routine lines, one error in twenty, and a failure at the end. Each seed gives other names. */
export function journal(seed) {
  const failure = readFileSync(shipped("web/samples/image-pull.log"), "utf8").replaceAll("portal", `portal${seed}`);
  let text = "";
  for (let number = 0; text.length + failure.length < 200_000; number++) {
    const time = new Date(number * 20).toISOString().slice(11, 23);
    const pod = `shop/web-${(Math.imul(seed * 5000 + number, 2654435761) >>> 0).toString(36)}`;
    const [level, message] =
      number % 20
        ? ["I", `kubelet.go:2421] "SyncLoop UPDATE" source="api" pods=["${pod}"]`]
        : ["E", `pod_workers.go:1301] "Error syncing pod, skipping" err="context canceled" pod="${pod}"`];
    text += `Mar 12 ${time.slice(0, 8)} node-1 kubelet[812]: ${level}0312 ${time}000     812 ${message}\n`;
  }
  return Buffer.from(text + failure);
}
