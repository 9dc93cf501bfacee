import { BlockList, isIP } from "node:net";
import type { Dispatcher } from "undici";
import { UsageError } from "../core/errors.ts";

const LOOPBACK = "localhost,127.0.0.1,[::1]";
let dispatcher: Dispatcher | undefined;

/** Sends every `fetch` of this process the way that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` say. */
export async function useProxy(env: NodeJS.ProcessEnv): Promise<void> {
  const read = (name: string) => (env[name.toLowerCase()] || env[name] || "").trim();
  const [httpProxy, httpsProxy] = ["HTTP_PROXY", "HTTPS_PROXY"].map((name) => addressOf(name, read(name)));
  if (!httpProxy && !httpsProxy) return;
  const { Agent, EnvHttpProxyAgent, setGlobalDispatcher } = await import("undici");
  const noProxy = read("NO_PROXY") || LOOPBACK;
  const [direct, isListed] = [new Agent(), addressMatcher(noProxy)];
  // Proxies commonly allow a tunnel only to port 443, so plain HTTP is forwarded.
  dispatcher = new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy, proxyTunnel: false }).compose(
    (proxied) => (request, handler) =>
      isListed(String(request.origin)) ? direct.dispatch(request, handler) : proxied(request, handler),
  );
  setGlobalDispatcher(dispatcher);
}

/**
 * Tests a URL against the IP addresses and ranges in `NO_PROXY`. Undici compares host names as text, so it misses
 * `10.0.0.0/8` and `::1`. As in curl and Go, a name is not resolved for this.
 */
export function addressMatcher(noProxy: string): (url: string) => boolean {
  const listed = new BlockList();
  const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");
  for (const entry of noProxy.split(/[\s,]+/)) {
    const [, address = "", prefix] = /^\[?([\da-f.:]+)\]?(?:\/(\d+))?$/i.exec(entry) ?? [];
    const bits = isIP(address) === 6 ? 128 : 32;
    const length = Number(prefix ?? bits);
    if (isIP(address) && length <= bits) listed.addSubnet(address, length, familyOf(address));
  }
  return (url) => {
    const host = new URL(url).hostname.replace(/^\[|\]$/g, "");
    return listed.check(host, familyOf(host));
  };
}

/** For a library that does not go through `fetch`. Undefined without a proxy. */
export const proxyDispatcher = (): Dispatcher | undefined => dispatcher;

/** The error leaves out the value, which may hold a password. */
function addressOf(name: string, given: string): string {
  const address = !given || given.includes("://") ? given : `http://${given}`;
  if (!address || (/^(https?|socks5):/i.test(address) && URL.canParse(address))) return address;
  throw new UsageError(`${name} must be an address such as http://proxy.example.com:3128.`);
}
