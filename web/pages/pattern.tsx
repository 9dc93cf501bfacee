import type { PatternListing } from "../../src/catalog/listing.ts";
import type { TeamNote } from "../../src/core/diagnosis.ts";
import type { Seen } from "../../src/features/history/history.ts";
import type { FeedbackList } from "../../src/features/inbox/feedback-queries.ts";
import { areaPath } from "../../src/report/links.ts";
import { areaName } from "../areas.ts";
import { KnownIssues, Steps, Verify } from "../parts/advice.tsx";
import { Back, Badge, Prose, Section } from "../parts/basics.tsx";
import { PatternFeedback } from "../parts/feedback.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { SeenList } from "../parts/seen.tsx";
import { TeamNoteBox, TeamNoteForm } from "../parts/team-note.tsx";
import { capitalize } from "../words.ts";

interface PatternProps {
  pattern: PatternListing;
  team?: TeamNote;
  /** Unset for those who may not know of other uploads. */
  seen?: Seen;
  feedback?: FeedbackList;
}

export function patternPage({ pattern, team, seen, feedback }: PatternProps): Page {
  const { id, role, area, title, explanation, signatures, knownIssues, fixes, verify, nextSteps } = pattern;
  return page({ title, section: "/patterns" }, (visitor) => (
    <article class="narrow">
      <p>
        <Back href={areaPath(area)}>{areaName(area)}</Back>
      </p>
      <header class="card answer info">
        <p class="eyebrow">
          <Badge tone="info">{capitalize(role)}</Badge>
          <code class="muted">{id}</code>
        </p>
        <h1>
          <Prose text={title} />
        </h1>
        {explanation && (
          <p class="explanation">
            <Prose text={explanation} />
          </p>
        )}
        <TeamNoteBox team={team} />
      </header>
      {role === "cause" && visitor.may("admin") && <TeamNoteForm id={id} team={team} />}
      {fixes.length > 0 && (
        <Section title="How to fix it">
          <Steps steps={fixes} />
          {verify && <Verify step={verify} />}
        </Section>
      )}
      {nextSteps.length > 0 && (
        <Section title="What to collect next">
          <Steps steps={nextSteps} />
        </Section>
      )}
      {knownIssues.length > 0 && (
        <Section title="Known issues">
          <KnownIssues issues={knownIssues} />
        </Section>
      )}
      {signatures.length > 0 && (
        <Section title="What it looks for">
          <p class="muted">Regular expressions, tried on each line without its header, and ignoring case.</p>
          <ul class="card rows signatures">
            {signatures.map((signature) => (
              <li>
                <samp>{signature}</samp>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {seen && <SeenList seen={seen} cause={id} where="here" />}
      <PatternFeedback feedback={feedback} />
    </article>
  ));
}
