import { createRoute, z } from "@hono/zod-openapi";
import { reportSchema } from "../../features/team-patterns/report.ts";
import { jsonBody, jsonResponse, named, problemResponse } from "./schemas.ts";

const yaml = z.string().describe("The text of a pattern file");

const teamPatternSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    yaml,
    enabled: z.boolean(),
    version: z.int().describe("Counts its changes, from 1"),
    updatedAt: z.iso.datetime(),
    updatedBy: z.string().describe("Empty on a server that asks nobody who they are"),
    slowAt: z.iso.datetime().nullable().describe("When it last used up its time on an upload"),
    problem: z.string().nullable().describe("Why it is not in use, though switched on"),
  })
  .openapi("TeamPattern");

const path = "/api/v1/team-patterns/{pattern}";
const params = z.object({ pattern: z.string().describe("The id of a team pattern") });
const middleware = jsonBody.limit;
const found = jsonResponse("The pattern", teamPatternSchema);
const notFound = problemResponse("The team has no such pattern");
const badBody = problemResponse("The body is wrong");

export const checkRoute = createRoute({
  method: "post",
  path: "/api/v1/pattern-checks",
  operationId: "checkPattern",
  summary: "Lint a pattern, and see what it would match and change",
  description: "Nothing is stored.",
  middleware,
  request: {
    body: jsonBody.of(
      z.object({
        yaml,
        group: z.string().optional().describe("The inbox group that it is written for"),
        preview: z.boolean().optional().describe("Also diagnose stored logs with it"),
      }),
    ),
  },
  responses: { 200: jsonResponse("What was found", named("PatternCheck", reportSchema)), 400: badBody },
});

export const listRoute = createRoute({
  method: "get",
  path: "/api/v1/team-patterns",
  operationId: "listTeamPatterns",
  summary: "List the team's patterns",
  responses: { 200: jsonResponse("By id", z.object({ items: z.array(teamPatternSchema) })) },
});

export const getRoute = createRoute({
  method: "get",
  path,
  operationId: "getTeamPattern",
  summary: "Read a team pattern",
  request: { params },
  responses: { 200: found, 404: notFound },
});

export const saveRoute = createRoute({
  method: "put",
  path,
  operationId: "saveTeamPattern",
  summary: "Save a team pattern",
  description: "Every replica uses it from now on, and jobs add a result to each stored log whose answer it changes.",
  middleware,
  request: {
    params,
    body: jsonBody.of(
      z.object({
        yaml,
        version: z.int().min(0).optional().describe("Save only on top of this version; 0 means that it must be new"),
      }),
    ),
  },
  responses: {
    200: found,
    400: badBody,
    409: problemResponse("It has another version now, or the team has too many patterns"),
    422: problemResponse("It fails its checks, which `detail` lists"),
  },
});

export const switchRoute = createRoute({
  method: "patch",
  path,
  operationId: "switchTeamPattern",
  summary: "Switch a team pattern off or on",
  middleware,
  request: { params, body: jsonBody.of(z.object({ enabled: z.boolean() })) },
  responses: { 200: found, 400: badBody, 404: notFound },
});

export const deleteRoute = createRoute({
  method: "delete",
  path,
  operationId: "deleteTeamPattern",
  summary: "Delete a team pattern",
  request: { params },
  responses: { 204: { description: "Deleted" }, 404: notFound },
});

export const exportRoute = createRoute({
  method: "get",
  path: `${path}/yaml`,
  operationId: "exportTeamPattern",
  summary: "Download a team pattern as a file",
  request: { params },
  responses: {
    200: { description: "A file for a `--patterns` folder", content: { "application/yaml": { schema: yaml } } },
    404: notFound,
  },
});
