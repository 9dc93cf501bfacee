/** Undefined for a text that is not JSON, such as a proxy's sign-in page. The shape is not checked. */
export function parseJson<Shape = unknown>(text: string): Shape | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
