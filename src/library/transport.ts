import { messageOf, UsageError } from "../core/errors.ts";
import { ApiError } from "./api-error.ts";
import type { DiagnosisOptions } from "./options.ts";

export interface Call {
  method?: string;
  query?: object;
  headers?: Record<string, string | undefined>;
  body?: AsyncIterable<Uint8Array>;
  json?: object;
}

/** Requests to one server. A path is relative to `/api/v1/`, and each resolves only with a 2xx. */
export interface Transport {
  send(path: string, options?: DiagnosisOptions, call?: Call): Promise<Response>;
  /** The JSON answer, which must have the `expected` field. */
  read<T>(path: string, expected: keyof T & string, options?: DiagnosisOptions, call?: Call): Promise<T>;
  /** For a route that answers with no body. */
  perform(method: string, path: string, options?: DiagnosisOptions, call?: Call): Promise<void>;
}

export function createTransport(url: string, key: string | undefined, request: typeof fetch): Transport {
  const base = URL.parse(url);
  if (!base || !/^https?:$/.test(base.protocol) || base.href !== `${base.origin}/`) {
    throw new UsageError("The server's URL must look like https://rootline.example.com, with no path or password.");
  }
  // fetch would quote a bad header in its error, key and all.
  if (key && !/^[!-~]+$/.test(key)) throw new UsageError("The key holds a space, or a character that is not ASCII.");

  const send: Transport["send"] = async (path, { deleteToken, signal } = {}, call = {}) => {
    const { method = "GET", query = {}, headers, body, json } = call;
    const target = new URL(path, `${base.origin}/api/v1/`);
    target.search = String(new URLSearchParams(defined(query)));
    // fetch reports an input that cannot be read as a network error, so the real error is kept here.
    let inputFailure: unknown;
    async function* watched(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      try {
        yield* chunks;
      } catch (error) {
        inputFailure = error;
        throw error;
      }
    }

    const response = await request(target, {
      method,
      headers: defined({
        accept: "application/json",
        authorization: key ? `Bearer ${key}` : undefined,
        "content-type": json && "application/json",
        "rootline-delete-token": deleteToken,
        ...headers,
      }),
      body: body ? watched(body) : JSON.stringify(json),
      duplex: "half",
      // Logs and keys go to the given server alone. With anything but `error`, fetch also keeps a copy of the body.
      redirect: "error",
      window: null,
      signal,
    }).catch((error: Error) => {
      signal?.throwIfAborted();
      const cause = (error.cause ?? error) as NodeJS.ErrnoException;
      throw inputFailure ?? new ApiError(0, `Cannot use ${base.origin}: ${messageOf(cause) || cause.code}`, { cause });
    });
    if (response.ok) return response;
    const { detail } = Object(await response.json().catch(() => undefined));
    const message = typeof detail === "string" ? detail : `${base.origin} answered ${response.status}.`;
    throw new ApiError(response.status, message, { retryAfter: retryAfterOf(response) });
  };

  return {
    send,
    read: async (path, expected, options, call) => jsonOf(await send(path, options, call), expected),
    async perform(method, path, options, call) {
      const response = await send(path, options, { ...call, method });
      await response.body?.cancel();
      if (![202, 204].includes(response.status)) throw notFromRootline(response);
    },
  };
}

/** An empty id, `..` or one with a slash would name another route. */
export function segment(id: string, what: string): string {
  if (typeof id === "string" && /^\w[\w.-]*$/.test(id)) return id;
  throw new TypeError(`${JSON.stringify(id)} is not the id of ${what}.`);
}

export const diagnosisPath = (id: string): string => `diagnoses/${segment(id, "a diagnosis")}`;

export function retryAfterOf(response: Response): number | undefined {
  const header = response.headers.get("retry-after") ?? "";
  return /^\d+$/.test(header) ? Number(header) : undefined;
}

/** Checks for an expected field, because a sign-in page in front of the server, or another program, also answers 200. */
export async function jsonOf<T>(response: Response, expected: keyof T & string): Promise<T> {
  const body = await response.json().catch((error: Error) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
  if (body && typeof body === "object" && expected in body) return body as T;
  throw notFromRootline(response);
}

function notFromRootline({ status }: Response): ApiError {
  return new ApiError(status, "The answer is not from Rootline's API. Check the server's URL.");
}

function defined(record: object): [string, string][] {
  return Object.entries(record).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
}
