import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { RefusedInput, UsageError } from "../core/errors.ts";
import { limitsFromEnv } from "../intake/limits.ts";
import { openInputs } from "../intake/open-inputs.ts";
import { redactStream, redactText } from "../intake/redact/index.ts";
import { inputsOf } from "./incident.ts";

interface RedactIo {
  stdin: AsyncIterable<Buffer> & { isTTY?: boolean };
  stdout: NodeJS.WritableStream;
  stderr: { write(text: string): unknown };
  env: Record<string, string | undefined>;
}

/** `rootline redact [PATH...]`: prints the logs with their secrets masked, and a count on standard error. */
export async function runRedact(paths: string[], io: RedactIo = process): Promise<void> {
  if (paths.length === 0 && io.stdin.isTTY)
    throw new UsageError("Give a file or a folder to redact, or pipe a log in.");
  const sources = inputsOf(paths, io.stdin);
  const isFolder = (await stat(paths[0] ?? "").catch(() => undefined))?.isDirectory();
  const counts = new Map<string, number>();
  const onSecret = (kind: string) => counts.set(kind, (counts.get(kind) ?? 0) + 1);

  async function* masked(): AsyncGenerator<Buffer | string> {
    let gap = "";
    for await (const { file, formats, chunks, skipped } of openInputs(sources, { limits: limitsFromEnv(io.env) })) {
      const name = redactText(file);
      const oneOfMany = sources.length > 1 || isFolder || formats.includes("tar") || formats.includes("zip");
      if (skipped && !oneOfMany)
        throw new RefusedInput("unreadable", `${name} is not text (${skipped}), so it cannot be masked.`);
      if (skipped) {
        io.stderr.write(`Left out ${name} (${skipped}).\n`);
        continue;
      }
      if (oneOfMany) yield `${gap}==> ${name} <==\n`;
      gap = "\n";
      for await (const chunk of redactStream(chunks, { onSecret })) {
        if (chunk.length > 0) gap = chunk.at(-1) === 0x0a ? "\n" : "\n\n";
        yield chunk;
      }
    }
  }

  try {
    await pipeline(masked, io.stdout, { end: false });
  } catch (error) {
    // The reader has all that it wants, as in `rootline redact log | head`.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw error;
  }
  io.stderr.write(`${summarise(counts)} Masking knows the usual kinds only: read the result before you publish it.\n`);
}

function summarise(counts: Map<string, number>): string {
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  if (total === 0) return "Found no secrets.";
  const kinds = [...counts].sort((a, b) => b[1] - a[1]).map(([kind, count]) => `${kind}: ${count}`);
  return `Masked ${total} ${total === 1 ? "secret" : "secrets"} (${kinds.join(", ")}).`;
}
