// Escapes text for Markdown by putting it in code spans. Backslashes would not stop GitHub or GitLab from making a
// mention, a reference or a link of it.
import { printable } from "./text.ts";

const WORD = /(?:`[^`]+`|\S)+/g;
/** Punctuation that may stay outside a word's code span. */
const PARTS = /^([("']{0,3})(.+?)([)"'.,:;?]{0,4})$/;
const ONE_SPAN = /^`([^`]+)`(['’]s|-?[a-z]{0,12})$/;
/** What would not stay plain text: markup, then host names, URLs and emoji, then issue keys and commit hashes. */
const ACTIVE = /[`*_~^[\]{}<>|\\@#&$%!]|\.[^\s\d.]{2}|\/\/|:\S|[Gg][Hh]-\d|[A-Z]-\d|\b[\da-f]{7,}\b/;
/** Lists, rules, headings' underlines and GitLab's quick actions. */
const STARTS_BLOCK = /^(?:[-+=/:]|\d+[.)])/;

/** One line of prose. The catalog's `code spans` stay, and any word that Markdown would act on becomes one. */
export function inline(text: string): string {
  const words = printable(text).match(WORD) ?? [];
  return words
    .map((word, index) => {
      const [, opening = "", core = word, closing = ""] = PARTS.exec(word) ?? [];
      const [, spanned, suffix] = ONE_SPAN.exec(core) ?? [];
      if (spanned) return opening + code(spanned) + suffix + closing;
      if (index === 0 && STARTS_BLOCK.test(word)) return code(word);
      return ACTIVE.test(core) ? opening + code(core) + closing : word;
    })
    .join(" ");
}

/** Parsers disagree about backticks inside a span, so they become apostrophes. A code block keeps them. */
export function code(text: string): string {
  const content = printable(text).replaceAll("`", "'") || " ";
  // Some parsers let a last backslash escape the closing backtick. Padding prevents that, and is not shown.
  return content.endsWith("\\") ? `\` ${content} \`` : `\`${content}\``;
}

export const codeBlock = (lines: string[], language: string): string =>
  fenced(lines.map(printable).join("\n"), language);

/** A fenced block that nothing in its text can close. */
export function fenced(text: string, language = ""): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** A link to a web address. Anything else, such as `javascript:`, is shown and not linked. */
export function link(label: string, url: string): string {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return `${label} (${code(url)})`;
  const target = new URL(url).href.replace(
    /[()`\\|<> ]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `[${label}](${target})`;
}
