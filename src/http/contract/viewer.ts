import { createRoute, z } from "@hono/zod-openapi";
import { chainStageSchema, rowsSchema, timelineSchema } from "../../features/viewer/schemas.ts";
import { LEVELS } from "../../features/viewer/tags.ts";
import { BAD_PARAMETER, fileParams, idSchema, jsonResponse, NO_SUCH_DIAGNOSIS, NO_SUCH_FILE } from "./schemas.ts";

export const lineNumberSchema = z.coerce.number().int().min(1);

export const rowQuerySchema = z.object({
  from: lineNumberSchema.optional().describe("The line to start at; 1 by default"),
  before: lineNumberSchema.optional().describe("Read backwards instead: the rows that end just before this line"),
  limit: z.coerce.number().int().min(1).max(1000).default(500).describe("Lines or runs of repeats, up to 1,000"),
  level: z.enum(LEVELS).optional().describe("Only lines of this level or worse"),
  unit: z.string().min(1).max(200).optional().describe("Only lines of this unit, as the outline names it"),
  q: z.string().min(1).max(500).optional().describe("Only lines that hold this text, in any case"),
  fold: z
    .enum(["true", "false"])
    .default("true")
    .transform((text) => text === "true")
    .describe("Fold three or more lines in a row that differ only in times and ids; true by default"),
});

export const linesRoute = createRoute({
  method: "get",
  path: "/api/v1/diagnoses/{id}/files/{index}/lines",
  operationId: "getDiagnosisLines",
  summary: "Read, filter or search a range of a stored log",
  description: "One request does a bounded amount of work, so it may give few rows or none and still have more.",
  request: { params: fileParams, query: rowQuerySchema },
  responses: {
    200: jsonResponse(
      "The rows, in the order of the file",
      z.object({
        ...rowsSchema.shape,
        indexed: z.boolean().describe("False: the rows have no level, unit or noise until the outline is asked for"),
      }),
    ),
    400: BAD_PARAMETER,
    404: NO_SUCH_FILE,
  },
});

export const outlineRoute = createRoute({
  method: "get",
  path: "/api/v1/diagnoses/{id}/files/{index}/outline",
  operationId: "getDiagnosisOutline",
  summary: "List a stored log's sections and units",
  request: { params: fileParams },
  responses: {
    200: jsonResponse(
      "The outline, once the upload is indexed",
      z.object({
        lines: z.int(),
        indexedLines: z.int().describe("Later lines have no level or unit"),
        sections: z.array(z.object({ title: z.string(), line: z.int() })),
        units: z.array(z.object({ name: z.string(), lines: z.int() })),
      }),
    ),
    404: NO_SUCH_FILE,
  },
});

export const storyRoute = createRoute({
  method: "get",
  path: "/api/v1/diagnoses/{id}/story",
  operationId: "getDiagnosisStory",
  summary: "Read the timeline of errors, and the chain from cause to symptoms",
  request: { params: idSchema },
  responses: {
    200: jsonResponse(
      "Each is null or empty when the log has too little for it",
      z.object({ timeline: timelineSchema.nullable(), chain: z.array(chainStageSchema) }),
    ),
    404: NO_SUCH_DIAGNOSIS,
  },
});
