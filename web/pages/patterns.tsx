import type { FC } from "hono/jsx";
import type { TeamNote } from "../../src/core/diagnosis.ts";
import type { SearchHit } from "../../src/diagnose/search.ts";
import type { CatalogListing } from "../../src/features/team-patterns/team-catalog.ts";
import { areaPath, patternPath } from "../../src/report/links.ts";
import { counted } from "../../src/report/wording.ts";
import { areaName } from "../areas.ts";
import { Back, Badge, Empty, PageHead, Prose, Section } from "../parts/basics.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { capitalize } from "../words.ts";

const ROLE_ORDER = ["cause", "symptom", "noise", "success"];

/** What fits in an address, once it is percent-encoded. */
const LONGEST_QUERY = 1500;

interface PatternsProps extends CatalogListing {
  query: string;
  /** The area to list. */
  area?: string;
  /** Unset when nothing was searched for. */
  hits?: SearchHit[];
  notes: Map<string, TeamNote>;
}

export function patternsPage({ version, patterns, query, area, hits, notes }: PatternsProps): Page {
  const count = (role: string) => counted(patterns.filter((pattern) => pattern.role === role).length, role);
  return page(
    { title: area ? areaName(area) : "Patterns", section: "/patterns" },
    <>
      <PageHead title="Patterns">
        {`${count("cause")}, ${count("symptom")} and their harmless look-alikes, in catalog ${version}.`}
      </PageHead>
      <search>
        <form class="search" action="/patterns">
          <input
            type="search"
            name="q"
            value={query}
            maxlength={LONGEST_QUERY}
            placeholder="A few words, or an error line"
            aria-label="Search the patterns"
          />
          <button type="submit" class="button">
            Search
          </button>
        </form>
      </search>
      {!hits && !area && <Areas patterns={patterns} />}
      {!hits && area && <Area area={area} patterns={patterns} notes={notes} />}
      {hits && hits.length > 0 && <Hits hits={hits} notes={notes} />}
      {hits?.length === 0 && (
        <Empty title="No pattern fits that">
          Try fewer words, or <a href="/">diagnose the log itself</a>.
        </Empty>
      )}
    </>,
  );
}

const Areas: FC<Pick<PatternsProps, "patterns">> = ({ patterns }) => {
  const areas = [...new Set(patterns.map(({ area }) => area))].sort((a, b) => areaName(a).localeCompare(areaName(b)));
  return (
    <Section title="Browse by area">
      <ul class="areas">
        {areas.map((area) => (
          <li class="card">
            <a class="row-link" href={areaPath(area)}>
              {areaName(area)}
            </a>
            <span class="muted small-text">
              {counted(patterns.filter((pattern) => pattern.area === area).length, "pattern")}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
};

const Area: FC<Pick<PatternsProps, "patterns" | "notes"> & { area: string }> = ({ area, patterns, notes }) => (
  <>
    <Back href="/patterns">All areas</Back>
    <Section title={areaName(area)}>
      <ul class="card rows hits">
        {patterns
          .filter((pattern) => pattern.area === area)
          .sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role))
          .map((pattern) => (
            <li>
              <Heading pattern={pattern} notes={notes} />
            </li>
          ))}
      </ul>
    </Section>
  </>
);

const Heading: FC<Pick<PatternsProps, "notes"> & Pick<SearchHit, "pattern"> & { isMatch?: boolean }> = ({
  pattern: { id, title, role },
  notes,
  isMatch,
}) => (
  <p class="eyebrow">
    <a class="row-link" href={patternPath(id)}>
      <Prose text={title} />
    </a>
    {isMatch && <Badge tone="info">Matches the line</Badge>}
    {role !== "cause" && <Badge>{capitalize(role)}</Badge>}
    {notes.has(id) && <Badge tone="good">Team note</Badge>}
  </p>
);

const Hits: FC<{ hits: SearchHit[]; notes: PatternsProps["notes"] }> = ({ hits, notes }) => (
  <section class="section">
    <h2>{hits[0]?.by === "similar" ? "Nothing has all of those words. These come close" : "Best matches first"}</h2>
    <ul class="card rows hits">
      {hits.map(({ pattern, by }) => (
        <li>
          <Heading pattern={pattern} notes={notes} isMatch={by === "signature"} />
          <p class="muted small-text">
            <Prose text={pattern.explanation} />
          </p>
        </li>
      ))}
    </ul>
  </section>
);
