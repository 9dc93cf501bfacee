import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../core/errors.ts";
import { rateLimitSeconds } from "../github/rate-limit.ts";
import { timedFetch } from "../timed-fetch.ts";
import { type Thread, threadSchema } from "./outcome.ts";

export type LinkStatus =
  | { kind: "thread"; thread: Thread; movedTo?: string }
  | { kind: "alive" | "skipped" }
  /** `stop`: no further request can succeed for now. */
  | { kind: "dead" | "failed" | "stop"; reason: string };

interface CheckerOptions {
  apiUrl: string;
  token?: string;
  /** Also request the links that are not GitHub issues or pull requests. They get no token. */
  otherLinks?: boolean;
  wait?: (seconds: number) => Promise<unknown>;
}

const ATTEMPTS = 3;
const MAX_REDIRECTS = 5;
const LONGEST_WAIT_SECONDS = 120;
const THREAD_PATH = /^\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)(?:\/|$)/;

export function createLinkChecker(options: CheckerOptions): (link: string) => Promise<LinkStatus> {
  const { token, otherLinks, wait = (seconds) => sleep(seconds * 1000) } = options;
  const api = new URL(options.apiUrl);
  const headers = { accept: "application/vnd.github+json", ...(token && { authorization: `Bearer ${token}` }) };

  function threadPath(link: string): string | undefined {
    const { host, pathname } = new URL(link);
    const [, repository, number] = THREAD_PATH.exec(pathname) ?? [];
    return repository && host.replace(/^www\./, "") === webHostOf(api) ? `${repository}/issues/${number}` : undefined;
  }

  /** A renamed repository or a transferred issue redirects. The token must not follow it off the API's host. */
  async function askApi(url: URL, redirects = 0): Promise<Response> {
    const response = await timedFetch(url, { headers, redirect: "manual" });
    const location = response.headers.get("location");
    const next = location && response.status >= 300 && response.status < 400 ? new URL(location, url) : undefined;
    if (next?.origin !== api.origin || redirects === MAX_REDIRECTS) return response;
    await response.body?.cancel();
    return askApi(next, redirects + 1);
  }

  async function readThread(link: string, path: string): Promise<LinkStatus> {
    for (let attempt = 1; ; attempt += 1) {
      let status: LinkStatus;
      let pause = attempt;
      try {
        const response = await askApi(new URL(`${api.href.replace(/\/$/, "")}/repos/${path}`));
        const body = await response.text();
        if (response.ok) return threadIn(body, link, path);
        if (response.status === 401) return { kind: "stop", reason: "GitHub refused the token" };
        const limited = rateLimitSeconds(response.status, response.headers, body);
        if (limited === undefined && response.status < 500) return statusOf(response);
        pause = limited ?? pause;
        status = limited === undefined ? statusOf(response) : { kind: "stop", reason: limitReason(limited, token) };
      } catch (error) {
        status = { kind: "stop", reason: `${api.origin} cannot be reached: ${causeOf(error)}` };
      }
      if (attempt === ATTEMPTS || pause > LONGEST_WAIT_SECONDS) return status;
      await wait(pause);
    }
  }

  function threadIn(body: string, link: string, path: string): LinkStatus {
    try {
      const thread = threadSchema.parse(JSON.parse(body));
      const now = threadPath(thread.html_url);
      if (!now || now.toLowerCase() === path.toLowerCase()) return { kind: "thread", thread };
      // A link to a comment survives a renamed repository, but not a transfer, which shows in a new issue number.
      const anchor = now.split("/").at(-1) === path.split("/").at(-1) ? new URL(link).hash : "";
      return { kind: "thread", thread, movedTo: thread.html_url + anchor };
    } catch {
      return { kind: "failed", reason: "the answer is not a GitHub issue" };
    }
  }

  return async (link) => {
    const path = threadPath(link);
    if (path) return readThread(link, path);
    return otherLinks ? readPage(link) : { kind: "skipped" };
  };
}

/** Enterprise Server knows only its own threads. Any other address is github.com's API, or a proxy of it. */
function webHostOf(api: URL): string {
  if (/\/api\/v3\/?$/.test(api.pathname)) return api.host;
  return api.hostname.endsWith(".ghe.com") ? api.host.replace(/^api\./, "") : "github.com";
}

async function readPage(link: string): Promise<LinkStatus> {
  try {
    const response = await timedFetch(link);
    await response.body?.cancel();
    return response.ok ? { kind: "alive" } : statusOf(response);
  } catch (error) {
    return { kind: "failed", reason: causeOf(error) };
  }
}

function statusOf({ status }: Response): LinkStatus {
  return { kind: [404, 410, 451].includes(status) ? "dead" : "failed", reason: `HTTP ${status}` };
}

function limitReason(seconds: number, token: string | undefined): string {
  const advice = token ? "" : "; set ROOTLINE_GITHUB_TOKEN for a higher limit";
  return `GitHub's rate limit is used up for the next ${Math.ceil(seconds / 60)} min${advice}`;
}

function causeOf(error: unknown): string {
  return messageOf((error instanceof Error && error.cause) || error) || "the connection failed";
}
