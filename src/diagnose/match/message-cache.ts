// Logs repeat themselves, so each distinct message is matched once.
import { cleanLine } from "../../intake/lines/clean.ts";
import type { Engine } from "./engine.ts";
import { analyse, type Message, normalise } from "./message.ts";

const CACHED_CHARACTERS = 12_000_000;
/** What an entry costs besides its text, in characters. */
const ENTRY_COST = 600;

export type MessageCache = (message: string, isRaw?: boolean) => Message;

/** Emptied when it is full: keeping entries in order of use costs more than matching the common messages again. */
export function createMessageCache(engine: Engine): MessageCache {
  const [cleanOnes, rawOnes] = [new Map<string, Message>(), new Map<string, Message>()];
  let characters = 0;
  /** Once it has been full, it takes only one new message in seven. The common ones are soon in, and the rest soon collected. */
  let misses: number | undefined;

  return (text, isRaw) => {
    const cache = isRaw ? rawOnes : cleanOnes;
    const known = cache.get(text);
    if (known) return known;
    const message = analyse(engine, normalise(isRaw ? cleanLine(text) : text));
    if (misses !== undefined && ++misses % 7 !== 0) return message;
    characters += text.length + ENTRY_COST;
    if (characters > CACHED_CHARACTERS) {
      cleanOnes.clear();
      rawOnes.clear();
      [characters, misses] = [0, 0];
    }
    cache.set(text, message);
    return message;
  };
}
