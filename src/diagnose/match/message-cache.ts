// Logs repeat themselves, so each distinct message is matched once.
import { cleanLine } from "../../intake/lines/clean.ts";
import type { Engine } from "./engine.ts";
import { analyse, type Message, normalise } from "./message.ts";

const CACHED_CHARACTERS = 6_000_000;
/** What an entry costs besides its text, in characters. */
const ENTRY_COST = 400;
const SLOTS = 1 << 14;
/** The hash reads this many characters, spread over the text. */
const SAMPLES = 24;
/** Of the messages with one slot, the latest few are kept. */
const CHAIN_LENGTH = 4;

interface Entry {
  text: string;
  isRaw: boolean | undefined;
  message: Message;
  next: Entry | undefined;
}

export type MessageCache = (message: string, isRaw?: boolean) => Message;

/** Emptied when it is full: keeping entries in order of use costs more than matching the common messages again. */
export function createMessageCache(engine: Engine): MessageCache {
  let entries = new Array<Entry | undefined>(SLOTS);
  let characters = 0;
  /** Once it has been full, a message is kept only when its hash comes again, so that those that never do are soon collected. */
  let hashes: Int32Array | undefined;

  return (text, isRaw) => {
    const hash = hashOf(text);
    const slot = (hash >>> 16) % SLOTS;
    for (let entry = entries[slot], left = CHAIN_LENGTH; entry; entry = entry.next) {
      if (entry.text === text && entry.isRaw === isRaw) return entry.message;
      if (--left === 1) entry.next = undefined;
    }
    const message = analyse(engine, normalise(isRaw ? cleanLine(text) : text));
    if (hashes && hashes[slot] !== hash) {
      hashes[slot] = hash;
      return message;
    }
    characters += text.length + ENTRY_COST;
    if (characters > CACHED_CHARACTERS) [entries, characters, hashes] = [new Array(SLOTS), 0, new Int32Array(SLOTS)];
    entries[slot] = { text, isRaw, message, next: entries[slot] };
    return message;
  };
}

/** A Map would hash every character. */
function hashOf(text: string): number {
  const step = 1 + Math.floor(text.length / SAMPLES);
  let hash = text.length;
  for (let at = text.length - 1; at >= 0; at -= step) hash = Math.imul(hash ^ text.charCodeAt(at), -1640531535);
  return hash;
}
