import { beforeAll, describe, expect, test } from "vitest";
import { isMiddleware, ROUTE_RULES } from "../../../src/http/access/route-rules.ts";
import { useApp } from "../../support/app.ts";
import { ADMIN_KEY, bearer, CLOSED, newKey, signIn, storeOne } from "./support.ts";
import { ANYONE, CALLERS, isKnown, POLICIES, pathOf, TABLE } from "./table.ts";

const { appWith } = useApp();
const NO_RATES = Object.fromEntries(
  ["REQUESTS", "UPLOADS", "ANONYMOUS_UPLOADS", "FAILURES"].map((rate) => [`ROOTLINE_RATE_${rate}`, "0"]),
);

test("the table and the rules each list every route, and no other", async () => {
  const { app } = await appWith(CLOSED);
  const routes = app.routes
    .filter((route) => !isMiddleware(route))
    .map(({ method, path }) => `${method} ${path.replace(/^\/static\/.*/, "/static/*")}`);
  const served = [...new Set(routes)].sort();
  expect(TABLE.map(([route]) => route).sort(), "test/features/access/table.ts").toEqual(served);
  expect([...Object.keys(ROUTE_RULES), "GET /static/*"].sort(), "src/http/access/route-rules.ts").toEqual(served);
});

test("a route that has no rule is for admins only", async () => {
  const { app, access } = await appWith(CLOSED);
  app.get("/forgotten", (c) => c.text("ok"));
  const { key } = await newKey(access, "submit", "read");
  const callers = [{}, bearer(key), bearer(ADMIN_KEY)];
  const responses = await Promise.all(callers.map((headers) => app.request("/forgotten", { headers })));
  expect(responses.map(({ status }) => status)).toEqual([401, 403, 200]);
});

/** For each kind of caller, what gives its headers for a request about one diagnosis. */
async function credentialsFor({ app, access }) {
  const [submit, read, admin, revoked] = await Promise.all(
    ["submit", "read", "admin", "admin"].map((scope) => newKey(access, scope)),
  );
  const orphaned = await signIn(app, revoked.key);
  await access.keys.revoke(revoked.id);
  const ended = await signIn(app, admin.key);
  await app.request("/sign-out", { method: "POST", headers: { ...ended, origin: "http://localhost" } });
  // Each sign-in is two writes, so a session is kept for all the routes that cannot end it.
  async function sessionOf({ key }) {
    const kept = await signIn(app, key);
    return (_id, route) => (route.includes("/sign-") ? signIn(app, key) : kept);
  }
  return {
    nobody: () => ({}),
    "wrong key": () => bearer(`${admin.key.slice(0, -8)}00000000`),
    "revoked key": () => bearer(revoked.key),
    "submit key": () => bearer(submit.key),
    "read key": () => bearer(read.key),
    "admin key": () => bearer(admin.key),
    "admin key from the settings": () => bearer(ADMIN_KEY),
    "submit session": await sessionOf(submit),
    "read session": await sessionOf(read),
    "admin session": await sessionOf(admin),
    "ended session": () => ended,
    "session of a revoked key": () => orphaned,
    "delete token": (id) => ({ "rootline-delete-token": access.deleteTokens.issue(id) }),
    "delete cookie": (id) => ({ cookie: `rootline_delete=${access.deleteTokens.issue(id)}` }),
    "token of another diagnosis": () => ({ "rootline-delete-token": access.deleteTokens.issue("0".repeat(26)) }),
  };
}

/** The status that each caller gets. A refused request must leave the diagnosis there. */
async function statusesOf(server, credentials, route, method = route.split(" ")[0]) {
  const statuses = {};
  let { id } = await storeOne(server.service);
  for (const caller of CALLERS) {
    const headers = { origin: "http://localhost", ...(await credentials[caller](id, route)) };
    const body = method === "POST" ? "a line\n" : undefined;
    const response = await server.app.request(pathOf(route.split(" ")[1], id), { method, headers, body });
    await response.arrayBuffer();
    statuses[caller] = response.status;
    if (await server.service.get(id)) continue;
    expect(response.status, `${caller} deleted it`).toBeLessThan(400);
    ({ id } = await storeOne(server.service));
  }
  return statuses;
}

function refusalOf(caller, route) {
  const isWrongToken = caller === "token of another diagnosis" && /^DELETE .*diagnoses|\/delete$/.test(route);
  return isKnown(caller) || isWrongToken ? 403 : 401;
}

describe.each(POLICIES.map((choices) => [choices]))("closed, with %j", (choices) => {
  const server = {};
  const credentials = {};
  beforeAll(async () => {
    const chosen = Object.fromEntries(choices.map((name) => [name, "true"]));
    Object.assign(server, await appWith({ ...CLOSED, ...NO_RATES, ...chosen }));
    Object.assign(credentials, await credentialsFor(server));
  });

  test.each(TABLE)("%s", async (route, status, callers, openedBy = []) => {
    const allowed = openedBy.some((name) => choices.includes(name)) ? ANYONE : callers;
    const expected = Object.fromEntries(
      CALLERS.map((caller) => [caller, allowed.includes(caller) ? status : refusalOf(caller, route)]),
    );
    expect(await statusesOf(server, credentials, route)).toEqual(expected);
    if (choices.length === 0 && route.startsWith("GET")) {
      expect(await statusesOf(server, credentials, route, "HEAD")).toEqual(expected);
    }
  });
});

test("on a laptop, every route lets everyone through", async () => {
  const { app, service } = await appWith({});
  for (const [route, status] of TABLE) {
    const [method, path] = route.split(" ");
    const { id } = await storeOne(service);
    const response = await app.request(pathOf(path, id), { method, body: method === "POST" ? "a line\n" : undefined });
    expect([route, response.status]).toEqual([route, path === "/sign-in" ? 303 : status]);
  }
});
