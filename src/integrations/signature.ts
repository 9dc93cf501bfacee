import { createHmac } from "node:crypto";
import { isSameSecret } from "../core/hash.ts";

const FRESH_SECONDS = 300;

export function hmacSha256(key: string | Buffer, ...parts: (string | Buffer)[]): Buffer {
  return parts.reduce((hmac, part) => hmac.update(part), createHmac("sha256", key)).digest();
}

/** Whether a time in Unix seconds is within five minutes of now, either way. */
export function isFresh(timestamp: string | null): boolean {
  return /^\d+$/.test(timestamp ?? "") && Math.abs(Date.now() / 1000 - Number(timestamp)) <= FRESH_SECONDS;
}

/** `sha256=` and the body's HMAC in hex, as GitHub and Jira sign. */
export function isHubSignature(given: string | null, secret: string, body: Buffer): boolean {
  return isSameSecret(given, `sha256=${hmacSha256(secret, body).toString("hex")}`);
}
