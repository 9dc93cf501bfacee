import { REAL_COLOUR } from "../core/colour.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it takes out
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** One line, with control and bidirectional characters written out as `\x1b`, so that they cannot act on a terminal. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .replace(REAL_COLOUR, "")
    .replace(/\r?\n|\t/g, " ")
    .replace(UNPRINTABLE, (character) => {
      const code = character.charCodeAt(0).toString(16);
      return code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code.padStart(2, "0")}`;
    });
}

export function printableLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(printable);
}

/** Cuts out the middle, and keeps more of the end, where an error chain has its innermost error. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = Math.floor(length / 3);
  return `${text.slice(0, head)} … ${text.slice(head + 3 - length)}`.toWellFormed();
}
