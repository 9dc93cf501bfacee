import { signInPath } from "../../src/report/links.ts";
import { Prose } from "../parts/basics.tsx";
import { type Page, page } from "../parts/layout.tsx";

const TITLES: Record<number, string> = {
  401: "Sign in first",
  403: "Not allowed",
  429: "Too many requests",
  404: "Not found",
  413: "That is too large",
  422: "That file cannot be read",
};

/** `formPage` is set when a form was refused, and is where it came from. */
export function errorPage(problem: { status: number; title: string; detail: string }, formPage?: string): Page {
  const { status, title, detail } = problem;
  const heading = TITLES[status] ?? title;
  return page(
    { title: heading },
    <div class="card empty">
      <p class="muted small-text">{`Error ${status}`}</p>
      <h1>{heading}</h1>
      <p class="muted">
        <Prose text={detail} />
      </p>
      {formPage && <p class="muted">{howToRetry(status)}</p>}
      <p>
        {formPage && status === 401 ? (
          <a class="button primary" href={signInPath(formPage)} target="_blank" rel="noopener">
            Sign in in a new tab
          </a>
        ) : (
          <a class="button primary" href={formPage ?? "/"}>
            {formPage ? "Open the page afresh" : "Diagnose a log"}
          </a>
        )}
      </p>
    </div>,
  );
}

function howToRetry(status: number): string {
  if (status === 401) return "Once you are signed in, reload this page to send what you entered again.";
  if (status === 429 || status >= 500) return "Reload this page to send what you entered again.";
  return "Your browser's Back button leads to what you entered.";
}
