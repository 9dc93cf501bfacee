// A message in the form that patterns see, with what matches it.
import type { Matcher } from "../../catalog/catalog.ts";
import type { Captures } from "../../core/regex.ts";
import type { Subject } from "../../formats/record.ts";
import { claimIn, podIn } from "../../formats/subjects.ts";
import type { Engine, Hit } from "./engine.ts";
import { hasErrorWord } from "./error-words.ts";
import { regexOf } from "./matcher.ts";

export interface Message {
  text: string;
  hits: Hit[];
  /** The ids of the watches whose anchors it holds. */
  candidates: number[];
  /** These are worked out when they are first asked for. */
  hasErrorWord: boolean | undefined;
  /** By regex. */
  captures: Map<string, Captures> | undefined;
  template: string | undefined;
  named: { pod: Subject | undefined; claim: Subject | undefined } | undefined;
  /** The scan's note of where it last counted this message. A map of them would outlive the many that never come again. */
  lastKept: unknown;
}

/** Stands for any message that is known to hold no anchor and no error word. */
export const UNREAD: Message = {
  text: "",
  hits: [],
  candidates: [],
  hasErrorWord: false,
  captures: undefined,
  template: undefined,
  named: undefined,
  lastKept: undefined,
};

const ESCAPED_QUOTE = /\\{1,16}(["'])/g;
const ESCAPED_SPACE = /\\{1,16}[nt]|\\{1,16}r(?=\\)(?<!(?:sh|python\d?)\\{1,16}r)/g;
const ESCAPED_HTML = /\\{1,8}u00(26|3c|3e|27|22)/g;
const WINDOWS_PATH = /[A-Za-z]:\\(?![nt"])|Hyper-V\\/;
const IRREGULAR_SPACE = /\s{2,}|[^\S ]/g;

export function normalise(message: string): string {
  let text = message;
  if (text.includes("\\")) {
    text = text.replace(ESCAPED_QUOTE, "$1").replace(ESCAPED_HTML, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
    if (!WINDOWS_PATH.test(text)) text = text.replace(ESCAPED_SPACE, " ");
  }
  return text.replace(IRREGULAR_SPACE, " ").trim();
}

export function analyse(engine: Engine, text: string): Message {
  const lowerCase = text.toLowerCase();
  const candidates = engine.candidatesIn(lowerCase);
  return {
    text,
    hits: engine.hitsIn(text, lowerCase, candidates),
    candidates,
    hasErrorWord: undefined,
    captures: undefined,
    template: undefined,
    named: undefined,
    lastKept: undefined,
  };
}

export function holdsErrorWord(message: Message): boolean {
  message.hasErrorWord ??= hasErrorWord(message.text.toLowerCase());
  return message.hasErrorWord;
}

/** Times, ids and counters. Versions, addresses, ports and small codes tell lines apart, so they stay. */
const VOLATILE =
  /(\d{1,4}\.\d{1,4}\.\d{1,4}(?:\.\d{1,3})?(?::\d{2,4}\b|:10\d{3}\b)?|(?:[=:] ?|status |code )\d{1,4}\b(?![.:-]))|\b[\da-f]{8,}\b|\b\d[\w.:+-]*/g;

/** The same for messages that differ only in what is volatile. */
export function templateOf(message: Message): string {
  message.template ??= `${message.hits.map(({ watch }) => watch.id).join()} ${message.text.replace(VOLATILE, "$1")}`;
  return message.template;
}

export function namedIn(message: Message): NonNullable<Message["named"]> {
  message.named ??= { pod: podIn(message.text), claim: claimIn(message.text) };
  return message.named;
}

export function capturesIn(message: Message, matcher: Matcher): Captures {
  const regex = matcher.source;
  if (!regex.includes("<")) return {};
  message.captures ??= new Map();
  const captures = message.captures.get(regex) ?? regexOf(matcher).find(message.text)?.captures ?? {};
  message.captures.set(regex, captures);
  return captures;
}
