import type { Sifted } from "./sift.ts";

export const MASK = "[REDACTED]";

/** A stretch of text to mask. */
export interface Span {
  start: number;
  end: number;
  kind: string;
  /** Where the text begins that shows this to be a secret, such as its key or its PEM header. */
  anchor: number;
  /** Its own shape proves where it ends, so it is believed across any line break. */
  exact?: boolean;
}

/** One way of finding secrets, and the cheap sign without which it need not run. */
export interface Finder {
  /** Literals of two characters or more, in any case. */
  keywords: string[];
  /** A regex for what must follow a keyword. It is tried with the line breaks taken out. */
  followedBy?: string;
  /** In place of keywords: a sticky regex that starts at one of the `signPlaces`. */
  sign?: RegExp;
  /** Or the positions of its signs, in the text with the line breaks taken out. Its keywords are then only hints. */
  signs?(sifted: Sifted, hints: number[]): number[];
  /** What shows a secret may lie more than a few lines from the keyword. */
  readsFar?: boolean;
  find(text: string): Iterable<Span>;
}

/** Matches a sticky regex at one position. */
export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** Up to 80 characters of the line, before a position. */
export function lineBefore(text: string, at: number): string {
  const near = text.slice(Math.max(0, at - 80), at);
  return near.slice(near.lastIndexOf("\n") + 1);
}
