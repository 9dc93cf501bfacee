import { html } from "hono/html";
import type { Child } from "hono/jsx";
import { Account, type Visitor } from "./account.tsx";

const SECTIONS = [
  ["/", "Diagnose", "browse"],
  ["/history", "History", "read"],
  ["/inbox", "Inbox", "read"],
  ["/patterns", "Patterns", "browse"],
  ["/docs/api", "API", "anyone"],
] as const;

interface PageOptions {
  title: string;
  section?: (typeof SECTIONS)[number][0] | "/sign-in";
  wide?: boolean;
}

export type Page = (visitor: Visitor) => ReturnType<typeof html>;

export function page({ title, section, wide }: PageOptions, content: Child | ((visitor: Visitor) => Child)): Page {
  return (visitor) =>
    html`<!doctype html>${(
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="color-scheme" content="light dark" />
          <title>{`${title.replaceAll("`", "")} · Rootline`}</title>
          <link rel="icon" href="/static/logo.svg" />
          <link rel="stylesheet" href="/static/style.css" />
          <script type="module" src="/static/page.js" />
        </head>
        <body class={wide ? "wide" : undefined}>
          <a class="skip" href="#main">
            Skip to content
          </a>
          <header class="masthead">
            <a class="brand" href="/">
              <img src="/static/logo.svg" alt="" width="26" height="26" />
              Rootline
            </a>
            <nav aria-label="Main">
              {SECTIONS.filter(([, , rule]) => visitor.may(rule)).map(([href, label]) => (
                <a href={href} aria-current={href === section ? "page" : undefined}>
                  {label}
                </a>
              ))}
            </nav>
            <Account visitor={visitor} isSigningIn={section === "/sign-in"} />
          </header>
          <main id="main">{typeof content === "function" ? content(visitor) : content}</main>
          <footer class="colophon">Logs are stored with their secrets masked, and diagnosed on this server.</footer>
          <div id="announcer" class="visually-hidden" role="status" />
        </body>
      </html>
    )}`;
}
