import type { Child, FC } from "hono/jsx";
import type { Diagnosis } from "../../src/core/diagnosis.ts";
import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import type { Seen } from "../../src/features/history/history.ts";
import type { FeedbackItem } from "../../src/features/inbox/feedback-queries.ts";
import type { Excerpts } from "../../src/features/viewer/excerpts.ts";
import { entriesOf, generalSteps, isWorthNaming, problemCounts } from "../../src/report/overview.ts";
import { counted, leadingNotice, strayErrorsTitle, verdictWords } from "../../src/report/wording.ts";
import { CollectCommands, Steps } from "../parts/advice.tsx";
import { Badge, Prose, Section } from "../parts/basics.tsx";
import { CauseBadge, CauseDetails, type CauseProps, CauseSummary, FoldedCauses } from "../parts/cause.tsx";
import { createLogView, EvidenceList } from "../parts/evidence.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { ProblemLines, Problems, Unexplained } from "../parts/problems.tsx";
import type { Reporting } from "../parts/report-it.tsx";
import { ResultAside } from "../parts/result-aside.tsx";
import { AddEvidence, isOutdated, RevisionList, RevisionNotice, type RevisionProps } from "../parts/revisions.tsx";
import { SeenList } from "../parts/seen.tsx";
import { Story, type StoryProps } from "../parts/story.tsx";
import { VERDICT_BADGES } from "../words.ts";

export interface ResultContext extends RevisionProps {
  story: StoryProps;
  /** Unset for those who may not know of other uploads. */
  seen?: Seen;
}

interface ResultProps {
  stored: StoredDiagnosis;
  excerpts: Excerpts;
  context: ResultContext;
  url: string;
  markdown: string;
  deleteToken?: string;
  /** What this visitor said of the answer. */
  feedback?: FeedbackItem;
  patternIds: Set<string>;
  reporting: Reporting;
}

const NEXT_TITLES = {
  diagnosed: "What to collect next",
  unexplained: "What to do next",
  "no-failure": "If something is still broken",
  "no-log": "What to send",
};

export function resultPage(props: ResultProps): Page {
  const { stored, excerpts, context, patternIds, deleteToken } = props;
  const { verdict, problems = [], causes, suspects, recovered, advisories } = stored.result;
  const isSeveral = problems.length > 1;
  const [cause] = causes;
  const others = isSeveral ? [] : causes.slice(1);
  const nextSteps = isSeveral ? generalSteps(stored.result) : stored.result.nextSteps;
  const title = isSeveral
    ? problemCounts(problems)
    : (cause?.title ?? problems[0]?.summary ?? verdictWords(stored.result).title);
  const view = createLogView(stored, excerpts);
  const shared = { view, patternIds };
  const charts = <Story stored={stored} view={view} {...context.story} />;
  const lesserFindings = (
    <>
      <FoldedCauses
        title="Recovered"
        about="These failed for a while, and then cleared."
        causes={recovered}
        {...shared}
      />
      <FoldedCauses
        title="Worth knowing"
        about={
          stored.result.problems
            ? "Known errors that are tied to nothing that fails."
            : "These last, but they broke nothing here."
        }
        causes={advisories}
        {...shared}
      />
    </>
  );
  const revisions = { stored, ...context };
  const notice = leadingNotice(stored.result);

  return page({ title }, (visitor) => (
    <div class="result">
      <article>
        <RevisionNotice {...revisions} />
        {notice && (
          <p class="notice warn">
            <Prose text={notice} />
          </p>
        )}
        {isSeveral ? (
          <Problems problems={problems} entries={entriesOf(stored.result)} charts={charts} {...shared} />
        ) : cause ? (
          <Explained result={stored.result} cause={cause} charts={charts} {...shared} />
        ) : (
          <WithoutCause result={stored.result} {...shared} />
        )}
        {verdict === "no-failure" && lesserFindings}
        {nextSteps.length > 0 && (
          <Section title={NEXT_TITLES[verdict]} id="next-steps">
            <Steps steps={nextSteps} />
          </Section>
        )}
        {visitor.may("amend") && !isOutdated(revisions) && <AddEvidence stored={stored} />}
        {!cause && !isSeveral && charts}
        <FoldedCauses
          id="other-causes"
          title="Other causes"
          about="These also show in the log, and rank lower."
          causes={others}
          {...shared}
        />
        {verdict !== "no-failure" && lesserFindings}
        {cause && !isSeveral && suspects.length > 0 && (
          <details class="section more">
            <summary>{`Other errors that nothing explains (${suspects.length})`}</summary>
            <EvidenceList evidence={suspects} view={view} />
          </details>
        )}
        {!cause && stored.result.nextSteps.length === 0 && (
          <Section title="Commands that collect logs">
            <CollectCommands />
          </Section>
        )}
        {!cause && (
          <p class="section">
            <a class="button" href="/">
              Diagnose another log
            </a>
          </p>
        )}
      </article>
      <ResultAside
        {...props}
        view={view}
        isOutdated={isOutdated(revisions)}
        deletion={{
          isAllowed: visitor.may("delete"),
          token: deleteToken,
          isSignedIn: visitor.caller?.via === "session",
        }}
      >
        {cause && context.seen && <SeenList seen={context.seen} cause={cause.id} where="before" />}
        <RevisionList {...revisions} />
      </ResultAside>
    </div>
  ));
}

