import type { Child, FC } from "hono/jsx";
import type { Cause } from "../../src/core/diagnosis.ts";
import { patternPath } from "../../src/report/links.ts";
import { timeOf } from "../../src/report/wording.ts";
import { capitalize, formatNumber } from "../words.ts";
import { KnownIssues, Steps, Verify } from "./advice.tsx";
import { Badge, Prose, Section } from "./basics.tsx";
import { EvidenceList, KeyLine, type LogView } from "./evidence.tsx";
import { TeamNoteBox } from "./team-note.tsx";

export interface CauseProps {
  cause: Cause;
  view: LogView;
  /** The patterns that have a page. A stored cause may come from an error chain, or from an earlier catalog. */
  patternIds: Set<string>;
}

const SUBJECTS_SHOWN = 6;
const EVIDENCE_SHOWN = 3;
const CAUSES_SHOWN = 25;

const Confidence: FC<{ cause: Cause }> = ({ cause }) => (
  <span class={`confidence ${cause.confidence}`}>
    <span aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
    {`${capitalize(cause.confidence)} confidence`}
  </span>
);

export const CauseBadge: FC<{ cause: Cause }> = ({ cause }) => (
  <p class="eyebrow">
    <Badge tone="bad">{cause.confidence === "low" ? "Possible cause" : "Root cause"}</Badge>
    <Confidence cause={cause} />
  </p>
);

/** What stands beneath a cause's title. */
export const CauseSummary: FC<Pick<CauseProps, "cause" | "view">> = ({ cause, view }) => (
  <>
    <p class="explanation">
      <Prose text={cause.explanation} />
    </p>
    {cause.evidence[0] && <KeyLine evidence={cause.evidence[0]} view={view} />}
    <CauseChips cause={cause} />
    <TeamNoteBox team={cause.team} />
  </>
);

/** The affected objects, and the time. */
export const Chips: FC<{ subjects: string[]; when?: string }> = ({ subjects, when }) => {
  const more = subjects.length - SUBJECTS_SHOWN;
  if (subjects.length === 0 && !when) return null;
  return (
    <ul class="chips">
      {subjects.slice(0, SUBJECTS_SHOWN).map((subject) => (
        <li class="chip">{subject}</li>
      ))}
      {more > 0 && <li>{`and ${formatNumber(more)} more`}</li>}
      {when && <li>{when}</li>}
    </ul>
  );
};

const CauseChips: FC<{ cause: Cause }> = ({ cause }) => {
  const when = timeOf(cause);
  return <Chips subjects={cause.subjects} when={when && `Time in the log: ${when}`} />;
};

type DetailsProps = CauseProps & { nested?: boolean; charts?: Child };

export const CauseDetails: FC<DetailsProps> = ({ cause, view, patternIds, nested, charts }) => (
  <>
    {cause.fixes.length > 0 && (
      <Section title="How to fix it" nested={nested}>
        <Steps steps={cause.fixes} />
        {cause.verify && <Verify step={cause.verify} />}
      </Section>
    )}
    {cause.knownIssues.length > 0 && (
      <Section title={cause.knownIssues.length > 1 ? "Known issues" : "Known issue"} nested={nested}>
        <KnownIssues issues={cause.knownIssues} />
      </Section>
    )}
    {charts}
    <Section title="Evidence" nested={nested}>
      <EvidenceList evidence={cause.evidence.slice(0, EVIDENCE_SHOWN)} view={view} context />
      {cause.evidence.length > EVIDENCE_SHOWN && (
        <details class="more">
          <summary>{`More evidence (${cause.evidence.length - EVIDENCE_SHOWN})`}</summary>
          <EvidenceList evidence={cause.evidence.slice(EVIDENCE_SHOWN)} view={view} />
        </details>
      )}
    </Section>
    {cause.symptoms.length > 0 && (
      <Section title="Symptoms that follow from it" nested={nested}>
        <div class="card folds">
          {cause.symptoms.map(({ title, evidence }) => (
            <details>
              <summary>
                <span>
                  <Prose text={title} />
                </span>
              </summary>
              <div class="fold-body">
                <EvidenceList evidence={evidence} view={view} />
              </div>
            </details>
          ))}
        </div>
      </Section>
    )}
    {patternIds.has(cause.id) && (
      <p class="muted small-text matched">
        Found by the pattern <a href={patternPath(cause.id)}>{cause.id}</a>.
      </p>
    )}
  </>
);

/** Findings other than the first cause, each folded under its title. */
export const FoldedCauses: FC<
  Omit<CauseProps, "cause"> & { id?: string; title: string; about: string; causes: Cause[]; nested?: boolean }
> = ({ id, title, about, causes, nested, ...shared }) =>
  causes.length === 0 ? null : (
    <Section title={title} id={id} nested={nested}>
      <p class="muted">{about}</p>
      <div class="card folds">
        {causes.slice(0, CAUSES_SHOWN).map((cause) => (
          <details>
            <summary>
              <span>
                <Prose text={cause.title} />
              </span>
              <Confidence cause={cause} />
            </summary>
            <div class="fold-body">
              <p>
                <Prose text={cause.explanation} />
              </p>
              <CauseChips cause={cause} />
              <TeamNoteBox team={cause.team} />
              <CauseDetails cause={cause} nested {...shared} />
            </div>
          </details>
        ))}
      </div>
      {causes.length > CAUSES_SHOWN && (
        <p class="muted">{`And ${formatNumber(causes.length - CAUSES_SHOWN)} more. The JSON lists them all.`}</p>
      )}
    </Section>
  );
