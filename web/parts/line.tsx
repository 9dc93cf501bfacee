import type { Child, FC } from "hono/jsx";
import { formatNumber } from "../words.ts";

export interface LineProps {
  number: number;
  text: Child;
  href: string | undefined;
  id?: string;
  /** It is evidence. */
  hit?: boolean;
  cut?: boolean;
  count?: number;
  classes?: (string | false | undefined)[];
  /** Notes that follow the text. */
  children?: Child;
}

/** A numbered log line, in an excerpt or on the log page. */
export const Line: FC<LineProps> = ({ number, text, href, id, hit, cut, count = 1, classes = [], children }) => (
  <div class={["line", hit && "hit", ...classes].filter(Boolean).join(" ")} id={id}>
    {/* Only evidence is a tab stop: a log page would otherwise have five hundred. */}
    <a class="number" href={href} tabindex={hit ? undefined : -1}>
      {number}
    </a>
    <code>
      {hit ? <mark>{text}</mark> : text}
      {cut && <span class="note">… line continues</span>}
      {count > 1 && <span class="note">{`${formatNumber(count)} times`}</span>}
      {children}
    </code>
  </div>
);
