// People say "won't start" where the catalog says "exits". Both are brought to the same terms.

const FILLER = new Set(
  `a after all always an and any are at be been by can do does for from get gets getting gives got has have how i immediately in into is
  it its me my of on or our says so still suddenly that the this to was we what when why will with`.split(/\s+/),
);

/** Each phrase becomes the term before it. The first that fits is taken. */
const SAME: [term: string, phrases: string][] = [
  ["oom", "out ?of ?memory(error)?|oom ?kill(ed|er)?"],
  ["disk full", "out of (disk )?space|no space( left)?"],
  ["crash loop", "crashloop(backoff|ing)?|keeps? (on )?(crashing|restarting|dying)|restarts? (constantly|forever)"],
  ["pod not scheduled", "pods? (is |are )?(stuck (in )?)?pending|pending pods?"],
  ["reach apiserver", "(connect to|reach) (the |my )?cluster"],
  ["not ready", "notready"],
  ["not", "(ca|wo|do|does|did|is|are|was|could|would)n['’]?t|cannot|unable|never"],
  ["fail", "failure|broken|work(s|ing)?|errors?|problems?"],
  ["pod", "containers?"],
  ["certificate", "certs?"],
  ["kubernetes", "k8s"],
  ["apiserver", "api[ -]server"],
  ["reach", "connect(s|ing)?|talk"],
  ["not reach", "unreachable"],
  ["probe", "health ?checks?"],
  ["missing", "not found"],
  ["stuck", "hangs?|hanging|hung"],
  ["pvc", "(persistent ?)?volume ?claims?"],
  ["database", "db"],
];
const PHRASE = new RegExp(SAME.map(([, phrases], index) => `\\b(?<g${index}>${phrases})\\b`).join("|"), "g");

/** These say only that something is wrong. They raise the rank of a pattern that has them, but are never required. */
export const VAGUE = new Set(["not", "fail", "stuck", "keep", "kubernet", "pod"]);

/** @example termsOf("Can't pull images") // ["not", "pull", "imag"] */
export function termsOf(text: string): string[] {
  const plain = text.toLowerCase().replace(PHRASE, (...found) => {
    const groups: Record<string, string | undefined> = found.at(-1);
    return SAME.find((_, index) => groups[`g${index}`] !== undefined)?.[0] ?? "";
  });
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.has(word)).map(stemOf);
}

const stemOf = (word: string): string => word.replace(/(?<=\p{L}{3})(ing|e[sd]?|(?<![su])s)$/u, "");
