import { writeFile } from "node:fs/promises";
import { loadCatalog } from "../catalog/load.ts";
import { collect } from "../collect/collect.ts";
import { parseTarget } from "../collect/target.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { kindOf } from "../formats/kubectl/kinds.ts";
import { printable } from "../report/text.ts";
import { counted, listOf } from "../report/wording.ts";
import { checkNamespaces } from "./scope.ts";

export interface CollectOptions {
  patterns: string[];
  namespace?: string[];
  context?: string;
  kubeconfig?: string;
  host?: boolean;
  timeout?: string;
}

/** Collects what the flags ask for, and shows the progress on standard error. */
export async function collectAsAsked(target: string | undefined, options: CollectOptions): ReturnType<typeof collect> {
  const { context, kubeconfig, host = false, timeout = "120" } = options;
  const seconds = Number(/^(\d{1,5})s?$/.exec(timeout)?.[1]);
  if (!seconds) throw new UsageError(`--timeout takes a number of seconds, not ${JSON.stringify(timeout)}.`);
  const named = target === undefined ? undefined : parseTarget(target);
  const isNamespace = named && kindOf(named.type) === "namespace";
  const namespaces = isNamespace ? [named.name] : [...new Set(options.namespace)];
  checkNamespaces(namespaces);

  const draw = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const request = { context, kubeconfig, host, seconds, namespaces, target: isNamespace ? undefined : named };
  try {
    return await collect(request, await loadCatalog({ dirs: options.patterns }), {
      onNotice(text) {
        draw("");
        for (const line of text.split("\n")) console.error(printable(line));
      },
      onProgress: (step, done, total) => draw(`${step}: ${done} of ${total} calls`),
    });
  } finally {
    draw("");
  }
}

/** `rootline collect --output FILE [TYPE/NAME]` */
export async function runCollect(
  target: string | undefined,
  options: CollectOptions & { output: string },
): Promise<void> {
  const { output } = options;
  if (output === "-" && process.stdout.isTTY) throw new UsageError("A .tar.gz is not for a terminal. Name a file.");
  const { bytes, bundle } = await collectAsAsked(target, options);
  if (output === "-") process.stdout.write(bytes);
  else {
    await writeFile(output, bytes, { mode: 0o600 }).catch((error: unknown) => {
      throw new UsageError(`Cannot write ${output}: ${messageOf(error)}`);
    });
  }
  const unread = bundle.unread.map(({ what, why }) => `${what} (${why})`);
  if (unread.length > 0) console.error(printable(`Could not read ${listOf(unread, 10)}.`));
  if (bundle.cutShort.length > 0) console.error(`Kept only the end of ${counted(bundle.cutShort.length, "long log")}.`);
  const place = output === "-" ? "standard output" : printable(output);
  console.error(
    `Wrote ${counted(bundle.files.size, "file")} to ${place}, masked. Look through them before you publish.`,
  );
}
