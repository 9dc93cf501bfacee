import type { Diagnosis } from "../core/diagnosis.ts";
import type { Note } from "../diagnose/explain.ts";

/** One argument: a file or a folder, standard input, or a collection. */
export type Input = { path: string } | { name: string; chunks: AsyncIterable<Buffer> };

/** `-`, or no path at all, is standard input. */
export function inputsOf(paths: string[], stdin: AsyncIterable<Buffer>): Input[] {
  return (paths.length > 0 ? paths : ["-"]).map((path) => (path === "-" ? { name: "stdin", chunks: stdin } : { path }));
}

export interface Result {
  diagnosis: Diagnosis;
  notes?: Note[];
  /** Where a server stored it. */
  link?: { url: string; text: string };
  /** Files that could not be opened, and so were not sent to the server. */
  unsent?: string[];
}
