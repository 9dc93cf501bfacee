// Sets `passedOn` for a fix that repaired a real cluster. It comes from the lab's results, so no pattern file can set it.
import type { PatternFile } from "./schema.ts";

/** One scenario of lab/results.json. A `command` is as the pattern had it, with its placeholders. */
export interface LabResult {
  kubernetes?: string;
  fixes?: { pattern: string; command?: string }[];
  isMended?: boolean;
}

/** Marks each fix whose command, as it is written today, mended the cluster every time that the lab ran it. */
export function markPassed(pattern: PatternFile, results: LabResult[]): PatternFile {
  const fixes = pattern.fixes.map((fix) => {
    const runs = results.filter(({ fixes: ran }) =>
      ran?.some(({ pattern: id, command }) => id === pattern.id && command && command === fix.command),
    );
    const passedOn = runs.every(({ isMended }) => isMended) ? runs[0]?.kubernetes : undefined;
    return passedOn ? { ...fix, passedOn } : fix;
  });
  return { ...pattern, fixes };
}
