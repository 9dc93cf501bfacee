import { createHmac, randomBytes } from "node:crypto";

/** 256 random bits, in hex so that a double click selects all of it. */
export const newToken = (): string => randomBytes(32).toString("hex");

export const signatureOf = (secret: string, purpose: string, text: string): string =>
  createHmac("sha256", secret).update(`${purpose}\n${text}`).digest("hex");
