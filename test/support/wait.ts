import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";

/**
 * Asks again and again until `check` gives something truthy without throwing, and returns that. It asks less often as
 * time passes, because polling a server every 25 ms takes a third of a core from the tests that run beside this one.
 */
export function until(check, timeout = 90_000) {
  let pause = 0;
  return vi.waitFor(
    async () => {
      if (pause > 0) await sleep(pause);
      pause = Math.min(pause + 20, 200);
      const value = await check();
      if (!value) throw new Error(`Still not true: ${check}`);
      return value;
    },
    { timeout, interval: 5 },
  );
}

/** A promise that the test settles. */
export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
