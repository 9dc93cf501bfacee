// Reads every line of a file for the log viewer, unlike a diagnosis, which skips most of them.

import { hasErrorWord } from "../../diagnose/match/error-words.ts";
import type { MessageCache } from "../../diagnose/match/message-cache.ts";
import { splitRunOn, startsRecord } from "../../formats/boundaries.ts";
import { SECTION } from "../../formats/minikube.ts";
import { createFileReader } from "../../formats/reader.ts";
import type { LogRecord, Part, Subject } from "../../formats/record.ts";
import { commandIn } from "../../formats/transcript.ts";
import { blocksOf } from "../../intake/lines/blocks.ts";
import { lineNumber } from "../../intake/lines/line.ts";
import { createRepairer } from "../../intake/lines/repair.ts";
import { type LineLevel, MAX_UNITS, rankIn, rankOf, tagOf } from "./tags.ts";

export interface LineIndex {
  /** `tags[n - 1]` is for line n. Shorter than the file when that is past the limit. */
  tags: Uint16Array;
  /** In the order of their numbers in the tags. */
  units: { name: string; lines: number }[];
  /** minikube's sections, a transcript's commands, and described objects. */
  sections: { title: string; line: number }[];
}

interface IndexOptions {
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>;
  /** How many lines to read. */
  lines: number;
  messageOf: MessageCache;
  onRecord(record: LogRecord, about: { unit: string | undefined; isError: boolean }): void;
}

const MAX_SECTIONS = 500;
const LONGEST_NAME = 120;
const OUTPUT_KINDS = new Set(["log", "plain", "event"]);

export async function indexLines({ chunks, lines, messageOf, onRecord }: IndexOptions): Promise<LineIndex> {
  const tags = new Uint16Array(lines);
  const units = new Map<string, { number: number; lines: number }>();
  const sections: LineIndex["sections"] = [];
  let titled: Part | undefined;

  function addSection(title: string, line: number): void {
    if (sections.length < MAX_SECTIONS) sections.push({ title: clipped(title), line });
  }

  function count(name: string | undefined): number {
    if (name === undefined) return 0;
    const unit = units.get(name) ?? { number: units.size + 1, lines: 0 };
    if (unit.number > MAX_UNITS) return 0;
    if (unit.lines++ === 0) units.set(clipped(name), unit);
    return unit.number;
  }

  const reader = createFileReader((record) => {
    const { kind, part, subject } = record;
    const line = lineNumber(record.line);
    if (kind === "command") {
      if (record.message && !isComment(record)) addSection(`$ ${record.message}`, line);
    } else if (part !== titled && kind !== "event" && kind !== "log" && subject?.name) {
      titled = part;
      addSection(nameOf(subject), line);
    }

    const level = levelOf(record);
    const isNoise = rankOf(level) > 1 && isKnownNoise(record, messageOf);
    const unit = (record.unit ?? part.unit ?? (subject?.name ? nameOf(subject) : undefined))?.slice(0, LONGEST_NAME);
    // A line that holds several records shows as the worst of them.
    if (rankOf(level) >= rankIn(tags[line - 1] ?? 0)) tags[line - 1] = tagOf(level, isNoise, count(unit));
    onRecord(record, { unit, isError: !isNoise && rankOf(level) > (kind === "event" ? 1 : 2) });
  });
  const repairer = createRepairer({ startsRecord, splitRunOn }, (line) => {
    const section = line.text.includes("==> ") && SECTION.exec(line.text)?.[1];
    if (section) addSection(section, lineNumber(line));
    reader.read(line);
  });

  let [number, continues] = [0, false];
  for await (const { bytes, unfinished } of blocksOf(chunks)) {
    const texts = bytes.toString().split("\n");
    if (texts.at(-1) === "") texts.pop();
    for (const text of texts) {
      if (!continues) number += 1;
      if (number <= lines) repairer.push(number, text, continues);
      continues = unfinished;
    }
    if (number > lines) break;
  }
  repairer.flush();
  reader.end();
  return { tags, sections, units: [...units].map(([name, unit]) => ({ name, lines: unit.lines })) };
}

/** `#` starts comments as well as root prompts, so it counts as a prompt only before a known program, a flag or a path. */
function isComment({ line, message }: LogRecord): boolean {
  return (
    line.text.trimStart().startsWith("# ") &&
    !commandIn(message) &&
    !/^(?:\S+ ){0,2}(?:--?[a-z]|[.~]?\/)/i.test(message)
  );
}

/** Output with no level of its own counts as an error when it reads like one. */
function levelOf({ level, kind, message }: LogRecord): LineLevel | undefined {
  return level ?? (OUTPUT_KINDS.has(kind) && hasErrorWord(message.toLowerCase()) ? "error" : undefined);
}

/** A noise pattern with `requires` or `unless` does not count: those depend on other lines, and this sees only one. */
function isKnownNoise({ message, line }: LogRecord, messageOf: MessageCache): boolean {
  const patterns = messageOf(message, line.isRaw).hits.flatMap(({ watch }) => watch.patterns);
  return (
    patterns.some(({ pattern }) => pattern.role === "noise" && pattern.requires.length + pattern.unless.length === 0) &&
    !patterns.some(({ pattern }) => pattern.role === "cause" && !pattern.general)
  );
}

function nameOf({ kind, namespace, name }: Subject): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}

/** Copies through a buffer, because in V8 a slice keeps the whole block that it was cut from in memory. */
function clipped(text: string): string {
  return Buffer.from(text.slice(0, LONGEST_NAME)).toString();
}
