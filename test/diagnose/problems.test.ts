// Which cause is tied to which problem, which problem brings about which, and what is asked for next.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.ts";
import { textInput } from "../../src/diagnose/diagnose.ts";
import { explain } from "../../src/diagnose/explain.ts";
import { createObjects, MAX_OBJECTS } from "../../src/diagnose/objects/objects.ts";
import { apiObject, FORMS, objectsOf } from "../support/cluster.ts";
import { catalogOf, diagnose, diagnoseTree, failingIn, ids, journal, lines } from "../support/diagnose.ts";

const catalog = catalogOf([
  { id: "gear-missing", match: ["gear is missing"] },
  { id: "no-answer", match: ["nobody answers"], general: true, layer: "control-plane" },
  {
    id: "crash-loop",
    role: "symptom",
    match: ["CrashLoopBackOff"],
    nextSteps: [{ text: "Logs.", command: "kubectl logs {pod|POD}" }],
  },
]);
const run = (...input) => diagnose(lines(...input), { catalog });
const shop = objectsOf({
  workloads: [
    { kind: "StatefulSet", name: "web", namespace: "shop", pods: ["crashing"] },
    { kind: "StatefulSet", name: "db", namespace: "shop", pods: ["ready"] },
  ],
}).filter(({ kind }) => kind === "Pod");
const [web] = shop;
const CRASH = "panic: gear is missing\n";
const UID = "0b1c2d3e-0000-4000-8000-0123456789ab";

describe.each([
  [
    "troubleshoot",
    "cluster-resources/pods/shop.json",
    (pod) => `cluster-resources/pods/logs/shop/${pod}/app-previous.log`,
  ],
  [
    "must-gather",
    "image/namespaces/shop/core/pods.json",
    (pod) => `image/namespaces/shop/pods/${pod}/app/app/logs/previous.log`,
  ],
  ["cluster-info dump", "shop/pods.json", (pod) => `shop/${pod}/logs.txt`, "shop/replication-controllers.json"],
  ["sosreport", "sos_commands/kubernetes/pods", (pod) => `var/log/pods/shop_${pod}_${UID}/app/3.log`],
  [
    "kind export logs",
    "pods.json",
    (pod) => `kind-worker/containers/${pod}_shop_app-${"a".repeat(64)}.log`,
    "kind-version.txt",
  ],
  ["Rancher", "rke2/kubectl/pods", (pod) => `rke2/podlogs/shop-${pod}-previous`],
])("in the layout of %s", (_, list, logOf, mark = "timestamp") => {
  const bundle = (files) => {
    const all = { [mark]: "\n", [list]: FORMS.json(shop), ...files };
    return diagnoseTree(Object.fromEntries(Object.entries(all).map(([path, text]) => [`bundle/${path}`, text])), {
      catalog,
    });
  };

  test("a log is its pod's", async () => {
    const { problems, causes } = await bundle({ [logOf("web-0")]: CRASH });
    expect(problems).toMatchObject([{ causes: [0], nextSteps: [] }]);
    expect(causes).toMatchObject([{ id: "gear-missing", subjects: ["pod shop/web-0"] }]);
  });

  test("a well pod's error, a collector's and one in source code are no cause", async () => {
    const result = await bundle({
      [logOf("db-0")]: CRASH,
      "pods-errors.json": CRASH,
      "etc/app.conf": CRASH,
      "main.go": CRASH,
    });
    expect([result.verdict, failingIn(result)]).toEqual(["unexplained", [["statefulset web", "pod web-0"]]]);
  });
});

test("a sidecar's error does not explain its neighbour's crash", async () => {
  const files = {
    "cluster-resources/pods/shop.json": FORMS.json(shop),
    "cluster-resources/pods/logs/shop/web-0/proxy.log": CRASH,
  };
  expect(await diagnoseTree(files, { catalog })).toMatchObject({
    verdict: "unexplained",
    advisories: [{ id: "gear-missing" }],
  });
});

test("replicas that log an error and go on are not counted with the one that crashed", async () => {
  const logOf = (pod) => `cluster-resources/pods/logs/shop/api-7d9f8b6c54-${pod}/app.log`;
  const working = lines("E0301 10:00:00.000000 1 sync.go:8] nobody answers", "I0301 10:00:01.000000 1 sync.go:9] ok");
  const files = { [logOf("b7w2z")]: working, [logOf("c7w2z")]: CRASH, [logOf("d7w2z")]: working };
  const result = await diagnoseTree(files, { catalog });
  expect(failingIn(result).flat()).toEqual(["deployment api", "pod api-7d9f8b6c54-c7w2z"]);
  expect(result.checked).toContainEqual({ kind: "pod", total: 3, failing: 1 });
  expect(result.causes).toMatchObject([{ id: "gear-missing" }]);
});

