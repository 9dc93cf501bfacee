import type { FC } from "hono/jsx";
import type { Evidence } from "../../src/core/diagnosis.ts";
import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import { CONTEXT_LINES, type Excerpts } from "../../src/features/viewer/excerpts.ts";
import { linePath } from "../../src/report/links.ts";
import { shortened } from "../../src/report/text.ts";
import { formatNumber, shownLine } from "../words.ts";
import { Line, type LineProps } from "./line.tsx";

const KEY_LINE_LENGTH = 320;

/** What ties a line of evidence to the stored log. */
export interface LogView {
  linkTo(place: { file: string; line: number }): string | undefined;
  excerpts: Excerpts;
  hasSeveralFiles: boolean;
}

export function createLogView({ id, result }: StoredDiagnosis, excerpts: Excerpts): LogView {
  const indexes = new Map(result.inputs.map(({ file }, index) => [file, index]));
  return {
    excerpts,
    hasSeveralFiles: indexes.size > 1,
    linkTo({ file, line }) {
      const index = indexes.get(file);
      return index === undefined ? undefined : linePath(id, index, line);
    },
  };
}

/** The best line of evidence, shortened to fit under the answer. */
export const KeyLine: FC<{ evidence: Evidence; view: LogView }> = ({ evidence, view }) => (
  <blockquote class="lines key-line">
    {view.hasSeveralFiles && <cite>{evidence.file}</cite>}
    <Line
      number={evidence.line}
      text={shownLine(shortened(evidence.text.replace(/\s+/g, " ").trim(), KEY_LINE_LENGTH))}
      count={evidence.count}
      href={view.linkTo(evidence)}
      hit
    />
  </blockquote>
);

/** Evidence, best first. Lines that lie close together share one excerpt. */
export const EvidenceList: FC<{ evidence: Evidence[]; view: LogView; context?: boolean }> = ({
  evidence,
  view,
  context,
}) => (
  <>
    {groupNeighbours(evidence).map((group) => (
      <figure class="excerpt">
        <figcaption>
          <span>{group[0].file}</span>
          <a href={view.linkTo(group[0])}>{`Open at line ${formatNumber(group[0].line)}`}</a>
        </figcaption>
        <div class="lines">
          {linesOf(group, view, context ? CONTEXT_LINES : 0).map((line) => (
            <Line {...line} text={shownLine(line.text)} />
          ))}
        </div>
      </figure>
    ))}
  </>
);

type Group = [Evidence, ...Evidence[]];
type ExcerptLine = LineProps & { text: string };

function groupNeighbours(evidence: Evidence[]): Group[] {
  const groups: Group[] = [];
  for (const item of evidence) {
    const isNear = ({ file, line }: Evidence) =>
      file === item.file && Math.abs(line - item.line) <= 2 * CONTEXT_LINES + 1;
    const group = groups.find((members) => members.some(isNear));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

const isJson = (text = ""): boolean => text.includes('{"');

function linesOf(group: Group, view: LogView, context: number): ExcerptLine[] {
  const { file } = group[0];
  const numbers = group.map(({ line }) => line);
  // When the evidence is a message taken out of a JSON record, the raw JSON around it would not help.
  const isWrapped = group.some(({ line, text }) => isJson(view.excerpts.get(file)?.get(line)?.text) && !isJson(text));
  const around = isWrapped ? 0 : context;
  const lines: ExcerptLine[] = [];
  for (let number = Math.min(...numbers) - around; number <= Math.max(...numbers) + around; number++) {
    const href = view.linkTo({ file, line: number });
    const hits = group.filter(({ line }) => line === number);
    const stored = around > 0 ? view.excerpts.get(file)?.get(number) : undefined;
    // The stored line keeps its indentation. The engine's text is better when it repaired the line or found it far along.
    const isWhole = hits.every(({ text }) => stored?.text.includes(text));
    if (stored && isWhole) lines.push({ ...stored, href, hit: hits.length > 0, count: hits[0]?.count });
    else lines.push(...hits.map(({ text, count }) => ({ number, text, count, href, hit: true })));
  }
  return lines;
}
