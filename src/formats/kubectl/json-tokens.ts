// One line of JSON, which may end in the middle of a token.
import { interned } from "../../core/cached.ts";

/** The marks between scalars, as character codes. A colon says nothing. */
export const [COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [44, 91, 93, 123, 125];
const MARKS = new Set([COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT]);
const [SPACE, QUOTE, COLON, BACKSLASH] = [32, 34, 58, 92];
const WORD = /true|false|null|-?\d[\d.eE+-]*/y;
/** A slice of a line keeps all of the line in memory. */
const LONGEST_SLICED = 256;
export const LONGEST_KEY = 256;

/** A token is a mark or the text of a scalar. `unread` starts where there is neither. */
export function tokensIn(text: string): { tokens: (number | string)[]; unread: string } {
  const tokens: (number | string)[] = [];
  const mustParse = text.length > LONGEST_SLICED || text.includes("\\");
  for (let at = text.length - text.trimStart().length, end = at; at < text.length; at = end) {
    const code = text.charCodeAt(at);
    end = at + 1;
    if (code === SPACE || code === COLON) continue;
    if (code === QUOTE) {
      end = endOfString(text, at);
      const value = mustParse ? unquote(text.slice(at, end)) : text.slice(at + 1, end - 1);
      const isKey = end < text.length && text.charCodeAt(end) === COLON;
      if (end > at) tokens.push(isKey ? interned(value.slice(0, LONGEST_KEY)) : value);
    } else if (MARKS.has(code)) tokens.push(code);
    else if (text.charAt(at).trim() !== "") {
      WORD.lastIndex = at;
      end = WORD.test(text) ? WORD.lastIndex : at;
      if (end > at) tokens.push(text.slice(at, end));
    }
    if (end === at) return { tokens, unread: text.slice(at) };
  }
  return { tokens, unread: "" };
}

/** Just past the quote that closes the one at `start`, or `start` when none does. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before -= 1;
    if ((end - before) % 2 === 1) return end + 1;
  }
  return start;
}

/** Parsing makes a new string, where a slice would keep all of a long line in memory. */
export function unquote(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}
