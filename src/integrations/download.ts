// Downloads attachments. An address from an event is untrusted, so nothing else may fetch one.
import { formatSize, type Limits } from "../intake/limits.ts";
import { failureOf, Refused, Unreadable } from "./failures.ts";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface HostRule {
  /** Scheme, host and port. `https://*.example.com` covers every name under that domain. */
  origin: string;
  /** The credentials that belong to this host. No other host gets them. */
  headers?: Record<string, string>;
}

export interface DownloadLimits {
  bytes: number;
  /** For all of one download, from the first request to the last byte. */
  milliseconds: number;
}

export const downloadLimitsOf = (limits: Limits): DownloadLimits => ({
  bytes: limits.uploadBytes,
  milliseconds: 120_000,
});

const MAX_REDIRECTS = 5;
const SNIFFED_BYTES = 256;
const SIGN_IN = "the service sent a web page in its place, most likely because the bot may not read it";

/** The first rule that covers the address. */
export function ruleFor(hosts: HostRule[], address: string): HostRule | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, host, username, password } = new URL(address);
  if (username || password) return undefined;
  return hosts.find(({ origin }) => {
    const [scheme, name = ""] = origin.split("//");
    return scheme === protocol && (name.startsWith("*.") ? host.endsWith(name.slice(1)) : host === name);
  });
}

/**
 * Follows redirects by hand, so that each hop is checked against `hosts` before it is contacted. Throws `Unreadable`
 * for what will never work, and another error for what may. Read the chunks to the end, or stop the loop over them.
 *
 * @example await download(url, { hosts: [{ origin, headers: { authorization } }], limits, signal });
 */
export async function download(
  address: string,
  { hosts, limits, signal }: { hosts: HostRule[]; limits: DownloadLimits; signal?: AbortSignal },
): Promise<AsyncIterable<Uint8Array>> {
  const stop = new AbortController();
  const tooSlow = new Unreadable(`it did not arrive within ${limits.milliseconds / 1000} seconds`);
  const deadline = setTimeout(() => stop.abort(tooSlow), limits.milliseconds).unref();
  const end = () => {
    clearTimeout(deadline);
    stop.abort();
  };
  const tooLarge = new Unreadable(`it is larger than the limit of ${formatSize(limits.bytes)}`);

  async function* checked(body: Chunks): AsyncGenerator<Uint8Array> {
    let [bytes, head] = [0, ""];
    try {
      for await (const chunk of body) {
        // Counted after decompression, which is what fills the disk.
        bytes += chunk.length;
        if (bytes > limits.bytes) throw tooLarge;
        if (head.length < SNIFFED_BYTES) {
          head += Buffer.from(chunk.subarray(0, SNIFFED_BYTES)).toString();
          if (/^\s*<(!doctype html|html[\s>])/i.test(head)) throw new Unreadable(SIGN_IN);
        }
        yield chunk;
      }
    } finally {
      end();
    }
  }

  try {
    const response = await follow(address, hosts, signal ? AbortSignal.any([signal, stop.signal]) : stop.signal);
    if (!response.ok) throw refusalOf(response);
    if (/^text\/html\b/i.test(response.headers.get("content-type") ?? "")) throw new Unreadable(SIGN_IN);
    if (Number(response.headers.get("content-length")) > limits.bytes) throw tooLarge;
    return checked(response.body ?? []);
  } catch (error) {
    end();
    throw error;
  }
}

async function follow(first: string, hosts: HostRule[], signal: AbortSignal): Promise<Response> {
  let address = first;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const rule = ruleFor(hosts, address);
    if (!rule) throw new Unreadable(`it ${hop ? "redirects to" : "is on"} a host that is not the service's own`);
    const response = await fetch(address, { headers: rule.headers, redirect: "manual", signal });
    const location = response.headers.get("location");
    if (response.status < 300 || response.status > 399 || !location) return response;
    await response.body?.cancel();
    address = URL.canParse(location, address) ? new URL(location, address).href : "";
  }
  throw new Unreadable("it redirects too many times");
}

function refusalOf({ status, headers }: Response): Error {
  const failure = failureOf("A download", status, headers.get("retry-after"));
  if (!(failure instanceof Refused)) return failure;
  return new Unreadable(`it is gone, or the bot may not read it (HTTP ${status})`);
}
