// A real server whose settings name a proxy. The proxy, the service and the forbidden host are all on loopback.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { afterAll, expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { rootline } from "../support/command.ts";
import { until } from "../support/wait.ts";
import { CAUSE, LOG, useBot } from "./bot-server.ts";
import { APP_TOKEN, SLACK } from "./slack-stand-in.ts";
import { startStandIn } from "./stand-in.ts";

const seen = [];
const proxy = createServer((incoming, response) => {
  const { url, method, headers } = incoming;
  seen.push({ url, login: headers["proxy-authorization"] });
  const onward = request(url, { method, headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(onward.on("error", () => response.destroy()));
})
  .on("upgrade", ({ url, rawHeaders }, socket) => {
    seen.push({ url: "upgrade" });
    const { port, hostname, pathname } = new URL(url);
    const onward = connect(Number(port), hostname).on("error", () => socket.destroy());
    const lines = rawHeaders.map((text, index) => text + (index % 2 ? "\r\n" : ": "));
    onward.write(`GET ${pathname} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket
      .on("error", () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  })
  .on("connect", ({ url }, socket) => {
    seen.push({ url: `tunnel to ${url}` });
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
await once(proxy.listen(0, "127.0.0.1"), "listening");
afterAll(() => proxy.close());

const ADDRESS = `127.0.0.1:${proxy.address().port}`;
const PROXIED = { HTTP_PROXY: `http://staff:secret@${ADDRESS}`, NO_PROXY: "internal.example.com" };
const bot = useBot(SLACK);
const paths = () => seen.map(({ url }) => url.replace(bot.service.standIn.url, ""));

async function replyToFile() {
  seen.length = 0;
  const item = bot.service.report({ text: "See the file.", file: { name: "pod.log", content: LOG }, asked: true });
  await bot.deliver(item.event);
  return item.replies()[0].text;
}

test("calls and downloads go through the proxy, which is never asked for a host that is not the service's", async () => {
  await bot.restart(PROXIED);
  expect(await replyToFile()).toMatch(CAUSE);
  expect(paths()).toEqual(expect.arrayContaining([expect.stringMatching(/^\/files-pri/), "/api/chat.postMessage"]));
  expect(seen[0].login).toBe(`Basic ${btoa("staff:secret")}`);

  const other = await startStandIn(() => ({ body: LOG }));
  bot.service.standIn.failOnce(bot.service.isDownload, { status: 302, headers: { location: `${other.url}/pod.log` } });
  expect(await replyToFile().finally(other.close)).toContain("not the service's own");
  expect([paths().filter((path) => !path.startsWith("/")), other.requests]).toEqual([[], []]);
});

test.each(["example.com, 127.0.0.1", "10.0.0.0/8,127.0.0.0/8", ""])(
  "with NO_PROXY=%j, loopback is reached directly",
  async (NO_PROXY) => {
    await bot.restart({ ...PROXIED, NO_PROXY });
    expect(await replyToFile()).toMatch(CAUSE);
    expect(seen).toEqual([]);
  },
);

test("Socket Mode connects through the proxy", async () => {
  const sockets = new WebSocketServer({ server: bot.service.standIn.server });
  sockets.on("connection", (socket) => socket.on("error", () => {}).send(JSON.stringify({ type: "hello" })));
  await bot.restart({ ...PROXIED, ROOTLINE_SLACK_APP_TOKEN: APP_TOKEN });
  await until(() => bot.server.output().includes("Socket Mode is connected"));
  expect(paths()).toEqual(["/api/apps.connections.open", "upgrade"]);
  expect(await bot.server.stop()).toBe(0);
});

test("HTTPS is tunnelled, also through a proxy that is named with no scheme", async () => {
  const target = new URL(bot.service.standIn.url).host;
  const env = { https_proxy: ADDRESS, NO_PROXY: "internal.example.com" };
  await rootline(["diagnose", "--server", `https://${target}`], { env, input: LOG });
  expect(paths()).toContain(`tunnel to ${target}`);
});

test("a bad address is named, without its password", async () => {
  const { status, stderr } = await rootline(["github", "report", "acme/shop"], {
    env: { HTTPS_PROXY: "ftp://a:hunter2@b" },
  });
  expect([status, stderr]).toEqual([
    2,
    "rootline: HTTPS_PROXY must be an address such as http://proxy.example.com:3128.\n",
  ]);
});
