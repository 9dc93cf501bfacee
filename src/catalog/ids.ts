// Stored results, notes, scripts and team patterns refer to ids. When two patterns are merged, the remaining one lists
// the other's id in `formerIds`, and these functions look in both.

interface Named {
  id: string;
  formerIds?: string[];
}

export const idsOf = ({ id, formerIds = [] }: Named): string[] => [id, ...formerIds];

/** @example findPattern([{ id: "new", formerIds: ["old"] }], "old")?.id // "new" */
export function findPattern<Found extends Named>(patterns: Found[], id: string | null | undefined): Found | undefined {
  return patterns.find((each) => each.id === id || (id && each.formerIds?.includes(id)));
}

/** Every id under which the same cause may be stored, the present one first. An unknown id stands for itself. */
export function sameIds(patterns: Named[], id: string): string[] {
  return idsOf(findPattern(patterns, id) ?? { id });
}
