import { secondsToWait } from "../failures.ts";

/** How long GitHub asks us to wait, or undefined when this is no rate limit. Both of its limits come as 403 or 429. */
export function rateLimitSeconds(status: number, headers: Headers, message: string): number | undefined {
  const retryAfter = headers.get("retry-after");
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const isLimited = status === 429 || (status === 403 && (retryAfter || isSpent || /rate limit/i.test(message)));
  if (!isLimited) return undefined;
  const reset = isSpent && Number(headers.get("x-ratelimit-reset"));
  return secondsToWait(retryAfter ?? (reset ? Math.max(1, reset - Date.now() / 1000) : undefined));
}
