import { z } from "zod";
import { sha256 } from "../../core/hash.ts";
import { renderSlackReply, type SlackMessage } from "../../report/slack.ts";
import type { ReplyTarget } from "../adapter.ts";
import { tolerate } from "../failures.ts";
import type { Slack } from "./client.ts";
import type { Ref } from "./events.ts";
import { attachmentOf, type Fetching } from "./files.ts";
import { contentOf, holdsLog, isOurReply, type Message, markOf, messageMeant, messageSchema } from "./messages.ts";
import type { SlackSettings } from "./settings.ts";

const NOT_A_MEMBER = ["not_in_channel", "channel_not_found"];
const REPLY_GONE = ["message_not_found", "cant_update_message", "cant_delete_message", "edit_window_closed"];
const EPHEMERAL = "ephemeral:";
/** So that nothing in the notification text becomes a mention, and no link is fetched for a preview. */
const NO_PARSING = { parse: "none", mrkdwn: false, unfurl_links: false, unfurl_media: false } as const;

export async function openMessage(
  ref: Ref,
  { HANDOFF_GROUP }: SlackSettings,
  fetching: Fetching,
): Promise<ReplyTarget<SlackMessage>> {
  const { slack } = fetching;
  const { channel, thread, responseUrl } = ref;
  let { message } = ref;
  if (ref.isAddressed && thread !== message.ts && !holdsLog(message)) {
    const all = (await readThread(slack, ref).catch(tolerate())) ?? [];
    const above = all.filter((one) => Number(one.ts) < Number(ref.message.ts) && one.subtype !== "tombstone");
    message = messageMeant(message, above.filter((one) => !isOurReply(one)).map(contentOf));
  }
  // A reply sent to `responseUrl` is seen only by the person who asked, and can be neither found nor edited.
  const ephemeralId = responseUrl && EPHEMERAL + sha256(responseUrl);
  const canHandOff = thread !== undefined && !channel.startsWith("D");

  return {
    key: `${channel}:${message.ts}`,
    version: message.version,
    wantsAnswer: ref.isAddressed,
    ...(await readersOf(slack, ref)),
    texts: [{ name: "message", text: message.text, heldSecret: message.heldSecret }],
    attachments: message.files.map((file) => attachmentOf(file, fetching)),

    render: (answer) =>
      renderSlackReply(answer, { mark: markOf(message.ts), handOff: canHandOff ? HANDOFF_GROUP : undefined }),

    async findReply(inDoubt, isFirstAttempt) {
      if (isFirstAttempt) return undefined;
      const all = await readThread(slack, ref);
      if (!all) return inDoubt ? ephemeralId : undefined;
      return all.find((one) => isOurReply(one, message.ts))?.ts;
    },

    async post(body) {
      if (thread) {
        const posting = slack.call(`chat.postMessage in ${channel}`, (web) =>
          web.chat.postMessage({ channel, thread_ts: thread, ...body, ...NO_PARSING }),
        );
        // A shortcut also works where the bot has not been invited.
        const posted = await (responseUrl ? posting.catch(tolerate(...NOT_A_MEMBER)) : posting);
        if (posted) return z.string().parse(posted.ts);
      }
      await slack.respond(responseUrl ?? "", {
        response_type: "ephemeral",
        replace_original: false,
        ...body,
        ...NO_PARSING,
      });
      return ephemeralId ?? "";
    },

    async update(ts, body) {
      if (ts.startsWith(EPHEMERAL)) return ts === ephemeralId;
      const updating = slack.call("chat.update", (web) => web.chat.update({ channel, ts, ...body, parse: "none" }));
      return (await updating.catch(tolerate(...REPLY_GONE))) !== undefined;
    },

    async followUp() {
      if (message.ts === ref.message.ts) return;
      // The reply may have been there already, and then nothing else shows that the question was heard.
      const reaction = { channel, timestamp: ref.message.ts, name: "eyes" };
      await slack.call("reactions.add", (web) => web.reactions.add(reaction)).catch(tolerate());
    },
  };
}

export async function retractReply(slack: Slack, ref: Ref, replyId: string | undefined): Promise<void> {
  const ts = replyId ?? (await readThread(slack, ref))?.find((one) => isOurReply(one, ref.message.ts))?.ts;
  if (!ts || ts.startsWith(EPHEMERAL)) return;
  const deleting = slack.call("chat.delete", (web) => web.chat.delete({ channel: ref.channel, ts }));
  await deleting.catch(tolerate(...REPLY_GONE, ...NOT_A_MEMBER));
}

/** Oldest first. Undefined when the bot cannot read the thread. */
async function readThread(slack: Slack, { channel, thread }: Ref): Promise<Message[] | undefined> {
  if (!thread) return undefined;
  const messages: Message[] = [];
  let cursor: string | undefined;
  do {
    const page = await slack
      .call("conversations.replies", (web) => web.conversations.replies({ channel, ts: thread, limit: 200, cursor }))
      .catch(tolerate(...NOT_A_MEMBER, "thread_not_found"));
    if (!page) return undefined;
    messages.push(...messageSchema.array().parse(page.messages ?? []));
    cursor = page.response_metadata?.next_cursor;
  } while (cursor);
  return messages;
}

/** When Slack does not say, both err on the safe side: the diagnosis is confidential, and outsiders may read the reply. */
async function readersOf(slack: Slack, ref: Ref): Promise<Pick<ReplyTarget, "confidential" | "isTeamOnly">> {
  const { channel, thread, channelType = channel.startsWith("D") ? "im" : undefined } = ref;
  if (!thread) return { confidential: true, isTeamOnly: true };
  if (channelType && ref.isShared !== undefined) {
    const confidential = channelType !== "channel";
    return { confidential, isTeamOnly: confidential && !ref.isShared };
  }
  const asking = slack.call("conversations.info", (web) => web.conversations.info({ channel }));
  const info = (await asking.catch(tolerate()))?.channel;
  const confidential = channelType ? channelType !== "channel" : info?.is_private !== false || info.is_mpim === true;
  return { confidential, isTeamOnly: confidential && info !== undefined && !info.is_ext_shared };
}
