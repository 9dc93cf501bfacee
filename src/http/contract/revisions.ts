import { createRoute, z } from "@hono/zod-openapi";
import { resultSummarySchema } from "../../features/revisions/result-summary.ts";
import { submitRoute } from "./diagnoses.ts";
import {
  BAD_PARAMETER,
  idSchema,
  jsonResponse,
  listQuerySchema,
  NO_SUCH_DIAGNOSIS,
  problemResponse,
  storedDiagnosisSchema,
} from "./schemas.ts";

const { catalogVersion, revision, createdAt } = storedDiagnosisSchema.shape;

const revisionSchema = z
  .object({ revision, createdAt, catalogVersion, ...resultSummarySchema.shape })
  .openapi("Revision");

export const revisionsRoute = createRoute({
  method: "get",
  path: "/api/v1/diagnoses/{id}/revisions",
  operationId: "listRevisions",
  summary: "List the results of one upload",
  request: { params: idSchema },
  responses: {
    200: jsonResponse("Newest first", z.object({ items: z.array(revisionSchema) })),
    404: NO_SUCH_DIAGNOSIS,
  },
});

export const reviseRoute = createRoute({
  method: "post",
  path: "/api/v1/diagnoses/{id}/revisions",
  operationId: "rediagnose",
  summary: "Diagnose a stored log again",
  request: { params: idSchema },
  responses: {
    200: jsonResponse("Its newest result is from this catalog already", storedDiagnosisSchema),
    201: jsonResponse("The new result. The earlier ones are kept", storedDiagnosisSchema),
    404: NO_SUCH_DIAGNOSIS,
  },
});

export const reviseAllRoute = createRoute({
  method: "post",
  path: "/api/v1/revisions",
  operationId: "rediagnoseAll",
  summary: "Diagnose every stored log again",
  description: "Jobs add a result to each diagnosis whose newest one is from another catalog.",
  request: { query: listQuerySchema.pick({ verdict: true }) },
  responses: { 202: { description: "The jobs are stored" }, 400: BAD_PARAMETER },
});

export const evidenceRoute = createRoute({
  method: "post",
  path: "/api/v1/diagnoses/{id}/evidence",
  operationId: "addEvidence",
  summary: "Add logs to a diagnosis",
  description: "Diagnoses the stored files and these together, as a new revision. The earlier results are kept.",
  request: { params: idSchema, query: submitRoute.request.query.pick({ name: true }) },
  responses: {
    201: jsonResponse("The new result", storedDiagnosisSchema),
    404: NO_SUCH_DIAGNOSIS,
    409: problemResponse("It has no result yet, or it kept changing meanwhile"),
    413: problemResponse("The upload, or the diagnosis with it, is past a limit"),
    422: problemResponse("The upload has no text, or a file cannot be read"),
  },
});
