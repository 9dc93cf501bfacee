// Container logs, of a few pods for each problem.
import { type Bundle, LOG_LINES } from "./bundle.ts";
import type { NamespacedText } from "./dependencies.ts";
import { builtIn, pathOf } from "./kinds.ts";
import { isNotFound, type Kubectl, unreadOf } from "./kubectl.ts";
import { type ApiObject, type ContainerStatus, isA, isReadyOrDone } from "./objects.ts";
import type { Output } from "./programs.ts";

const PODS_PER_PROBLEM = 3;
const MAX_PODS = 100;
/** The kubelet of a dead node never answers. */
const LOG_SECONDS = 15;
/** When a log's file is gone, the kubelet sends one of these in its place, with status 200. */
const REMOVED =
  /^(?:unable to retrieve container logs for \S+|failed to try resolving symlinks in path "\/var\/log\/pods\/.*)\s*$/;
const isGone = (output: Output): boolean => isNotFound(output) || REMOVED.test(output.stdout);

interface Log {
  container: string;
  isPrevious: boolean;
}

/** The reader adds logs to the bundle and returns their last lines. It reads no pod twice. */
export function createLogReader(
  kubectl: Kubectl,
  bundle: Bundle,
): (groups: ApiObject[][]) => Promise<NamespacedText[]> {
  const taken = new Set<ApiObject>();

  async function read(
    { metadata: { namespace, name } }: ApiObject,
    { container, isPrevious }: Log,
  ): Promise<NamespacedText> {
    const query = new URLSearchParams({ container, tailLines: String(LOG_LINES), previous: String(isPrevious) });
    const ask = () => kubectl.get(`${pathOf(builtIn("Pod"), namespace, name)}/log?${query}`, LOG_SECONDS);
    let output = await ask();
    // A container in a crash loop may be replaced while its log is asked for.
    if (isGone(output)) output = await ask();
    const what = `the ${isPrevious ? "previous " : ""}log of ${container} in pod ${namespace}/${name}`;
    const file = `cluster-resources/pods/logs/${namespace}/${name}/${container}${isPrevious ? "-previous" : ""}.log`;
    if (isGone(output)) bundle.noteUnread({ what, why: "not available", detail: output.stderr || output.stdout });
    else if (output.failure) bundle.noteUnread(unreadOf(what, output));
    else bundle.addLog(file, output.stdout);
    return { namespace, text: output.stdout.slice(-20_000) };
  }

  return (groups) => {
    const samples = groups.map((group) =>
      group
        .filter((object) => isA("Pod")(object) && logsOf(object).length > 0)
        .sort((a, b) => severityOf(b) - severityOf(a))
        .filter((pod, i) => i === 0 || severityOf(pod) > 0),
    );
    // Every problem gets its first pod before any gets its second.
    const ranks = Array.from({ length: PODS_PER_PROBLEM }, (_, rank) => samples.flatMap((pods) => pods[rank] ?? []));
    const wanted = [...new Set(ranks.flat())].filter((pod) => !taken.has(pod));
    const pods = wanted.slice(0, MAX_PODS - taken.size);
    const left = wanted.length - pods.length;
    if (left > 0) bundle.noteUnread({ what: `the logs of ${left} more pods`, why: "over the limit" });
    for (const pod of pods) taken.add(pod);
    return Promise.all(pods.flatMap((pod) => logsOf(pod).map((log) => read(pod, log))));
  };
}

const statusesOf = ({ status }: ApiObject): ContainerStatus[] => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];

function severityOf(pod: ApiObject): number {
  return (isReadyOrDone(pod) ? 0 : 2) + Number(statusesOf(pod).some(({ restartCount }) => restartCount));
}

/** The logs of the failing containers, or else of all. A waiting container has only the log of its previous run. */
function logsOf(pod: ApiObject): Log[] {
  const all = statusesOf(pod);
  const failing = all.filter(
    ({ ready, restartCount, state }) => state?.terminated?.exitCode !== 0 && (!ready || restartCount),
  );
  return (failing.length > 0 ? failing : (pod.status?.containerStatuses ?? [])).flatMap(
    ({ name: container, state, lastState }) => [
      ...(lastState?.terminated ? [{ container, isPrevious: true }] : []),
      ...(state?.running || state?.terminated ? [{ container, isPrevious: false }] : []),
    ],
  );
}
