// The Markdown of an issue or a comment: our mark, the command, and the files that it links to.
import { z } from "zod";

export const textSchema = z
  .string()
  .nullish()
  .transform((text) => text ?? "");

const COMMAND = /^ {0,3}\/rootline(?=\s|$)/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;

/** The hidden comment that starts our reply, by which we find it again. */
export const markOf = (causeId?: string): string =>
  `<!-- rootline:reply${causeId ? ` cause=${causeId.replace(/[^\w.-]|-(?=-)/g, "_")}` : ""} -->`;

export const isMarked = (text: string): boolean => text.startsWith("<!-- rootline:");

/** A line that starts with `/rootline`, outside any code block. */
export function isCommand(text: string): boolean {
  let openFence = "";
  for (const line of text.split("\n")) {
    const fence = FENCE.exec(line)?.[1];
    if (openFence) openFence = fence?.startsWith(openFence) ? "" : openFence;
    else if (fence) openFence = fence;
    else if (COMMAND.test(line)) return true;
  }
  return false;
}

export const isMedia = (name: string): boolean => /\.(png|jpe?g|gif|svg|webp|mp4|mov|webm)$/i.test(name);

/** Every match of the global regex, without a full stop or comma that ends it. */
export function addressesIn(texts: string[], address: RegExp): string[] {
  return texts.flatMap((text) => text.match(address) ?? []).map((found) => found.replace(/[.,;:!?]$/, ""));
}

/** The last segment of a link, as a file's name. */
export function decodedName(segment: string): string {
  try {
    return decodeURIComponent(segment).toWellFormed();
  } catch {
    return segment.toWellFormed();
  }
}
