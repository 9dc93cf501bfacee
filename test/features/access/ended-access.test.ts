// What a browser or a token can still do once the sign-in or the key behind it has ended.
import { expect, test } from "vitest";
import { secrets } from "../../../src/features/access/tables.ts";
import { signatureOf } from "../../../src/features/access/tokens.ts";
import { useApp } from "../../support/app.ts";
import { ADMIN_KEY, API, bearer, browserOn, CLOSED, cookiesOf, newKey, postForm, signIn, storeOne } from "./support.ts";

const { appWith } = useApp();
const LOG = { method: "POST", body: "ERROR one\n" };
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000);
const after = async (hours) => (await appWith(CLOSED, { now: () => inHours(hours) })).app;

async function signedInUploader(expiresAt?) {
  const { app, access } = await appWith(CLOSED);
  const key = await access.keys.create({ name: "ci", scopes: ["submit"], expiresAt });
  const browser = browserOn(app);
  await browser.post("/sign-in", { key: key.key });
  const path = (await browser.request("/d", LOG)).headers.get("location");
  return { app, access, key, browser, path };
}

test.each([
  ["signing out", ({ browser }) => browser.post("/sign-out")],
  ["the session's time", async ({ browser }) => browser.moveTo(await after(13))],
  ["the key's time", async ({ browser }) => browser.moveTo(await after(3))],
  ["revoking the key", ({ access, key }) => access.keys.revoke(key.id)],
])("%s ends a browser's access to its upload, and the pages say so", async (name, end) => {
  const uploader = await signedInUploader(name === "the key's time" ? inHours(2).toISOString() : undefined);
  const { browser, path } = uploader;
  expect((await browser.request(path)).status).toBe(200);
  await end(uploader);

  const refusals = [
    await browser.request(path.replace("/d", API)),
    await browser.request(`${path}/evidence`, LOG),
    await browser.post(`${path}/delete`),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([401, 401, 401]);
  expect(await refusals[1].text()).toContain("Your sign-in has ended");
  const signInPage = await browser.text((await browser.request(path)).headers.get("location"));
  expect(signInPage).toContain("Your sign-in has ended");
  expect(signInPage).toContain(`name="next" value="${path}"`);
});

test("the upload opens again for its uploader, and not for the next person at that browser", async () => {
  const { access, key, browser, path } = await signedInUploader();
  await browser.post("/sign-in", { key: (await newKey(access, "submit")).key });
  expect((await browser.request(path)).status).toBe(403);
  await browser.post("/sign-in", { key: key.key });
  expect((await browser.request(path)).status).toBe(200);
});

test("a key's delete token needs no key, and ends with it", async () => {
  const { app, access, key } = await signedInUploader(inHours(2).toISOString());
  const { id, deleteToken } = await (await app.request(API, { ...LOG, headers: bearer(key.key) })).json();
  const statusOn = async (server, method = "GET") =>
    (await server.request(`${API}/${id}`, { method, headers: { "rootline-delete-token": deleteToken } })).status;
  expect([await statusOn(app), await statusOn(await after(3))]).toEqual([200, 401]);
  expect((await (await after(3)).request(API, { ...LOG, headers: bearer(key.key) })).status).toBe(401);
  await access.keys.revoke(key.id);
  expect([await statusOn(app), await statusOn(app, "DELETE")]).toEqual([401, 403]);
});

test("an anonymous uploader keeps their upload through someone's sign-in and sign-out", async () => {
  const browser = browserOn((await appWith({ ...CLOSED, ROOTLINE_ANONYMOUS_UPLOADS: "true" })).app);
  const path = (await browser.request("/d", LOG)).headers.get("location");
  expect(await browser.text(path)).not.toContain("sign-in has ended");
  await browser.post("/sign-in", { key: ADMIN_KEY });
  await browser.post("/sign-out");
  expect((await browser.request(path)).status).toBe(200);
});

test.each([
  ["only signed-in people upload", "false", 401],
  ["anyone uploads", "true", 200],
])("where %s, a delete cookie from release 0.1 ends with signing out", async (_, anonymous, neverSignedIn) => {
  const { app, access, service, db } = await appWith({ ...CLOSED, ROOTLINE_ANONYMOUS_UPLOADS: anonymous });
  const [{ id }, [secret]] = [await storeOne(service), await db.select().from(secrets)];
  const token = `rld_${signatureOf(secret.value, "delete", id).slice(0, 32)}`;
  const statusWith = async (headers) => (await app.request(`${API}/${id}`, { headers })).status;
  const beside = (session) => statusWith({ cookie: `${session}; rootline_delete=${token}` });

  const session = await signIn(app, (await newKey(access, "submit")).key);
  expect(await beside(session.cookie)).toBe(200);
  const signedOut = await postForm(app, "/sign-out", {}, { ...session, origin: "http://localhost" });
  expect([await beside(cookiesOf(signedOut)), await beside("other=1")]).toEqual([401, neverSignedIn]);
  // Closing the browser must not bring the delete cookie back into force.
  expect(signedOut.headers.get("set-cookie")).toContain(`Max-Age=${30 * 86_400}`);
  expect(await statusWith({ "rootline-delete-token": token })).toBe(200);
});
