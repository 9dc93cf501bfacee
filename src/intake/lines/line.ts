/** A repaired line of text. */
export interface Line {
  /** 1-based, in the file as it was sent. Records that shared a line are kept in order by a fraction; `lineNumber` drops it. */
  number: number;
  text: string;
  /** The bits of `cues.ts`, when the skimmer has seen this very text. */
  cues?: number;
  /** When it was joined from several lines: the places in `text` at which the second and later ones start. */
  folds?: number[];
  /** It carries on the piece before it, with nothing in between. */
  continues?: boolean;
  /** It is most likely clean, and whoever needs more than its header must still pass it through `cleanLine`. */
  isRaw?: boolean;
  /** It stands for this many lines that differ only in their times, and is the last of them. */
  count?: number;
  /** It names a pod that is like the one described before it, and most of whose own description was passed over. */
  opensReplica?: boolean;
  /** Shared with the other lines nearby that have this very text. */
  copies?: Copies;
}

export interface Copies {
  text: string;
  parsedBy: unknown;
  parsed: unknown;
}

/** Parses the text once for all the copies of its line. They share the result, so it must not be changed. */
export function parseOnce<T>(line: Line, text: string, parse: (text: string) => T): T {
  if (text !== (line.copies ?? line).text) return parse(text);
  line.copies ??= { text, parsedBy: undefined, parsed: undefined };
  const { copies } = line;
  if (copies.parsedBy !== parse) {
    copies.parsed = parse(text);
    copies.parsedBy = parse;
  }
  return copies.parsed as T;
}

export type LineSink = (line: Line) => void;

export function lineNumber({ number }: Pick<Line, "number">): number {
  return Math.floor(number);
}
