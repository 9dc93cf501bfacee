import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { cached } from "../../src/core/cached.ts";

test("neither a key nor its result keeps the long text that it was cut from", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const shortened = cached((text) => text.slice(1));
  collect();
  const before = process.memoryUsage().heapUsed;
  for (let i = 0; i < 200; i += 1) {
    const block = Buffer.alloc(250_000, `name-${i}-`).toString();
    expect(shortened(block.slice(0, 40))).toBe(block.slice(1, 40));
  }
  collect();
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(10_000_000);
  expect(shortened("ab")).toBe("b");
});
