import { z } from "zod";
import { redactText } from "../intake/redact/index.ts";

export const maskedTextSchema = z.object({ text: z.string(), heldSecret: z.boolean() });
type MaskedText = z.infer<typeof maskedTextSchema>;

/** Masks a text so that it can be stored in a job, and remembers whether it held a secret. */
export function maskedText(given: string): MaskedText {
  const text = redactText(given);
  return { text, heldSecret: text !== given };
}
