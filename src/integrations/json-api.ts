// Calls to a JSON API. They throw the errors of failures.ts, which tell the job queue whether to try again.
import { parseJson } from "../core/json.ts";
import { safeError } from "../core/safe-error.ts";
import { packageVersion } from "../core/version.ts";
import { createRateGate, failureOf, Refused } from "./failures.ts";
import { timedFetch } from "./timed-fetch.ts";

interface JsonRequest {
  method?: string;
  headers: Record<string, string>;
  body?: RequestInit["body"];
  signal?: AbortSignal;
}

type JsonApi = (url: string, request: JsonRequest) => Promise<{ body: unknown; headers: Headers }>;

const HINTS: Record<number, string> = {
  401: "The token is wrong or has expired.",
  403: "The token may not do this.",
  404: "It does not exist, or the token may not see it.",
};

/**
 * It never retries, and follows no redirect: that would carry the token to wherever the response points. `tokenHint`
 * is added to the message of a 401, a 403 or a 404.
 */
export function createJsonApi(service: string, tokenHint = ""): JsonApi {
  const gate = createRateGate();
  const ours = { accept: "application/json", "user-agent": `rootline/${packageVersion()}` };
  return (url, { method = "GET", headers, body, signal }) =>
    gate(service, async () => {
      const what = `${service}'s ${method} ${new URL(url).pathname}`;
      const init = { method, headers: { ...ours, ...headers }, body, signal };
      const response = await timedFetch(url, { ...init, redirect: "manual" }).catch((error) => {
        // Node's own message is only "fetch failed".
        throw new Error(`${what} got no answer: ${safeError(error.cause ?? error).message}.`);
      });
      const { status } = response;
      const answer = parseJson((await response.text()) || "null");
      if (response.ok && answer !== undefined) return { body: answer, headers: response.headers };
      if (status < 400) throw new Refused(status, `${what} gave a redirect or a page. Check the configured address.`);
      const advice = HINTS[status] ? `${HINTS[status]} ${tokenHint}` : fieldsAtFault(answer);
      throw failureOf(what, status, response.headers.get("retry-after"), advice);
    });
}

/** Their names only: the messages may quote what was sent. Jira lists them in `errors`, and GitLab in `message`. */
function fieldsAtFault(answer: unknown): string {
  const { errors, message } = Object(answer);
  const fields = Object.keys([errors, message].find((each) => typeof each === "object" && each) ?? {});
  return fields.length > 0 ? `It refused these fields: ${fields.slice(0, 10).join(", ")}.` : "";
}