const Explained: FC<CauseProps & { result: Diagnosis; charts: Child }> = ({ result, cause, charts, ...shared }) => {
  const { causes, nextSteps } = result;
  const problem = result.problems?.find(isWorthNaming);
  return (
    <>
      <header class="card answer bad">
        <CauseBadge cause={cause} />
        <h1>
          <Prose text={cause.title} />
        </h1>
        {problem && (
          <p>
            <strong>Failing:</strong>{" "}
            <a href={problem.evidence[0] && shared.view.linkTo(problem.evidence[0])}>{problem.summary}</a>
          </p>
        )}
        <CauseSummary cause={cause} view={shared.view} />
        {causes.length + nextSteps.length > 1 && (
          <p class="actions further">
            {causes.length > 1 && (
              <a href="#other-causes">{`${counted(causes.length - 1, "other cause")} in this log`}</a>
            )}
            {nextSteps.length > 0 && <a href="#next-steps">What to collect next</a>}
          </p>
        )}
      </header>
      <CauseDetails cause={cause} charts={charts} {...shared} />
    </>
  );
};

const WithoutCause: FC<Omit<CauseProps, "cause"> & { result: Diagnosis }> = ({ result, ...shared }) => {
  const { verdict, problems: [problem] = [], suspects } = result;
  const { title, skipped, text } = verdictWords(result);
  const { label, tone } = VERDICT_BADGES[verdict];
  const stray = strayErrorsTitle(result);
  return (
    <>
      <header class={`card answer ${tone}`}>
        <p class="eyebrow">
          <Badge tone={tone}>{label}</Badge>
        </p>
        <h1>{problem?.summary ?? title}</h1>
        {skipped && (
          <p class="notice warn">
            <Prose text={skipped} />
          </p>
        )}
        {problem ? <Unexplained problem={problem} {...shared} /> : <p class="explanation">{text}</p>}
      </header>
      {problem && <ProblemLines problem={problem} {...shared} />}
      {!problem && suspects.length > 0 && stray && (
        <details class="section more">
          <summary>{`${stray} (${suspects.length})`}</summary>
          <EvidenceList evidence={suspects} view={shared.view} context />
        </details>
      )}
      {!problem && suspects.length > 0 && !stray && (
        <Section title="Lines to look at first">
          <p class="muted">Errors that no pattern explains, likeliest first.</p>
          <EvidenceList evidence={suspects} view={shared.view} context />
        </Section>
      )}
    </>
  );
};
