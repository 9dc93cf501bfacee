import { isSameSecret } from "../../core/hash.ts";
import type { Adapter, AdapterContext, Delivery, Integration } from "../adapter.ts";
import { hmacSha256, isFresh } from "../signature.ts";
import { createSlack } from "./client.ts";
import { parsePayload, type Ref, refSchema } from "./events.ts";
import { contentOf } from "./messages.ts";
import { openMessage, retractReply } from "./reply-target.ts";
import { hostsOf, readSlackSettings, type SlackSettings } from "./settings.ts";
import { listenOnSocket } from "./socket.ts";

/** Slack posts this form, perhaps unsigned, to test a command URL's certificate. It is accepted and ignored. */
const CERTIFICATE_CHECK = /^(token=\w*&)?ssl_check=1(&token=\w*)?$/;

export const slack: Integration = {
  name: "slack",
  path: "/integrations/slack/events",
  configure(env, context) {
    const settings = readSlackSettings(env);
    return settings && createSlackAdapter(settings, context);
  },
};

function createSlackAdapter(settings: SlackSettings, { logger, downloadLimits: limits }: AdapterContext): Adapter<Ref> {
  const { SIGNING_SECRET, APP_TOKEN } = settings;
  const client = createSlack(settings);
  const hosts = hostsOf(settings);
  return {
    dryRun: settings.DRY_RUN,
    allowed: settings.CHANNELS.length > 0 ? [...settings.CHANNELS, ...settings.WATCH] : [],
    ref: refSchema,

    verify({ headers, body }) {
      if (CERTIFICATE_CHECK.test(body.toString())) return true;
      const timestamp = headers.get("x-slack-request-timestamp");
      if (!SIGNING_SECRET || !isFresh(timestamp)) return false;
      const expected = `v0=${hmacSha256(SIGNING_SECRET, `v0:${timestamp}:`, body).toString("hex")}`;
      return isSameSecret(headers.get("x-slack-signature"), expected);
    },

    parse: (delivery) => parsePayload(payloadOf(delivery), settings),
    open: (ref, signal) => openMessage(ref, settings, { slack: client, hosts, limits, signal }),
    async refOf({ key, conversation }) {
      const [channel = "", ts = ""] = key.split(":");
      return { channel, thread: conversation.split(":")[1], message: contentOf({ ts }) };
    },
    retract: (ref, replyId) => retractReply(client, ref, replyId),
    async confirmFeedback({ responseUrl, thread }, text) {
      const message = { response_type: "ephemeral", replace_original: false, thread_ts: thread, text };
      if (responseUrl) await client.respond(responseUrl, message);
    },

    listen: APP_TOKEN
      ? (accept) => listenOnSocket({ ...settings, APP_TOKEN }, (body) => accept(parsePayload(body, settings)), logger)
      : undefined,
  };
}

/** An event is JSON, a command is a form, and a shortcut is JSON inside a form. */
function payloadOf({ body }: Delivery): unknown {
  const text = body.toString();
  if (text.trimStart().startsWith("{")) return JSON.parse(text);
  const form = Object.fromEntries(new URLSearchParams(text));
  return form.payload ? JSON.parse(form.payload) : form;
}
