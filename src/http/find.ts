import type { Context } from "hono";
import { PENDING, type StoredDiagnosis } from "../features/diagnoses/records.ts";
import type { Service } from "../server/service.ts";
import { serviceFor } from "./context.ts";
import { getRoute } from "./contract/diagnoses.ts";
import { parseForm } from "./forms.ts";
import { httpError, noSuchDiagnosis } from "./problem.ts";

export async function findDiagnosis(c: Context, service: Service): Promise<StoredDiagnosis> {
  const stored = await serviceFor(c, service).get(c.req.param("id") ?? "");
  if (!stored) throw noSuchDiagnosis();
  return stored;
}

/** The revision that `?revision=` names, or else the newest, which may be pending. */
export async function findRevision(c: Context, service: Service): Promise<StoredDiagnosis> {
  const [id, { revision }] = [c.req.param("id") ?? "", parseForm(getRoute.request.query, c.req.query())];
  const visible = serviceFor(c, service);
  const stored = await (revision ? visible.get(id, revision) : findOrPending(visible, id));
  if (!stored) throw httpError(404, `There is no diagnosis with this id, or it has no revision ${revision}.`);
  return stored;
}

/** The diagnosis, or the upload that still waits for it, whose revision is `PENDING`. */
export async function findOrPending(service: Service, id: string): Promise<StoredDiagnosis> {
  const stored = await service.get(id);
  if (stored) return stored;
  const pending = await service.revisions.pending(id);
  if (pending?.hasFailed) {
    throw httpError(500, "The log is stored, but every attempt to diagnose it failed. An admin can try it again.");
  }
  // It may have got its result between the two queries.
  const found = pending?.stored ?? (await service.get(id));
  if (!found) throw noSuchDiagnosis();
  return found;
}

export function isPending({ revision }: StoredDiagnosis): boolean {
  return revision === PENDING;
}
