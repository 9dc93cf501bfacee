import type { Child, FC } from "hono/jsx";
import type { Evidence, Problem } from "../../src/core/diagnosis.ts";
import { type Entry, membersOf, problemCounts, relatedOf, restOf, rowOf, stateOf } from "../../src/report/overview.ts";
import { shortened } from "../../src/report/text.ts";
import { counted, NO_CAUSE } from "../../src/report/wording.ts";
import { shownLine } from "../words.ts";
import { Steps } from "./advice.tsx";
import { Badge, Prose, Section } from "./basics.tsx";
import { CauseBadge, CauseDetails, type CauseProps, CauseSummary, Chips, FoldedCauses } from "./cause.tsx";
import { EvidenceList, KeyLine } from "./evidence.tsx";

type Shared = Omit<CauseProps, "cause">;

/** There may be thousands, and rendering them all would hold up other requests. */
const SHOWN = { entries: 25, listed: 200, owners: 5, related: 50, evidence: 5, lastWordsLength: 200 };

/** Goes under the title of a problem that has no cause. */
export const Unexplained: FC<Shared & { problem: Problem }> = ({ problem, view }) => {
  const keyLine = problem.suspects[0] ?? problem.evidence[0];
  return (
    <>
      {keyLine && <KeyLine evidence={keyLine} view={view} />}
      <p class="explanation">{NO_CAUSE}</p>
      <Chips subjects={membersOf(problem)} when={problem.since && `Since ${problem.since}`} />
    </>
  );
};

/** `quoted` lines stand above it already, as the evidence of its cause. */
type LinesProps = Shared & { problem: Problem; nested?: boolean; quoted?: Evidence[] };

export const ProblemLines: FC<LinesProps> = ({ problem, view, nested, quoted = [] }) => {
  const isNew = ({ file, line }: Evidence) => !quoted.some((other) => other.file === file && other.line === line);
  const lists = [
    { title: "Last words", evidence: problem.causes.length === 0 ? problem.suspects : [] },
    {
      title: "What shows that it fails",
      evidence: problem.causes.length === 0 ? stateOf(problem) : problem.evidence.filter(isNew),
    },
  ];
  return (
    <>
      {lists
        .filter(({ evidence }) => evidence.length > 0)
        .map(({ title, evidence }) => (
          <Section title={title} nested={nested}>
            <EvidenceList evidence={evidence.slice(0, SHOWN.evidence)} view={view} context />
          </Section>
        ))}
    </>
  );
};

interface Props extends Shared {
  problems: Problem[];
  entries: Entry[];
  /** They show the first cause, so they go with the first problem that has one. */
  charts: Child;
}

/** An overview, and then each entry. */
export const Problems: FC<Props> = ({ problems, entries, charts, ...shared }) => {
  const shown = entries.slice(0, SHOWN.entries);
  const explained = shown.find(({ causes }) => causes.length > 0);
  const rest = restOf(entries, SHOWN.entries);
  const unlisted = restOf(entries, SHOWN.listed);
  return (
    <>
      <header class={`card answer ${explained ? "bad" : "warn"}`}>
        <h1>{problemCounts(problems)}</h1>
        <Overview entries={shown} />
        {rest && (
          <details class="more">
            <summary>{rest}</summary>
            <Overview entries={entries.slice(SHOWN.entries, SHOWN.listed)} />
            <p class="muted small-text">{`${unlisted ?? ""} The JSON has every problem, with its evidence.`.trim()}</p>
          </details>
        )}
      </header>
      {shown.map((entry) => (
        <Details entry={entry} charts={entry === explained && charts} {...shared} />
      ))}
      {!explained && charts}
    </>
  );
};

const Overview: FC<{ entries: Entry[] }> = ({ entries }) => (
  <ol class="overview" start={entries[0]?.number}>
    {entries.map((entry) => {
      const { number, summary, since, label, cause, lastWords, follows, related } = rowOf(entry, SHOWN.owners);
      const notes = [
        since && `Since ${since}`,
        follows && `Follows from number ${follows}`,
        ...related.map(({ label, owners }) => `${label}: ${owners}`),
      ].filter(Boolean);
      return (
        <li>
          <a href={number <= SHOWN.entries ? `#problem-${number}` : undefined}>{summary}</a>
          <p>
            <Badge tone={cause ? "bad" : "warn"}>{label}</Badge> {cause && <Prose text={cause} />}
            {lastWords && <samp>{shownLine(shortened(lastWords.trim(), SHOWN.lastWordsLength))}</samp>}
          </p>
          {notes.length > 0 && <p class="muted small-text">{notes.join(" · ")}</p>}
        </li>
      );
    })}
  </ol>
);

const Details: FC<Shared & { entry: Entry; charts: Child }> = ({ entry, charts, ...shared }) => {
  const { number, problem } = entry;
  const [cause, ...others] = entry.causes;
  return (
    <section class={`section card answer problem ${cause ? "bad" : "warn"}`} id={`problem-${number}`}>
      <h2>{`${number}. ${problem.summary}`}</h2>
      {cause ? (
        <>
          <CauseBadge cause={cause} />
          <h3>
            <Prose text={cause.title} />
          </h3>
          <CauseSummary cause={cause} view={shared.view} />
        </>
      ) : (
        <Unexplained problem={problem} {...shared} />
      )}
      <details class="more" open={number === 1}>
        <summary>{cause ? "The fix and the evidence" : "The lines, and what to do next"}</summary>
        {cause && <CauseDetails cause={cause} charts={charts} nested {...shared} />}
        <ProblemLines problem={problem} quoted={cause?.evidence} nested {...shared} />
        {problem.nextSteps.length > 0 && (
          <Section title="What to do next" nested>
            <Steps steps={problem.nextSteps} />
          </Section>
        )}
        <FoldedCauses
          title="Other causes"
          about="These are tied to it too, and rank lower."
          causes={others}
          nested
          {...shared}
        />
        {relatedOf(entry).map(({ label, problems }) => (
          <Section title={label} nested>
            <ul class="card rows">
              {problems.slice(0, SHOWN.related).map(({ summary, evidence: [seen] }) => (
                <li>
                  <a href={seen && shared.view.linkTo(seen)}>{summary}</a>
                </li>
              ))}
              {problems.length > SHOWN.related && (
                <li class="muted">{`And ${counted(problems.length - SHOWN.related, "more problem")}`}</li>
              )}
            </ul>
          </Section>
        ))}
      </details>
    </section>
  );
};
