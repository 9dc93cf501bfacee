// As much of Slack's Web API as the bot uses. Its refusals are HTTP 200, as Slack's are.
import { createHmac } from "node:crypto";
import { changedEvent, deletedEvent, mentionEvent, messageEvent } from "./slack-payloads.ts";
import { startStandIn } from "./stand-in.ts";

const SECRET = "not-a-real-signing-secret";
const TOKEN = "not-a-real-bot-token";
export const APP_TOKEN = "xapp-not-a-real-token";
export const MENTION = "<@UROOTLINE>";
const TYPES = { CPRIVATE: "group", DPERSON: "im" };
const refuse = (error) => ({ body: { ok: false, error } });
const ok = (fields) => ({ body: { ok: true, ...fields } });

/** What Slack makes of pasted text. */
export function escaped(text) {
  return text
    .replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[character])
    .replace(/\b(?:ghcr|gcr)\.io\/[\w/.:-]*\w/g, (name) => `<http://${name}|${name}>`);
}

/** A message's text, after checking it against Block Kit's limits. */
export function readReply({ text, blocks }) {
  if (!text || blocks.length > 50) throw new Error("invalid_blocks");
  const leaves = blocks
    .filter(({ type }) => type === "rich_text")
    .flatMap(({ elements }) =>
      elements.flatMap((part) =>
        part.elements.map((leaf) => ({ ...leaf, isCode: part.type === "rich_text_preformatted" || leaf.style?.code })),
      ),
    );
  if (leaves.some((leaf) => leaf.text === "" || leaf.text?.length > 3000)) throw new Error("invalid_blocks");
  const joined = (some) =>
    some.map((leaf) => [leaf.text, leaf.url, leaf.usergroup_id].filter(Boolean).join(" ")).join("");
  return {
    text: joined(leaves),
    active: text + joined(leaves.filter((leaf) => !leaf.isCode)),
    size: joined(leaves).length,
  };
}

