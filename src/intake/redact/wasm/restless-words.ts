// Picks the few words of a log that are worth a test for randomness: those that turn between cases and digits more often
// than prose does. It works on bitmaps that have a bit for each byte of the text.
import { equal, within } from "./masks";

const SHORTEST: usize = 10;
/** So many bits can be loaded from any place of a bitmap, with four more before them. */
const STRIDE: usize = 48;

const IN_WORD: usize = 0;
const LOWER: usize = 1;
const UPPER: usize = 2;
const DIGIT: usize = 3;
const SYMBOL: usize = 4;

let maps: usize = 0;
let mapBytes: usize = 0;

function mark(map: usize, at: usize, mask: v128): void {
  store<u16>(maps + map * mapBytes + (at >> 3), i8x16.bitmask(mask));
}

function bitsAt(map: usize, at: usize): u64 {
  return load<u64>(maps + map * mapBytes + (at >> 3)) >> ((at & 7) as u64);
}

function classify(text: usize, size: usize): void {
  for (let at: usize = 0; at < size + 128; at += 16) {
    const bytes = v128.load(text + at);
    const lower = within(bytes, 97, 26);
    const upper = within(bytes, 65, 26);
    const digit = within(bytes, 48, 10);
    const symbol = v128.or(v128.or(equal(bytes, 33), within(bytes, 35, 2)), equal(bytes, 94));
    const joiner = v128.or(
      v128.or(v128.or(within(bytes, 42, 2), within(bytes, 45, 3)), equal(bytes, 37)),
      v128.or(v128.or(equal(bytes, 64), equal(bytes, 95)), equal(bytes, 126)),
    );
    mark(IN_WORD, at, v128.or(v128.or(v128.or(lower, upper), v128.or(digit, symbol)), joiner));
    mark(LOWER, at, lower);
    mark(UPPER, at, upper);
    mark(DIGIT, at, digit);
    mark(SYMBOL, at, symbol);
  }
}

/**
 * Lists the start and end of each, and 1 if it is mixed: it changes case more often than `camelCase` does, or has a
 * capital, a digit and a symbol. Otherwise it is like a digest. Gives the list's end. 144 zeros follow the text.
 */
export function listRestlessWords(text: usize, size: usize, scratch: usize, list: usize): usize {
  maps = scratch;
  mapBytes = (size >> 3) + 32;
  classify(text, size);
  let listed = list;
  for (let at: usize = 0; at + SHORTEST <= size; ) {
    const ones = bitsAt(IN_WORD, at);
    const twos = ones & (ones >> 1);
    const fours = twos & (twos >> 2);
    const tens = fours & (fours >> 4) & (twos >> 8);
    const skipped = ctz(tens | ((1 as u64) << STRIDE)) as usize;
    at += skipped;
    if (skipped === STRIDE) continue;

    const start = at;
    let turnCount: u64 = 0;
    let quickCount: u64 = 0;
    let lower: u64 = 0;
    let upper: u64 = 0;
    let digit: u64 = 0;
    let symbol: u64 = 0;
    for (let known: usize = 0, length = STRIDE; length === STRIDE; known = 4) {
      length = ctz(~bitsAt(IN_WORD, at) | ((1 as u64) << STRIDE)) as usize;
      const inWord = ((1 as u64) << (known + length)) - 1;
      const lowers = bitsAt(LOWER, at - known) & inWord;
      const uppers = bitsAt(UPPER, at - known) & inWord;
      const digits = bitsAt(DIGIT, at - known) & inWord;
      const turns =
        ((lowers << 1) & (uppers | digits)) | ((uppers << 1) & digits) | ((digits << 1) & (lowers | uppers));
      const quick = turns & ((turns << 1) | (turns << 2) | (turns << 3)) & (uppers | (uppers << 1));
      turnCount += popcnt(turns >> known);
      quickCount += popcnt(quick >> known);
      lower |= lowers;
      upper |= uppers;
      digit |= digits;
      symbol |= bitsAt(SYMBOL, at - known) & inWord;
      at += length;
    }
    const hasBothCases = lower !== 0 && upper !== 0;
    const isMixed = (quickCount >= 2 && hasBothCases) || (symbol !== 0 && upper !== 0 && digit !== 0);
    if (!isMixed && !(turnCount >= 2 && digit !== 0 && (at - start >= 16 || hasBothCases))) continue;
    store<u32>(listed, start);
    store<u32>(listed, at, 4);
    store<u32>(listed, isMixed ? 1 : 0, 8);
    listed += 12;
  }
  return listed;
}
