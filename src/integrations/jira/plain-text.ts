// Jira's rich text as the Markdown that intake reads: blocks are fenced, and everything else is plain lines.
import { z } from "zod";
import type { AdfNode } from "../../report/jira.ts";
import { fenced } from "../../report/markdown-escape.ts";

/** A description or a comment, as wiki markup or as an ADF document. */
export const richText = z
  .union([z.string().transform(fromWiki), z.looseObject({ type: z.literal("doc") }).transform(fromAdf)])
  .nullish()
  .transform((text) => text ?? "");

const DEEPEST_NODE = 50;
const INLINE_PARENTS = ["paragraph", "heading", "codeBlock", "taskItem", "decisionItem"];

function fromAdf(document: unknown): string {
  function textOf(node: AdfNode | null, depth: number): string {
    if (typeof node?.text === "string") return node.text;
    if (node?.type === "hardBreak") return "\n";
    if (!Array.isArray(node?.content)) {
      // A mention, an emoji, a link that became a card, or an attachment.
      const { text, shortName, url, alt } = node?.attrs ?? {};
      return String(text ?? shortName ?? url ?? alt ?? "");
    }
    if (depth > DEEPEST_NODE) return "";
    const children = node.content.map((child) => textOf(child, depth + 1));
    const text = children.join(INLINE_PARENTS.includes(node.type) ? "" : "\n");
    return node.type === "codeBlock" ? fenced(text) : text;
  }
  return textOf(document as AdfNode, 0);
}

function fromWiki(markup: string): string {
  const text = markup.replaceAll("\r\n", "\n");
  const pieces: string[] = [];
  const opening = /(?<!\\)\{(noformat|code)(?::[^{}\n]{0,200})?\}/g;
  let from = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const closing = `{${found[1]}}`;
    const closed = text.indexOf(closing, opening.lastIndex);
    const end = closed === -1 ? text.length : closed;
    const block = text.slice(opening.lastIndex, end).replace(/^\n|\n$/g, "");
    pieces.push(unescaped(text.slice(from, found.index)).replace(/\n$/, ""), fenced(block));
    from = end + closing.length + Number(text[end + closing.length] === "\n");
    opening.lastIndex = from;
  }
  return [...pieces, unescaped(text.slice(from))].filter(Boolean).join("\n");
}

/** The visual editor escapes the markup characters in what is pasted, and wraps addresses in brackets. */
function unescaped(text: string): string {
  return text
    .replace(/\{(?:quote|(?:color|panel)(?::[^{}\n]{0,200})?)\}/g, "")
    .replace(/(?<!\\)\[(https?:\/\/[^\s[\]|]{1,2000})(?:\|\1)?\]/g, "$1")
    .replace(/\{\{([^{}\n]{1,2000})\}\}/g, "$1")
    .replace(/\\([[\]{}*_+^~|!#?-])/g, "$1");
}
