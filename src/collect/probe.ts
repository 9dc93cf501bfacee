// The first call: whether the API server answers, who it takes the user for, and which namespaces they may read.
import { UsageError } from "../core/errors.ts";
import { parseJson } from "../core/json.ts";
import { answeredNote, downNote } from "../formats/collection.ts";
import { redactText } from "../intake/redact/index.ts";
import type { Bundle } from "./bundle.ts";
import { builtIn, pathOf } from "./kinds.ts";
import { type Context, isForbidden, isLoggedOut, type Kubectl, unreadOf } from "./kubectl.ts";

const ANSWER_SECONDS = 15;
export const API_SERVER_FILE = "cluster-info/api-server.txt";
const ETCD_CHECK = "/readyz/etcd";

/** The user's kubeconfig, login or permissions give no access. That is a usage error, and no finding about the cluster. */
export class NoCluster extends UsageError {}

/** The namespaces to read, where `undefined` stands for all. Undefined when the API server is down. */
export async function probeApiServer(
  kubectl: Kubectl,
  { name, server, namespace: own }: Context,
  namespaces: string[],
  bundle: Bundle,
): Promise<(string | undefined)[] | undefined> {
  const podsIn = (namespace?: string) => kubectl.get(`${pathOf(builtIn("Pod"), namespace)}?limit=1`, ANSWER_SECONDS);
  const answer = await podsIn(namespaces[0]);
  const said = redactText(answer.stderr.trim()).slice(-2000);
  const address = server.replace(/^\w+:\/\/(?:[^/]*@)?|\/.*/g, "");
  function answered(places: (string | undefined)[]): (string | undefined)[] {
    bundle.add(API_SERVER_FILE, answeredNote(address, new Date()));
    return places;
  }
  const context = JSON.stringify(name);
  if (isLoggedOut(answer))
    throw new NoCluster(`The login for context ${context} has expired or is not accepted. Log in again.\n${said}`);
  // kubectl's own request time-out comes sooner, so it was stuck on something else, such as a login prompt.
  if (answer.failure === "timed out")
    throw new NoCluster(
      `kubectl gave no answer for context ${context} in time. If it waits for a login, run \`kubectl version\` first.\n${said}`.trim(),
    );
  if (isForbidden(answer) && namespaces.length <= 1) {
    if (namespaces.length === 1 || isForbidden(await podsIn(own))) {
      const place = namespaces[0] ?? `all namespaces, or in ${own}`;
      throw new NoCluster(
        `Context ${context} may not list pods in ${place}. Name a namespace of yours with --namespace.`,
      );
    }
    bundle.noteUnread(unreadOf(`namespaces other than ${own}`, answer));
    return answered([own]);
  }
  if (isForbidden(answer) || (!answer.failure && parseJson(answer.stdout)))
    return answered(namespaces.length > 0 ? namespaces : [undefined]);
  if (!answer.failure) throw new NoCluster(`${redactText(server)} answers, but not as a Kubernetes API server does.`);

  // An API server that has lost etcd leaves most requests hanging, but answers this one.
  const etcd = await kubectl.get(ETCD_CHECK, 5);
  const reason = etcd.stderr.includes("etcd:") ? `${etcd.stderr.trim()}\n` : "";
  bundle.add(API_SERVER_FILE, downNote(address, reason + said));
  bundle.noteUnread(unreadOf("the cluster's state and logs", answer));
  return undefined;
}
