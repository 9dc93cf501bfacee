import type { FC } from "hono/jsx";
import { isFailing } from "../../src/core/problems.ts";
import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import { answerOf } from "../../src/features/inbox/feedback.ts";
import type { FeedbackItem, FeedbackList } from "../../src/features/inbox/feedback-queries.ts";
import { LONGEST_NOTE, OUTCOMES } from "../../src/report/feedback.ts";
import { diagnosisPath } from "../../src/report/links.ts";
import { counted } from "../../src/report/wording.ts";
import { formatNumber } from "../words.ts";
import { Badge, Section, Time } from "./basics.tsx";

const TONES = { fixed: "good", wrong: "bad" } as const;

/** `given` is what this visitor said before. */
export const FeedbackForm: FC<{ stored: StoredDiagnosis; given?: FeedbackItem }> = ({ stored, given }) => (
  <section id="feedback">
    <h2>Did this help?</h2>
    {given && <p class="notice good">{OUTCOMES[given.outcome].thanks}</p>}
    <form class="feedback" method="post" action={`${diagnosisPath(stored.id)}/feedback`}>
      <input type="hidden" name="answer" value={answerOf(stored)} />
      <textarea
        name="note"
        rows={2}
        maxlength={LONGEST_NOTE}
        aria-label="Note"
        placeholder="What did it turn out to be? (optional)"
      >
        {given?.note}
      </textarea>
      <div class="share">
        {Object.entries(OUTCOMES)
          // With no failure to look into, nothing could have been fixed.
          .filter(([outcome]) => outcome === "wrong" || isFailing(stored.result))
          .map(([outcome, { label }]) => (
            <button type="submit" class="button" name="outcome" value={outcome}>
              {label}
            </button>
          ))}
      </div>
    </form>
  </section>
);

const ROWS_SHOWN = 10;

export const FeedbackRows: FC<{ items: FeedbackItem[] }> = ({ items }) => {
  const moreNotes = items.slice(ROWS_SHOWN).filter(({ note }) => note);
  return (
    <>
      <Rows items={items.slice(0, ROWS_SHOWN)} />
      {moreNotes.length > 0 && (
        <details class="more">
          <summary>{counted(moreNotes.length, "more note")}</summary>
          <Rows items={moreNotes} />
        </details>
      )}
    </>
  );
};

const Rows: FC<{ items: FeedbackItem[] }> = ({ items }) => (
  <ul class="card rows members">
    {items.map(({ diagnosisId, outcome, note, source, createdAt }) => (
      <li>
        <p class="about">
          <Badge tone={TONES[outcome]}>{OUTCOMES[outcome].label}</Badge>
          <a class="small-text" href={diagnosisPath(diagnosisId)}>
            The diagnosis
          </a>
          <span class="muted small-text">{source}</span>
          <Time date={createdAt} />
        </p>
        {note && <p class="said">{note}</p>}
      </li>
    ))}
  </ul>
);

export const PatternFeedback: FC<{ feedback?: FeedbackList }> = ({ feedback }) =>
  feedback?.items.length ? (
    <Section title="Feedback">
      <p class="muted">
        {`Where it was the first cause, ${formatNumber(feedback.fixed)} said that it fixed the fault, and ${formatNumber(feedback.wrong)} that it was wrong.`}
      </p>
      <FeedbackRows items={feedback.items} />
    </Section>
  ) : null;
