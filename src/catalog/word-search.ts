import MiniSearch, { type SearchResult } from "minisearch";
import type { PatternListing } from "./listing.ts";
import { termsOf, VAGUE } from "./plain-words.ts";

/** Each gives pattern ids, best first. */
export interface WordSearch {
  withAllWords(query: string): string[];
  /** Allows for typing slips, and for the names and numbers in a line that no pattern has. */
  withMostWords(query: string): string[];
}

const MAX_TERMS = 40;
const MAX_SIMILAR = 5;
/** Someone who has only a few plain words knows the symptom, and not yet its cause. */
const WEIGHTS = { symptom: 1.5, cause: 1, noise: 0.5, success: 0.3 };

export function createWordSearch(patterns: PatternListing[]): WordSearch {
  const index = new MiniSearch({
    fields: ["name", "title", "signatures", "explanation", "advice"],
    tokenize: termsOf,
    searchOptions: {
      boost: { name: 3, title: 3, signatures: 2, advice: 0.4 },
      tokenize: (terms) => terms.split(" "),
    },
  });
  index.addAll(
    patterns.map(({ id, area, title, explanation, signatures, fixes, knownIssues }) => ({
      id,
      name: `${id.replaceAll("-", " ")} ${area}`,
      title,
      explanation,
      // Without its classes and group names, a regex is the words of the message.
      signatures: signatures.join(" ").replace(/\\[a-z]|\?P?<\w+>/gi, " "),
      advice: [...fixes.map(({ text }) => text), ...knownIssues.map(({ summary }) => summary)].join(" "),
    })),
  );
  const roles = new Map(patterns.map(({ id, role }) => [id, role]));

  /** A pattern whose id says more than the query does, such as which tool, is the less likely to be meant. */
  function ranked(results: SearchResult[], terms: string[]): string[] {
    const scored = results.map(({ id, score }) => {
      const unasked = termsOf(id.replaceAll("-", " ")).filter((term) => !terms.includes(term) && !VAGUE.has(term));
      return { id, score: (score * WEIGHTS[roles.get(id) ?? "cause"]) / (2 + unasked.length) };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ id }) => id);
  }

  const read = (query: string): string[] => [...new Set(termsOf(query))].slice(0, MAX_TERMS);
  function telling(terms: string[]): string[] {
    const some = terms.filter((term) => !VAGUE.has(term));
    return some.length > 0 ? some : terms;
  }

  return {
    withAllWords(query) {
      const terms = read(query);
      const needed = telling(terms);
      const results = index.search(terms.join(" "), {
        prefix: (term) => term.length >= 3 && !VAGUE.has(term),
        filter: ({ queryTerms }) => needed.every((term) => queryTerms.includes(term)),
      });
      return ranked(results, terms);
    },
    withMostWords(query) {
      const terms = read(query).filter((term) => term.length > 2 && !/^\d|\d{3}/.test(term));
      const needed = telling(terms);
      const results = index.search(terms.join(" "), {
        fuzzy: (term) => (term.length >= 5 && term.length <= 30 ? 0.3 : false),
        maxFuzzy: 2,
        filter: ({ queryTerms }) => needed.filter((term) => queryTerms.includes(term)).length > needed.length / 2,
      });
      return ranked(results, terms).slice(0, MAX_SIMILAR);
    },
  };
}
