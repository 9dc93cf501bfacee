// One fault in every format. Each must give the same cause, point at the right line, and name its format.
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { catalogOf, diagnose, lines } from "../support/diagnose.ts";

const catalog = catalogOf([
  { id: "gear", title: "Gear {name}", match: ['gear "(?<name>\\w+)" is missing from the box'] },
  { id: "overheated", match: ["Last State: Terminated, Reason: Overheated"] },
]);
const FAULT = 'gear "g7" is missing from the box';
const ESCAPED = JSON.stringify(FAULT);
const KLOG = `E0302 10:15:42.123456    7 box.go:12] "Sync failed" err=${ESCAPED}`;
const UNIT = "unit kubelet on node-1";
const entry = {
  __CURSOR: "s=1",
  __REALTIME_TIMESTAMP: "1709374542000000",
  _HOSTNAME: "node-1",
  SYSLOG_IDENTIFIER: "kubelet",
  MESSAGE: KLOG,
};
const event = {
  apiVersion: "v1",
  kind: "Event",
  involvedObject: { kind: "Pod", name: "web", namespace: "shop" },
  message: FAULT,
  reason: "Failed",
  type: "Warning",
};
const list = (...items) => ({ apiVersion: "v1", items, kind: "List" });
const POD = "pod shop/web";

const FORMS = [
  ["journal-short", `Mar 02 10:15:42 node-1 kubelet[7]: ${KLOG}`, UNIT],
  ["journal-short", `5月 02 10:15:42 node-1 kubelet[7]: ${KLOG}`, UNIT],
  ["journal-short", `мая 02 10:15:42 node-1 kubelet[7]: ${KLOG}`, UNIT],
  ["journal-short-precise", `Mar 02 10:15:42.123456 node-1 kubelet[7]: ${KLOG}`, UNIT],
  ["journal-short-iso", `2024-03-02T10:15:42+0100 node-1 kubelet[7]: ${KLOG}`, UNIT],
  ["journal-short-iso", `Sat 2024-03-02 10:15:42 CET node-1 kubelet[7]: ${KLOG}`, UNIT],
  ["journal-short-monotonic", `[   12.345678] node-1 kubelet[7]: ${KLOG}`, UNIT],
  ["journal-json", JSON.stringify(entry), UNIT],
  ["journal-json", JSON.stringify(entry, null, "\t"), UNIT],
  ["journal-export", lines(Object.entries(entry).map(([key, value]) => `${key}=${value}`)), UNIT],
  [
    "journal-catalog",
    lines("░░ Subject: A start job has failed", "░░ ", `Mar 02 10:15:42 node-1 kubelet[7]: ${FAULT}`),
    UNIT,
  ],
  ["syslog", `Mar  2 10:15:42 node-1 kubelet[7]: ${KLOG}`, UNIT],
  [
    "systemctl-status",
    lines(
      "● kubelet.service - kubelet",
      "   Active: failed (Result: exit-code)",
      "",
      `Mar 02 10:15:42 node-1 kubelet[7]: ${FAULT}`,
    ),
    UNIT,
  ],
  ["dmesg", `[ 1530.811848] ${FAULT}`, "kernel"],
  ["klog", KLOG],
  ["logfmt", `time="2024-03-02T10:15:42Z" level=error msg=${JSON.stringify(KLOG)}`],
  ["logrus", `FATA[0001] ${FAULT}`],
  ["json-log", JSON.stringify({ level: "error", ts: "2024-03-02T10:15:42Z", msg: KLOG })],
  ["cri", `2024-03-02T10:15:42.123456789Z stderr F ${KLOG}`],
  ["pod-prefixed", `[pod/web-1/app] ${FAULT}`, "pod web-1"],
  ["compose", `web-1  | ${KLOG}`, "container web-1"],
  ["log-viewer", `Fri, Apr 15 2022 2:20:13 pm | ${KLOG}`],
  ["pod-prefixed", `[web-1] ${KLOG}`, "pod web-1"],
  ["pod-prefixed", `web-1 app ${KLOG}`, "pod web-1"],
  ["logfmt", `ts=2024-03-02T10:15:42.5Z caller=loop.go:101 err=${JSON.stringify(FAULT)}`],
  ["docker-json", JSON.stringify({ log: `${KLOG}\n`, stream: "stderr", time: "2024-03-02T10:15:42.1Z" })],
  [
    "minikube-start",
    lines(
      "😄  Darwin 13.0 (arm64) 上的 minikube v1.29.0",
      "👍  Starting control plane node dev in cluster dev",
      `❌  因 GUEST_START 错误而退出：${FAULT}`,
    ),
    "profile dev",
  ],
  ["minikube-logs", lines("* ==> kubelet <==", `* Mar 02 10:15:42 node-1 kubelet[7]: ${KLOG}`), UNIT],
  ["minikube-logs", lines("==> etcd [67d9fc8ce740] <==", KLOG), "etcd"],
  ["kubeadm", lines("[preflight] Running pre-flight checks", `\t[ERROR Gear]: ${FAULT}`)],
  [
    "ansible",
    lines("TASK [join] ****", `fatal: [cp1]: FAILED! => ${JSON.stringify({ stderr: `first\n${KLOG}` })}`),
    "host cp1",
  ],
  ["transcript", lines("me@box:~$ kubectl logs -n shop web", FAULT), "pod shop/web"],
  ["cluster-info-dump", lines("==== START logs for container app of pod shop/web ====", KLOG), "pod shop/web"],
  [
    "kubectl-describe",
    lines(
      "Name: web",
      "Namespace: shop",
      "Node: n/1",
      "Events:",
      `  Warning  Failed  9s (x6 over 71s)  kubelet, n  ${FAULT}`,
    ),
    POD,
  ],
  ["kubectl-events", `shop  4m2s  Warning  Failed  pod/web  ${FAULT}`, POD],
  [
    "kubectl-events",
    `shop  21s  33m  84  web.15a3b1c2d4e5f607  Pod  spec.containers{a}  Warning  Failed  kubelet, n  ${FAULT}`,
    POD,
  ],
  ["kubectl-events", `  33m\t21s\t84\t{kubelet n}\tspec.containers{a}\tWarning\tFailed\t${FAULT}`],
  ["kubectl-events-json", JSON.stringify(list(event), null, 4), POD],
  ["kubectl-events-json", JSON.stringify(list(event)), POD],
  ["kubectl-events-json", JSON.stringify(list(event, event), null, 2).slice(0, -200), POD],
  ["kubectl-events-yaml", stringify(list(event), { indentSeq: false }), POD],
  ["plain", FAULT],
];

