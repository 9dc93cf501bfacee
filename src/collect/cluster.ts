// Collects as an engineer would: state and events, and then the details and logs of what they show to be failing.
import type { ObjectName } from "../core/diagnosis.ts";
import { type Api, createApi } from "./api.ts";
import type { Bundle } from "./bundle.ts";
import { configMapsOf, infrastructureOf, servicesNamedIn, settingsOf } from "./dependencies.ts";
import { customKinds, kindNamed } from "./discovery.ts";
import { builtIn, type Kind, STATE } from "./kinds.ts";
import { type Context, createKubectl, type Kubectl } from "./kubectl.ts";
import { createLogReader } from "./logs.ts";
import { type ApiObject, createOwnerTree, isA, isReadyOrDone, keyOf, keyOfObject, subjectOf } from "./objects.ts";
import { API_SERVER_FILE, probeApiServer } from "./probe.ts";
import type { RunUntil } from "./programs.ts";
import { stateFiles } from "./state-files.ts";
import { claimsOf, findTarget, relatedTo, type Target } from "./target.ts";

/** The share of the time after which no more state is read, so that some is left for the logs. */
const STATE_SHARE = 0.6;

export interface Scope {
  /** Empty for all of them. */
  namespaces: string[];
  target?: Target;
}

interface Tools {
  runUntil: RunUntil;
  bundle: Bundle;
  /** The objects of each problem that these files show. */
  problemsIn(files: Map<string, string>): Promise<ObjectName[][]>;
  onStep(step: string): void;
}

export async function collectCluster(context: Context, scope: Scope, tools: Tools): Promise<void> {
  const { runUntil, bundle, onStep } = tools;
  let kubectl = createKubectl(runUntil(STATE_SHARE), context);
  onStep("Reading state and events");
  const places = await probeApiServer(kubectl, context, scope.namespaces, bundle);
  if (!places) return;
  const api = createApi((path) => kubectl.get(path), bundle.noteUnread);
  const { kept, state } = await readState(kubectl, api, places, scope.target, bundle);

  // From here on, calls may use all of the remaining time.
  kubectl = createKubectl(runUntil(1), context);
  const byKey = new Map([...kept].map((object) => [keyOfObject(object), object]));
  const withOwned = createOwnerTree([...kept]);
  const first = stateFiles([...kept], new Set(), api).set(API_SERVER_FILE, String(bundle.files.get(API_SERVER_FILE)));
  const problems = (await tools.problemsIn(first)).map((names) =>
    withOwned(
      names.flatMap(({ kind, namespace, name }) => byKey.get(keyOf(kind.split(".")[0], namespace, name)) ?? []),
    ),
  );
  const failing = problems
    .flat()
    .filter((object) => !isA("Pod")(object) || !isReadyOrDone(object) || hasRestarted(object));

  if (failing.length > 0) {
    onStep("Reading the logs of what is failing");
    const readLogs = createLogReader(kubectl, bundle);
    const claims = new Set(failing.flatMap(claimsOf));
    const [logs, infrastructure, configMaps] = await Promise.all([
      readLogs(problems),
      infrastructureOf([...failing, ...state.filter((object) => claims.has(keyOfObject(object)))], api),
      configMapsOf(failing, api),
    ]);
    const events = eventsOf(failing, state).map(({ metadata: { namespace }, message = "" }) => ({
      namespace,
      text: message,
    }));
    const services = await servicesNamedIn(
      [...failing.map(settingsOf), ...events, ...logs],
      state.filter(isA("Service")),
      api,
    );
    const added = [...infrastructure, ...configMaps, ...services.flat()].filter((object) => !kept.has(object));
    const [details] = await Promise.all([
      eventsAndEndpointsOf(added, api),
      readLogs([...services, ...infrastructure.map((object) => [object])]),
    ]);
    for (const object of [...added, ...details]) kept.add(object);
  }
  for (const [path, text] of stateFiles([...kept], new Set(failing), api)) bundle.add(path, text);
}

/** `state` is everything that was read, and `kept` is the part of it that goes into the bundle. */
async function readState(
  kubectl: Kubectl,
  api: Api,
  places: (string | undefined)[],
  target: Target | undefined,
  { noteUnread }: Bundle,
): Promise<{ state: ApiObject[]; kept: Set<ApiObject> }> {
  async function listAll(kinds: Kind[], namespaces: (string | undefined)[]): Promise<ApiObject[]> {
    const wanted = kinds.filter(({ isNamespaced }) => isNamespaced || namespaces.includes(undefined));
    return (await Promise.all(wanted.flatMap((kind) => namespaces.map((each) => api.list(kind, each))))).flat();
  }
  if (!target) {
    const [known, custom] = await Promise.all([
      listAll(STATE, places),
      customKinds(kubectl, api, noteUnread).then((kinds) => listAll(kinds, places)),
    ]);
    const state = [...known, ...custom.filter(({ status }) => status?.conditions)];
    return { state, kept: new Set(state) };
  }
  const targets = await findTarget(api, await kindNamed(target.type, kubectl), target.name, places);
  const state = await listAll(STATE, [...new Set(targets.flatMap(({ metadata }) => metadata.namespace ?? []))]);
  const near = await relatedTo(targets, state, api);
  const claims = new Set(near.flatMap(claimsOf));
  const members = [...near, ...state.filter((object) => claims.has(keyOfObject(object)))];
  const kept = new Set([...members, ...(await eventsAndEndpointsOf(members, api))]);
  return { state: [...new Set([...state, ...kept])], kept };
}

/** The objects' events, and a Service's addresses. */
async function eventsAndEndpointsOf(objects: ApiObject[], api: Api): Promise<ApiObject[]> {
  const needEvents = objects.filter(
    (object) => !isA("ConfigMap")(object) && !(isA("Pod")(object) && isReadyOrDone(object)),
  );
  // The events of an object that has no namespace are in `default`.
  const namespaces = new Set(needEvents.map(({ metadata }) => metadata.namespace ?? "default"));
  const [events, endpoints] = await Promise.all([
    Promise.all([...namespaces].map((namespace) => api.list(builtIn("Event"), namespace))),
    Promise.all(
      objects
        .filter(isA("Service"))
        .map(({ metadata }) => api.get(builtIn("Endpoints"), metadata.namespace, metadata.name)),
    ),
  ]);
  return [...eventsOf(objects, events.flat()), ...endpoints.flat()];
}

function eventsOf(objects: ApiObject[], among: ApiObject[]): ApiObject[] {
  const keys = new Set(objects.map(keyOfObject));
  return among.filter((each) => each.involvedObject && keys.has(subjectOf(each)));
}

const hasRestarted = ({ status }: ApiObject): boolean =>
  !!status?.containerStatuses?.some(({ restartCount }) => restartCount);
