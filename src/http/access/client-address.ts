import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Returns a function that finds the client's address. An IPv6 client is named by its /64, since it can pick any address in it. */
export function createAddressReader(trustedProxies: string[]): (c: Context) => string {
  const ranges = trustedProxies.map((entry): [Address, number] => {
    if (entry.includes("/")) return ipaddr.parseCIDR(entry);
    const address = ipaddr.process(entry);
    return [address, address.toByteArray().length * 8];
  });
  const isProxy = (address: Address) =>
    ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));

  return (c) => {
    const peer = parse((c.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress);
    if (!peer) return "unknown";
    let client: Address = peer;
    // Each proxy appends the peer that it saw, so anything left of the last untrusted address may be forged.
    for (const entry of c.req.header("x-forwarded-for")?.split(",").reverse() ?? []) {
      const earlier: Address | undefined = isProxy(client) ? parse(entry) : undefined;
      if (!earlier) break;
      client = earlier;
    }
    return client.kind() === "ipv4" ? String(client) : `${ipaddr.IPv6.networkAddressFromCIDR(`${client}/64`)}/64`;
  };
}

/** Some proxies add the port. */
function parse(text = ""): Address | undefined {
  const bare = text.trim().replace(/^\[([^\]]*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(bare) ? ipaddr.process(bare.replace(/%.*/, "")) : undefined;
}