test("the events of a namespace whose list of pods is empty are over", async () => {
  const event = {
    involvedObject: { kind: "Pod", name: "web-0", namespace: "shop" },
    message: "gear is missing",
    type: "Warning",
  };
  const files = { "shop/events.json": { items: [event] }, "shop/replication-controllers.json": {} };
  const verdict = async (more) => {
    const texts = Object.entries({ ...files, ...more }).map(([path, data]) => [path, JSON.stringify(data, null, 2)]);
    return (await diagnoseTree(Object.fromEntries(texts), { catalog })).verdict;
  };
  expect([await verdict({}), await verdict({ "shop/pods.json": { kind: "PodList", items: [] } })]).toEqual([
    "diagnosed",
    "no-failure",
  ]);
});

test("a lone log beside one failing pod is that pod's", async () => {
  const { problems, causes } = await diagnose([FORMS.describe([web]), CRASH], { catalog });
  expect([problems.length, causes[0].subjects]).toEqual([1, ["pod shop/web-0"]]);
});

test("a refused question is a problem only when it is all that was sent", async () => {
  const refused = [
    "$ kubectl logs web-0 -p",
    'Error from server (BadRequest): previous terminated container "app" in pod "web-0" not found',
  ];
  expect(failingIn(await run(refused))).toEqual([["command kubectl"]]);
  expect(failingIn(await run(FORMS.table([web]), refused))).toEqual([["pod web-0"]]);
});

test("another program's single error beside a crash loop is an advisory", async () => {
  const result = await run(
    journal(0, "gear is missing", { unit: "proxy" }),
    journal(1, 'CrashLoopBackOff pod="shop/web-0"'),
  );
  expect([result.verdict, ids(result.advisories)]).toEqual(["unexplained", ["gear-missing"]]);
});

test("a general match beneath another problem is its symptom", async () => {
  const complaint = journal(1, "nobody answers");
  expect(ids((await run(complaint)).causes)).toEqual(["no-answer"]);
  const result = await run(journal(0, 'CrashLoopBackOff pod="kube-system/etcd-node-1"'), complaint);
  expect([result.verdict, failingIn(result)]).toEqual(["unexplained", [["pod etcd-node-1"]]]);
});

test("a pod goes beneath its claim, and shares its cause", async () => {
  const [pod, , claim] = objectsOf({
    workloads: [{ kind: "StatefulSet", name: "db", namespace: "shop", pods: ["unscheduled"] }],
    claims: [{ name: "data", namespace: "shop", phase: "Pending" }],
  }).map(apiObject);
  pod.spec.volumes = [{ name: "data", persistentVolumeClaim: { claimName: "data" } }];
  const event = "shop  5s  Warning  Failed  persistentvolumeclaim/data  gear is missing";
  const { problems } = await run(JSON.stringify({ items: [pod, claim] }, null, 2), event);
  expect(problems).toMatchObject([
    { objects: [{ name: "data" }], causes: [0], because: undefined },
    { objects: [{ name: "db" }, { name: "db-0" }], causes: [0], because: 0 },
  ]);
});

test("a unit's script, under its own name, explains the exit that follows it", async () => {
  const exit = journal(0, "rke2-server.service: Control process exited, code=exited status=1", { unit: "systemd" });
  expect(ids((await run(journal(0, "gear is missing", { unit: "sh" }), exit)).causes)).toEqual(["gear-missing"]);
});

test("next steps ask only for what is missing, by name", async () => {
  const commands = async (...input) =>
    (await run(...input)).nextSteps.map(({ command }) => command).filter((command) => command.startsWith("kubectl"));
  const log = ["$ kubectl logs -n shop web-0 --previous", "bye"];
  expect(await commands(FORMS.table([web]))).toEqual([
    "kubectl logs web-0 -n shop --all-containers --previous",
    "kubectl describe pod web-0 -n shop",
  ]);
  expect(await commands(FORMS.describe([web]))).toEqual(["kubectl logs web-0 -n shop -c app --previous"]);
  expect(await commands(FORMS.table([web]), log)).toEqual(["kubectl describe pod web-0 -n shop"]);
  expect(await commands(FORMS.describe([web]), log)).toEqual(["kubectl get all,endpoints,pvc,events -n shop"]);
});

test("a secret that only the line above it gives away is not quoted", async () => {
  const result = await run(
    FORMS.table([web]),
    "$ kubectl logs -n shop web-0 -p",
    "args:",
    "  - --password",
    "  - hunter2",
  );
  expect(result.problems[0].suspects[0].text).toBe("- [REDACTED]");
});

test("the explanation gives the object, its health and the tie", async () => {
  const { notes } = await explain(
    [textInput(lines(FORMS.table([web]), "$ kubectl logs -n shop web-0", CRASH))],
    catalog,
  );
  expect(notes.slice(0, 2)).toMatchObject([
    {
      id: "Pod shop/web-0",
      line: 2,
      outcome: "problem 1, by its state or lifecycle: it is in CrashLoopBackOff after 7 restarts",
    },
    { id: "gear-missing", line: 5, outcome: expect.stringContaining("tied by the own output of Pod shop/web-0") },
  ]);
});

