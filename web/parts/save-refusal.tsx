import type { FC } from "hono/jsx";
import type { TeamPattern } from "../../src/features/team-patterns/team-patterns.ts";
import { editorPath } from "../../src/report/links.ts";
import { Prose, Time } from "./basics.tsx";

export interface Refusal {
  reason: string;
  /** Set when the stored pattern is not the one that the text started from. `theirs` is unset when it was deleted. */
  conflict?: { theirs?: TeamPattern };
}

/** Goes inside the editor's form, so that its button submits the current text. */
export const SaveRefusal: FC<Refusal> = ({ reason, conflict }) => {
  const theirs = conflict?.theirs;
  return (
    <>
      <p class="notice bad" role="alert">
        <Prose text={reason} />
      </p>
      {theirs && (
        <details class="more" open>
          <summary>
            The stored version, saved <Time date={theirs.updatedAt} />
            {theirs.updatedBy && ` by ${theirs.updatedBy}`}
          </summary>
          <pre class="card theirs">{theirs.yaml}</pre>
        </details>
      )}
      {conflict && (
        <p class="actions">
          <button type="submit" class="button danger" name="replace" value={String(theirs?.version ?? 0)}>
            {theirs ? "Save mine over it" : "Save mine as a new pattern"}
          </button>
          {theirs && (
            <a class="button" href={editorPath({ pattern: theirs.id })}>
              Drop mine, and edit that
            </a>
          )}
        </p>
      )}
    </>
  );
};
