// What checking a team pattern finds, as the API and the editor get it.
import { z } from "zod";
import { resultSummarySchema } from "../revisions/result-summary.ts";

const faultSchema = z.object({ message: z.string(), line: z.int().optional() });

const previewSchema = z.object({
  examined: z.int().describe("How many stored logs were diagnosed with it"),
  total: z.int(),
  // `before` and `after` are equal when only the wording or a lesser finding changes.
  changes: z.array(
    z.object({ id: z.string(), label: z.string(), before: resultSummarySchema, after: resultSummarySchema }),
  ),
  isSlow: z.boolean().describe("It used up its time on one of them"),
});

const triedLineSchema = z.object({
  groupId: z.string(),
  inGroup: z.boolean(),
  message: z.string().describe("The line as a regex sees it"),
  match: z.object({ start: z.int(), end: z.int(), captures: z.record(z.string(), z.string()) }).optional(),
});

export const reportSchema = z.object({
  id: z.string().optional(),
  problems: z.array(faultSchema).describe("It can be saved when there are none"),
  lines: z.array(triedLineSchema).describe("The lines of `group`, and those of other inbox groups that it matches"),
  preview: previewSchema.optional().describe("When asked for, and the pattern can be run"),
});

/** `line` is in the YAML, from 1. */
export type Fault = z.infer<typeof faultSchema>;
export type Preview = z.infer<typeof previewSchema>;
export type TriedLine = Pick<z.infer<typeof triedLineSchema>, "message" | "match">;
export type Report = z.infer<typeof reportSchema>;
