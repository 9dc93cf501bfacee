import { createRedactor, drain } from "./redactor.ts";

export { MASK } from "./span.ts";

/**
 * Masks the secrets in a text of one line or many.
 *
 * @example
 * redactText("postgres://app:hunter2@db:5432/shop"); // "postgres://app:[REDACTED]@db:5432/shop"
 */
export function redactText(text: string): string {
  let masked = false;
  const redactor = createRedactor(() => {
    masked = true;
  });
  redactor.push(Buffer.from(text));
  const blocks = [...drain(redactor, true)];
  return masked ? Buffer.concat(blocks).toString() : text;
}

/**
 * Masks lines that are quoted from a log. `before` and `after` are the lines around them, which may be all that shows
 * a value to be a secret.
 *
 * @example
 * redactQuote("  hunter2", { before: "Args:\n  --password\n" }); // "  [REDACTED]"
 */
export function redactQuote(text: string, { before = "", after = "" }: { before?: string; after?: string }): string {
  const above = before === "" || before.endsWith("\n") ? before : `${before}\n`;
  const below = after === "" || after.startsWith("\n") ? after : `\n${after}`;
  const first = above.split("\n").length - 1;
  const lines = redactText(above + text + below).split("\n");
  return lines.slice(first, first + text.split("\n").length).join("\n");
}

/** Masks a stream of UTF-8. Every line keeps its number, and a chunk of the result may end anywhere. */
export async function* redactStream(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  options: { onSecret?: (kind: string) => void } = {},
): AsyncGenerator<Buffer> {
  const redactor = createRedactor(options.onSecret);
  for await (const chunk of chunks) {
    redactor.push(chunk);
    yield* drain(redactor, false);
  }
  yield* drain(redactor, true);
}
