import type { FC } from "hono/jsx";
import type { TeamPattern } from "../../src/features/team-patterns/team-patterns.ts";
import { editorPath, patternPath } from "../../src/report/links.ts";
import { Badge, Empty, PageHead, Prose, Time } from "../parts/basics.tsx";
import { InboxTabs } from "../parts/inbox-tabs.tsx";
import { type Page, page } from "../parts/layout.tsx";

/** `saved` is the id of the pattern that the editor has just stored. */
export function teamPatternsPage({ patterns, saved }: { patterns: TeamPattern[]; saved?: string }): Page {
  const justSaved = patterns.find(({ id }) => id === saved);
  return page({ title: "Team patterns", section: "/inbox" }, (visitor) => (
    <>
      <PageHead title="Team patterns">
        The patterns that were written on this server. They are used beside the built-in ones.
      </PageHead>
      <InboxTabs current="/team-patterns" />
      {justSaved && (
        <p class="notice good page-notice" role="status">
          {`Saved ${justSaved.id}. ${justSaved.enabled ? "The uploads that it changes are being diagnosed again." : "It is still switched off."}`}
        </p>
      )}
      {patterns.length > 0 ? (
        <ul class="card rows members">
          {patterns.map((pattern) => (
            <Row pattern={pattern} mayChange={visitor.may("admin")} />
          ))}
        </ul>
      ) : (
        <Empty title="The team has no patterns yet">
          Open a group in the <a href="/inbox">inbox</a>, and its pattern is drafted for you.
        </Empty>
      )}
      {visitor.may("admin") && (
        <p class="section">
          <a class="button" href={editorPath({})}>
            Write one from scratch
          </a>
        </p>
      )}
    </>
  ));
}

const Row: FC<{ pattern: TeamPattern; mayChange: boolean }> = ({ pattern, mayChange }) => {
  const { id, title, enabled, problem, slowAt, updatedAt, updatedBy } = pattern;
  const isInUse = enabled && !problem;
  return (
    <li>
      <p class="about">
        <Badge tone={isInUse ? "good" : problem ? "bad" : "plain"}>
          {isInUse ? "On" : problem ? "Not in use" : "Off"}
        </Badge>
        <strong>
          {isInUse ? (
            <a href={patternPath(id)}>
              <Prose text={title} />
            </a>
          ) : (
            <Prose text={title} />
          )}
        </strong>
      </p>
      <p class="muted small-text">
        <samp>{id}</samp>, changed <Time date={updatedAt} />
        {updatedBy && ` by ${updatedBy}`}
      </p>
      {problem && (
        <p class="notice bad">
          <Prose text={problem} />
        </p>
      )}
      {slowAt && (
        <p class="notice warn">
          It used up its time on an upload, and was left out of the rest of it: <Time date={slowAt} />. Give its regexes
          more literal text.
        </p>
      )}
      <form class="actions" method="post" action={`/team-patterns/${id}`}>
        {mayChange && (
          <a class="button small" href={editorPath({ pattern: id })}>
            Edit
          </a>
        )}
        <a class="button small" href={`/api/v1/team-patterns/${id}/yaml`}>
          Export as YAML
        </a>
        {mayChange && (
          <button type="submit" class="button small" name="action" value={enabled ? "off" : "on"}>
            {enabled ? "Switch off" : "Switch on"}
          </button>
        )}
        {mayChange && !enabled && (
          <details class="more">
            <summary>Delete</summary>
            <button type="submit" class="button small danger" name="action" value="delete">
              Delete for good
            </button>
          </details>
        )}
      </form>
    </li>
  );
};
