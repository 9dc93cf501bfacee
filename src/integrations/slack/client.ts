import type { Logger as SlackLogger, WebClient, WebClientOptions } from "@slack/web-api";
import { GiveUp } from "../../jobs/kind.ts";
import { ruleFor } from "../download.ts";
import { createRateGate, failureOf, Refused } from "../failures.ts";
import { REQUEST_MS, timedFetch } from "../timed-fetch.ts";
import { hostsOf, type SlackSettings } from "./settings.ts";

export interface Slack {
  /** `method` names the rate limit that the call counts against. It never retries. */
  call<T>(method: string, work: (web: WebClient) => Promise<T>): Promise<T>;
  /** Posts to the `response_url` of a command or a shortcut. */
  respond(url: string, message: object): Promise<void>;
}

const TEMPORARY = new Set(["internal_error", "fatal_error", "service_unavailable", "request_timeout"]);

const ignore = (): void => {};
/** The library's log would quote users' messages. Its failures still reach our log, as errors that it throws. */
export const SILENT: SlackLogger = {
  ...{ debug: ignore, info: ignore, warn: ignore, error: ignore, setLevel: ignore, setName: ignore },
  getLevel: () => "error" as ReturnType<SlackLogger["getLevel"]>,
};

/** Left to itself, the library has no time-out and retries a post that may have arrived. */
export function clientOptions({ API_URL }: SlackSettings): WebClientOptions {
  return { slackApiUrl: API_URL, timeout: REQUEST_MS, retryConfig: { retries: 0 }, rejectRateLimitedCalls: true };
}

export function createSlack(settings: SlackSettings): Slack {
  const gate = createRateGate();
  let web: WebClient | undefined;
  return {
    call: (method, work) =>
      gate(method, async () => {
        const library = await import("@slack/web-api");
        web ??= new library.WebClient(settings.BOT_TOKEN, { ...clientOptions(settings), logger: SILENT });
        return work(web).catch((error) => {
          throw translated(library, method, error);
        });
      }),

    async respond(url, message) {
      if (!ruleFor(hostsOf(settings), url)) throw new GiveUp("The response_url is not on one of Slack's hosts.");
      const response = await timedFetch(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(message),
        redirect: "manual",
      });
      await response.body?.cancel();
      if (!response.ok) throw failureOf("Slack's response_url", response.status, response.headers.get("retry-after"));
    },
  };
}

function translated(library: typeof import("@slack/web-api"), method: string, error: Error): Error {
  const what = `Slack's ${method}`;
  if (error instanceof library.WebAPIRateLimitedError) return failureOf(what, 429, error.retryAfter);
  if (error instanceof library.WebAPIHTTPError) return failureOf(what, error.statusCode, error.headers["retry-after"]);
  // A 429 that names no time.
  if (error.message.startsWith("Retry header")) return failureOf(what, 429);
  if (!(error instanceof library.WebAPIPlatformError)) return error;
  const { error: reason } = error.data;
  if (/^rate_?limited$/.test(reason)) return failureOf(what, 429);
  // A body that is not JSON, such as a proxy's page, is given as the reason.
  return TEMPORARY.has(reason) || !/^\w{1,64}$/.test(reason)
    ? failureOf(what, 502)
    : new Refused(reason, `Slack refused ${method}: ${reason}.`);
}
