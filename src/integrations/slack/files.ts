import type { Attachment } from "../adapter.ts";
import { type DownloadLimits, download, type HostRule } from "../download.ts";
import { tolerate, Unreadable } from "../failures.ts";
import type { Slack } from "./client.ts";
import { fileSchema, type SlackFile } from "./messages.ts";

export interface Fetching {
  slack: Slack;
  hosts: HostRule[];
  limits: DownloadLimits;
  signal: AbortSignal;
}

/** A snippet is downloaded like any file, because the event holds only its first lines. */
export function attachmentOf(given: SlackFile, { slack, ...options }: Fetching): Attachment {
  return {
    id: given.id,
    name: given.name || given.id,
    async open() {
      const { mode, mimetype, url_private_download, url_private } = await inFull(given, slack);
      if (mode === "external") throw new Unreadable("it is stored outside Slack");
      if (/^(image|video|audio)\//.test(mimetype ?? "")) throw new Unreadable("it is a picture or a recording");
      const address = url_private_download ?? url_private;
      if (!address) throw new Unreadable("Slack does not let the bot read it");
      return download(address, options);
    },
  };
}

/** In a Slack Connect channel, the event has only the file's id. */
async function inFull(file: SlackFile, slack: Slack): Promise<SlackFile> {
  if (file.file_access !== "check_file_info") return file;
  const info = await slack.call("files.info", (web) => web.files.info({ file: file.id })).catch(tolerate());
  return info ? fileSchema.parse(info.file) : file;
}
