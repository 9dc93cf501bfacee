/** Lines shown before the one that a link points to. */
export const LEAD_IN = 100;

export const diagnosisPath = (id: string): string => `/d/${id}`;
export const patternPath = (id: string): string => `/patterns/${encodeURIComponent(id)}`;
export const areaPath = (area: string): string => withQuery("/patterns", { area });
export const rawLogPath = (id: string, index: number): string => `/api/v1/diagnoses/${id}/files/${index}`;

type Query = Record<string, string | number | undefined>;

/** Leaves out the parameters that are unset. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(Object.fromEntries(given))}` : path;
}

export function logPath(id: string, index: number, query: Query = {}): string {
  return withQuery(`${diagnosisPath(id)}/log/${index}`, query);
}

export function linePath(id: string, index: number, line: number): string {
  return `${logPath(id, index, { line })}#L${line}`;
}

export function signInPath(next: string): string {
  return next === "/" || next.startsWith("/sign-in") ? "/sign-in" : withQuery("/sign-in", { next });
}

export const groupPath = (id: string): string => `/inbox/${encodeURIComponent(id)}`;

export const editorPath = (start: { group?: string; pattern?: string }): string => withQuery("/editor", start);
