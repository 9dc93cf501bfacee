// Secrets inside URLs and connection strings.
import { randomnessOf } from "./randomness.ts";
import type { Shape } from "./shape.ts";
import { looksLikePassword, looksRandom } from "./values.ts";

const WORD = String.raw`[^\s"'\\]`;
const USER = String.raw`[^\s:/"'<>[\\]`;
/** Not a port with a path. */
const NO_PORT = String.raw`(?!//|\d{1,5}[/,?](?<=(?:https?://[^\s/]{1,128}|\.[\w-]{1,63}|localhost):\d{1,5}.))`;
/** An `@` that a host with a dot or a port follows has ended the password. Any other may be part of it. */
const PASSWORD = String.raw`(?:(?!://|@[\w-]{1,63}(?:(?:\.[\w-]{1,63}){0,8}(?:\.[a-z]{2,12}|\.\d{1,3}|:\d{2,5}))[/?,;])[^\s"<>]){1,2048}`;
/** Not an image's tag before its digest. */
const HOST = String.raw`@(?!sha\d{3}:)(?=[\w[$%/(])`;
const TOKEN = String.raw`[\w%+=~.-]`;
const isGenerated = (value: string) => randomnessOf(value) !== undefined || /^[\da-f]{20,}$/i.test(value);

export const addresses: Shape[] = [
  {
    kind: "password",
    keywords: ["://"],
    followedBy: String.raw`[^\s:/]{0,128}:${NO_PORT}(?:(?!://)[^\s"<>@]){1,2048}@`,
    pattern: `://${USER}{0,128}:${NO_PORT}(${PASSWORD})${HOST}`,
    accept: (password) => password !== "x-oauth-basic",
  },
  {
    // A token in the place of the user.
    kind: "token",
    keywords: ["://"],
    followedBy: String.raw`${TOKEN}{8,2048}(?::[^\s@/]{0,16})?@`,
    pattern: `://(${TOKEN}{8,2048})(?::(?:x-oauth-basic|x|X|api_token)?)?${HOST}`,
    accept: (user, before) =>
      before.endsWith("nats://") ||
      isGenerated(user) ||
      looksLikePassword(user) ||
      (user.length >= 24 && /\d.*\d.*\d/.test(user)),
  },
  {
    kind: "password",
    keywords: ["@tcp(", "@unix("],
    pattern: String.raw`@(?<=(?:^|[\s"'=(])[\w.-]{1,64}:(?!//)(${WORD}{1,128})@)(?:tcp|unix)\(`,
  },
  {
    // A login before a host, with no scheme.
    kind: "password",
    keywords: [],
    sign: /@(?!sha\d)(?=\w)(?<=\w:[^\s:/"']{6,128}@)/y,
    pattern: String.raw`@(?!sha\d)(?=[\w-]{1,63}[.:/]\w)(?<=(?:^|[\s"'=(])[\w.-]{1,64}:([^\s:/"'\\]{6,128})@)`,
    accept: (password) => looksLikePassword(password) || isGenerated(password),
  },
  {
    kind: "password",
    keywords: ["jdbc:oracle:", "sqlplus", "expdp", "impdp", "sqlldr", "rman "],
    pattern: String.raw`(?:jdbc:oracle:\w{1,8}:|(?:sqlplus|expdp|impdp|sqlldr|rman target)(?: -\w{1,8}){0,4} ["']?)[\w$#]{1,64}/(?:\\*"([^"\\\n]{1,128})|(${WORD}{1,128})@|(${WORD}{1,128}))`,
  },
  {
    kind: "password",
    keywords: [":5432:", ":6432:", ":*:"],
    // A line of `.pgpass`.
    pattern: String.raw`:(?:[56]432|\*):[\w*-]{1,64}:[\w*@.-]{1,64}:(${WORD}{4,256})`,
  },
  {
    kind: "signed URL",
    keywords: ["sig=", "signature=", "credential=", "verify=", "hmac=", "?key=", "&key=", "?code=", "&code="],
    followedBy: String.raw`[\w%+/=~.-]{16}`,
    pattern: String.raw`[?&](?:sig|(?:X-(?:Amz|Goog)-)?Signature|signature|X-Amz-Credential|verify|hmac|key|code)=([\w%+/=~.-]{16,})`,
  },
  {
    // Too long for an id, and not a digest: the address from which a cluster fetches its Rancher credentials, for one.
    kind: "token",
    keywords: [],
    sign: /\/(?![\da-f]{24})[a-z\d]{40}/y,
    pattern: String.raw`/(?![\da-f]{24})(?=[a-z\d]{40})(?<=https?://[^\s"']{1,200}/)([a-z\d]{40,256})`,
    accept: isGenerated,
  },
  {
    kind: "webhook URL",
    keywords: ["slack.com/"],
    pattern: String.raw`hooks\.slack\.com/(?:services|workflows|triggers)/([\w/]{16,})`,
  },
  {
    // Whoever has the address of a webhook or a heartbeat can use it.
    kind: "webhook URL",
    keywords: [
      "hook",
      "ping.",
      "/ping/",
      "/integration",
      "/push/",
      "heartbeat",
      "snitch",
      "nosnch",
      "/trigger",
      "/inputs/",
      "/receiver/",
    ],
    followedBy: String.raw`(?<=https?://[^\s"']{1,200})[^\s"']{0,200}?(?<=[/:])[\w@-]{16}`,
    pattern: String.raw`https?://(?=[^\s"'?]{0,200}?(?:[Hh]ook|[/-]ping[./]|/integrations?/|/push/|heartbeat|snitch|nosnch|/trigger|/inputs/|/receiver/))(?![^\s"']{0,200}?(?:/apis/|/api/v1/n|\.svc\b|/v2/\S{1,200}/(?:blobs|manifests)/|/(?:commit|blob|tree|pods)/))[\w.:-]{1,253}(?:/(?![\w@-]{16,}(?<![a-z]{12}))[\w.:-]{0,64}){0,8}[/:]([\w@-]{16}[\w@/=-]{0,400})`,
    accept: (path) => path.split(/[/@]/).some(isGenerated) && looksRandom(path),
  },
];