test("past the limit on objects, the input is refused", () => {
  const objects = createObjects();
  for (let i = 0; i < MAX_OBJECTS; i += 1) objects.named({ kind: "pod", name: `${i}` });
  expect(() => objects.named({ kind: "pod", name: "more" })).toThrow("more than 500,000 objects");
});

test("the worked example of the docs gives what they say", async () => {
  const [, example] = /```console\n(.*?)```/s.exec(readFileSync(packagePath("docs/architecture.md"), "utf8"));
  const { problems, causes, recovered } = await diagnose(example);
  expect(problems.map(({ objects, because }) => [objects[0].name, because])).toEqual([
    ["data-db-0", undefined],
    ["db", 0],
    ["orders", 1],
  ]);
  expect([ids(causes), ids(recovered)]).toEqual([["storage-class-missing"], ["pod-secret-missing"]]);
});

test.each(["describe", "yaml"])(
  "in %s, the log lines of a container's last message are its pod's, and end nothing",
  async (form) => {
    const said = ["I0302 10:00:00.000000 1 a.go:1] stopping", "E0302 10:00:01.000000 1 a.go:2] gear is missing"];
    const printed = (state) => {
      const [pod] = objectsOf({ workloads: [{ kind: "StatefulSet", name: "web", namespace: "shop", pods: [state] }] });
      const text = FORMS[form]([{ ...pod, exitCode: 1, restarts: 1 }]);
      return form === "yaml"
        ? text.replace(
            /( +)reason: Error\n/,
            (line, indent) => `${indent}message: |\n${said.map((each) => `${indent}  ${each}\n`).join("")}${line}`,
          )
        : text.replace("      Exit Code:", `      Message:      bye\n${lines(said)}\n      Exit Code:`);
    };
    expect((await run(printed("crashing"))).causes).toMatchObject([{ subjects: ["pod shop/web-0"] }]);
    expect((await run(printed("ready"))).verdict).toBe("no-failure");
  },
);

test("a controller's line about a claim is that claim's", async () => {
  expect(failingIn(await run('E0302 10:00:00.000000 1 a.go:1] gear is missing PVC="shop/data"'))).toEqual([
    ["persistentvolumeclaim data"],
  ]);
});

test("of two causes, the one that more objects share comes first", async () => {
  const event = (pod, text) => `5s  Warning  Failed  pod/${pod}  ${text}`;
  const log = lines(event("a", "belt is loose"), event("b", "gear is missing"), event("c", "gear is missing"));
  const two = catalogOf([
    { id: "gear-missing", match: ["gear is missing"] },
    { id: "belt-loose", match: ["belt is loose"] },
  ]);
  expect(ids((await diagnose(log, { catalog: two })).causes)).toEqual(["gear-missing", "belt-loose"]);
});

test("one claim's recovery is not another's", async () => {
  const clearable = catalogOf([{ id: "gear-missing", match: ["gear is missing"], clearedBy: ["gear was found"] }]);
  const verdict = async (found) =>
    (
      await diagnose(lines(journal(0, 'gear is missing PVC="shop/data"'), journal(5, `gear was found for ${found}`)), {
        catalog: clearable,
      })
    ).verdict;
  expect([await verdict("shop/data"), await verdict("shop/cache")]).toEqual(["no-failure", "diagnosed"]);
});

test("an unexplained crash gives the meaning of its exit code, and a collector's error is not its last word", async () => {
  const files = {
    "shop/replication-controllers.json": "{}",
    "shop/pods.json": FORMS.json([{ ...web, exitCode: 139 }]),
    "shop/web-0/logs.txt": "Request log error: unknown",
  };
  const [{ summary, suspects }] = (await diagnoseTree(files, { catalog })).problems;
  expect([summary.split("; ")[1], suspects]).toEqual([expect.stringContaining("exit code 139 (SIGSEGV"), []]);
});

test("a single error that its program went on from is given no cause", async () => {
  const error = "ERROR sync: dial tcp 10.0.0.5:7000: connect: network is unreachable";
  expect((await diagnose(lines(error))).causes).toHaveLength(1);
  expect((await diagnose(lines(error, "INFO connected"))).causes).toEqual([]);
});

test("a node that has gone quiet is the root of its own API server's pod, not the reverse", async () => {
  const conditions = [{ type: "Ready", status: "Unknown", reason: "NodeStatusUnknown" }];
  const items = [
    { apiVersion: "v1", kind: "Node", metadata: { name: "cp-1" }, status: { conditions } },
    {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "kube-apiserver-cp-1", namespace: "kube-system" },
      spec: { nodeName: "cp-1" },
      status: {
        phase: "Unknown",
        reason: "NodeLost",
        message: "Node cp-1 which was running pod kube-apiserver-cp-1 is unresponsive",
      },
    },
  ];
  const { problems } = await diagnose(JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2));
  expect(problems.map(({ objects, because }) => [objects[0].kind, because])).toEqual([
    ["node", undefined],
    ["pod", 0],
  ]);
});
