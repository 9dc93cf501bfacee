import { isLoopback } from "../core/loopback.ts";
import type { Access } from "../features/access/access.ts";
import type { Settings } from "../server/settings.ts";

/** A warning for start-up, when the access settings are probably not what the operator meant. */
export async function accessNotice(
  { host, publicUrl, access }: Settings,
  { keys }: Access,
): Promise<string | undefined> {
  if (!access.closed) {
    if (!isLoopback(host) || publicUrl) {
      return "ROOTLINE_ACCESS is open: anyone who can reach this server can read and delete every upload.";
    }
    return access.adminKey && "This server is open and asks for no key. Set ROOTLINE_ACCESS=closed to require one.";
  }
  if (access.adminKey || access.oidc || (await keys.list()).some(({ revokedAt }) => !revokedAt)) return undefined;
  return "This server is closed and has no key yet. Make one with: rootline keys create admin --scopes admin";
}
