// Raw lines to repaired ones: cleaned, split where line breaks were lost, and joined where they were added.
import { cleanLine } from "./clean.ts";
import { ALL_CUES, DAMAGE, RUN_ON } from "./cues.ts";
import type { Copies, LineSink } from "./line.ts";
import { createPartialJoiner } from "./partials.ts";
import { createUnwrapper } from "./unwrap.ts";

/** A longer line goes on in pieces, so that the work on any one stays small. */
const LONGEST_LINE = 16_384;

/** What the repair must know about log formats. */
interface Boundaries {
  startsRecord(text: string): boolean;
  splitRunOn(text: string): string[];
}

interface Repairer {
  /** `continues`: the text carries on the last push, within one line of the file. */
  push(number: number, raw: string, continues: boolean, cues?: number, copies?: Copies): void;
  /** For a line that is known to be one record, neither wrapped nor run together with others. */
  pushWhole(number: number, raw: string, isDamaged: boolean, count: number): void;
  /** Hands on the lines that it holds back, because a line that is none of their wraps has been passed over. */
  skip(): void;
  /** It holds no line back, and will not hold a short one. */
  isIdle(): boolean;
  flush(): void;
}

export function createRepairer({ startsRecord, splitRunOn }: Boundaries, sink: LineSink): Repairer {
  const unwrapper = createUnwrapper(startsRecord, (line) => {
    const { folds } = line;
    if (!folds) return sink(line);
    let at = 0;
    for (const text of splitRunOn(line.text)) {
      const later = folds.filter((fold) => fold > at);
      sink({
        number: line.number + folds.length - later.length + at / (line.text.length + 1),
        text,
        folds: later.map((fold) => fold - at),
      });
      at += text.length + 1;
    }
  });
  let blanks = 0;

  /** A progress bar redraws itself after a carriage return, and an error may stand on either side of one. */
  function recordsIn(text: string): string[] {
    return text.includes("\r") ? text.split("\r").map(cleanLine).flatMap(splitRunOn) : splitRunOn(text);
  }

  function push(number: number, raw: string, continues: boolean, cues = ALL_CUES, copies?: Copies): void {
    const clean = cues & DAMAGE ? cleanLine(raw) : raw;
    // Two blank lines end whatever is open; more mean nothing.
    blanks = clean === "" ? blanks + 1 : 0;
    if (blanks > 2) return;
    const records = cues & (DAMAGE | RUN_ON) ? recordsIn(clean) : undefined;
    if (!records || (records[0] === raw && raw.length <= LONGEST_LINE && !continues)) {
      unwrapper.push({ number, text: raw, cues, copies });
      return;
    }
    records.forEach((text, i) => {
      let at = 0;
      do {
        const slice = text.slice(at, at + LONGEST_LINE);
        // A slice would keep all of a long line in memory.
        const line = {
          number: number + i / records.length,
          text: clean.length > LONGEST_LINE ? Buffer.from(slice).toString() : slice,
        };
        unwrapper.push(at > 0 || (continues && i === 0) ? { ...line, continues: true } : line);
        at += LONGEST_LINE;
      } while (at < text.length);
    });
  }

  const partials = createPartialJoiner((number, raw) => push(number, raw, false));
  return {
    push(number, raw, continues, cues = ALL_CUES, copies) {
      const mayBePartial = !continues && (cues & DAMAGE || partials.isOpen());
      if (!mayBePartial || !partials.take(number, raw)) push(number, raw, continues, cues, copies);
    },
    skip: unwrapper.flush,
    isIdle: () => unwrapper.isIdle() && !partials.isOpen(),
    pushWhole(number, raw, isDamaged, count) {
      if (partials.take(number, raw)) return;
      unwrapper.flush();
      blanks = 0;
      if (raw.length <= LONGEST_LINE)
        sink({ number, text: isDamaged ? cleanLine(raw) : raw, cues: ALL_CUES, isRaw: !isDamaged, count });
      else {
        push(number, raw, false);
        unwrapper.flush();
      }
    },
    flush() {
      partials.flush();
      unwrapper.flush();
    },
  };
}
