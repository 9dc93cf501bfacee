import { MASK } from "../../intake/redact/index.ts";

/** Enough of the text after a mask to tell where the secret ended. */
const ANCHOR_LENGTH = 40;

/**
 * Compares a line with its masked form, and returns the text that the masks replaced.
 * With `isCut`, both are only the start of their line.
 *
 * @example
 * secretsBetween("user=app pass=a&b", "user=app pass=[REDACTED]"); // ["a&b"]
 */
export function secretsBetween(old: string, masked: string, isCut = false): string[] {
  const [first = "", ...rest] = masked.split(MASK);
  let start = first.length;
  return rest.flatMap((kept, index) => {
    const isLast = index === rest.length - 1 && !isCut;
    const least = start + (old.startsWith(MASK, start) ? MASK.length : 1);
    const end = isLast ? old.length - kept.length : old.indexOf(kept.slice(0, ANCHOR_LENGTH), least);
    const secret = old.slice(start, end === -1 ? undefined : end);
    start += secret.length + kept.length;
    // Older rules may have masked all of it, or a part.
    return secret.split(MASK).filter(Boolean);
  });
}
