import type { FC } from "hono/jsx";
import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import type { LogIndex } from "../../src/features/viewer/build-index.ts";
import type { ChainStage } from "../../src/features/viewer/schemas.ts";
import { Prose, Section } from "./basics.tsx";
import type { LogView } from "./evidence.tsx";
import { ErrorTimeline, LateTimeline } from "./timeline.tsx";

export interface StoryProps {
  chain: ChainStage[];
  /** Unset while a large upload is not indexed. */
  logIndex?: Pick<LogIndex, "timeline">;
}

export const Story: FC<StoryProps & { stored: StoredDiagnosis; view: LogView }> = ({
  stored,
  view,
  chain,
  logIndex,
}) => (
  <>
    {chain.length > 0 && (
      <Section title="From cause to symptoms">
        <ol class="chain">
          {chain.map(({ links }, at) => (
            <li class={at === 0 ? "card bad" : "card plain"}>
              <small>{at === 0 ? "Cause" : links.length > 1 ? "Symptoms" : "Symptom"}</small>
              {links.map(({ title, file, line }) => (
                <a href={file && line ? view.linkTo({ file, line }) : undefined}>
                  <Prose text={title} />
                </a>
              ))}
            </li>
          ))}
        </ol>
      </Section>
    )}
    {logIndex?.timeline && <ErrorTimeline stored={stored} timeline={logIndex.timeline} />}
    {!logIndex && <LateTimeline stored={stored} />}
  </>
);
