// A brief for Jira: Atlassian Document Format for Cloud, and wiki markup for Data Center.
import type { Part, Span } from "./brief-parts.ts";

export interface AdfNode {
  type: string;
  version?: 1;
  text?: string;
  attrs?: Record<string, unknown>;
  marks?: { type: string; attrs?: Record<string, unknown> }[];
  content?: AdfNode[];
}

/** The most characters in a comment or a description. Cloud counts those of the document's JSON. */
export const JIRA_TEXT_LIMIT = 32_767;

/** The catalog's code spans, and the words that Jira would link: addresses and issue keys. */
const CODE = /`([^`]+)`|(?<!\S)(\S*(?::\/\/|[A-Z][A-Z\d_]-\d)\S*)/;

function withCodeSpans(spans: Span[]): Span[] {
  return spans.flatMap((span, index): Span[] => {
    const gap = index > 0 ? [{ text: " " }] : [];
    if (!("text" in span)) return [...gap, span];
    // Splitting gives the text between matches, then each of the two groups.
    const pieces = span.text.split(CODE).map((piece = "", at) => (at % 3 === 0 ? { text: piece } : { code: piece }));
    return [...gap, ...pieces];
  });
}

/** Drops parts until the body fits, but never the last one, which holds the link and marks the reply as ours. */
function fitted<Body>(parts: Part[], render: (parts: Part[]) => Body): Body {
  const body = render(parts);
  const isTooLong = JSON.stringify(body).length > JIRA_TEXT_LIMIT && parts.length > 2;
  if (!isTooLong) return body;
  // Quoted lines go first, since what follows them may be a warning to rotate a secret.
  const block = parts.findLastIndex((part) => "lines" in part);
  return fitted(parts.toSpliced(block > 0 ? block : 1, 1), render);
}

export function renderAdf(all: Part[]): AdfNode {
  // ADF allows no empty text node.
  const text = (value: string, ...marks: NonNullable<AdfNode["marks"]>): AdfNode[] =>
    value ? [{ type: "text", text: value, ...(marks.length > 0 && { marks }) }] : [];
  function inline(span: Span): AdfNode[] {
    if ("strong" in span) return text(span.strong, { type: "strong" });
    if ("code" in span) return text(span.code, { type: "code" });
    return "url" in span ? text(span.label, { type: "link", attrs: { href: span.url } }) : text(span.text);
  }
  const line = (spans: Span[]): AdfNode[] => withCodeSpans(spans).flatMap(inline);
  function block(part: Part): AdfNode {
    if (part.kind === "paragraph") return { type: "paragraph", content: line(part.spans) };
    if (part.kind === "title") return { type: "heading", attrs: { level: 3 }, content: line([{ text: part.text }]) };
    const language = part.kind === "log" ? "text" : "shell";
    return { type: "codeBlock", attrs: { language }, content: text(part.lines.join("\n")) };
  }
  return fitted(all, (parts): AdfNode => ({ type: "doc", version: 1, content: parts.map(block) }));
}

/** Markup, emoticons and links. A hyphen inside a word is none of them, unless the word is an issue key. */
const WIKI_ACTIVE = /[!#&()*+<>?@[\\\]^_{|}~]|:(?! |$)|(?<![a-z\d])-|-(?![a-z\d])|(?<=^\s*(?:h\d|bq))\./g;
/** `{{noformat}}` holds `{noformat}`, so a code span must not start like a macro. */
const MACRO_NAME = /^[a-z](?=[a-z]*(?::|$))/i;
/** What would end a block, or notify someone from inside one. */
const BLOCK_ACTIVE = /\{(?=noformat|code)|\[(?=[~@])/gi;

export function renderWiki(all: Part[]): string {
  // Entities, because a backslash cannot itself be escaped, and `\\` is a line break.
  const entity = (character: string): string => `&#${character.charCodeAt(0)};`;
  const plain = (text: string): string => text.replace(WIKI_ACTIVE, entity);
  function inline(span: Span): string {
    if ("strong" in span) return `*${plain(span.strong)}*`;
    if ("code" in span) return span.code.trim() && `{{${plain(span.code.trim()).replace(MACRO_NAME, entity)}}}`;
    if ("text" in span) return plain(span.text);
    const target = span.url.replace(/[[\]|{}\\!^]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    return `[${plain(span.label)}|${target}]`;
  }
  const line = (spans: Span[]): string => withCodeSpans(spans).map(inline).join("");
  function block(part: Part): string {
    if (part.kind === "title") return `h3. ${line([{ text: part.text }])}`;
    if (part.kind === "paragraph") return line(part.spans);
    const given = part.lines.join("\n");
    const safe = given.replace(BLOCK_ACTIVE, "$& ");
    // People paste commands, so one that would have to be altered is left to the full diagnosis.
    return part.kind === "command" && safe !== given ? "" : `{noformat}\n${safe}\n{noformat}`;
  }
  return fitted(all, (parts) => parts.map(block).filter(Boolean).join("\n\n"));
}
