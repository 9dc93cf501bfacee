// Tokens and keys that their own form gives away.
import type { Shape } from "./shape.ts";

const START = String.raw`(?:(?<![A-Za-z\d])|(?<=%[23][\dA-F]))`;
const decoded = (base64: string) => Buffer.from(base64.slice(0, 4096), "base64").toString("latin1");

/** A token that starts with one of the given literals, which are separated by spaces. */
function prefixed(kind: string, literals: string, rest: string, exact = false): Shape {
  const keywords = literals.split(" ");
  const prefix = `(?:${keywords.join("|").replace(/[.$]/g, "\\$&")})`;
  return { kind, keywords, followedBy: rest, pattern: `${prefix}(?<=${START}${prefix})${rest}`, exact };
}

export const tokens: Shape[] = [
  { ...prefixed("JWT", "eyJ", String.raw`[\w-]{10,}(?:\.[\w-]+){0,4}`), accept: (token) => token.includes(".") },
  {
    kind: "join token",
    keywords: [],
    sign: /\.(?=[a-z\d]{16})(?<=[a-z\d]{6}\.)(?![\da-f]{16}|[a-z]{16}(?<=[a-z]{6}\.[a-z]{16}))[a-z\d]{16}/y,
    pattern: String.raw`\.(?=[a-z\d]{16}(?![\w-]|\.\w))(?<=(?<![\w./-])(?=([a-z\d]{6}\.[a-z\d]{16}))[a-z\d]{6}\.)`,
    // The names of Events end in a dot and 16 hexadecimal digits.
    accept: (token) => /\d/.test(token) && !/\.[\da-f]{16}$/.test(token),
    exact: true,
  },
  {
    kind: "join token",
    keywords: ["K10"],
    followedBy: "[\\da-f]{64}",
    pattern: String.raw`K10[\da-f]{64}::(?:\w{1,16}:)?([\w.+/=-]+)(?![\w:])`,
  },
  prefixed("GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_", String.raw`[A-Za-z\d]{20,}`),
  prefixed("GitHub token", "github_pat_", String.raw`\w{20,}`),
  prefixed(
    "GitLab token",
    "glpat- glptt- gldt- glrt- glcbt- gloas- glagent- glsoat-",
    String.raw`[\w-]{20,}(?:\.[\w-]+){0,2}`,
  ),
  prefixed("Rootline key", "rl_ rld_", String.raw`[\w-]{32,}`),
  prefixed("Slack token", "xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-", String.raw`\d[A-Za-z\d-]{10,}`),
  prefixed("npm token", "npm_", String.raw`[A-Za-z\d]{36,}`),
  prefixed("cloud key", "AKIA ASIA", String.raw`[A-Z\d]{16}(?![A-Z\d])`, true),
  prefixed("cloud key", "AIza", String.raw`[\w-]{35}`, true),
  prefixed("cloud key", "ya29. GOCSPX- dop_v1_ doo_v1_ dor_v1_", String.raw`[\w-]{20,}(?:\.[\w-]+){0,4}`),
  { kind: "cloud key", keywords: ["7Q~", "8Q~"], pattern: String.raw`(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}` },
  prefixed(
    "key",
    "dckr_pat_ hvs. hvb. tskey- sk_live_ rk_live_ sk-proj- sk-ant- glsa_ pypi-AgE AGE-SECRET-KEY- sk_test_ whsec_ glc_ shpat_ sha256~ dp.st. NRAK- ATATT squ_ sqp_ pul-",
    String.raw`[\w-]{20,}`,
  ),
  {
    ...prefixed("private key", "LS0tLS1CRUdJTi", String.raw`[A-Za-z\d+/=]+`),
    accept: (pem) => decoded(pem).includes("PRIVATE KEY"),
  },
  prefixed("key", "SG.", String.raw`[\w-]{16,32}\.[\w-]{16,}`),
  prefixed("join token", "SWMTKN-1-", String.raw`[a-z\d-]{40,}`),
  prefixed("password", "$2a$ $2b$ $2y$", String.raw`\d\d\$[\w./]{20,}`),
  prefixed("password", "$apr1$ $argon2id$ $argon2i$ $6$ $5$ $y$", String.raw`[\w./=,$+]{6,}\$[\w./+]{16,}`),
  // A Ceph key starts with its type and its time of creation, and has one length.
  prefixed("key", "AQA AQB AQC AQD", String.raw`[A-Za-z\d+/]{35}==`, true),
  {
    kind: "token",
    keywords: [":AA"],
    followedBy: String.raw`(?<=\d{6}:AA)(?![\da-f]{30})[\w-]{30}`,
    // Telegram's, after the number of the bot.
    pattern: String.raw`:(?<=\d{6}:)(AA[\w-]{30,})`,
  },
];