describe.each([Infinity, 0])("with %d lines read in full", (fullLines) => {
  test.each(FORMS)("%s: %s", async (format, text, subject) => {
    const { causes, inputs } = await diagnose(text, { catalog, fullLines });
    const line = text.split("\n").findIndex((each) => each.includes("is missing")) + 1;
    expect(causes).toMatchObject([{ title: "Gear g7", subjects: subject ? [subject] : [] }]);
    expect(causes[0].evidence[0].line).toBe(line);
    expect(inputs[0].formats).toContain(format);
  });
});

test("a YAML message that is folded over lines is read whole", async () => {
  const text = stringify(list({ ...event, message: `${"word ".repeat(10)}${FAULT}` }), {
    indentSeq: false,
    lineWidth: 70,
  });
  expect(text).not.toContain(FAULT);
  expect((await diagnose(text, { catalog })).causes).toMatchObject([{ title: "Gear g7" }]);
});

test("evidence in a folded YAML message points at the line that holds the match", async () => {
  const text = stringify(list({ ...event, message: `${"word ".repeat(24)}${FAULT}` }), {
    indentSeq: false,
    lineWidth: 70,
  });
  const [{ line }] = (await diagnose(text, { catalog })).causes[0].evidence;
  expect(text.split("\n")[line - 1]).toContain("is missing from");
});

test("a container's state reads the same from describe, JSON and YAML", async () => {
  const pod = {
    apiVersion: "v1",
    metadata: { name: "web", namespace: "shop" },
    spec: { containers: [{ name: "app" }] },
    status: { phase: "Running", containerStatuses: [{ lastState: { terminated: { reason: "Overheated" } } }] },
  };
  const described = lines(
    "Name: web",
    "Namespace: shop",
    "Node: n/1",
    "    Last State:  Terminated",
    "      Reason:    Overheated",
  );
  for (const text of [
    described,
    JSON.stringify(pod, null, 2),
    JSON.stringify([pod]),
    stringify(pod),
    stringify(list(pod), { indentSeq: false }),
  ]) {
    expect((await diagnose(text, { catalog })).causes).toMatchObject([{ id: "overheated", subjects: [POD] }]);
  }
});

test("the rest of a multi-line message belongs to its event", async () => {
  const text = lines("4m  Warning  FailedMount  pod/web  mount failed", "Mounting command: mount", `Output: ${FAULT}`);
  expect((await diagnose(text, { catalog })).causes).toMatchObject([
    { subjects: ["pod web"], evidence: [{ line: 3 }] },
  ]);
});

test("the loose lines of a description that has lost its name are its own, and no second object's", async () => {
  const fragment = [
    "    State:  Waiting",
    "      Reason:  CrashLoopBackOff",
    "Node-Selectors:  a=b",
    "                 c=d",
  ];
  expect((await diagnose(lines(fragment))).checked).toEqual([{ kind: "pod", total: 1, failing: 1 }]);
});
