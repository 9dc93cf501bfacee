// Commands that take a password by a one-letter flag or by position, where no name gives it away.
import type { Shape } from "./shape.ts";
import { ARGUMENT, ARGUMENT_GAP, gapWith, isProse, looksLikePassword, looksRandom, Q } from "./values.ts";

const GAP = `${ARGUMENT_GAP}${Q}`;
const OTHER = String.raw`(?:[^\s|;&"',\\]|,(?![ "'\\])){1,200}`;
/**
 * A gap that takes a list's dash and an audit record's `a1=` wherever it can. To try them as arguments too would double
 * the work at each one.
 */
const WHOLE_GAP = String.raw`${gapWith(String.raw`(?:- |(?!- (?!\s|\\\r?\n)))`)}(?!(?<=[^\\]" )a\d{1,2}=${Q}${OTHER})${Q}`;
const FLAGS = `(?:${GAP}-${OTHER}){0,8}`;
const SECRET = `(?!-)${ARGUMENT}`;
const accept = (secret: string) => !isProse(secret) && !secret.endsWith(":");

/** The programs are separated by `|`. What follows them may come after other arguments. */
function command(programs: string, rest: string, sign: string): Shape {
  const keywords = programs.split("|");
  return {
    kind: "password",
    keywords,
    followedBy: `(?:(?!${programs}).){0,800}?(?:${sign})`,
    pattern: String.raw`(?<![\w-])(?:${programs})(?:\.\w{2,3})?(?:${WHOLE_GAP}(?!(?:${programs}) -)${OTHER}){0,24}?${rest}`,
    accept,
  };
}

const withFlag = (programs: string, flag: string): Shape =>
  command(programs, `${GAP}${flag}(?:=|${ARGUMENT_GAP}|(?<=[\\s"']-\\w))${SECRET}`, String.raw`[\s"']${flag}`);

/** The secret comes after a subcommand and so many more arguments. */
const byPosition = (programs: string, subcommand: string, skipped: number): Shape =>
  command(
    programs,
    `${GAP}(?:${subcommand})${FLAGS}(?:${GAP}(?!-)${OTHER}){${skipped}}${ARGUMENT_GAP}${SECRET}`,
    subcommand.replace(/\\s.*/, ""),
  );

const REDIS_CLIENTS = "redis-cli|redis6-cli|valkey-cli|keydb-cli";
/** `[HELLO 3] AUTH [user] password`. A second word is taken for the password only when the command ends with it. */
const REDIS_AUTH = String.raw`(?:(?:HELLO|hello)${Q} ${Q}\d${Q} ${Q})?(?:AUTH|[Aa]uth)${Q},? (?:${Q}[\w.-]{1,64}${Q},? (?=\\*["']|(?!OK\b)[^\s|;&>#]\S{0,256}(?:\r?\n|$| [|;&>#]| SETNAME)))?${ARGUMENT}`;

const CONFIG_MAP = /create\W{1,16}(?:configmap|cm)\b(?![\s\S]*create\W{1,16}secret)/;

