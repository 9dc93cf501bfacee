// The scalars of one object, by their dotted paths, such as `status.conditions.0.type`.
import { ALL_CUES } from "../../intake/lines/cues.ts";
import type { Line } from "../../intake/lines/line.ts";
import type { LogRecord } from "../record.ts";
import { childOf, currentPath, type Path, ROOT } from "./paths.ts";

/** A scalar, by its path within the object. */
export interface Leaf {
  path: Path;
  value: string;
  record: LogRecord;
  /** For a value that is folded over lines: the places in it at which the second and later ones start. */
  folds: number[] | undefined;
}

/** The part of an object beneath one path. */
export class Fields {
  readonly #leaves: Leaf[];
  readonly #path: Path;

  private constructor(leaves: Leaf[], path: Path) {
    this.#leaves = leaves;
    this.#path = path;
  }

  /** Each path notes where its leaf stands, which saves a map for each object. So only the latest object can be read. */
  static of(leaves: Leaf[]): Fields {
    leaves.forEach((leaf, i) => {
      leaf.path = currentPath(leaf.path);
      leaf.path.leafIndex = i;
    });
    return new Fields(leaves, ROOT);
  }

  at(path: string | number): Fields {
    return new Fields(this.#leaves, childOf(this.#path, path));
  }

  leaf(path: string): Leaf | undefined {
    const wanted = childOf(this.#path, path);
    const leaf = wanted.leafIndex < this.#leaves.length ? this.#leaves[wanted.leafIndex] : undefined;
    return leaf?.path === wanted ? leaf : undefined;
  }

  get(path: string): string | undefined {
    const value = this.leaf(path)?.value;
    return value === "" || value === "null" ? undefined : value;
  }

  /** The line of the first of these paths that has a value. */
  lineOf(...paths: string[]): Line {
    for (const path of paths) {
      const leaf = this.leaf(path);
      if (leaf) return lineOf(leaf);
    }
    return lineOf(this.#leaves[0] as Leaf);
  }

  /** A list's elements, each of which has this key. */
  elements(path: string, key: string): Fields[] {
    const [list, elements] = [this.at(path), [] as Fields[]];
    for (let next = list.at(0); next.get(key) !== undefined; next = list.at(elements.length)) elements.push(next);
    return elements;
  }

  /** The scalars beneath a path, by the rest of theirs. */
  under(path: string): Record<string, string> | undefined {
    const { text: parent } = childOf(this.#path, path);
    const start = parent.length + 1;
    const below = this.#leaves.filter(
      ({ path: { text }, value }) =>
        text.length >= start && text[start - 1] === "." && text.startsWith(parent) && value !== "{}",
    );
    return below.length > 0
      ? Object.fromEntries(below.map((leaf) => [leaf.path.text.slice(start), leaf.value]))
      : undefined;
  }
}

/** A value is shown without its syntax, and without the rest of a document that shares its line. */
export function lineOf({ path: { caption }, value, record, folds }: Leaf): Line {
  const line = { number: record.line.number, text: caption + value, cues: ALL_CUES };
  return folds ? { ...line, folds: folds.map((fold) => caption.length + fold) } : line;
}
