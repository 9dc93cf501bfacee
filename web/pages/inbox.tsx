import type { FC } from "hono/jsx";
import type { FeedbackItem } from "../../src/features/inbox/feedback-queries.ts";
import type { Group, InboxPage } from "../../src/features/inbox/inbox.ts";
import { BLANK } from "../../src/features/inbox/template.ts";
import { diagnosisPath, editorPath, groupPath } from "../../src/report/links.ts";
import { counted } from "../../src/report/wording.ts";
import { Back, Badge, Empty, PageHead, Section, Time } from "../parts/basics.tsx";
import { FeedbackRows } from "../parts/feedback.tsx";
import { InboxTabs } from "../parts/inbox-tabs.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { formatNumber, shownLine } from "../words.ts";

export function inboxPage({ items, nextOffset, complete }: InboxPage): Page {
  return page(
    { title: "Inbox", section: "/inbox" },
    <>
      <PageHead title="Inbox">
        Failures that no pattern explains, and answers that someone called wrong. Those with the same error are one
        group, and the most frequent come first.
      </PageHead>
      <InboxTabs current="/inbox" />
      {!complete && (
        <p class="notice info page-notice">Older uploads are still being grouped. Reload to include more.</p>
      )}
      {items.length > 0 ? (
        <ul class="card rows groups">
          {items.map((group) => (
            <li>
              <p class="tally">
                <strong>{formatNumber(group.count)}</strong> {group.count === 1 ? "upload" : "uploads"}
              </p>
              <div>
                <a class="row-link" href={groupPath(group.id)}>
                  <Template text={group.template} />
                </a>
                <p class="muted small-text about">
                  {group.wrong > 0 && <Badge tone="bad">{`${formatNumber(group.wrong)} called wrong`}</Badge>}
                  <span>
                    Last seen <Time date={group.lastSeen} />
                  </span>
                  {group.uploads.map(({ id, label }) => (
                    <a href={diagnosisPath(id)}>{label || "No file"}</a>
                  ))}
                </p>
              </div>
            </li>
          ))}
        </ul>
      ) : (
        <Empty title="Nothing is unexplained">
          An upload lands here when one of its problems has no known cause, or when someone calls its answer wrong.
        </Empty>
      )}
      {nextOffset !== null && (
        <p class="section">
          <a class="button" rel="next" href={`/inbox?offset=${nextOffset}`}>
            Less frequent
          </a>
        </p>
      )}
    </>,
  );
}

export function groupPage(group: Group, feedback: FeedbackItem[]): Page {
  const { id, count, uploads } = group;
  return page({ title: `${counted(count, "upload")} in the inbox`, section: "/inbox" }, (visitor) => (
    <article class="narrow">
      <p>
        <Back href="/inbox">Inbox</Back>
      </p>
      <header class="card answer warn">
        <h1>{`${counted(count, "upload")} ${group.template ? "with this error" : "with no error line"}`}</h1>
        {group.template && (
          <p>
            <Template text={group.template} />
          </p>
        )}
        <p class="muted small-text">
          First seen <Time date={group.firstSeen} />, last seen <Time date={group.lastSeen} />
        </p>
        {visitor.may("admin") ? (
          <form class="actions" method="post" action={`${groupPath(id)}/dismiss`}>
            <a class="button primary" href={editorPath({ group: id })}>
              Write a pattern
            </a>
            <button type="submit" class="button">
              Dismiss until it comes again
            </button>
          </form>
        ) : (
          <p class="muted small-text">An admin can write a pattern for it.</p>
        )}
      </header>
      {feedback.length > 0 && (
        <Section title="What people said">
          <FeedbackRows items={feedback} />
        </Section>
      )}
      <Section title={count > uploads.length ? `The newest ${uploads.length} uploads` : "Uploads"}>
        <ul class="card rows members">
          {uploads.map((upload) => (
            <li>
              <p class="about">
                <a class="row-link" href={diagnosisPath(upload.id)}>
                  {upload.label || "No file"}
                </a>
                {upload.isWrong && <Badge tone="bad">Called wrong</Badge>}
                {upload.causeId && <code class="muted">{upload.causeId}</code>}
                <Time date={upload.createdAt} />
              </p>
              <samp class="muted">{shownLine(upload.line)}</samp>
            </li>
          ))}
        </ul>
      </Section>
    </article>
  ));
}

const Template: FC<{ text: string }> = ({ text }) =>
  text ? (
    <samp>
      {shownLine(text)
        .split(BLANK)
        .flatMap((piece, index) => (index === 0 ? [piece] : [<span class="blank">…</span>, piece]))}
    </samp>
  ) : (
    <span>No error line</span>
  );
