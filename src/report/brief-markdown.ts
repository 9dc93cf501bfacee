// A brief as Markdown, for GitHub and GitLab.
import { type Answer, briefOf } from "./brief.ts";
import { type Part, paragraph, type Span } from "./brief-parts.ts";
import { code, codeBlock, inline, link } from "./markdown-escape.ts";

export const renderGitHub = (parts: Part[]): string => render(parts, withoutBacklink);

/** GitLab runs a line that starts with a slash as a quick action, and older versions do so even in a code block. */
export const renderGitLab = (parts: Part[]): string => render(parts, (url) => url).replace(/^\//gm, " /");

/** `sameCause` holds keys such as `owner/name#12`, and `web` is the origin of their pages. */
export function renderGitHubReply(answer: Answer, web: string): string {
  const links = answer.sameCause.flatMap((key): Span[] => {
    const [repository, number] = key.split("#");
    return [{ text: "·" }, { label: `issue ${number}`, url: `${web}/${repository}/issues/${number}` }];
  });
  const extra = links.length > 0 ? [paragraph({ strong: "Same cause here:" }, ...links.slice(1))] : [];
  return renderGitHub(briefOf(answer, extra));
}

/** A link to an issue on github.com adds a "mentioned this" note to that issue, unless it goes through this host. */
export function withoutBacklink(url: string): string {
  return url.replace(
    /^https?:\/\/(?:www\.)?github\.com(?=\/[^/]+\/[^/]+\/(?:issues|pull|discussions|commit)\/)/i,
    "https://redirect.github.com",
  );
}

function render(parts: Part[], rewriteUrl: (url: string) => string): string {
  function span(one: Span): string {
    if ("strong" in one) return `**${inline(one.strong)}**`;
    if ("code" in one) return code(one.code);
    return "url" in one ? link(inline(one.label), rewriteUrl(one.url)) : inline(one.text);
  }

  function block(part: Part): string {
    if (part.kind === "title") return `### ${inline(part.text)}`;
    if (part.kind === "paragraph") return part.spans.map(span).join(" ");
    return codeBlock(part.lines, part.kind === "log" ? "text" : "sh");
  }

  return `${parts.map(block).join("\n\n")}\n`;
}
