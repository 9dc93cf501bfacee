// Runs other programs, with no shell, a few at a time, and within the collection's time.
import { execFile } from "node:child_process";
import pLimit from "p-limit";

const IN_FLIGHT = 6;
const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
const LONGEST_CALL_MS = 60_000;

export interface Output {
  stdout: string;
  stderr: string;
  failure?: "not installed" | "timed out" | "failed";
}

/** `withinMs` counts from the program's start, not from its place in the queue. */
export type Run = (program: string, args: string[], withinMs?: number) => Promise<Output>;

/** Gives a `Run` whose programs end by this share of the total time, so that a slow step leaves some for the next. */
export type RunUntil = (share: number) => Run;

export function createRunner(seconds: number, onProgress: (done: number, total: number) => void): RunUntil {
  const start = Date.now();
  const limit = pLimit(IN_FLIGHT);
  let [done, total] = [0, 0];
  return (share) =>
    async (program, args, withinMs = LONGEST_CALL_MS) => {
      onProgress(done, ++total);
      const left = (): number => Math.floor(start + seconds * share * 1000 - Date.now());
      const output = await limit(() => execute(program, args, Math.min(withinMs, left())));
      onProgress(++done, total);
      return output;
    };
}

async function execute(program: string, args: string[], timeout: number): Promise<Output> {
  if (timeout <= 0) return { stdout: "", stderr: "", failure: "timed out" };
  return new Promise((resolve) => {
    // A refusal is recognised by its English message.
    const env = { ...process.env, LC_MESSAGES: "C", LANGUAGE: "C", SYSTEMD_COLORS: "0" };
    const options = { env, timeout, killSignal: "SIGKILL", maxBuffer: MAX_OUTPUT_BYTES } as const;
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (!error) return resolve({ stdout, stderr });
      const failure = error.code === "ENOENT" ? "not installed" : error.killed ? "timed out" : "failed";
      resolve({ stdout, stderr: stderr || (typeof error.code === "string" ? error.message : ""), failure });
    });
    child.stdin?.end();
  });
}
