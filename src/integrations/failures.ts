// Turns a service's error response into what the job queue should do: wait, try again, or give up.
import { GiveUp, RetryLater } from "../jobs/kind.ts";

/** An attachment that trying again will not fetch. The message ends the sentence "Could not read NAME: …". */
export class Unreadable extends Error {
  override readonly name = "Unreadable";
}

/** A 5xx or a 408, which is worth trying again. */
export class ServiceFault extends Error {
  override readonly name = "ServiceFault";
}

/** An error response that trying again will not change. `code` is the HTTP status, or Slack's name for the error. */
export class Refused extends GiveUp {
  readonly code: number | string;

  constructor(code: number | string, message: string) {
    super(message);
    this.code = code;
  }
}

/** For `.catch`: a refusal with one of these codes gives undefined. With no codes, every refusal does. */
export const tolerate =
  (...codes: (number | string)[]) =>
  (error: unknown): undefined => {
    if (!(error instanceof Refused && (codes.length === 0 || codes.includes(error.code)))) throw error;
  };

export const unlessGone = tolerate(404, 410);

const UNSTATED_WAIT_SECONDS = 60;

/** `what` names the call, and must hold no text from a user. `advice` is added to the message of a refusal. */
export function failureOf(what: string, status: number, retryAfter?: string | number | null, advice = ""): Error {
  const message = `${what} answered ${status}.`;
  if (status === 429 || (status === 503 && retryAfter)) return new RetryLater(secondsToWait(retryAfter), message);
  if (status >= 500 || status === 408) return new ServiceFault(message);
  return new Refused(status, `${message} ${advice}`.trim());
}

/** `Retry-After` is a number of seconds or a date. */
export function secondsToWait(retryAfter: string | number | null | undefined): number {
  const text = String(retryAfter ?? "");
  const seconds = /^\d+(\.\d+)?$/.test(text) ? Number(text) : (Date.parse(text) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? UNSTATED_WAIT_SECONDS : Math.max(1, seconds);
}

/** Whether the service responded. After a time-out or a broken connection, nobody knows what it did. */
export function isAnswered(error: unknown): boolean {
  return error instanceof RetryLater || error instanceof GiveUp || error instanceof ServiceFault;
}

type RateGate = <T>(quota: string, call: () => Promise<T>) => Promise<T>;

/** Once a call is told to wait, every other call on the same quota waits too, without a request. */
export function createRateGate(now: () => number = Date.now): RateGate {
  const closedUntil = new Map<string, number>();
  return async (quota, call) => {
    const left = (closedUntil.get(quota) ?? 0) - now();
    if (left > 0) throw new RetryLater(left / 1000, "The rate limit has not passed yet.");
    try {
      return await call();
    } catch (error) {
      if (error instanceof RetryLater) closedUntil.set(quota, now() + error.seconds * 1000);
      throw error;
    }
  };
}
