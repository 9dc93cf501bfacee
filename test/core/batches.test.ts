import { afterEach, expect, test, vi } from "vitest";
import { createCommitDelay, inBatches } from "../../src/core/batches.ts";

afterEach(() => vi.useRealTimers());

function batchesByHand() {
  vi.useFakeTimers();
  const runs = [];
  const add = inBatches((items) => new Promise((resolve, reject) => runs.push({ items, resolve, reject })));
  const started = async (ms = 0) => {
    await vi.advanceTimersByTimeAsync(ms);
    return runs.map(({ items }) => items.join(""));
  };
  return { runs, add, started };
}

test("a lone call starts at once, and later ones share the next run, whatever became of the first", async () => {
  const { runs, add, started } = batchesByHand();
  const first = add("a").catch(String);
  expect(await started()).toEqual(["a"]);
  const later = [add("b"), add("c")];
  expect(await started()).toEqual(["a"]);
  runs[0].reject("refused");
  expect(await started()).toEqual(["a", "bc"]);
  runs[1].resolve("stored");
  expect(await Promise.all([first, ...later])).toEqual(["refused", "stored", "stored"]);
});

test("a run that hangs does not hold up the next for long", async () => {
  const { add, started } = batchesByHand();
  add("a");
  await started();
  add("b");
  expect(await started(100)).toEqual(["a", "b"]);
});

test("a commit is delayed only while more calls are coming, and not for long", async () => {
  vi.useFakeTimers();
  let areMoreComing = false;
  const delay = createCommitDelay(() => areMoreComing);
  let passed = "";
  const passedAfter = async (name, ms = 0) => {
    delay().then(() => (passed += name));
    await vi.advanceTimersByTimeAsync(ms);
    return passed;
  };
  expect(await passedAfter("a")).toBe("a");
  areMoreComing = true;
  expect([await passedAfter("b"), await passedAfter("c", 49)]).toEqual(["a", "a"]);
  areMoreComing = false;
  expect(await passedAfter("d")).toBe("abcd");
  areMoreComing = true;
  expect([await passedAfter("e", 49), await passedAfter("f", 1)]).toEqual(["abcd", "abcdef"]);
});
