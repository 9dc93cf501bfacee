import type { FC } from "hono/jsx";
import type { PatternListing } from "../../src/catalog/listing.ts";
import type { Preview, Report } from "../../src/features/team-patterns/report.ts";
import { diagnosisPath } from "../../src/report/links.ts";
import { printable } from "../../src/report/text.ts";
import { counted } from "../../src/report/wording.ts";
import { formatNumber, VERDICT_BADGES } from "../words.ts";
import { KnownIssues, Steps, Verify } from "./advice.tsx";
import { Badge, Prose } from "./basics.tsx";

export interface Checks {
  report: Report;
  /** The pattern as the catalog's pages would show it. Unset while the YAML does not parse. */
  reading?: PatternListing;
}

/** The editor's side panel. Its script fetches this again as the text changes. */
export const CheckReport: FC<Checks> = ({ report: { problems, lines, preview }, reading }) => (
  <>
    <p class={`notice ${problems.length > 0 ? "warn" : "good"}`} data-summary>
      {problems.length > 0
        ? `${counted(problems.length, "thing")} to do before it can be saved.`
        : "It passes lint and its examples, and can be saved."}
    </p>
    {problems.length > 0 && (
      <ul class="card rows problems">
        {problems.map(({ line, message }) => (
          <li>
            {line && (
              <button type="button" class="button small" data-line={line}>
                {`Line ${line}`}
              </button>
            )}
            <p>
              <Prose text={message} />
            </p>
          </li>
        ))}
      </ul>
    )}
    {preview && <Changes preview={preview} />}
    <Lines title="This group's lines" lines={lines.filter(({ inGroup }) => inGroup)} />
    <Lines title="Other lines in the inbox that it matches" lines={lines.filter(({ inGroup }) => !inGroup)} />
    {reading && <Reading {...reading} />}
  </>
);

const Reading: FC<PatternListing> = ({ title, explanation, fixes, verify, nextSteps, knownIssues }) => (
  <section class="reading">
    <h2>How it will read</h2>
    <p>
      <strong>
        <Prose text={title} />
      </strong>
    </p>
    <p>
      <Prose text={explanation} />
    </p>
    {fixes.length + nextSteps.length > 0 && <Steps steps={[...fixes, ...nextSteps]} />}
    {verify && <Verify step={verify} />}
    {knownIssues.length > 0 && <KnownIssues issues={knownIssues} />}
  </section>
);

const Lines: FC<{ title: string; lines: Report["lines"] }> = ({ title, lines }) =>
  lines.length === 0 ? null : (
    <section>
      <h2>{title}</h2>
      <ul class="card rows members tried">
        {lines.map(({ message, match }) => (
          <li>
            <p class="about">
              <Badge tone={match ? "good" : "plain"}>{match ? "Matches" : "No match"}</Badge>
              {Object.entries(match?.captures ?? {}).map(([name, value]) => (
                <span class="chip">{`${name} = ${printable(value)}`}</span>
              ))}
            </p>
            <samp>
              {printable(message.slice(0, match?.start))}
              {match && <mark>{printable(message.slice(match.start, match.end))}</mark>}
              {match && printable(message.slice(match.end))}
            </samp>
          </li>
        ))}
      </ul>
    </section>
  );

const Changes: FC<{ preview: Preview }> = ({ preview: { examined, total, changes, isSlow } }) => {
  const replaced = changes.filter(({ before, after }) => before.causeId && before.causeId !== after.causeId).length;
  const scope =
    examined < total ? `${formatNumber(examined)} of ${counted(total, "stored log")}` : counted(total, "stored log");
  return (
    <section id="changes">
      <h2>{`It would change ${counted(changes.length, "answer")}`}</h2>
      <p class="muted small-text">{`Tried on ${scope}. Nothing was stored.`}</p>
      {isSlow && <p class="notice bad">It used up its time on one log. Give its regexes more literal text.</p>}
      {replaced > 0 && <p class="notice warn">{`It would replace the cause of ${counted(replaced, "upload")}.`}</p>}
      {changes.length > 0 && (
        <ul class="card rows members">
          {changes.map(({ id, label, before, after }) => (
            <li>
              <a href={diagnosisPath(id)} target="_blank" rel="noreferrer">
                {label || "No file"}
              </a>
              <p class="small-text">
                {nameOf(before) === nameOf(after)
                  ? `${nameOf(before)}, with other details`
                  : `${nameOf(before)} → ${nameOf(after)}`}
              </p>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
};

function nameOf({ verdict, causeId }: Preview["changes"][number]["before"]): string {
  return causeId ?? VERDICT_BADGES[verdict].label;
}
