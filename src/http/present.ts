// A stored diagnosis as the API gives it.

import type { Context } from "hono";
import type { DiagnosisSummary, StoredDiagnosis } from "../features/diagnoses/records.ts";
import { type AppParts, shareUrl } from "./context.ts";

type Settings = AppParts["settings"];

export function storedFields(c: Context, settings: Settings, stored: DiagnosisSummary) {
  const { id, createdAt, source, adminOnly, revision, secretsMasked } = stored;
  const url = shareUrl(c, settings, id);
  return { id, url, createdAt, source, adminOnly, revision, secretsMasked };
}

export function present(c: Context, settings: Settings, stored: StoredDiagnosis) {
  return { ...storedFields(c, settings, stored), ...stored.result };
}

export function presentSummary(c: Context, settings: Settings, item: DiagnosisSummary) {
  return { ...item, ...storedFields(c, settings, item) };
}
