import { z } from "zod";
import { diagnosisSchema } from "../../core/diagnosis.ts";

/** A `ResultSummary` as the API describes it. */
export const resultSummarySchema = z.object({
  verdict: diagnosisSchema.shape.verdict,
  causeId: z.string().nullable().describe("The id of the first cause"),
  headline: z.string().nullable().describe("The title of the first cause, or else what is failing and its last words"),
  problemCount: z.int().nullable().describe("Null for a result stored by release 0.1"),
  unexplainedCount: z.int().nullable().describe("The problems that have no cause and follow from no other"),
});
