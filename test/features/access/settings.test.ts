import fc from "fast-check";
import { expect, test } from "vitest";
import { scopesOf } from "../../../src/features/access/oidc.ts";
import { createAddressReader } from "../../../src/http/access/client-address.ts";
import { localPath } from "../../../src/http/forms.ts";
import { readSettings } from "../../../src/server/settings.ts";

const OIDC = {
  ROOTLINE_PUBLIC_URL: "https://logs.example.com",
  ROOTLINE_OIDC_ISSUER: "https://id.example.com",
  ROOTLINE_OIDC_CLIENT_ID: "rootline",
  ROOTLINE_OIDC_USERS: "domain:Example.com, group:Dev Team",
  ROOTLINE_OIDC_ADMINS: "group:sre,email:boss@example.org,sub:42",
};

test.each([
  [{}, false],
  [{ HOST: "::1" }, false],
  [{ HOST: "localhost" }, false],
  [{ HOST: "0.0.0.0" }, true],
  [{ HOST: "::" }, true],
  [{ HOST: "logs.example.com" }, true],
  [{ ROOTLINE_PUBLIC_URL: "http://localhost:3000" }, true],
  [{ ROOTLINE_TRUSTED_PROXIES: "127.0.0.1" }, true],
  [{ ROOTLINE_ACCESS: "closed" }, true],
  [{ HOST: "0.0.0.0", ROOTLINE_ACCESS: "open" }, false],
])("with %j, closed is %s, and so are the rate limits", (env, closed) => {
  const { access } = readSettings(env);
  expect(access).toMatchObject({ closed, anonymousUploads: false, publicLinks: false });
  expect(Object.values(access.rates).map(Boolean)).toEqual([closed, closed, closed, closed]);
});

test.each([
  ["ROOTLINE_ACCESS", "private"],
  ["ROOTLINE_ACCESS", "open"],
  ["ROOTLINE_ADMIN_KEY", "fake-short"],
  ["ROOTLINE_PUBLIC_LINKS", "maybe"],
  ["ROOTLINE_TRUSTED_PROXIES", "10.0.0.0/33"],
  ["ROOTLINE_TRUSTED_PROXIES", "proxy.example.com"],
  ["ROOTLINE_RATE_UPLOADS", "-1"],
  ["ROOTLINE_OIDC_ISSUER", "http://id.example.com"],
  ["ROOTLINE_OIDC_ISSUER", ""],
  ["ROOTLINE_OIDC_CLIENT_ID", ""],
  ["ROOTLINE_PUBLIC_URL", ""],
  ["ROOTLINE_OIDC_SCOPES", "email"],
  ["ROOTLINE_OIDC_USERS", "someone@example.com"],
])("names %s when it is %j", (name, value) => {
  expect(() => readSettings({ ...OIDC, [name]: value })).toThrow(new RegExp(`^${name} must(?!.*fake-short)`));
});

test("OIDC must be told whom to let in", () => {
  const env = { ...OIDC, ROOTLINE_OIDC_USERS: "", ROOTLINE_OIDC_ADMINS: " , " };
  expect(() => readSettings(env)).toThrow(/^ROOTLINE_OIDC_USERS or ROOTLINE_OIDC_ADMINS must/);
});

test.each([
  [{ email: "Dev@EXAMPLE.com", email_verified: true }, ["submit", "read"]],
  [{ email: "dev@example.com", email_verified: false }, []],
  [{ email: "dev@example.com", email_verified: "false" }, []],
  [{ email: "dev@example.com" }, []],
  [{ email: "dev@notexample.com", email_verified: true }, []],
  [{ email: '"a@example.com"@example.net', email_verified: true }, []],
  [{ email: "boss@example.org", email_verified: true }, ["admin"]],
  [{ groups: ["Dev Team"] }, ["submit", "read"]],
  [{ groups: ["Dev Team", "sre"] }, ["admin"]],
  [{ groups: "sre" }, ["admin"]],
  [{ groups: ["sre-interns", "*", "sub:42"] }, []],
  [{ email: "dev@example.com", xms_edov: true }, ["submit", "read"]],
  [{ email: "dev@example.com", xms_edov: false }, []],
  [{ sub: "42" }, ["admin"]],
])("the claims %j give %j", (claims, scopes) => {
  expect(scopesOf({ sub: "1", ...claims }, readSettings(OIDC).access.oidc)).toEqual(scopes);
});

test.each([
  ["", "192.0.2.1", "198.51.100.1", "192.0.2.1"],
  ["10.0.0.0/8", "192.0.2.1", "198.51.100.1", "192.0.2.1"],
  ["10.0.0.0/8", "10.0.0.1", "198.51.100.1", "198.51.100.1"],
  ["10.0.0.0/8", "::ffff:10.0.0.1", "203.0.113.9, 198.51.100.1, 10.2.0.1", "198.51.100.1"],
  ["10.0.0.1", "10.0.0.1", "198.51.100.1:5120", "198.51.100.1"],
  ["10.0.0.1", "10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"],
  ["10.0.0.1", "10.0.0.1", undefined, "10.0.0.1"],
  ["::1,10.0.0.1", "::1", "[2001:db8:0:7::9]:443", "2001:db8:0:7::/64"],
  ["", "fe80::1%eth0", undefined, "fe80::/64"],
])("trusting %j, the peer %s that forwards for %j is %s", (proxies, remoteAddress, forwarded, client) => {
  const read = createAddressReader(readSettings({ ROOTLINE_TRUSTED_PROXIES: proxies }).access.trustedProxies);
  expect(read({ env: { incoming: { socket: { remoteAddress } } }, req: { header: () => forwarded } })).toBe(client);
});

test("after signing in, the browser stays on this site", () => {
  expect(localPath("/history?verdict=diagnosed")).toBe("/history?verdict=diagnosed");
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "\r\n",
    "%2f",
    "@",
    ":",
    "https:",
    "blob:",
    "other.example",
  );
  const stays = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    expect(new URL(localPath(pieces.join("")), "https://logs.example.com").origin).toBe("https://logs.example.com");
  });
  fc.assert(stays, { seed: 5, numRuns: 5000 });
});
