import type { Child, FC } from "hono/jsx";
import type { StoredDiagnosis } from "../../src/features/diagnoses/records.ts";
import type { RowFilter } from "../../src/features/viewer/rows.ts";
import type { LogRange } from "../../src/features/viewer/viewer.ts";
import { diagnosisPath, linePath, logPath } from "../../src/report/links.ts";
import { shortened } from "../../src/report/text.ts";
import { capitalize, formatNumber } from "../words.ts";
import { Back, Choice, Prose } from "./basics.tsx";

export interface LogProps {
  stored: StoredDiagnosis;
  index: number;
  range: LogRange;
  filter: RowFilter;
  /** The line that the link points to. */
  line?: number;
}

const MAX_LISTED = 500;
const LEVEL_CHOICES: [string, string][] = [
  ["", "All levels"],
  ["warning", "Warnings and worse"],
  ["error", "Errors and worse"],
  ["fatal", "Fatal only"],
];
const FOLD_CHOICES: [string, string][] = [
  ["", "Fold repeats"],
  ["false", "Show repeats"],
];

export const isFiltered = ({ level, unit, q }: RowFilter): boolean => Boolean(level || unit || q);

/** As the parameters of a link. */
export function filterOf({ level, unit, q, fold }: RowFilter): Record<string, string | undefined> {
  return { level, unit, q, fold: fold ? undefined : "false" };
}

export const Filters: FC<LogProps> = ({ stored, index, range: { lineIndex }, filter }) => {
  const units = (lineIndex?.units ?? []).toSorted((a, b) => b.lines - a.lines).slice(0, MAX_LISTED);
  const choices = units.map(({ name, lines }): [string, string] => [name, `${name} (${formatNumber(lines)})`]);
  return (
    <search>
      <form class="filters" action={logPath(stored.id, index)}>
        <input
          type="search"
          name="q"
          value={filter.q}
          maxlength={500}
          placeholder="Search"
          aria-label="Search the file"
        />
        <Choice name="level" label="Level" value={filter.level} choices={LEVEL_CHOICES} />
        {(units.length > 0 || filter.unit) && (
          <Choice name="unit" label="Unit" value={filter.unit} choices={[["", "All units"], ...choices]} />
        )}
        <Choice name="fold" label="Repeats" value={filterOf(filter).fold} choices={FOLD_CHOICES} />
        <button type="submit" class="button small">
          Apply
        </button>
        {isFiltered(filter) && <a href={logPath(stored.id, index)}>Clear</a>}
      </form>
    </search>
  );
};

export const Jumps: FC<LogProps> = ({ stored: { id, result }, index, range, filter }) => {
  const { log, findings, lineIndex } = range;
  return (
    <nav class="jumps" aria-label="Jump">
      <Back href={diagnosisPath(id)}>Diagnosis</Back>
      <Menu
        title="Findings"
        total={findings.length}
        items={findings.slice(0, MAX_LISTED).map(({ kind, title, places: [place] }) => (
          <a href={place && linePath(id, place.file, place.line)}>
            <span>{kind === "suspect" ? <samp>{shortened(title, 140)}</samp> : <Prose text={title} />}</span>
            <small>{capitalize(kind)}</small>
          </a>
        ))}
      />
      <Menu
        title="Sections"
        items={(lineIndex?.sections ?? []).map(({ title, line }) => (
          <a href={linePath(id, index, line)}>
            <span>{title}</span>
            <small>{formatNumber(line)}</small>
          </a>
        ))}
      />
      {result.inputs.length > 1 && (
        <Menu
          title="Files"
          total={result.inputs.length}
          items={result.inputs.slice(0, MAX_LISTED).map(({ file, lines }, at) => (
            <a href={logPath(id, at)} aria-current={at === index ? "page" : undefined}>
              <span>{file}</span>
              <small>{formatNumber(lines)}</small>
            </a>
          ))}
        />
      )}
      {(range.earlier || range.later) && (
        <>
          <a class="button small" href={logPath(id, index, filterOf(filter))}>
            Start
          </a>
          <a class="button small" href={`${logPath(id, index, { ...filterOf(filter), before: log.lines + 1 })}#end`}>
            End
          </a>
          <form action={logPath(id, index)}>
            <input type="number" name="line" min="1" max={log.lines} placeholder="Line" aria-label="Line" required />
            <button type="submit" class="button small">
              Go
            </button>
          </form>
        </>
      )}
      {!lineIndex && <span class="muted small-text indexing">Finding sections, levels and units…</span>}
    </nav>
  );
};

const Menu: FC<{ title: string; items: Child[]; total?: number }> = ({ title, items, total = items.length }) =>
  items.length === 0 ? null : (
    <details class="menu" name="jump">
      <summary class="button small">{`${title} (${total > items.length ? `${items.length} of ` : ""}${formatNumber(total)})`}</summary>
      <div class="card">{items}</div>
    </details>
  );
