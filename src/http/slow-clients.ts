// A request holds one of a limited number of places, so its client must keep up.
import type { IncomingMessage, ServerResponse } from "node:http";
import { httpError, problemOf } from "./problem.ts";

/** Low enough for 64 uploads to share a link of 1 Mbit/s. */
const LOWEST_BYTES_A_SECOND = 1024;

export function cutOffIfSlow(request: IncomingMessage, response: ServerResponse, stallSeconds: number): void {
  const { socket } = request;
  // An idle connection is closed only if the client has yet to read what we sent. Otherwise we are the slow side.
  response.setTimeout(stallSeconds * 1000, () => {
    if (socket.writableLength > 0) socket.destroy();
  });

  // A token bucket: each byte adds time, up to `stallSeconds`, so that a fast start cannot cover a long trickle.
  let [secondsLeft, counted] = [stallSeconds, socket.bytesRead];
  const timer = setInterval(() => {
    if (request.complete) return clearInterval(timer);
    // Time counts against the client only while we have read all that it sent.
    if (request.readableLength === 0) secondsLeft--;
    secondsLeft = Math.min(stallSeconds, secondsLeft + (socket.bytesRead - counted) / LOWEST_BYTES_A_SECOND);
    counted = socket.bytesRead;
    if (secondsLeft > 0) return;
    if (!response.headersSent) socket.write(tooSlow());
    socket.destroy();
  }, 1000);
  response.on("close", () => clearInterval(timer));
}

/** Raw HTTP for the socket, because the response object belongs to the route, which is still waiting for the body. */
function tooSlow(): string {
  const detail = `The body arrived at less than ${LOWEST_BYTES_A_SECOND} bytes a second, so nothing was stored.`;
  const body = JSON.stringify(problemOf(httpError(408, detail)));
  const head = ["Connection: close", "Content-Type: application/problem+json", `Content-Length: ${body.length}`];
  return ["HTTP/1.1 408 Request Timeout", ...head, "", body].join("\r\n");
}
