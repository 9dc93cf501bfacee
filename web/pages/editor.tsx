import type { Draft } from "../../src/features/team-patterns/team-patterns.ts";
import { groupPath } from "../../src/report/links.ts";
import { Back, PageHead } from "../parts/basics.tsx";
import { CheckReport, type Checks } from "../parts/check-report.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { type Refusal, SaveRefusal } from "../parts/save-refusal.tsx";

/** `version` is the one that the text started from, or 0 for a new pattern. */
export type Editing = Draft & { version: number };

export function editorPage(props: { editing: Editing; checks?: Checks; refusal?: Refusal }): Page {
  const { editing, checks, refusal } = props;
  const { yaml, id, group, version } = editing;
  const title = id ? `Edit ${id}` : "Write a pattern";
  return page(
    { title, section: "/inbox" },
    <>
      <p>
        <Back href={group ? groupPath(group) : "/team-patterns"}>{group ? "The group" : "Team patterns"}</Back>
      </p>
      <PageHead title={title}>
        Once it is saved, new uploads are checked against it, and the stored ones that it changes are diagnosed again.
      </PageHead>
      <div class="editor">
        <form id="editor" method="post" action="/editor">
          {Object.entries({ id, group, version })
            .map(([name, value]) => value && <input type="hidden" name={name} value={value} />)
            .filter(Boolean)}
          <label for="yaml" class="visually-hidden">
            The pattern, as YAML
          </label>
          <textarea id="yaml" name="yaml" rows={26} spellcheck={false} autocapitalize="off" autocomplete="off">
            {/* A browser drops the first line feed of a text area. */}
            {`\n${yaml}`}
          </textarea>
          <div class="actions">
            <noscript>
              <button type="submit" class="button" name="action" value="check">
                Check
              </button>
            </noscript>
            <button type="submit" class="button" name="action" value="preview">
              Preview what it changes
            </button>
            <button type="submit" class="button primary" name="action" value="save">
              Save
            </button>
            <span id="editor-status" class="muted small-text" />
          </div>
          <div class="failure">{refusal && <SaveRefusal {...refusal} />}</div>
          <details class="more small-text">
            <summary>How a pattern works</summary>
            <p>
              <code>match</code> lists regexes, in RE2's syntax and ignoring case. Each needs 7 literal characters in a
              row, and sees a line without its time and log header.
            </p>
            <p>
              A named group, such as <code>{"(?<shard>\\S+)"}</code>, fills <code>{"{shard}"}</code> in the title, the
              explanation and the commands.
            </p>
            <p>
              <code>knownIssues</code> may link to your own tracker or runbook. Each line of <code>examples.match</code>{" "}
              must give this cause first, and no line of <code>examples.miss</code> may give it.
            </p>
            <p>
              The package's <code>docs/patterns.md</code> lists every field.
            </p>
          </details>
        </form>
        <aside id="report" class="report" aria-label="Checks">
          {checks && <CheckReport {...checks} />}
        </aside>
      </div>
      <script type="module" src="/static/editor.js" />
    </>,
  );
}
