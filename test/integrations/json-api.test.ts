import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { isAnswered } from "../../src/integrations/failures.ts";
import { createJsonApi } from "../../src/integrations/json-api.ts";
import { timedFetch } from "../../src/integrations/timed-fetch.ts";
import { GiveUp, RetryLater } from "../../src/jobs/kind.ts";
import { startStandIn } from "./stand-in.ts";

async function serving(answer) {
  const standIn = await startStandIn(answer);
  onTestFinished(standIn.close);
  const api = createJsonApi("Jira");
  return { ...standIn, failure: () => api(`${standIn.url}/x`, { headers: { token: "fake" } }).catch((error) => error) };
}

test("a redirect is not followed, so the token stays with its host", async () => {
  const other = await serving(() => ({ body: {} }));
  const { failure } = await serving(() => ({ status: 302, headers: { location: other.url } }));
  expect(await failure()).toBeInstanceOf(GiveUp);
  expect(other.requests).toEqual([]);
});

test.each([
  [{ body: "<html>Sign in</html>" }, "gave a redirect or a page. Check the configured address."],
  [{ status: 401 }, "answered 401. The token is wrong or has expired."],
  [
    { status: 400, body: { errors: { components: "quotes the log" } } },
    "answered 400. It refused these fields: components.",
  ],
])("%j is explained", async (answer, reason) => {
  expect((await (await serving(() => answer)).failure()).message).toBe(`Jira's GET /x ${reason}`);
});

test("after a 429, further calls wait without a request", async () => {
  const { failure, requests } = await serving(() => ({ status: 429, headers: { "retry-after": "3000" } }));
  expect([await failure(), await failure()]).toEqual([expect.any(RetryLater), expect.any(RetryLater)]);
  expect(requests).toHaveLength(1);
});

test("a request that gets no answer times out, also after a garbage collection", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  setFlagsFromString("--no-expose-gc");
  const { url } = await serving(() => ({ isTaken: true }));
  const request = timedFetch(url, { signal: new AbortController().signal }, 300);
  setImmediate(collectGarbage);
  await expect(request).rejects.toThrow("timed out");
});

test("a broken connection is named, and does not count as an answer", async () => {
  const { failure } = await serving((_, response) => response.destroy() && { isTaken: true });
  const error = await failure();
  expect([error.message, isAnswered(error)]).toEqual([expect.stringMatching(/GET \/x got no answer: \w/), false]);
});
