import type { Octokit } from "@octokit/core";
import type { Endpoints } from "@octokit/types";
import type { z } from "zod";
import { packageVersion } from "../../core/version.ts";
import { GiveUp, RetryLater } from "../../jobs/kind.ts";
import { createRateGate, failureOf, Refused } from "../failures.ts";
import { timedFetch } from "../timed-fetch.ts";
import { rateLimitSeconds } from "./rate-limit.ts";
import type { GitHubSettings } from "./settings.ts";

/** The path, query and body, as GitHub's OpenAPI description has them. */
type Given<Route extends keyof Endpoints> = Endpoints[Route]["parameters"];

export interface GitHub {
  /** A route is such as `GET /repos/{owner}/{repo}`. It never retries. */
  call<Route extends keyof Endpoints>(route: Route, parameters: Given<Route>): Promise<unknown>;
  /** The items of every page, fetched as they are needed. */
  list<Route extends keyof Endpoints, Item>(
    route: Route,
    parameters: Given<Route>,
    item: z.ZodType<Item>,
  ): AsyncGenerator<Item>;
  token(): Promise<string>;
}

/** Pass it as the installation's id to authenticate as the App itself. */
export const THE_APP = 0;

/** Gives the client of one App installation, or else of the token. */
export function createClients(settings: GitHubSettings): (installationId?: number, signal?: AbortSignal) => GitHub {
  const { TOKEN, APP_ID: appId, PRIVATE_KEY: privateKey, API_URL: baseUrl } = settings;
  const gate = createRateGate();
  // Cached, so that an installation's token is reused until it expires.
  const clients = new Map<number | undefined, Promise<Octokit>>();

  async function connect(installationId: number | undefined): Promise<Octokit> {
    const { Octokit } = await import("@octokit/core");
    const options = { baseUrl, userAgent: `rootline/${packageVersion()}`, request: { fetch: timedFetch } };
    if (installationId === undefined) {
      if (!TOKEN) throw new GiveUp("The event did not come through the App, and ROOTLINE_GITHUB_TOKEN is not set.");
      return new Octokit({ ...options, auth: TOKEN });
    }
    const { createAppAuth } = await import("@octokit/auth-app");
    const auth = { appId, privateKey, ...(installationId !== THE_APP && { installationId }) };
    return new Octokit({ ...options, authStrategy: createAppAuth, auth });
  }

  return (given, signal) => {
    const installationId = appId === undefined ? undefined : given;
    function use<T>(route: string, work: (octokit: Octokit) => Promise<T>): Promise<T> {
      const client = clients.get(installationId) ?? connect(installationId);
      clients.set(installationId, client);
      return gate(String(installationId), async () =>
        work(await client).catch((error) => {
          throw translated(route, error);
        }),
      );
    }
    const request = (route: string, parameters: object) =>
      use(route, (octokit) => octokit.request(route, { ...parameters, request: { signal } }));

    return {
      call: async (route, parameters) => (await request(route, parameters)).data,
      async *list(route, parameters, item) {
        let next: object | undefined = {};
        while (next) {
          const { data, headers } = await request(route, { ...parameters, per_page: 100, ...next });
          yield* item.array().parse(data);
          // Only its query is taken, so that the token goes to no address that a response names.
          const link = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? "")?.[1];
          next = link ? Object.fromEntries(new URL(link, baseUrl).searchParams) : undefined;
        }
      },
      token: () =>
        use("the request for a token", async (octokit) => {
          const auth = await octokit.auth({ type: "installation" });
          return (auth as { token: string }).token;
        }),
    };
  };
}

interface RequestError extends Error {
  response?: { status: number; headers: Record<string, string> };
}

function translated(route: string, error: RequestError): Error {
  if (!error.response) return new Error(`GitHub did not answer ${route}: ${error.message}`);
  const { status, headers } = error.response;
  const seconds = rateLimitSeconds(status, new Headers(headers), error.message);
  if (seconds) return new RetryLater(seconds, "GitHub's rate limit is spent.");
  const failure = failureOf(`GitHub's ${route}`, status, headers["retry-after"]);
  return failure instanceof Refused
    ? new Refused(status, `GitHub answered ${status} to ${route}: ${error.message}`)
    : failure;
}
