import type { Child, FC } from "hono/jsx";
import type { Verdict } from "../../src/core/diagnosis.ts";
import { type Tone, VERDICT_BADGES } from "../words.ts";

/** Text in which `backticks` mark code. Nothing else in it is markup. */
export const Prose: FC<{ text: string }> = ({ text }) => (
  <>{text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? <code>{piece}</code> : piece))}</>
);

export const Badge: FC<{ tone?: Tone; children: Child }> = ({ tone = "plain", children }) => (
  <span class={`badge ${tone}`}>{children}</span>
);

export const VerdictBadge: FC<{ verdict: Verdict }> = ({ verdict }) => (
  <Badge tone={VERDICT_BADGES[verdict].tone}>{VERDICT_BADGES[verdict].label}</Badge>
);

/** The button needs the page's script, which reveals it. */
export const Command: FC<{ text: string }> = ({ text }) => (
  <div class="command">
    <pre>
      <code>{text}</code>
    </pre>
    <button type="button" class="button small" data-copy={text} aria-label="Copy command" hidden>
      Copy
    </button>
  </div>
);

/** In UTC; the page's script turns it into the reader's time. */
export const Time: FC<{ date: Date }> = ({ date }) => (
  <time datetime={date.toISOString()}>{`${date.toISOString().slice(0, 16).replace("T", " ")} UTC`}</time>
);

type SectionProps = { title: string; id?: string; nested?: boolean; children: Child };

export const Section: FC<SectionProps> = ({ title, id, nested, children }) => (
  <section class="section" id={id}>
    {nested ? <h3>{title}</h3> : <h2>{title}</h2>}
    {children}
  </section>
);

export const PageHead: FC<{ title: string; children: Child }> = ({ title, children }) => (
  <header class="page-head">
    <h1>{title}</h1>
    <p class="lede">{children}</p>
  </header>
);

export const Back: FC<{ href: string; children: Child }> = ({ href, children }) => (
  <a class="back" href={href}>
    ← {children}
  </a>
);

export const Empty: FC<{ title: string; children: Child }> = ({ title, children }) => (
  <div class="card empty">
    <h2>{title}</h2>
    <p class="muted">{children}</p>
  </div>
);

/** A value that is not among the choices is added to them, so that the form never hides a filter that is on. */
export const Choice: FC<{ name: string; label: string; value?: string; choices: [value: string, text: string][] }> = ({
  name,
  label,
  value = "",
  choices,
}) => (
  <select name={name} aria-label={label}>
    {(choices.some(([each]) => each === value) ? choices : [...choices, [value, value]]).map(([each, text]) => (
      <option value={each} selected={each === value}>
        {text}
      </option>
    ))}
  </select>
);
