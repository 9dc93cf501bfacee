// Events, shortcuts, commands and clicks have the same payloads over HTTP and in Socket Mode.
import { z } from "zod";
import { opinionSchema } from "../../features/inbox/feedback.ts";
import { redactText } from "../../intake/redact/index.ts";
import { LONGEST_NOTE } from "../../report/feedback.ts";
import { BUTTON_PREFIX, NOTE_ID } from "../../report/slack-feedback.ts";
import type { BotEvent, Parsed } from "../adapter.ts";
import { contentOf, contentSchema, isFromBot, isOurReply, type Message, messageSchema } from "./messages.ts";
import { DIRECT, type SlackSettings } from "./settings.ts";

export const SHORTCUT_ID = "diagnose";

export const refSchema = z.object({
  channel: z.string(),
  /** `channel`, `group`, `im` or `mpim`, when the payload says. */
  channelType: z.string().optional(),
  /** The channel is shared with another organisation, when the payload says. */
  isShared: z.boolean().optional(),
  /** Where the reply goes. A command has none, and is answered to its sender alone. */
  thread: z.string().optional(),
  message: contentSchema,
  /** It mentions the bot, or is a direct message. The log may then be in an earlier message of the thread. */
  isAddressed: z.boolean().optional(),
  responseUrl: z.string().optional(),
});

export type Ref = z.infer<typeof refSchema>;

const envelopeSchema = z.object({
  event_id: z.string(),
  is_ext_shared_channel: z.boolean().default(false),
  authorizations: z.array(z.object({ user_id: z.string().nullish() })).nullish(),
  event: z.looseObject({ type: z.string() }),
});

const messageEventSchema = messageSchema.extend({
  type: z.string(),
  channel: z.string(),
  channel_type: z.string().optional(),
  deleted_ts: z.string().optional(),
  message: messageSchema.optional(),
  previous_message: messageSchema.partial().nullish(),
});

const shortcutSchema = z.object({
  trigger_id: z.string(),
  response_url: z.string().optional(),
  channel: z.object({ id: z.string() }),
  message: messageSchema,
});

const commandSchema = z.object({
  text: z.string().default(""),
  channel_id: z.string(),
  trigger_id: z.string(),
  response_url: z.string(),
});

const clickSchema = z.object({
  trigger_id: z.string(),
  user: z.object({ id: z.string() }),
  channel: z.object({ id: z.string() }),
  response_url: z.string().optional(),
  container: z.object({ thread_ts: z.string().optional() }).optional(),
  actions: z.array(z.object({ action_id: z.string(), value: z.string().nullish() })),
  state: z
    .object({ values: z.record(z.string(), z.record(z.string(), z.object({ value: z.string().nullish() }))) })
    .optional(),
});

/** The subtypes of a message that a person wrote, unlike a join or a change of topic. */
const WRITTEN = [undefined, "file_share", "thread_broadcast"];
const USAGE =
  "Paste a log after the command, and only you will see the answer. For a file, mention me in its thread, or send it to me directly.";

const ephemeral = (text: string) => ({ response_type: "ephemeral", text });

export function parsePayload(payload: unknown, settings: SlackSettings): Parsed<Ref> {
  const { type, challenge, callback_id, command } = z.record(z.string(), z.unknown()).parse(payload);
  if (type === "url_verification") return { acknowledgement: { challenge: z.string().parse(challenge) } };
  if (type === "event_callback") return { event: fromEnvelope(envelopeSchema.parse(payload), settings) };
  if (type === "message_action" && callback_id === SHORTCUT_ID) return fromShortcut(shortcutSchema.parse(payload));
  if (type === "block_actions") return fromClick(clickSchema.parse(payload));
  return command ? fromCommand(commandSchema.parse(payload)) : {};
}

function eventAbout(
  id: string,
  intent: BotEvent["intent"],
  message: Message,
  ref: Omit<Ref, "message">,
): BotEvent<Ref> {
  const { channel } = ref;
  const thread = message.thread_ts ?? message.ts;
  return {
    id,
    intent,
    place: channel.startsWith("D") ? DIRECT : channel,
    key: `${channel}:${message.ts}`,
    conversation: `${channel}:${thread}`,
    ref: { thread, message: contentOf(message), ...ref },
  };
}

function fromEnvelope(envelope: z.infer<typeof envelopeSchema>, { WATCH }: SlackSettings): BotEvent<Ref> | undefined {
  if (!["message", "app_mention"].includes(envelope.event.type)) return undefined;
  const event = messageEventSchema.parse(envelope.event);
  const { channel, channel_type: channelType, subtype } = event;
  const isEdit = subtype === "message_changed";
  const message = (isEdit && event.message) || event;

  // A deleted message that has replies, as it does once we have answered, stays as a tombstone.
  const deleted = event.deleted_ts ?? (message.subtype === "tombstone" ? message.ts : undefined);
  if (deleted) {
    const gone = { ts: deleted, thread_ts: event.previous_message?.thread_ts };
    return eventAbout(envelope.event_id, "forget", gone, { channel });
  }

  const self = envelope.authorizations?.[0]?.user_id;
  if (isFromBot(message) || (self && message.user === self)) return undefined;
  if (!WRITTEN.includes(message.subtype ?? undefined)) return undefined;
  const isMention = event.type === "app_mention" || Boolean(self && message.text?.includes(`<@${self}>`));
  const isAddressed = isMention || channelType === "im";
  const about = (intent: BotEvent["intent"]) =>
    eventAbout(envelope.event_id, intent, message, {
      channel,
      channelType,
      isShared: envelope.is_ext_shared_channel,
      isAddressed,
    });
  if (isAddressed) return about(isEdit ? "unasked" : "asked");
  if (WATCH.includes(channel)) return about("unasked");
  return isEdit ? about("refresh") : undefined;
}

function fromShortcut({ trigger_id, response_url, channel, message }: z.infer<typeof shortcutSchema>): Parsed<Ref> {
  if (isOurReply(message)) return {};
  return { event: eventAbout(trigger_id, "asked", message, { channel: channel.id, responseUrl: response_url }) };
}

/** A click on one of a reply's feedback buttons. */
function fromClick(click: z.infer<typeof clickSchema>): Parsed<Ref> {
  const { trigger_id, user, channel, response_url, container, actions, state } = click;
  const outcome = opinionSchema.shape.outcome.options.find((each) => BUTTON_PREFIX + each === actions[0]?.action_id);
  const [diagnosisId, answer] = actions[0]?.value?.split(" ") ?? [];
  if (!outcome || !diagnosisId) return {};
  // Masked now, because the job stores it.
  const note = redactText(state?.values[NOTE_ID]?.[NOTE_ID]?.value ?? "").slice(0, LONGEST_NOTE);
  const feedback = { diagnosisId, user: user.id, opinion: { outcome, note, answer } };
  const ref = { channel: channel.id, thread: container?.thread_ts, responseUrl: response_url };
  return { event: { ...eventAbout(trigger_id, "refresh", { ts: `feedback-${diagnosisId}` }, ref), feedback } };
}

function fromCommand({ text, channel_id, trigger_id, response_url }: z.infer<typeof commandSchema>): Parsed<Ref> {
  if (/^(help)?$/i.test(text.trim())) return { acknowledgement: ephemeral(USAGE) };
  const ref = { channel: channel_id, thread: undefined, responseUrl: response_url };
  return {
    event: eventAbout(trigger_id, "asked", { ts: `command-${trigger_id}`, text }, ref),
    refusal: ephemeral("Rootline is not turned on for this conversation."),
  };
}
