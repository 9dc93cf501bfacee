import { STATUS_CODES } from "node:http";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import { Overloaded, RefusedChange, RefusedInput } from "../core/errors.ts";
import { outageOf } from "../storage/outage.ts";

/** RFC 9457. With the type `about:blank`, the title is the status's own phrase. */
export interface Problem {
  type: "about:blank";
  title: string;
  status: ContentfulStatusCode;
  detail: string;
}

const REFUSAL_STATUS = { "too-large": 413, unreadable: 422, "not-found": 422 } as const;
const CHANGE_STATUS = { missing: 404, conflict: 409, invalid: 422 } as const;

/** An error whose message is meant for the client. */
export function httpError(status: ContentfulStatusCode, detail: string): HTTPException {
  return new HTTPException(status, { message: detail });
}

export function noSuchDiagnosis(): HTTPException {
  return httpError(404, "There is no diagnosis with this id. It may have been deleted, or the link may be cut short.");
}

export function noSuchGroup(): HTTPException {
  return httpError(404, "The inbox has no such group. Its uploads may have been explained, dismissed or deleted.");
}

export function badParameters({ issues }: z.ZodError): HTTPException {
  return httpError(400, issues.map((issue) => `\`${issue.path.join(".")}\`: ${issue.message}`).join("; "));
}

export function problemOf(error: unknown): Problem {
  if (error instanceof HTTPException) return problem(error.status, error.message);
  if (error instanceof RefusedInput) return problem(REFUSAL_STATUS[error.code], error.message);
  if (error instanceof RefusedChange) return problem(CHANGE_STATUS[error.reason], error.message);
  if (error instanceof Overloaded) return problem(503, `${error.message} Try again shortly.`);
  const outage = outageOf(error);
  if (outage === "full") return problem(507, "The server's bucket or disk is full, so nothing was stored.");
  if (outage) return problem(503, `The server cannot reach its ${outage}. Try again shortly.`);
  return problem(500, "Rootline failed to handle this request. The server's log has the reason.");
}

function problem(status: ContentfulStatusCode, detail: string): Problem {
  return { type: "about:blank", title: STATUS_CODES[status] ?? "Error", status, detail };
}
