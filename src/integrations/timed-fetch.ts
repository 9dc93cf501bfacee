export const REQUEST_MS = 30_000;

/** A `fetch` that fails unless the whole response has arrived in time. The caller's signal still ends it sooner. */
export function timedFetch(url: string | URL, init: RequestInit = {}, milliseconds = REQUEST_MS): Promise<Response> {
  // Not `AbortSignal.timeout`: on Node 20, one that only `AbortSignal.any` refers to is garbage-collected and never fires.
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(new Error(`timed out after ${milliseconds / 1000} seconds`)), milliseconds).unref();
  return fetch(url, { ...init, signal: AbortSignal.any([timeout.signal, ...(init.signal ? [init.signal] : [])]) });
}
