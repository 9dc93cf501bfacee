// Generates the kinds of input that people bring, of any size. The same size and seed always give the same text.
import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { journalLines } from "./journal.mjs";
import { describedPod, eventsOf, podObject } from "./pods.mjs";
import { createRandom } from "./random.mjs";

const HEAP_FULL = 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space\n';
const FILE_BYTES = 6500;
const SUFFIX = "bcdfghjklmnpqrstvwxz";
/** As many as Kubernetes supports. */
const MAX_PODS = 150_000;

const indented = (text) => text.replace(/^/gm, " ".repeat(8));
const row = (widths, cells) => `${cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("   ")}\n`;
const eventRow = (cells) => row([12, 9, 7, 18, 44], cells);

/** Printing YAML is slow, so one pod is printed with a mark for each value that varies. */
function yamlPrinter() {
  const marks = new Proxy({}, { get: (_, name) => (name === "isKilled" ? false : `@${String(name)}@`) });
  const print = (pod) => stringify([podObject(pod)], { indentSeq: false, lineWidth: 0 });
  const template = print(marks).replace(/"(@\w+@[^"]*)"/g, "$1");
  return (pod) => (pod.isKilled ? print(pod) : template.replace(/@(\w+)@/g, (_, name) => pod[name]));
}
const yamlOf = yamlPrinter();

/** Forty pods to a Deployment. */
function podAt(index, random, isKilled) {
  const app = `service${Math.floor(index / 40)}`;
  const name = `${app}-7d9f8b6c54-${SUFFIX[index % 20]}${SUFFIX[Math.floor(index / 20) % 20]}q7w`;
  const uid = [2, 1, 1, 1, 3].map(random.hex).join("-");
  const [namespace, node] = [`team${Math.floor(index / 400)}`, `node-${random(200)}`];
  return {
    app,
    name,
    namespace,
    node,
    uid,
    id: `x${random.hex(16)}`,
    ip: `10.244.${random(250)}.${random(250)}`,
    isKilled,
  };
}

function request(index, random) {
  const time = new Date(Date.UTC(2024, 2, 1) + index * 37).toISOString();
  const said = [
    () =>
      `INFO  [http-${random(64)}] c.e.shop.Orders - order ${random.hex(3)} of user u${random(9999)} stored in ${random(90)} ms`,
    () => `DEBUG [pool-${random(8)}] c.e.shop.Cache - kept ${random(5000)} of ${random(9000)} entries`,
    () =>
      `INFO  [http-${random(64)}] c.e.shop.Access - GET /orders/${random(1e6)}?page=${random(9)} 200 ${random(9000)}`,
  ][random(3)]();
  if (random(20) > 0) return `${time} ${said}\n`;
  const frames = Array.from(
    { length: 12 },
    (_, n) => `\tat com.example.shop.Step${n}.run(Step${n}.java:${random(900)})\n`,
  );
  return `${time} WARN  [http-${random(64)}] c.e.shop.Stock - retrying\njava.io.EOFException: id ${index}\n${frames.join("")}`;
}

/** `item` makes one pod, row or line. `finds` matches the first cause's title when one of them has a fault. */
export const SHAPES = {
  json: {
    head: '{\n    "apiVersion": "v1",\n    "items": [\n',
    item: (i, random, hasFault) =>
      `${i ? ",\n" : ""}${indented(JSON.stringify(podObject(podAt(i, random, hasFault)), null, 4))}`,
    tail: '\n    ],\n    "kind": "List"\n}\n',
    finds: /memory/i,
  },
  yaml: {
    head: "apiVersion: v1\nitems:\n",
    item: (i, random, hasFault) => yamlOf(podAt(i, random, hasFault)),
    tail: "kind: List\n",
    finds: /memory/i,
  },
  describe: { item: (i, random, hasFault) => `${describedPod(podAt(i, random, hasFault))}\n\n`, finds: /memory/i },
  events: {
    head: eventRow(["NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"]),
    item(i, random, hasFault) {
      const pod = podAt(hasFault ? MAX_PODS : i % MAX_PODS, random, false);
      const missing = ["Warning", "Failed", "20s", "kubelet", 'Error: secret "orders" not found'];
      return (hasFault ? [missing] : eventsOf(pod))
        .map(([type, reason, age, , message]) =>
          eventRow([pod.namespace, age, type, reason, `pod/${pod.name}`, message]),
        )
        .join("");
    },
    finds: /secret/i,
  },
  application: {
    item: (i, random, hasFault) => (hasFault ? HEAP_FULL : request(i, random)),
    isFaultLast: true,
    finds: /memory|heap/i,
  },
  "short lines": {
    item: (_, random, hasFault) => (hasFault ? HEAP_FULL : `${random(1000)}\nok\nstep ${random(99)}\n`),
    isFaultLast: true,
    finds: /memory|heap/i,
  },
  bundle: {
    path: (i) =>
      `cluster-resources/pods/logs/team${Math.floor(i / 400)}/service${Math.floor(i / 40)}-${i % 40}/app.log`,
    item(i, random, hasFault) {
      if (hasFault) return HEAP_FULL;
      let log = "";
      while (log.length < FILE_BYTES)
        log += i % 2 ? request(log.length, random) : journalLines(log.length, random, 5, "");
      return log;
    },
    finds: /memory|heap/i,
  },
};

/** The pieces of about `bytes` of a shape. `faultsAt` are fractions of the size. */
export function* piecesOf({ head = "", item, tail = "", isFaultLast }, bytes, { seed = 1, faultsAt } = {}) {
  const random = createRandom(seed);
  const faults = [...(faultsAt ?? [isFaultLast ? 1 : 0.5])].sort();
  for (let i = 0, size = 0; size < bytes || faults.length > 0; i += 1) {
    const hasFault = size >= faults[0] * bytes;
    if (hasFault) faults.shift();
    const piece = (i === 0 ? head : "") + item(i, random, hasFault);
    size += piece.length;
    yield piece;
  }
  if (tail) yield tail;
}

/** Writes a file, or for a bundle a folder. */
export function writeShape(shape, path, bytes) {
  let [index, held] = [0, ""];
  const file = shape.path ? undefined : openSync(path, "w");
  for (const piece of piecesOf(shape, bytes)) {
    if (shape.path) {
      const member = join(path, shape.path(index++));
      mkdirSync(dirname(member), { recursive: true });
      writeFileSync(member, piece);
    } else held += piece;
    if (held.length < 1 << 16) continue;
    writeSync(file, held);
    held = "";
  }
  if (shape.path) return;
  writeSync(file, held);
  closeSync(file);
}
