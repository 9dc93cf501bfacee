// The last few lines, which may be all that shows a value in the next one to be a secret.

export const LINES_ABOVE = 4;

interface LinesAbove {
  add(text: string): void;
  clear(): void;
  /** Most lines are never kept, so the list is made only when it is asked for. */
  get(): string[] | undefined;
}

export function createLinesAbove(): LinesAbove {
  const ring = new Array<string>(LINES_ABOVE).fill("");
  let count = 0;
  let list: string[] | undefined;
  return {
    add(text) {
      ring[count % LINES_ABOVE] = text;
      count += 1;
      list = undefined;
    },
    clear() {
      count = 0;
      list = undefined;
    },
    get() {
      if (list || count === 0) return list;
      const length = Math.min(count, LINES_ABOVE);
      list = new Array<string>(length);
      for (let i = 0; i < length; i += 1) list[i] = ring[(count - length + i) % LINES_ABOVE] as string;
      return list;
    },
  };
}
