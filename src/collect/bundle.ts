// What has been collected, in the layout of troubleshoot's support bundles. Everything is masked on its way in.
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { pack } from "tar-stream";
import { type Unread, unreadFile } from "../core/unread.ts";
import { packageVersion } from "../core/version.ts";
import { redactText } from "../intake/redact/index.ts";

export const LOG_LINES = 1000;
const LOG_CHARACTERS = 2 ** 20;

export interface Bundle {
  /** By path. */
  files: Map<string, Buffer>;
  /** The logs whose start is left out. */
  cutShort: string[];
  unread: Unread[];
  add(path: string, text: string): void;
  /** Keeps only the end of a long log, where the failure is. */
  addLog(path: string, text: string, lines?: number): void;
  noteUnread(unread: Unread): void;
}

export function createBundle(): Bundle {
  const bundle: Bundle = {
    files: new Map(),
    cutShort: [],
    unread: [],
    add: (path, text) => bundle.files.set(path, Buffer.from(redactText(text))),
    addLog(path, text, lines = LOG_LINES) {
      // Masked before it is cut, since the cut could separate a secret from the `password=` that identifies it.
      const masked = redactText(text);
      const tail = masked.slice(-LOG_CHARACTERS);
      const isCut = tail.length < masked.length;
      if (isCut || text.split("\n", lines + 1).length > lines) bundle.cutShort.push(path);
      bundle.files.set(path, Buffer.from(isCut ? tail.replace(/^[^\n]*\n(?=.)/s, "") : tail));
    },
    noteUnread({ what, why, detail }) {
      if (bundle.unread.some((each) => each.what === what)) return;
      bundle.unread.push({ what, why, detail: redactText(detail?.trim() ?? "").slice(0, 1000) });
    },
  };
  return bundle;
}

/** The bundle as a `.tar.gz`, headed by a list of what it holds and lacks. */
export async function archive({ files, cutShort, unread }: Bundle, about: object): Promise<Buffer> {
  const collected = [...files.keys()].sort();
  // A report names only the first few, so custom kinds, whose names have dots, come last.
  const key = ({ what }: Unread): string => `${what.includes(".")} ${what}`;
  const notRead = unread.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
  const index = {
    rootline: packageVersion(),
    ...about,
    collected,
    cutShort: cutShort.toSorted(),
    notRead: notRead.map(({ what, why }) => ({ what, why })),
  };
  const tar = pack();
  tar.entry({ name: "rootline-collection.json" }, redactText(`${JSON.stringify(index, null, 2)}\n`));
  for (const [i, each] of notRead.entries()) tar.entry({ name: `not-read/${i + 1}-errors.json` }, unreadFile(each));
  for (const name of collected) tar.entry({ name }, files.get(name) ?? "");
  tar.finalize();
  return promisify(gzip)(await buffer(tar), { level: 3 });
}
