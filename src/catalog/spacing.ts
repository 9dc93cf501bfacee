/** Runs of spaces are collapsed in messages before matching, so they must be in regexes too. */
export function singleSpaced(source: string): string {
  return source.includes("  ") ? source.replace(/ {2,}/g, " ") : source;
}
