import type { Catalog } from "../catalog/catalog.ts";
import { diagnoseFiles, textInput } from "../diagnose/diagnose.ts";
import { archive, type Bundle, createBundle } from "./bundle.ts";
import { collectCluster, type Scope } from "./cluster.ts";
import { collectHost } from "./host.ts";
import { type Connection, findContext } from "./kubectl.ts";
import { NoCluster } from "./probe.ts";
import { createRunner } from "./programs.ts";

interface Request extends Connection, Scope {
  host: boolean;
  seconds: number;
}

interface Watcher {
  onNotice(text: string): void;
  onProgress(step: string, done: number, total: number): void;
}

/**
 * Collects from a cluster, from this machine, or from both, as a masked `.tar.gz`.
 * @example const { bytes } = await collect({ namespaces: ["shop"], host: false, seconds: 120 }, catalog, watcher);
 */
export async function collect(
  request: Request,
  catalog: Catalog,
  { onNotice, onProgress }: Watcher,
): Promise<{ bytes: Buffer; bundle: Bundle }> {
  const { namespaces, target, host, seconds } = request;
  let step = "Starting";
  const runUntil = createRunner(seconds, (done, total) => onProgress(step, done, total));
  const bundle = createBundle();
  const found = await findContext(runUntil(1), request);
  const context = typeof found === "string" ? undefined : found;

  async function cluster(): Promise<void> {
    if (!context) throw new NoCluster(String(found));
    onNotice(`Collecting from context ${JSON.stringify(context.name)}.`);
    await collectCluster(context, request, {
      runUntil,
      bundle,
      onStep(next) {
        step = next;
      },
      async problemsIn(files) {
        const inputs = [...files].map(([path, text]) => textInput(text, path));
        const { problems = [] } = await diagnoseFiles(inputs, catalog);
        return problems.map(({ objects }) => objects);
      },
    });
  }
  function hostAlone(error: unknown): void {
    if (!host || !(error instanceof NoCluster)) throw error;
    onNotice(`${error.message}\nCollecting from this machine alone.`);
    bundle.noteUnread({ what: "the cluster", why: "not available", detail: error.message });
  }
  await Promise.all([cluster().catch(hostAlone), host && collectHost(runUntil(1), bundle, context?.name)]);

  const about = {
    collectedAt: new Date().toISOString().replace(/\.\d+/, ""),
    context: context?.name,
    namespaces: namespaces.length > 0 ? namespaces : undefined,
    target: target && `${target.type}/${target.name}`,
  };
  return { bytes: await archive(bundle, about), bundle };
}
