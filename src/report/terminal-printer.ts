import type { Evidence, Fix } from "../core/diagnosis.ts";
import { printable, printableLines, shortened } from "./text.ts";
import { counted, fillInNote, passedNote, placeOf } from "./wording.ts";
import { wrap } from "./wrap.ts";

export interface TerminalOptions {
  color: boolean;
  width: number;
}

const STYLES = { plain: "", bold: "1", dim: "2", red: "1;31", green: "1;32", yellow: "1;33", blue: "34", cyan: "36" };
export type Style = keyof typeof STYLES;
export type Printer = ReturnType<typeof createPrinter>;

const ROWS_PER_QUOTE = 6;

/** All text from a diagnosis goes through here, which keeps control characters from the terminal. */
export function createPrinter({ color, width: available }: TerminalOptions) {
  const width = Math.min(Math.max(available || 80, 40), 120);
  const paint = (style: Style, text: string) =>
    color && STYLES[style] ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;

  /** Wraps text after a lead such as `  1. `, and indents the further rows to match. */
  function prose(text: string, lead: string, style: Style = "plain", leadStyle: Style = "plain"): string[] {
    return wrap(printable(text), width - lead.length).map(
      (row, index) => (index === 0 ? paint(leadStyle, lead) : " ".repeat(lead.length)) + paint(style, row),
    );
  }

  return {
    prose,
    /** Never wrapped, because it will be copied. */
    literal: (text: string, indent: string) => printableLines(text).map((line) => indent + paint("cyan", line)),
    quote(evidence: Evidence, rows = ROWS_PER_QUOTE): string[] {
      const text = shortened(printable(evidence.text).trim(), Math.max(rows * (width - 5), 240));
      return [
        `  ${paint("blue", "-->")} ${paint("dim", printable(placeOf(evidence)))}`,
        ...wrap(text, width - 5).map((row) => `   ${paint("blue", "|")} ${row}`),
      ];
    },
  };
}

export function section(printer: Printer, heading: string, rows: string[]): string[] {
  return rows.length > 0 ? [...printer.prose(heading, "", "bold"), ...rows] : [];
}

export function steps(printer: Printer, list: Fix[]): string[] {
  return list.flatMap((fix, index) => step(printer, fix, list.length > 1 ? `  ${index + 1}. ` : "  "));
}

export function step(printer: Printer, { text, command, destructive, fillIn, passedOn }: Fix, lead: string): string[] {
  const indent = " ".repeat(lead.length);
  return [
    ...printer.prose(text, lead),
    ...(destructive ? printer.prose("Warning: this deletes data.", indent, "yellow") : []),
    ...(command ? printer.literal(command, `${indent}  `) : []),
    ...(fillIn ? printer.prose(fillInNote(fillIn), `${indent}  `, "dim") : []),
    ...(passedOn ? printer.prose(`${passedNote(passedOn)}.`, `${indent}  `, "green") : []),
  ];
}

export function more(printer: Printer, count: number, noun: string): string[] {
  return count > 0 ? printer.prose(`and ${counted(count, `more ${noun}`)}, listed by --format json`, "  ", "dim") : [];
}