export const commands: Shape[] = [
  {
    ...withFlag("login", "-p"),
    followedBy: String.raw`[\s"'\\](?:.{0,400}?[\s"'])?-p`,
    accept: (secret, before) =>
      accept(secret) &&
      /(?:docker|podman|nerdctl|az|oc|cf|registry|skopeo|buildah|oras|crane|fly)\W{1,16}login/.test(before),
  },
  withFlag(
    "sshpass|mongosh|mongo|mongodump|mongorestore|cqlsh|cypher-shell|rabbitmqadmin|couchbase-cli|amqp-publish",
    "-p",
  ),
  withFlag("sqlcmd|ipmitool|unzip|mosquitto_pub|mosquitto_sub|bcp", "-P"),
  withFlag(`${REDIS_CLIENTS}|redis-benchmark`, "(?:-a|--pass)"),
  command(REDIS_CLIENTS, `${GAP}${REDIS_AUTH}`, "auth"),
  {
    // At the client's prompt, and as `MONITOR` prints it.
    kind: "password",
    keywords: ["auth"],
    followedBy: String.raw`(?<=(?:> |\] ?|hello\W{1,8}\d\W{1,8})[\\"]{0,64}auth)[\\" ]`,
    pattern: String.raw`(?:(?::\d{2,5}|\.sock|redis|valkey|not connected)(?:\[\d{1,2}\](?:> )?|> )|:\d{2,5}\] (?=\\*"))${Q}${REDIS_AUTH}`,
  },
  withFlag("ldapsearch|ldapadd|ldapmodify|ldapdelete|ldapwhoami|ldappasswd", "-w"),
  withFlag("snmpwalk|snmpget|snmpbulkwalk", "-[cAX]"),
  // With a space after `-p`, these ask for the password, and the next argument is the database.
  command(
    "mysql|mysqldump|mysqladmin|mysqlsh|mariadb|mariadb-dump|mariadb-admin|7za|7z x|7z a",
    `${GAP}-p(?![,\\s]|${Q},)${ARGUMENT}`,
    " -p|[\"']-p",
  ),
  command("openssl", `${GAP}(?:-k${ARGUMENT_GAP}|pass:)${SECRET}`, "-k |pass:"),
  command(
    "smbclient|rpcclient|net ads|net rpc",
    String.raw`${GAP}(?:-U|--user)[ =]?${Q}[\w.@\\/-]{1,64}%${ARGUMENT}`,
    "%",
  ),
  command("net use", String.raw` [^\n]{0,200}/user:\S{1,128} (?!/)${SECRET}`, "/user:"),
  byPosition("rabbitmqctl", "add_user|change_password|authenticate_user", 1),
  byPosition("mc alias|mcli alias", "set", 3),
  byPosition("mc config", "add", 3),
  byPosition("mc admin", "add", 2),
  byPosition("grafana", "reset-admin-password", 0),
  { ...byPosition("vault|bao", "login|unseal", 0), accept: looksLikePassword },
  command("htpasswd", `${GAP}-(?=\\w*n)\\w*b\\w*${FLAGS}${GAP}(?!-)${OTHER}${ARGUMENT_GAP}${SECRET}`, " -"),
  command("htpasswd", `${GAP}-(?!\\w*n)\\w*b\\w*${FLAGS}(?:${GAP}(?!-)${OTHER}){2}${ARGUMENT_GAP}${SECRET}`, " -"),
  {
    // Of any other program, when the value itself leaves no doubt.
    kind: "password",
    keywords: [],
    sign: /-[pPwWaks](?<=[\s"']-.)[\s"'\\,-]{1,90}[^\s"'/]{0,40}?(?:[A-Z][^\s"']{0,8}\d|\d[^\s"']{0,8}[A-Z]|[!#$%^&*?~])/y,
    pattern: String.raw`-[pPwWaks](?<=[\s"']-.)${ARGUMENT_GAP}${SECRET}`,
    accept: looksLikePassword,
  },
  {
    kind: "password",
    keywords: ["-u ", "-u=", '-u"', "-u\\", "-user", "creds", "-auth", "stats auth"],
    followedBy: String.raw`(?<=[\s"']-[a-z-]{1,12}.?|stats auth)[\s"'\\,=-]{0,90}[\w.@\\-]{1,64}:\S`,
    pattern: String.raw`(?:(?:-u|-U|--(?:proxy-)?user|--(?:src-|dest-)?creds|--(?:basic-|http-)?auth)(?<=[\s"']-[a-zU-]{1,12})|stats auth)(?:=|${ARGUMENT_GAP})${Q}(?!system:)[\w.@\\-]{1,64}:(?!\d{1,6}\b|//|(?:root|nogroup|docker)\b)([^\s"'\\]{1,4096})`,
  },
  {
    kind: "password",
    keywords: ["password-stdin", "chpasswd", "--stdin", "sudo -S", "kinit", "--with-token", "base64"],
    followedBy: String.raw`(?<=\|[^|]{0,220})`,
    pattern: String.raw`(?:echo|printf)(?: -[ne]| '%s')? (?=[^\n|]{1,4096}\| ?(?:[^\n|]{0,200}(?:--password-stdin|chpasswd|passwd --stdin|--with-token)|sudo -S|kinit|base64\b))(?:${Q}[\w.-]{1,64}:(?=[^\n|]{1,256}\|[^\n|]{0,16}chpasswd))?${ARGUMENT}`,
  },
  {
    kind: "password",
    keywords: ["SecureString"],
    pattern: `ConvertTo-SecureString(?: -(?:String|AsPlainText|Force)){0,3} ${SECRET}`,
  },
  {
    // What a command that reads a secret has printed.
    kind: "Secret data",
    keywords: ["get secret", "base64 -d", "base64 --decode", "cat ", "echo $", "printenv ", "create token"],
    followedBy: String.raw`(?:(?<!cat |echo \$|printenv )|\S{0,200}?(?:token|pass|secret|key))`,
    pattern: String.raw`(?:get secrets? (?:(?!get secret)[^\n]){0,300}?(?:jsonpath|template)|base64 (?:-[dD]|--decode)|create token|(?:cat |echo \$|printenv )\S{0,200}(?:[Tt]oken|[Pp]assword|secret|key|TOKEN|PASS|SECRET|KEY)(?!\S{0,40}\.pub))[^\n]{0,200}\n([^\s"'\\]{6,4096})(?=[\r\n"]|$)`,
    accept: (output) =>
      looksRandom(output) && !output.startsWith("-----") && !/^[\w.-]+[:=]./.test(output.replace(/=+$/, "")),
  },
  {
    kind: "Secret data",
    keywords: ["from-literal"],
    pattern: String.raw`--from-literal(?:=|${ARGUMENT_GAP})(?:'[\w.-]{1,253}=([^'\n]{1,4096})|\\{0,63}"[\w.-]{1,253}=([^"\\\n]{1,4096})|[\w.-]{1,253}=${ARGUMENT})`,
    accept: (_, before) => !CONFIG_MAP.test(before),
  },
];
