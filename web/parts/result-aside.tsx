import type { Child, FC } from "hono/jsx";
import type { Fact, InputSummary } from "../../src/core/diagnosis.ts";
import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import type { FeedbackItem } from "../../src/features/inbox/feedback-queries.ts";
import { diagnosisPath, logPath, withQuery } from "../../src/report/links.ts";
import { counted, listOf } from "../../src/report/wording.ts";
import { SAMPLES } from "../samples.ts";
import { capitalize, formatNumber } from "../words.ts";
import { Time } from "./basics.tsx";
import { DeleteForm, type Deletion } from "./delete-form.tsx";
import type { LogView } from "./evidence.tsx";
import { FeedbackForm } from "./feedback.tsx";
import { ReportIt, type Reporting } from "./report-it.tsx";

const FILES_SHOWN = 8;
/** An archive may have 20,000 members, and rendering them all would hold up other requests. */
const FILES_LISTED = 500;
const VALUES_SHOWN = 4;
const FORMATS_SHOWN = 3;
const FACT_WORDS: Record<string, string> = {
  os: "OS",
  arch: "CPU",
  cpu: "CPU",
  cpus: "CPUs",
  cni: "CNI",
  vm: "VM",
  rke2: "RKE2",
};
/** Names that their makers write in lower case. */
const LOWER_CASE = /^(minikube|kind|k3s|k3d|k0s|kubectl|kubeadm|containerd|etcd)\b/;

interface Props {
  stored: StoredDiagnosis;
  view: LogView;
  url: string;
  markdown: string;
  feedback?: FeedbackItem;
  deletion: Deletion;
  /** The page shows an earlier revision. Feedback and filing apply to the newest, so they are left out. */
  isOutdated: boolean;
  children?: Child;
  reporting: Reporting;
}

export const ResultAside: FC<Props> = (props) => {
  const { stored, view, url, markdown, deletion, reporting, feedback, isOutdated, children } = props;
  const { id, result, secretsMasked } = stored;
  const shown = { revision: isOutdated ? stored.revision : undefined };
  const sample = stored.source === "sample" && SAMPLES.find(({ file }) => file === stored.label);
  return (
    <aside class="aside" aria-label="About this diagnosis">
      <div class="share">
        <button type="button" class="button primary" data-copy={url} hidden>
          Copy link
        </button>
        <button type="button" class="button" data-copy={markdown} hidden>
          Copy as Markdown
        </button>
        <noscript>
          <a class="button" href={withQuery(`${diagnosisPath(id)}/markdown`, shown)}>
            View as Markdown
          </a>
        </noscript>
      </div>
      {secretsMasked > 0 && (
        <p class="notice warn">
          <strong>{`${counted(secretsMasked, "secret")} masked.`}</strong> If you posted the original log anywhere else,
          rotate what it held.
        </p>
      )}
      {!isOutdated && <FeedbackForm stored={stored} given={feedback} />}
      {children}
      {result.facts.length > 0 && <Environment facts={result.facts} view={view} />}
      {result.inputs.length > 0 && <Files id={id} inputs={result.inputs} />}
      {!isOutdated && <ReportIt stored={stored} reporting={reporting} />}
      <section class="muted">
        <h2>Record</h2>
        <p>
          Stored <Time date={stored.createdAt} />
        </p>
        <p>
          Catalog <code>{result.catalogVersion}</code>
        </p>
        {stored.adminOnly && <p>Listed only to admins</p>}
        {sample && (
          <p>
            A sample, rebuilt from{" "}
            <a href={sample.source} rel="noreferrer">
              a public report
            </a>
          </p>
        )}
        <p>
          <a href={withQuery(`/api/v1/diagnoses/${id}`, shown)}>View as JSON</a>
        </p>
      </section>
      <DeleteForm id={id} deletion={deletion} />
    </aside>
  );
};

const Environment: FC<{ facts: Fact[]; view: LogView }> = ({ facts, view }) => {
  const byName = new Map<string, Map<string, Fact>>();
  for (const fact of facts.toSorted((a, b) => a.name.localeCompare(b.name))) {
    const values = byName.get(fact.name) ?? new Map<string, Fact>();
    if (!values.has(fact.value)) byName.set(fact.name, values.set(fact.value, fact));
  }
  return (
    <section>
      <h2>Environment</h2>
      <dl class="facts">
        {[...byName].map(([name, values]) => (
          <div>
            <dt>{factLabel(name)}</dt>
            <dd>
              {[...values.values()].slice(0, VALUES_SHOWN).map((fact) => (
                <a href={view.linkTo(fact)} title={`${fact.file}, line ${fact.line}`}>
                  {fact.value}
                </a>
              ))}
              {values.size > VALUES_SHOWN && <span class="muted">{`and ${values.size - VALUES_SHOWN} more`}</span>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
};

/** `host.arch` reads "Host CPU". */
function factLabel(name: string): string {
  const words = name.split(/[._]|(?=[A-Z])/).map((word) => word.toLowerCase());
  const label = words.map((word) => (Object.hasOwn(FACT_WORDS, word) ? FACT_WORDS[word] : word)).join(" ");
  return LOWER_CASE.test(label) ? label : capitalize(label);
}

const Files: FC<{ id: string; inputs: InputSummary[] }> = ({ id, inputs }) => {
  const items = inputs.slice(0, FILES_LISTED).map(({ file, formats, lines, skipped }, index) => (
    <li>
      {skipped ? <span>{file}</span> : <a href={logPath(id, index)}>{file}</a>}
      <span class="muted">
        {skipped
          ? `Not read: ${skipped}`
          : [counted(lines, "line"), listOf(formats, FORMATS_SHOWN)].filter(Boolean).join(" · ")}
      </span>
    </li>
  ));
  return (
    <section>
      <h2>{inputs.length > 1 ? "Files" : "File"}</h2>
      <ul class="files">{items.slice(0, FILES_SHOWN)}</ul>
      {items.length > FILES_SHOWN && (
        <details class="more">
          <summary>{`${formatNumber(inputs.length - FILES_SHOWN)} more`}</summary>
          <ul class="files">{items.slice(FILES_SHOWN)}</ul>
          {inputs.length > FILES_LISTED && (
            <p class="muted">{`These are the first ${FILES_LISTED}. The JSON lists them all.`}</p>
          )}
        </details>
      )}
    </section>
  );
};
