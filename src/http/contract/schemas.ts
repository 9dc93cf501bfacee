import { z } from "@hono/zod-openapi";
import { diagnosisSchema, fixSchema, knownIssueSchema, stepSchema, teamNoteSchema } from "../../core/diagnosis.ts";
import { resultSummarySchema } from "../../features/revisions/result-summary.ts";
import { limitBody } from "../body-limit.ts";
import { cursorSchema } from "./paging.ts";

const { verdict } = diagnosisSchema.shape;

const storedFields = {
  id: z.string(),
  url: z.string().describe("The result page"),
  createdAt: z.iso.datetime(),
  source: z.string().describe("How it arrived: `api`, `web`, `sample`, or the name of a bot, such as `slack`"),
  adminOnly: z.boolean().describe("It is listed only to admins"),
  revision: z.int().describe("Which result of this upload it is, from 1"),
  secretsMasked: z.int().describe("How many secrets were masked before the log was stored"),
};

export const storedDiagnosisSchema = z
  .object({
    ...storedFields,
    ...diagnosisSchema.shape,
    deleteToken: z
      .string()
      .optional()
      .describe(
        "Opens and deletes it, in the header `Rootline-Delete-Token`. Given only on upload, to those who are no admin",
      ),
  })
  .openapi("Diagnosis");

export const pendingSchema = z
  .object({
    status: z.literal("pending"),
    ...storedFields,
    statusUrl: z.string().describe("Poll this until it is 200"),
    deleteToken: storedDiagnosisSchema.shape.deleteToken,
  })
  .omit({ revision: true })
  .openapi("PendingDiagnosis");

const summarySchema = z
  .object({
    ...storedFields,
    ...resultSummarySchema.shape,
    label: z.string().describe("The name of the first file"),
    fileCount: z.int(),
  })
  .openapi("DiagnosisSummary");

export const listSchema = z
  .object({
    items: z.array(summarySchema),
    nextCursor: z.string().nullable().describe("Pass it as `cursor` for the next page; null on the last one"),
  })
  .openapi("DiagnosisList");

const nameSchema = z.string().regex(/^[\w.-]{1,200}$/, "not a name that this server gave");
const daySchema = z.iso.date().refine((day) => day >= "1970" && day < "9999", "not between 1970 and 9998");

export const listQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50).describe("Items on a page, up to 200"),
  verdict: verdict.optional().describe("Only diagnoses with this verdict"),
  cause: nameSchema.optional().describe("Only those whose first cause has this id"),
  source: nameSchema.optional().describe("Only those that arrived this way"),
  since: daySchema.optional().describe("The first day, in UTC, as YYYY-MM-DD"),
  until: daySchema.optional().describe("The last day"),
  cursor: cursorSchema.optional().describe("The `nextCursor` of the page before"),
});

export const patternSchema = z
  .object({
    id: z.string(),
    formerIds: z
      .array(z.string())
      .optional()
      .describe("The ids of patterns that were merged into it. Each still names it"),
    role: z.string().describe("cause, symptom, noise or success"),
    area: z.string(),
    layer: z.string(),
    title: z.string(),
    explanation: z.string(),
    signatures: z.array(z.string()).describe("The regular expressions that it looks for"),
    knownIssues: z.array(z.object(knownIssueSchema.omit({ relation: true }).shape)),
    fixes: z.array(fixSchema),
    verify: stepSchema.optional(),
    nextSteps: z.array(stepSchema).describe("What to collect when a symptom shows without its cause"),
    team: teamNoteSchema.optional().describe("The team's own note, runbook link and owner. Needs `read`"),
    matchedBy: z.enum(["signature", "words", "similar"]).optional().describe("Why a search found it"),
  })
  .openapi("Pattern");

const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("What was wrong, and what to do about it"),
  })
  .openapi("Problem");

export const idSchema = z.object({ id: z.string().describe("The id of a diagnosis") });

/** Capped at what the database's integer columns hold. */
export const fileIndexSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const fileParams = idSchema.extend({ index: fileIndexSchema.describe("The file's place in `inputs`, from 0") });

/** Gives a feature's schema a name in the OpenAPI document. */
export function named<Shape extends z.ZodRawShape>(name: string, { shape }: z.ZodObject<Shape>): z.ZodObject<Shape> {
  return z.object(shape).openapi(name);
}

export function jsonResponse<Schema extends z.ZodType>(description: string, schema: Schema) {
  return { description, content: { "application/json": { schema } } };
}

export function problemResponse(description: string) {
  return { description, content: { "application/problem+json": { schema: problemSchema } } };
}

export const BAD_PARAMETER = problemResponse("A parameter is wrong");
export const NO_SUCH_DIAGNOSIS = problemResponse("There is no such diagnosis");
export const NO_SUCH_FILE = problemResponse("There is no such diagnosis or file");

const LARGEST_KIB = 256;

/** For a route whose validator reads its whole body into memory. */
export const jsonBody = {
  limit: limitBody(LARGEST_KIB, `This route takes a body of at most ${LARGEST_KIB} KiB.`),
  of: <Schema extends z.ZodType>(schema: Schema) => ({ required: true, content: { "application/json": { schema } } }),
};
