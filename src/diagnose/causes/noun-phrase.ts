// Picks out of an English error the few words that name what it is about.

const MAX_WORDS = 4;
const DETERMINER =
  /^(?:the|an?|any|this|that|these|your|some|such|required|specified|given|provided|requested|following|suitable|usable|possible|valid|\d+)$/i;
/** A word that cannot be part of a name. */
const ENDS_PHRASE =
  /^(?:for|in|of|named|called|with|on|at|from|under|to|into|by|as|via|is|are|was|were|be|been|has|have|had|can|could|will|would|must|should|may|does|do|did|not|when|while|because|since|so|but|and|or|if|after|before|during|that|which|please|see|found|available|specified|provided|given|set|defined|configured|detected|present|exists?|used|using|matching|=|-+)$|^[(<{]/i;
/** What may stand between a name and its qualifier, as in `no networks were found in /etc/cni`. */
const QUALIFIER =
  /^(?: ?(?:is|are|was|were|could|can|be|found|available|defined|configured|present))* ?(?<preposition>for|in|of|on|at|named|called|with) /i;
const AUXILIARIES =
  /(?: (?:is|are|was|were|has|have|had|been|could|can|cannot|still|currently|(?:seems|appears) to be))+$/i;
const CLAUSE_START = /[:;,.!] |[=:] ?"|panicked at '| = |[\])>|] |\((?!s\))| -+ | (?:because|but|since|that|as) /g;
const FAILED_TO =
  /^.*?\b(?:(?:failed|unable) to|could not|couldn't|cannot|can't) \w+ |^error (?:while |when )?\w+ing /i;
/** On their own these name nothing. */
const VAGUE =
  /^(?:it|one|errors?|fatal|panic|warning|exception|failure|argument|value|input|data|response|request|state|status|reason|result|operation|resource|object|item|element|entity|entry|record|message|number|size|function|something|anything|further|more|longer|other|way|need|type|output|desc|code|instance|cast|access|format|index|key|file|container|pod|nodes?|[\W\d]*|[\da-f]{12,})$/i;

interface Words {
  name: string;
  /** The text that follows them, when they did not end their clause. */
  rest: string;
}

/** @example nounPhraseAfter('the plugin "flannel" in /opt/cni/bin') // "plugin flannel in /opt/cni/bin" */
export function nounPhraseAfter(text: string): string | undefined {
  const { name, rest } = firstName(text);
  return qualified(name, rest);
}

/** @example nounPhraseBefore("start: the data folder 'config' is", " on this host") // "data folder config on host" */
export function nounPhraseBefore(text: string, after: string): string | undefined {
  const clauses = ` ${text.slice(-300)}`.trimEnd().replace(AUXILIARIES, "").replace(/:$/, ": ").split(CLAUSE_START);
  // In `failed to load plugin flannel: not found` the clause itself has no subject.
  const clause = clauses.at(-1)?.trim() || clauses.at(-2)?.trim() || "";
  const { name, rest } = firstName(clause.replace(FAILED_TO, ""));
  return qualified(name, rest || after);
}

function firstName(text: string): Words {
  const words = text.replace(/^[\s:]+/, "").split(" ");
  while (DETERMINER.test(words[0] ?? "")) words.shift();
  const taken: string[] = [];
  for (const [i, word] of words.slice(0, MAX_WORDS).entries()) {
    if (ENDS_PHRASE.test(word.replace(/[,;.!:"]+$/, ""))) break;
    // In `unknown plugin: flannel` the name follows the colon, and ends the clause.
    const isNamedNext = word.endsWith(":") && (i + 2 === words.length || /[,;.!"]$/.test(words[i + 1] ?? ""));
    taken.push(isNamedNext ? word.slice(0, -1) : word);
    const closesMessage = word.endsWith('"') && taken.join("").split('"').length % 2 === 0;
    if (!isNamedNext && (/[,;.!:]["']?$/.test(word) || closesMessage)) return { name: bare(taken), rest: "" };
  }
  return { name: bare(taken), rest: words.slice(taken.length).join(" ") };
}

function bare(words: string[]): string {
  return words
    .join(" ")
    .replace(/["'`‘’“”[\]{}]/g, "")
    .replace(/[,;.!:)]+$/, "")
    .trim();
}

const namesNothing = (name: string): boolean => name.split(" ").every((word) => VAGUE.test(word));

function qualified(name: string, rest: string): string | undefined {
  const link = QUALIFIER.exec(rest);
  const qualifier = link ? firstName(rest.slice(link[0].length)).name : "";
  if (namesNothing(qualifier)) return namesNothing(name) ? undefined : name;
  return name ? `${name} ${link?.groups?.preposition?.toLowerCase()} ${qualifier}` : undefined;
}
