// Calls to a JSON API, with refusals in the terms that the job queue acts on.
import { safeError } from "../core/safe-error.ts";
import { packageVersion } from "../core/version.ts";
import { GiveUp } from "../jobs/kind.ts";
import { createRateGate, Declined, failureOf } from "./failures.ts";
import { timedFetch } from "./timed-fetch.ts";

interface JsonRequest {
  method?: string;
  headers: Record<string, string>;
  body?: string;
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
 * is added to a refusal that the token may be behind.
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
      const answer = jsonIn(await response.text());
      if (response.ok && answer !== undefined) return { body: answer, headers: response.headers };
      if (status < 400) throw new Declined(status, `${what} gave a redirect or a page. Check the configured address.`);
      const failure = failureOf(what, status, response.headers.get("retry-after"));
      if (!(failure instanceof GiveUp)) throw failure;
      const hint = HINTS[status] ? `${HINTS[status]} ${tokenHint}` : fieldsAtFault(answer);
      throw new Declined(status, `${failure.message} ${hint}`.trim());
    });
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text || "null");
  } catch {
    return undefined;
  }
}

/** Their names only: the messages may quote what was sent. Jira lists them in `errors`, and GitLab in `message`. */
function fieldsAtFault(answer: unknown): string {
  const { errors, message } = Object(answer);
  const fields = Object.keys([errors, message].find((each) => typeof each === "object" && each) ?? {});
  return fields.length > 0 ? `It refused these fields: ${fields.slice(0, 10).join(", ")}.` : "";
}