async function startSlack() {
  const [messages, responses, reactions, files] = [[], [], [], new Map()];
  let clock = 0;
  const nextTs = () => `1700000000.${String(++clock).padStart(6, "0")}`;
  const find = ({ channel, ts }) => messages.find((one) => one.channel === channel && one.ts === ts);
  const remove = (message) => messages.splice(messages.indexOf(message), 1);

  function contentOf({ text, blocks, parse }) {
    if (parse !== "none") throw new Error("the text would be parsed for mentions");
    const content = { text, blocks: JSON.parse(blocks) };
    return readReply(content) && content;
  }

  const methods = {
    "chat.postMessage"({ channel, thread_ts, ...given }) {
      messages.push({ channel, thread_ts, ts: nextTs(), user: "UROOTLINE", bot_id: "BROOTLINE", ...contentOf(given) });
      return ok({ ts: messages.at(-1).ts });
    },
    "chat.update": (given) =>
      find(given) ? ok(Object.assign(find(given), contentOf(given))) : refuse("message_not_found"),
    "chat.delete": (given) => (find(given) ? remove(find(given)) && ok() : refuse("message_not_found")),
    "reactions.add": ({ timestamp }) => reactions.push(timestamp) && ok(),
    "conversations.info": ({ channel }) => ok({ channel: { id: channel, is_private: channel in TYPES } }),
    "conversations.replies"({ channel, ts, cursor = 0 }) {
      const thread = messages.filter((one) => one.channel === channel && (one.thread_ts ?? one.ts) === ts);
      const end = Number(cursor) + 15;
      return ok({
        messages: thread.slice(cursor, end),
        response_metadata: { next_cursor: end < thread.length ? `${end}` : "" },
      });
    },
    "files.info": ({ file }) => ok({ file: files.get(file).file }),
  };

  const standIn = await startStandIn(({ path, headers, text }) => {
    const [, area, name] = path.split("/");
    if (area === "respond") {
      if (headers.authorization) throw new Error("a response address needs no token");
      responses.push({ to: name, ...JSON.parse(text) });
      return { body: "ok" };
    }
    if (name === "apps.connections.open" && headers.authorization === `Bearer ${APP_TOKEN}`) {
      return ok({ url: standIn.url.replace("http", "ws") });
    }
    if (headers.authorization !== `Bearer ${TOKEN}`) throw new Error("it sends no valid token");
    if (area === "files-pri") return { body: files.get(name).content };
    const given = Object.fromEntries(new URLSearchParams(text));
    return given.channel === "CUNINVITED" ? refuse("not_in_channel") : methods[name]?.(given);
  });

  function upload({ name, content, ...fields }) {
    const id = `F${++clock}`;
    const file = { id, name, mode: "hosted", url_private: `${standIn.url}/files-pri/${id}/file`, ...fields };
    files.set(id, { file, content });
    return file;
  }

  const envelope = (event) => ({
    ...{ type: "event_callback", team_id: "T1", api_app_id: "A1", event_id: `Ev${++clock}`, event },
    authorizations: [{ user_id: "UROOTLINE", is_bot: true }],
  });

  /** Puts a message in a channel. CWATCHED is watched, and the bot is no member of CUNINVITED. */
  function say(text, { channel = "CPLAIN", ...fields } = {}) {
    const message = {
      channel,
      channel_type: TYPES[channel] ?? "channel",
      user: "UPERSON",
      ts: nextTs(),
      text,
      ...fields,
    };
    messages.push(message);
    const thread = message.thread_ts ?? message.ts;
    const posted = () => messages.filter((one) => one.bot_id === "BROOTLINE" && one.thread_ts === thread);
    return {
      message,
      posted,
      event: envelope(messageEvent(message)),
      mention: envelope(mentionEvent(message)),
      reply: (answer, more) => say(answer, { channel, thread_ts: thread, ...more }),
      replies: () => posted().map(readReply),
      edit(next) {
        const before = { ...message };
        Object.assign(message, { text: escaped(next), edited: { user: "UPERSON", ts: nextTs() } });
        return envelope(changedEvent(before, message, nextTs()));
      },
      remove: () => remove(message) && envelope(deletedEvent(message, nextTs())),
    };
  }

  return {
    ...{ standIn, messages, responses, reactions, upload, say, envelope },
    close: standIn.close,
    responseUrl: (name) => `${standIn.url}/respond/${name}`,
    env: {
      ROOTLINE_SLACK_SIGNING_SECRET: SECRET,
      ROOTLINE_SLACK_BOT_TOKEN: TOKEN,
      ROOTLINE_SLACK_API_URL: `${standIn.url}/api/`,
      ROOTLINE_SLACK_WATCH: "CWATCHED",
      ROOTLINE_SLACK_HANDOFF_GROUP: "SONCALL",
    },
    allowList: { ROOTLINE_SLACK_CHANNELS: "CPLAIN,dm" },
    isPost: ({ path }) => path === "/api/chat.postMessage",
    isDownload: ({ path }) => path.startsWith("/files-pri/"),

    sign(payload, { secret = SECRET, ageSeconds = 0 } = {}) {
      const body = payload instanceof URLSearchParams ? String(payload) : JSON.stringify(payload);
      const timestamp = String(Math.floor(Date.now() / 1000) - ageSeconds);
      const signature = `v0=${createHmac("sha256", secret).update(`v0:${timestamp}:${body}`).digest("hex")}`;
      return { body, headers: { "x-slack-request-timestamp": timestamp, "x-slack-signature": signature } };
    },

    report({ text, file, asked, byBot, confidential, elsewhere }) {
      const channel = confidential ? "CPRIVATE" : elsewhere ? "COTHER" : asked ? "CPLAIN" : "CWATCHED";
      const fields = { channel, files: file && [upload(file)], bot_id: byBot ? "BOTHER" : undefined };
      const item = say(`${asked ? MENTION : ""} \`\`\`${escaped(text)}\`\`\``, fields);
      return asked ? { ...item, event: item.mention } : item;
    },
  };
}

export const SLACK = { name: "slack", signsTimestamp: true, longestReply: 40_000, start: startSlack };
