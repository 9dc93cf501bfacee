import { findPattern } from "../../catalog/ids.ts";
import { LAYERS } from "../../catalog/layers.ts";
import type { PatternListing } from "../../catalog/listing.ts";
import type { Cause, Diagnosis } from "../../core/diagnosis.ts";
import type { ChainStage } from "./schemas.ts";

/** The first cause, then its symptoms from the lowest layer up. Empty when it has no symptom. */
export function chainOf({ causes: [cause] }: Diagnosis, patterns: PatternListing[]): ChainStage[] {
  if (!cause?.symptoms.length) return [];
  const layerOf = (id: string) => findPattern(patterns, id)?.layer;
  const linkOf = ({ id, title, evidence: [seen] }: Cause["symptoms"][number]) => ({
    id,
    title,
    file: seen?.file,
    line: seen?.line,
  });
  const stages = [...LAYERS, undefined].map((layer) => ({
    layer,
    links: cause.symptoms.filter(({ id }) => layerOf(id) === layer).map(linkOf),
  }));
  return [{ layer: layerOf(cause.id), links: [linkOf(cause)] }, ...stages.filter(({ links }) => links.length > 0)];
}
