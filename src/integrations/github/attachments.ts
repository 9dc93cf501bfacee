import { json } from "node:stream/consumers";
import { z } from "zod";
import type { Attachment } from "../adapter.ts";
import { type DownloadLimits, download, type HostRule } from "../download.ts";
import { tolerate, Unreadable } from "../failures.ts";
import { addressesIn, decodedName, isMedia } from "../post-text.ts";
import type { GitHub } from "./client.ts";
import { type GitHubSettings, PUBLIC_API, webOrigin } from "./settings.ts";

export interface Fetching {
  github: GitHub;
  settings: Pick<GitHubSettings, "API_URL" | "DOWNLOAD_ORIGINS">;
  isPrivate: boolean;
  limits: DownloadLimits;
  signal?: AbortSignal;
}

const ADDRESS = /https?:\/\/[^\s<>()[\]"'`]+/g;
const UPLOAD_PATH = /^\/(?:user-attachments|[^/]+\/[^/]+)\/files\/\d+\/([^/]+)$/;
const GIST_PATH = /^(?:\/[\w-]+)?\/([\da-f]{20,40})(?:\/|$)/;
const MAX_GISTS = 5;

const gistFileSchema = z.object({ raw_url: z.string(), truncated: z.boolean(), content: z.string() }).partial();
export const gistSchema = z.object({ files: z.record(z.string(), gistFileSchema.nullable()).default({}) });

/** The token goes to the web host alone, never to the storage that it redirects to. */
export function hostsOf({ API_URL, DOWNLOAD_ORIGINS }: Fetching["settings"], token?: string): HostRule[] {
  const web = webOrigin(API_URL);
  const storage =
    API_URL === PUBLIC_API
      ? ["https://objects.githubusercontent.com", "https://gist.githubusercontent.com"]
      : ["media", "gist", "raw", "objects"].map((name) => web.replace("//", `//${name}.`));
  return [
    { origin: web, headers: token ? { authorization: `Bearer ${token}` } : undefined },
    ...[...storage, ...DOWNLOAD_ORIGINS].map((origin) => ({ origin })),
  ];
}

/** The uploads and gists that the texts link to. No other link is followed. */
export async function attachmentsIn(texts: string[], fetching: Fetching): Promise<Attachment[]> {
  const web = webOrigin(fetching.settings.API_URL);
  const found = addressesIn(texts, ADDRESS);
  const attachments: Attachment[] = [];
  const gists = new Set<string>();
  for (const address of new Set(found.filter((one) => URL.canParse(one)))) {
    const { origin, pathname } = new URL(address);
    const isGist = origin === web.replace("//", "//gist.") || (origin === web && pathname.startsWith("/gist/"));
    const gist = isGist && GIST_PATH.exec(origin === web ? pathname.slice("/gist".length) : pathname)?.[1];
    const name = UPLOAD_PATH.exec(pathname)?.[1];
    if (gist) gists.add(gist);
    else if (name && !isMedia(name) && (origin === web || pathname.startsWith("/user-attachments/"))) {
      attachments.push({ id: address, name: decodedName(name), open: () => fetchFile(address, fetching) });
    }
  }
  for (const gist of [...gists].slice(-MAX_GISTS)) attachments.push(...(await filesOfGist(gist, fetching)));
  return attachments;
}

async function fetchFile(address: string, { github, settings, isPrivate, limits, signal }: Fetching) {
  // A public issue could otherwise link to a private repository's upload, and have it quoted.
  const token = isPrivate ? await github.token() : undefined;
  return download(address, { hosts: hostsOf(settings, token), limits, signal });
}

async function filesOfGist(id: string, fetching: Fetching): Promise<Attachment[]> {
  const gist = await readGist(id, fetching).catch((error) => {
    if (error instanceof Unreadable) return error;
    throw error;
  });
  if (gist instanceof Unreadable) return [{ id, name: `gist ${id}`, open: () => Promise.reject(gist) }];
  return Object.entries(gistSchema.parse(gist).files).flatMap(([name, file]) => {
    if (!file) return [];
    const { raw_url = "", truncated, content } = file;
    const open = async () =>
      truncated || content === undefined ? fetchFile(raw_url, fetching) : [Buffer.from(content)];
    // The raw address names the revision.
    return { id: raw_url || `${id}/${name}`, name, open };
  });
}

/** An App's or an Actions token may be refused a gist, which anyone who knows its id can read with no token. */
async function readGist(id: string, { github, settings, limits, signal }: Fetching): Promise<unknown> {
  const gist = await github.call("GET /gists/{gist_id}", { gist_id: id }).catch(tolerate(403, 404));
  const hosts = [{ origin: new URL(settings.API_URL).origin }];
  return gist ?? json(await download(`${settings.API_URL}/gists/${id}`, { hosts, limits, signal }));
}
