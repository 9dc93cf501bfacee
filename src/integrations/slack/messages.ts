// A message as events and the API give it, and the log that it carries.
import { z } from "zod";
import { maskedText, maskedTextSchema } from "../masked-text.ts";

const text = z.string().nullish();

export const fileSchema = z.object({
  id: z.string(),
  name: text,
  mode: text,
  mimetype: text,
  file_access: text,
  url_private: text,
  url_private_download: text,
});

const files = z.array(fileSchema).nullish();

export const messageSchema = z.object({
  ts: z.string(),
  thread_ts: text,
  subtype: text,
  user: text,
  bot_id: text,
  text,
  files,
  edited: z.object({ ts: z.string() }).nullish(),
  blocks: z.array(z.object({ block_id: text, text: z.object({ text }).nullish().catch(null) })).nullish(),
  attachments: z.array(z.object({ text, files, from_url: text, is_share: z.boolean().nullish() })).nullish(),
});

/** What a job keeps of a message. */
export const contentSchema = maskedTextSchema.extend({
  ts: z.string(),
  version: z.number(),
  files: z.array(fileSchema),
});

export type SlackFile = z.infer<typeof fileSchema>;
export type Message = z.infer<typeof messageSchema>;
type Content = z.infer<typeof contentSchema>;

const MARK = "rootline:";
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
const ERROR_WORDS = /error|fail|fatal|panic|cannot|unable|denied|refused|back-?off|killed|timed? ?out/i;

/** The id of the first block of our reply to the message at `ts`. */
export const markOf = (ts: string): string => MARK + ts;

export function isOurReply({ bot_id, blocks }: Message, ts?: string): boolean {
  const id = blocks?.[0]?.block_id ?? "";
  return Boolean(bot_id) && (ts === undefined ? id.startsWith(MARK) : id === markOf(ts));
}

export const isFromBot = ({ bot_id, subtype, user }: Message): boolean =>
  Boolean(bot_id) || subtype === "bot_message" || user === "USLACKBOT";

/**
 * Gives back what was pasted. Slack links host names even inside code, and a fence shares its line with the log.
 *
 * @example plainText("pull <http://gcr.io/app|gcr.io/app> &amp;&amp; run"); // "pull gcr.io/app && run"
 */
export function plainText(escaped: string): string {
  return escaped
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_, target: string, label: string | undefined) => {
      if (target.startsWith("@")) return "";
      if (target.startsWith("#")) return `#${label || target.slice(1)}`;
      return label || target.replace(/^!/, "@");
    })
    .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\n?```\n?/g, "\n");
}

export function contentOf(message: Message): Content {
  // Forwarded messages and alerts come as attachments. So do link previews, which nobody posted.
  const attached = (message.attachments ?? []).filter(({ from_url, is_share }) => is_share || !from_url);
  const sections = (message.blocks ?? []).map((block) => block.text?.text);
  const texts = new Set([message.text, ...sections, ...attached.map((one) => one.text)].filter(Boolean));
  return {
    ...maskedText(plainText([...texts].join("\n"))),
    ts: message.ts,
    version: Number(message.edited?.ts ?? message.ts) || 0,
    files: [message, ...attached].flatMap((one) => one.files ?? []).filter(({ mode }) => mode !== "tombstone"),
  };
}

/** Guesses whether a message holds a log or only talks about one. It is used only to choose among a thread's messages. */
export function holdsLog({ text, files }: Content): boolean {
  const isOutput = ERROR_WORDS.test(text) && /\w[:=] ?[^\s?]/.test(text);
  return files.length > 0 || isOutput || text.trim().split("\n").length > 2;
}

/** The message that a mention in a thread asks about. `above` runs from oldest to newest. */
export function messageMeant(mention: Content, above: Content[]): Content {
  const isStatement = ERROR_WORDS.test(mention.text) && !mention.text.includes("?");
  return above.findLast(holdsLog) ?? (isStatement ? mention : above.at(-1)) ?? mention;
}
