// What is passed over in a large input, for speed or for memory, changes nothing that is said of a pod that fails.
import { expect, test } from "vitest";
import { describedPod } from "../../bench/pods.mjs";
import { createRandom } from "../../bench/random.mjs";
import { diagnoseFiles, textInput } from "../../src/diagnose/diagnose.ts";
import { builtIn, diagnose, failingIn, ids, journal, lines } from "../support/diagnose.ts";

const podAt = (i, isKilled = false) => {
  const app = `shop${Math.floor(i / 20)}`;
  const name = `${app}-7d9f8b6c54-${String(i).padStart(5, "b")}`;
  return { app, name, namespace: "shop", node: `node-${i % 7}`, id: `x${i}`, ip: `10.0.0.${i % 250}`, isKilled };
};
const withEvent = (row) => (text) => `${text}  ${row}\n`;

const CHANGES = {
  "restarted long ago": (text) =>
    text.replace("    Ready:  ", "    Last State:     Terminated\n      Reason:       OOMKilled\n    Ready:  "),
  "not ready": (text) => text.replaceAll(/(Ready:? +)True/g, "$1False"),
  terminating: (text) => text.replace("Status:           Running", "Status:           Terminating (lasts 3d)"),
  "with a claim": (text) => text.replace("    Optional:  false", "    ClaimName:  data"),
  "started later": (text) => text.replace("01 Mar 2024 09:00:05", "09 Mar 2024 09:00:05"),
  "with an old warning": withEvent(
    'Warning  FailedMount  50m  kubelet  MountVolume.SetUp failed for volume "a" : secret "a" not found',
  ),
  "with a lasting warning": withEvent(
    "Warning  Unhealthy  9s (x90 over 50m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 500",
  ),
  "followed by an error": (text) => `${text}\n\nerror: You must be logged in to the server (Unauthorized)\n`,
  "followed by a prompt": (text) => `${text}$ kubectl -n shop describe pods`,
  "followed by a log": (text) => `${text}I0302 10:00:00.000000 1 a.go:1] served\n`,
  "with no owner": (text) => text.replace(/^Controlled By.*\n/m, ""),
};

test.each(Object.entries(CHANGES))("a replica %s is read as it would be in full", async (name, change) => {
  const changed = 200 + createRandom(name.length)(50);
  const pods = Array.from({ length: 260 }, (_, i) => {
    const text = describedPod(podAt(i, i === 255));
    return i === changed ? change(text) : text;
  });
  expect(change(pods[0])).not.toBe(pods[0]);
  const text = pods.join("\n\n");
  const abridged = await diagnose(text);
  expect(abridged).toEqual(await diagnose(text, { isPlain: true }));
  expect(abridged.checked).toContainEqual(expect.objectContaining({ kind: "pod", total: 260 }));
});

test("a Service finds replicas by their labels and ports, although those lines were passed over", async () => {
  const pods = Array.from({ length: 260 }, (_, i) => describedPod(podAt(i)));
  const service = lines(
    "Name:         web",
    "Namespace:    shop",
    "Selector:     app=shop12",
    "TargetPort:   9999/TCP",
    "Endpoints:    <none>",
  );
  const text = [...pods, service].join("\n\n");
  const abridged = await diagnose(text);
  expect(failingIn(abridged)).toEqual([["service web"]]);
  expect(abridged).toEqual(await diagnose(text, { isPlain: true }));
});

test("a pod that fails among thousands is diagnosed as it is alone", async () => {
  const pods = Array.from({ length: 4000 }, (_, i) => describedPod(podAt(i, i === 2000)));
  const withoutLines = ({ causes: [{ id, confidence, fixes, explanation }] }) => ({
    id,
    confidence,
    fixes,
    explanation,
  });
  expect(withoutLines(await diagnose(pods.join("\n\n")))).toEqual(withoutLines(await diagnose(pods[2000])));
});

test("a pod's success still answers its failure when thousands of other pods' events stand between them", async () => {
  const row = (age, type, reason, pod, message) => `shop   ${age}   ${type}   ${reason}   pod/${pod}   ${message}`;
  const assigned = (pod) => row("5m", "Normal", "Scheduled", pod, `Successfully assigned shop/${pod} to node-1`);
  const refused = (pod, age = "9m") =>
    row(age, "Warning", "FailedScheduling", pod, "0/3 nodes are available: 3 Insufficient cpu.");
  const others = Array.from({ length: 6000 }, (_, i) => assigned(`web${i}`));
  const failures = [...["web100", "web3000", "web5990", "db-0"].map((pod) => refused(pod)), refused("web3001", "1m")];
  const diagnosis = await diagnose(lines(others, failures));
  expect(failingIn(diagnosis).flat().sort()).toEqual(["pod db-0", "pod web3001"]);
  expect(diagnosis.checked).toEqual([{ kind: "pod", total: 6001, failing: 2 }]);
});

test("a pod's latest success counts when two hosts take turns to report thousands", async () => {
  const said = (i, pod, text, level = "I") =>
    journal(i, `${level}0302 10:00:00.000000 1 a.go:1] ${text} pod="shop/${pod}"`, { host: `node-${i % 2}` });
  const ready = (i, pod) => said(i, pod, '"SyncLoop (probe)" probe="readiness" status="ready"');
  const failed = (pod) => said(1400, pod, '"Error syncing pod, skipping" err="CrashLoopBackOff"', "E");
  const successes = Array.from({ length: 3000 }, (_, i) => ready(i >> 1, `web${i}`));
  const text = lines(
    successes,
    ready(1501, "web1200"),
    successes.slice(1500).map((line) => line.replace("web", "api")),
  );
  const { problems } = await diagnose(lines(text, failed("web1200"), failed("web1300")));
  expect(failingIn({ problems })).toEqual([["pod web1300"]]);
});

test("a second thread changes nothing in the diagnosis of a bundle of small and empty files", async () => {
  const log = (i) =>
    Array.from(
      { length: i % 9 && 60 },
      (_, n) => `I0302 10:00:${10 + (n % 50)}.000000 1 a.go:1] served ${n} ${"-".repeat(900)}\n`,
    ).join("");
  const files = Array.from({ length: 240 }, (_, i) =>
    textInput(
      i === 230 ? `${log(i)}exec /app: exec format error\n` : log(i),
      `cluster-resources/pods/logs/shop/web${i}/app.log`,
    ),
  );
  const alone = await diagnoseFiles(files, builtIn, { isPlain: true });
  expect(ids(alone.causes)).toHaveLength(1);
  expect(await diagnoseFiles(files, builtIn, { useThread: true })).toEqual(alone);
});
