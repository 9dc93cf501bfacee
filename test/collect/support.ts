import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { extract } from "tar-stream";
import { expect } from "vitest";
import { rootline } from "../support/command.ts";
import { standIn } from "./stand-in.ts";

/** The files of a `.tar.gz`, by path. */
async function unpack(file) {
  const [tar, files] = [extract(), {}];
  tar.end(gunzipSync(readFileSync(file)));
  for await (const entry of tar) files[entry.header.name] = await text(entry);
  return files;
}

/** Runs the commands with these settings. */
export function commandsWith(env, folder) {
  return {
    run: (...args) => rootline(args, { env }),
    async diagnose(...args) {
      const { status, stdout, stderr } = await rootline(["diagnose", "--cluster", "--format=json", ...args], { env });
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    async collect(...args) {
      const file = join(folder, "bundle.tar.gz");
      const { status, stderr } = await rootline(["collect", "--output", file, ...args], { env });
      expect(status, stderr).toBe(0);
      const files = await unpack(file);
      return {
        file,
        files,
        stderr,
        all: Object.values(files).join("\n"),
        index: JSON.parse(files["rootline-collection.json"]),
      };
    },
  };
}

/** A machine with no program but these stand-ins, and no kubeconfig. */
export function machine(folder, world, programs = ["kubectl"]) {
  const seen = standIn(folder, world, programs);
  const env = { PATH: folder, HOME: folder, KUBECONFIG: join(folder, "no-kubeconfig") };
  return { ...commandsWith(env, folder), env, seen, calls: () => seen.calls };
}

export const forbidden = (to) => ({ to, status: 1, stderr: "Error from server (Forbidden): forbidden\n" });
export const skippedIn = ({ inputs }) => inputs.flatMap(({ file, skipped }) => (skipped ? `${file}: ${skipped}` : []));
export const ownersIn = ({ problems }) =>
  problems.map(({ objects: [{ kind, namespace, name }] }) => `${kind} ${namespace ? `${namespace}/` : ""}${name}`);
export const logsIn = (files) => Object.keys(files).flatMap((path) => path.split("/pods/logs/")[1] ?? []);
