const MAX_ENTRIES = 4096;
const LONGEST_TEXT = 1024;

/**
 * Remembers the results for the short texts that a log repeats. They are shared, so they must not be changed. It is emptied
 * when full, which on every line of a log costs less than keeping the order of use.
 */
export function cached<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (text.length > LONGEST_TEXT) return compute(text);
    if (results.size >= MAX_ENTRIES) results.clear();
    // In V8 a slice keeps all of the text that it was cut from, and this outlives the log.
    const copy = structuredClone(text);
    const result = compute(copy);
    results.set(copy, result);
    return result;
  };
}

/** The one copy of a key that is compared or looked up often. V8 compares property names by identity, so it is made one. */
export const interned = cached((text) => Object.keys({ [text]: 0 })[0] as string);
