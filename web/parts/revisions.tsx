import type { FC } from "hono/jsx";
import type { ResultSummary, RevisionSummary, StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import { diagnosisPath, withQuery } from "../../src/report/links.ts";
import { counted, VERDICTS } from "../../src/report/wording.ts";
import { countsOf } from "../words.ts";
import { Prose, Time } from "./basics.tsx";

export interface RevisionProps {
  /** Newest first. May be empty when there is only one. */
  revisions: RevisionSummary[];
  previous?: StoredDiagnosis;
}

type Props = RevisionProps & { stored: StoredDiagnosis };

const revisionPath = (id: string, revision: number) => withQuery(diagnosisPath(id), { revision });

export const isOutdated = ({ stored, revisions }: Props): boolean => (revisions[0]?.revision ?? 0) > stored.revision;

function titleOf(summary: ResultSummary): string {
  const { verdict, headline, problemCount } = summary;
  if (verdict !== "diagnosed" && !problemCount) return VERDICTS[verdict].title;
  return `${headline}${(problemCount ?? 0) > 1 ? ` (${countsOf(summary)})` : ""}`;
}

/** How this answer relates to the one before it, or that a newer one exists. */
export const RevisionNotice: FC<Props> = (props) => {
  const { stored, previous } = props;
  if (isOutdated(props)) {
    return (
      <p class="notice warn revision-notice">
        This is an earlier answer. <a href={diagnosisPath(stored.id)}>See the newest</a>
      </p>
    );
  }
  if (!previous) return null;
  const added = stored.result.inputs.length - previous.result.inputs.length;
  const [was, is] = [previous, stored].map(({ result }) => result.causes[0]?.confidence);
  const isSame = titleOf(previous) === titleOf(stored) && was === is;
  return (
    <p class="notice info revision-notice">
      {added > 0 ? `With ${counted(added, "more file")}` : "With a changed catalog"}
      {isSame ? ", the answer is the same as before: " : ", the answer changed. Before, it was: "}
      <a href={revisionPath(stored.id, previous.revision)}>
        <Prose text={titleOf(previous)} />
      </a>
      {was && ` (${was} confidence)`}
    </p>
  );
};

export const RevisionList: FC<Props> = ({ stored, revisions }) =>
  revisions.length < 2 ? null : (
    <section class="seen">
      <h2>Answers</h2>
      <ul>
        {revisions.map((each) => (
          <li>
            <a href={each.revision === stored.revision ? undefined : revisionPath(stored.id, each.revision)}>
              <Prose text={`${each.revision}. ${titleOf(each)}`} />
            </a>
            <Time date={each.createdAt} />
          </li>
        ))}
      </ul>
    </section>
  );

/** Open when the diagnosis itself asks for more. */
export const AddEvidence: FC<{ stored: StoredDiagnosis }> = ({ stored: { id, result } }) => (
  <details class="section more" id="add-evidence" open={result.nextSteps.length > 0 && result.verdict !== "no-failure"}>
    <summary>Add evidence to this diagnosis</summary>
    <form class="card entry" method="post" action={`${diagnosisPath(id)}/evidence`} enctype="multipart/form-data">
      <label>
        Paste a command's output
        <textarea name="text" rows={5} wrap="off" spellcheck={false} autocapitalize="off" />
      </label>
      <label>
        Or choose files
        <input type="file" name="files" multiple />
      </label>
      <div class="submit-row">
        <span class="muted small-text">It is masked, and read with the stored files. This answer is kept.</span>
        <button type="submit" class="button primary">
          Add and diagnose again
        </button>
      </div>
    </form>
  </details>
);
