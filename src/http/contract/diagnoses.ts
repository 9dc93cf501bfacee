import { createRoute, type OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import {
  BAD_PARAMETER,
  fileIndexSchema,
  fileParams,
  idSchema,
  jsonResponse,
  listQuerySchema,
  listSchema,
  NO_SUCH_DIAGNOSIS,
  NO_SUCH_FILE,
  pendingSchema,
  problemResponse,
  storedDiagnosisSchema,
} from "./schemas.ts";

const binary = z.string().openapi({ format: "binary" });
const Location = { description: "The diagnosis's path in this API", schema: { type: "string" } } as const;
const retryAfter = { description: "Seconds to wait before asking again", schema: { type: "integer" } } as const;

export const submitRoute = createRoute({
  method: "post",
  path: "/api/v1/diagnoses",
  operationId: "createDiagnosis",
  summary: "Diagnose logs",
  description:
    "Reads the files as one incident, masks their secrets, and stores the masked text with the result. Archives and encodings are recognised by content.",
  request: {
    query: z.object({
      name: z.string().min(1).optional().describe("The file name to show for a raw or JSON body"),
      adminOnly: z
        .enum(["true", "false"])
        .transform((text) => text === "true")
        .optional()
        .describe("List it only to admins"),
    }),
    headers: z.object({
      prefer: z.string().optional().describe("`respond-async` answers 202 as soon as the masked log is stored"),
      "idempotency-key": z
        .string()
        .min(1)
        .max(255)
        .optional()
        .describe("The same upload with the same key gives the first one's diagnosis"),
    }),
  },
  responses: {
    201: { ...jsonResponse("The log and its diagnosis are stored", storedDiagnosisSchema), headers: { Location } },
    202: {
      ...jsonResponse("The log is stored, and a job will diagnose it", pendingSchema),
      headers: { Location, "Retry-After": retryAfter },
    },
    400: problemResponse("The JSON or multipart body is malformed"),
    408: problemResponse("The body arrived too slowly"),
    413: problemResponse("The upload is past a limit, which `detail` names"),
    415: problemResponse("A JSON or multipart body has a Content-Encoding"),
    422: problemResponse("A file cannot be read, such as a damaged archive, or the key was used for another upload"),
    503: problemResponse("The server is overloaded or cannot reach its storage. See `Retry-After`"),
  },
});

const uploadBody = {
  required: true,
  content: {
    "multipart/form-data": {
      schema: z.object({
        files: z.array(binary).optional().describe("Logs or archives"),
        text: z.string().optional().describe("Pasted text"),
      }),
    },
    "application/json": { schema: z.object({ text: z.string().describe("The log") }) },
    "*/*": { schema: binary.describe("The log or archive itself") },
  },
};

/**
 * Adds the route to the OpenAPI document with an upload as its body, and returns it without one, for `api.openapi`.
 * A route that declares its body gets a validator, which would read the whole upload into memory.
 */
export function withStreamedUpload<Route extends RouteConfig>(api: OpenAPIHono, route: Route): Route {
  api.openAPIRegistry.registerPath({ ...route, request: { ...route.request, body: uploadBody } });
  return { ...route, hide: true };
}

export const listRoute = createRoute({
  method: "get",
  path: "/api/v1/diagnoses",
  operationId: "listDiagnoses",
  summary: "List diagnoses, newest first",
  request: { query: listQuerySchema },
  responses: { 200: jsonResponse("One page", listSchema), 400: BAD_PARAMETER },
});

export const getRoute = createRoute({
  method: "get",
  path: "/api/v1/diagnoses/{id}",
  operationId: "getDiagnosis",
  summary: "Read a diagnosis",
  request: {
    params: idSchema,
    query: z.object({
      revision: fileIndexSchema.min(1).optional().describe("An earlier result, instead of the newest"),
    }),
  },
  responses: {
    200: jsonResponse("Its result", storedDiagnosisSchema),
    202: { ...jsonResponse("It has no result yet", pendingSchema), headers: { "Retry-After": retryAfter } },
    404: NO_SUCH_DIAGNOSIS,
    500: problemResponse("Every attempt to diagnose it failed, so stop polling"),
  },
});

export const deleteRoute = createRoute({
  method: "delete",
  path: "/api/v1/diagnoses/{id}",
  operationId: "deleteDiagnosis",
  summary: "Delete a diagnosis and its logs",
  request: { params: idSchema },
  responses: { 204: { description: "Deleted" }, 404: NO_SUCH_DIAGNOSIS },
});

export const fileRoute = createRoute({
  method: "get",
  path: "/api/v1/diagnoses/{id}/files/{index}",
  operationId: "getDiagnosisFile",
  summary: "Download a stored log",
  request: { params: fileParams },
  responses: {
    200: {
      description: "The masked text, with the lines as sent",
      content: { "text/plain": { schema: z.string() } },
    },
    400: problemResponse("The index is not a whole number"),
    404: NO_SUCH_FILE,
  },
});

export const healthRoute = createRoute({
  method: "get",
  path: "/healthz",
  operationId: "getHealth",
  summary: "Check that the server is up",
  responses: { 200: jsonResponse("It is up", z.object({ status: z.literal("ok") })) },
});
