import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import type { Timeline } from "../../src/features/viewer/schemas.ts";
import { diagnosisPath } from "../../src/report/links.ts";
import { Back, Empty } from "../parts/basics.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { ErrorTimeline } from "../parts/timeline.tsx";

export function timelinePage(stored: StoredDiagnosis, timeline: Timeline | undefined): Page {
  return page(
    { title: "Timeline" },
    <div class="narrow">
      <header class="page-head">
        <Back href={diagnosisPath(stored.id)}>Diagnosis</Back>
        <h1>Timeline</h1>
      </header>
      {timeline ? (
        <ErrorTimeline stored={stored} timeline={timeline} />
      ) : (
        <Empty title="Too little to draw">A timeline needs five error lines, at three different times.</Empty>
      )}
    </div>,
  );
}
