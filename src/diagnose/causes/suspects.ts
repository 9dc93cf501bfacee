// The error lines that no cause explains, likeliest first.
import { groupBy } from "../../core/collections.ts";
import { isBelowError } from "../../formats/record.ts";
import type { Engine } from "../match/engine.ts";
import { templateOf } from "../match/message.ts";
import { isPatternHit } from "../scan/interest.ts";
import type { Occurrence } from "../scan/occurrences.ts";
import { type Chain, chainIn, isTelling } from "./chains.ts";
import { CLOSING_WORDS, depthOf } from "./ending.ts";
import type { Finding } from "./findings.ts";
import { type Phrase, phraseIn } from "./phrases.ts";
import { isClusterSoftware, leadOf } from "./scope.ts";

export interface Suspect {
  occurrence: Occurrence;
  /** Over all the streams and objects that printed it. */
  count: number;
  /** It is, or carries on, a line that matched a symptom. */
  isSymptom: boolean;
  chain?: Chain;
  phrase?: Phrase;
}

/** Only this many are read as error chains. */
const SHORTLIST = 24;

export function rankSuspects(errors: Occurrence[], unexplainedSymptoms: Finding[], engine: Engine): Suspect[] {
  const symptomLines = new Set(unexplainedSymptoms.map(({ occurrence }) => occurrence));
  const quotable = [...new Set([...errors, ...symptomLines])].filter(({ isTextEvicted }) => !isTextEvicted);
  const suspects = [...groupBy(quotable, ({ message }) => templateOf(message)).values()].map((all): Suspect => {
    const occurrence = all.find(({ isFatal }) => isFatal) ?? (all[0] as Occurrence);
    const count = all.reduce((sum, each) => sum + each.count, 0);
    const isSymptom = symptomLines.has(leadOf(occurrence)) || symptomLines.has(occurrence);
    return { occurrence, count, isSymptom };
  });

  function likelihood({ occurrence, isSymptom, chain, phrase }: Suspect): number {
    const { record } = occurrence;
    const isFatal = occurrence.isFatal || record.crash?.isUncaught;
    const severity = isFatal ? 4 : isSymptom ? 3 : record.level === "error" ? 2 : isBelowError(record) ? -2 : 1;
    // A bare symptom, like closing words, shows that something is wrong, but an error of its own may show what.
    const isBare = (symptomLines.has(occurrence) || CLOSING_WORDS.test(occurrence.message.text)) && !chain && !phrase;
    const told = chain?.error.telling ? 2.5 : chain || phrase ? 1.5 : 0;
    const wrapping = record.crash?.isTrace && depthOf(occurrence) > 0 ? 1 : 0;
    return severity + told - wrapping + (isInPodsLog(occurrence) ? 2 : 0) - (isBare ? (isFatal ? 2.5 : 0.5) : 0);
  }
  // In a container's log, the last error is the one that ended it.
  const lateness = ({ occurrence }: Suspect): number =>
    isInPodsLog(occurrence) ? occurrence.end - occurrence.file.log.end : 0;
  const byLikelihood = (a: Suspect, b: Suspect): number => likelihood(b) - likelihood(a) || lateness(b) - lateness(a);
  const shortlist = suspects.sort(byLikelihood).slice(0, SHORTLIST);
  for (const suspect of shortlist) Object.assign(suspect, readError(suspect.occurrence, engine));
  return shortlist.sort(byLikelihood);
}

/**
 * A line is read as a chain when its innermost error is a known one, and else by its grammar. That is for applications only:
 * what the cluster's own software says is too often several steps away from its cause.
 */
export function readError(occurrence: Occurrence, engine: Engine): Pick<Suspect, "chain" | "phrase"> {
  const { text, hits } = occurrence.message;
  const chain = chainIn(text, engine);
  if ((chain && isTelling(chain)) || occurrence.isReport || isClusterSoftware(occurrence)) return { chain };
  const phrase = phraseIn(text, engine);
  if (!phrase || (chain && (chain.end - phrase.end || phrase.start - chain.start) > 0)) return { chain };
  // The catalog knows these very words, as a symptom.
  const isKnown = hits.some((hit) => isPatternHit(hit) && hit.start < phrase.end && phrase.start < hit.end);
  return isKnown ? { chain } : { phrase };
}

export function isInPodsLog({ isReport, owner }: Occurrence): boolean {
  return !isReport && (owner.kind === "pod" || owner.kind === "container");
}
