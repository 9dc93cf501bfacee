// What the log viewer gives to the API and the pages.
import { z } from "zod";
import { FINDING_KINDS } from "./findings.ts";
import { LEVELS } from "./tags.ts";

const rowSchema = z.object({
  number: z.int(),
  text: z.string(),
  cut: z.boolean().describe("The line goes on beyond `text`"),
  level: z.enum(LEVELS).optional(),
  unit: z.string().optional(),
  noise: z.boolean().describe("The catalog knows it to be harmless"),
  evidence: z.enum(FINDING_KINDS).optional().describe("What the diagnosis quotes it for"),
  repeats: z.object({ count: z.int(), lastLine: z.int() }).optional().describe("The lines folded into this one"),
});

export const rowsSchema = z.object({
  rows: z.array(rowSchema),
  earlier: z.int().nullable().describe("Pass it as `before`; null at the start of the file"),
  later: z.int().nullable().describe("Pass it as `from`; null at the end of the file"),
});

export const timelineSchema = z.object({
  // `calendar` counts from the start of the year, because most logs name no year.
  clock: z.enum(["calendar", "uptime", "age"]).describe("Seconds since 1 January, since boot, or before the command"),
  zone: z
    .enum(["utc", "unstated", "mixed"])
    .optional()
    .describe("For `calendar`: times that state a zone are in UTC, and others as written"),
  start: z.number(),
  slotSeconds: z.int(),
  slotCount: z.int(),
  lanes: z.array(
    z.object({
      file: z.int().describe("The file's place in `inputs`"),
      unit: z.string().optional(),
      errors: z.int(),
      // Only the slots that have errors, each with the first of their lines.
      slots: z.array(z.object({ slot: z.int(), count: z.int(), line: z.int() })),
    }),
  ),
  moreLanes: z.int().describe("Components with fewer errors, which are left out"),
  cause: z.object({ lane: z.int(), slot: z.int(), line: z.int(), time: z.number() }).optional(),
});

export const chainStageSchema = z.object({
  // Unset when the current catalog has no pattern for these links.
  layer: z.string().optional(),
  links: z.array(
    z.object({ id: z.string(), title: z.string(), file: z.string().optional(), line: z.int().optional() }),
  ),
});

export type Row = z.infer<typeof rowSchema>;
export type Rows = z.infer<typeof rowsSchema>;
export type Timeline = z.infer<typeof timelineSchema>;
export type Lane = Timeline["lanes"][number];
export type ChainStage = z.infer<typeof chainStageSchema>;
