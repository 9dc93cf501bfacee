import type { FC } from "hono/jsx";
import type { Row } from "../../src/features/viewer/schemas.ts";
import { linePath, logPath, rawLogPath } from "../../src/report/links.ts";
import { counted } from "../../src/report/wording.ts";
import { Empty } from "../parts/basics.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { Line } from "../parts/line.tsx";
import { Filters, filterOf, isFiltered, Jumps, type LogProps } from "../parts/log-tools.tsx";
import { formatNumber, shownLine } from "../words.ts";

/** How many matches of a search are highlighted in one line. */
const MAX_MATCHES = 20;

export function logPage(props: LogProps): Page {
  const { stored, index, range } = props;
  const { log, lineIndex } = range;
  return page(
    { title: log.name, wide: true },
    <div id="viewer" data-outline={lineIndex ? undefined : `${rawLogPath(stored.id, index)}/outline`}>
      <header class="page-head log-head">
        <h1>{log.name}</h1>
        <p class="muted">
          {`${counted(log.lines, "line")} · `}
          <a href={rawLogPath(stored.id, index)}>Plain text</a>
          {lineIndex &&
            lineIndex.tags.length < log.lines &&
            ` · Levels and units stop at line ${lineIndex.tags.length}`}
        </p>
      </header>
      <div class="log-tools" id="tools">
        <Jumps {...props} />
        {log.lines > 0 && <Filters {...props} />}
      </div>
      {log.lines > 0 ? (
        <Range {...props} />
      ) : (
        <Empty title="No text is stored for this file">It was empty, or it was not text.</Empty>
      )}
      <script type="module" src="/static/log.js" />
    </div>,
  );
}

/** The page's script loads the neighbouring ranges as they scroll into view, by following the two links. */
const Range: FC<LogProps> = (props) => {
  const { stored, index, range, filter } = props;
  const pathTo = (place: object) => logPath(stored.id, index, { ...filterOf(filter), ...place });
  const earlier = range.earlier ? pathTo({ before: range.earlier }) : undefined;
  const later = range.later ? pathTo({ from: range.later }) : undefined;
  const isWholeFile = !earlier && !later;
  return (
    <div class="log" id="log">
      <a class="log-more" rel="prev" href={earlier} hidden={!earlier}>
        Earlier lines
      </a>
      <div class="log-range" data-prev={earlier} data-next={later}>
        {range.rows.map((row) => (
          <LogRow {...props} row={row} />
        ))}
      </div>
      <p class="log-none muted" hidden={range.rows.length > 0}>
        {isWholeFile ? "No line matches. " : "No line matches in this part of the file. "}
        <a href={logPath(stored.id, index)}>Show every line</a>
      </p>
      <a class="log-more" rel="next" href={later} hidden={!later}>
        {isFiltered(filter) ? "Look further" : "Later lines"}
      </a>
    </div>
  );
};

const LogRow: FC<LogProps & { row: Row }> = ({ stored: { id }, index, range, filter, line, row }) => {
  const { number, level, cut, repeats } = row;
  const finding = range.evidence.get(number);
  const isNoise = row.noise && !finding;
  const text = <Matches text={shownLine(row.text)} needle={filter.q} />;
  const place = { number, id: `L${number}`, href: linePath(id, index, number) };
  const classes = [level, isNoise && "noise", number === line && "chosen"];
  const unfolded = logPath(id, index, { ...filterOf({ ...filter, fold: false }), from: number });
  return (
    <Line {...place} text={text} hit={finding !== undefined} cut={cut} classes={classes}>
      {finding && <span class="note">{finding.kind}</span>}
      {isNoise && <span class="note">known noise</span>}
      {repeats && (
        <a class="note fold" href={unfolded} data-count={repeats.count}>
          {`${formatNumber(repeats.count)} more like it`}
        </a>
      )}
    </Line>
  );
};

const Matches: FC<{ text: string; needle?: string }> = ({ text, needle }) => {
  if (!needle) return <>{text}</>;
  const literal = new RegExp(`(${needle.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i");
  const pieces = text.split(literal);
  const marked = pieces.slice(0, 2 * MAX_MATCHES).map((piece, at) => (at % 2 ? <b class="match">{piece}</b> : piece));
  return <>{[...marked, pieces.slice(2 * MAX_MATCHES).join("")]}</>;
};
