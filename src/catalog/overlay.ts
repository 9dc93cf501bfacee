import type { Pattern } from "./catalog.ts";
import { idsOf, sameIds } from "./ids.ts";

/**
 * Adds a team's patterns to the catalog's, replacing those with the same id. Afterwards references use current ids.
 * A team pattern that takes only some of a merged pattern's ids refines it instead, so that the lines which came from the
 * other merged patterns stay explained.
 */
export function overlay(base: Pattern[], added: Pattern[]): Pattern[] {
  const addedById = new Map(added.flatMap((pattern) => idsOf(pattern).map((id) => [id, pattern])));
  const parentIds = new Map<Pattern, string>();
  const kept = base.flatMap((pattern) => {
    const replacements = idsOf(pattern).flatMap((id) => addedById.get(id) ?? []);
    if (replacements.length === 0) return pattern;
    const [id, ...formerIds] = idsOf(pattern).filter((each) => !addedById.has(each));
    if (!id) return [];
    for (const replacement of replacements) if (replacement.match.length > 0) parentIds.set(replacement, id);
    // If the built-in pattern kept a regex that the team's has too, the team's `unless` or role would have no effect.
    const taken = new Set(replacements.flatMap(({ match }) => match.map(({ regex }) => regex)));
    const match = pattern.match.filter(({ regex }) => !taken.has(regex));
    return { ...pattern, id, formerIds, match: match.length > 0 ? match : pattern.match };
  });

  const all = [...kept, ...added];
  const present = (ids: string[]) => [...new Set(ids.map((id) => sameIds(all, id)[0] ?? id))];
  const resolved = added.map((pattern) => ({
    ...pattern,
    refines: present(pattern.refines.concat(parentIds.get(pattern) ?? [])),
    explains: present(pattern.explains),
    clears: pattern.clears && { ...pattern.clears, patterns: present(pattern.clears.patterns) },
  }));
  return [...kept, ...resolved];
}
