// The rows of `crictl ps -a`, which is also the "container status" of `minikube logs`.
import type { ReaderFactory } from "./record.ts";

const ROW =
  /^\s{0,16}([\da-f]{13}) {1,400}\S{1,400} {1,400}(?:(\d{1,4}|About an?|Less than a) ([a-z]{3,6}?)s? ago) {1,40}([A-Z][a-z]{3,12}) {1,40}(\S{1,253}) {1,253}(\d{1,9}) {1,40}[\da-f]{13}(?: {1,40}([a-z\d]\S{0,252}))?/;
const SECONDS_IN = new Map(
  Object.entries({ second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800, month: 2_592_000, year: 31_536_000 }),
);
/** Far more than one node runs. */
const MAX_CONTAINERS = 4096;

export const containerList: ReaderFactory = (reading) => ({
  take(record) {
    const [, id, count = "", unit = "", state, name = "", attempt, pod] = ROW.exec(record.message) ?? [];
    if (!id) return false;
    const { containers } = record.part.snapshot;
    const age = (Number(count) || 1) * (SECONDS_IN.get(unit) ?? 0);
    const row = { id, name, pod: pod === "unknown" ? undefined : pod, isRunning: state === "Running", age };
    if (containers.length < MAX_CONTAINERS) containers.push({ ...row, restarts: Number(attempt), line: record.line });
    if (!record.part.snapshot.isCollected) reading.note("crictl");
    reading.emit({ ...record, kind: "state", level: undefined });
    return true;
  },
});
