// `{name}` and `{name|fallback}` in a pattern's text and commands.

const PLACEHOLDER = /\\\{|(?<![${%])\{([a-z]\w*(?:\.[a-z]\w*)*)(?:\|([^{}]*))?\}/g;
const NEEDS_NO_QUOTES = /^[\w@%+=:,./-]+$/;
/** After these, another shell reads the rest of the command again, and one layer of quotes would not hold. */
const SECOND_SHELL = /\b(ssh|eval|watch|powershell|pwsh)\b/i;
/** A value that begins with a hyphen would be taken for an option, except as what grep or sed searches for. */
const BEFORE_A_PATTERN = /\b(?:grep(?: -\w+)* -e |sed(?: -[\w.]+)* 's#)$/;

/** A word in capitals is for the reader to fill in. Before `=` it is a variable's name, except for the five listed. */
const CAPITALS = /(?<![\w$%])(?:[A-Z][A-Z_\d]{2,}(?![\w=])|(?:KEY|CONTAINER|NAME|LABEL|IMAGE_NAME)(?==))/g;
/** Where capitals are part of the command itself: a search, a template, a column heading, a variable or a query. */
const LITERAL_CAPITALS = new RegExp(
  [
    String.raw`(?:grep|awk|sed| -g| -name)(?: -\w+| \d+)* (?:'[^']*'|"[^"]*"|\^\w+)`,
    String.raw`\b(?:SELECT|SHOW|PRAGMA|TABLE) [^'"]*|GRANT ALL ON SCHEMA|\bdig (?:\+\w+ )?(?:CAA|SOA|TXT)\b|\b(?:KUBE|UTF)-\w+`,
    String.raw`\b(?:AWS|DISM|DNS|DOCKER|EPHEMERAL|HTTPS?|ISSUED|LISTEN|TRUE|WMIC|(?:EC2|FARGATE)_LINUX)\b`,
    String.raw`\b(?:CONFIG_SECCOMP|CFS_BANDWIDTH|LC_UUID)\b`,
    String.raw`\{\{.*?\}\}|\$\{\w+|\$env:\w+|custom-columns=\S+|\b(?:lsblk|findmnt)\b[^;|&]* -\w?o \S+`,
    String.raw`\b(?:setx|unset|getconf|printenv|env -u)(?: [A-Z_]+\b(?![=:]))+`,
  ].join("|"),
  "g",
);

export type Lookup = (name: string) => string | undefined;

export function placeholdersIn(template: string): { name: string; fallback?: string }[] {
  return [...template.matchAll(PLACEHOLDER)].flatMap(([, name, fallback]) => (name ? [{ name, fallback }] : []));
}

/** @example fillText("Image {image|it} is gone", () => undefined) // "Image it is gone" */
export function fillText(template: string, lookup: Lookup): string {
  const filled = template.replace(PLACEHOLDER, (_, name?: string, fallback?: string) =>
    name ? (lookup(name) ?? fallback ?? `<${name}>`) : "{",
  );
  return filled.replace(/ {2,}/g, " ").trim();
}

export function fillCommand(template: string, lookup: Lookup): string {
  return replaceIn(template, lookup, (word) => word);
}

/** @example gapsIn("kubectl logs {pod|POD} -c CONTAINER", () => "web-0") // ["CONTAINER"] */
export function gapsIn(template: string, lookup: Lookup): string[] {
  const written = replaceIn(template, lookup, () => "x").replace(LITERAL_CAPITALS, " ");
  return [...new Set(written.match(CAPITALS))];
}

function replaceIn(template: string, lookup: Lookup, show: (word: string) => string): string {
  return template.replace(PLACEHOLDER, (_, name: string | undefined, fallback: string | undefined, at: number) => {
    if (!name) return "{";
    const word = shellWord(lookup(name), template.slice(0, at));
    return word === undefined ? (fallback ?? name.toUpperCase().replaceAll(".", "_")) : show(word);
  });
}

/** Values come from the log and people paste the command, so a value is quoted, or left out where quotes cannot hold it. */
function shellWord(value: string | undefined, before: string): string | undefined {
  if (value === undefined || /\p{C}/u.test(value)) return undefined;
  if (value.startsWith("-") && !BEFORE_A_PATTERN.test(before)) return undefined;
  if (NEEDS_NO_QUOTES.test(value)) return value;
  if (/['"`]|<</.test(before) || SECOND_SHELL.test(before)) return undefined;
  // PowerShell and fish read quotes and backslashes inside single quotes differently from sh.
  return /['\u2018-\u201b]|\\$|\\\\/.test(value) ? undefined : `'${value}'`;
}
