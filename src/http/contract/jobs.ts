import { createRoute, z } from "@hono/zod-openapi";
import { deadJobSchema } from "../../jobs/dead-jobs.ts";
import { BAD_PARAMETER, jsonResponse, listQuerySchema, problemResponse } from "./schemas.ts";

const jobsSchema = z
  .object({
    counts: z.array(z.object({ kind: z.string(), state: z.string(), count: z.int() })),
    dead: z.array(deadJobSchema),
  })
  .openapi("Jobs");

export const jobsRoute = createRoute({
  method: "get",
  path: "/api/v1/jobs",
  operationId: "listJobs",
  summary: "Count the waiting, running and dead jobs, and list the latest dead ones",
  request: { query: listQuerySchema.pick({ limit: true }) },
  responses: { 200: jsonResponse("The state of the queue", jobsSchema), 400: BAD_PARAMETER },
});

const deadJob = {
  request: { params: z.object({ job: z.string().describe("The id of a dead job") }) },
  responses: { 204: { description: "Done" }, 404: problemResponse("There is no such dead job") },
};

export const retryJobRoute = createRoute({
  method: "post",
  path: "/api/v1/jobs/{job}/retry",
  operationId: "retryJob",
  summary: "Give a dead job one more attempt",
  ...deadJob,
});

export const discardJobRoute = createRoute({
  method: "delete",
  path: "/api/v1/jobs/{job}",
  operationId: "discardJob",
  summary: "Discard a dead job",
  ...deadJob,
});
