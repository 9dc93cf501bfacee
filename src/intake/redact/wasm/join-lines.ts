// Takes out line breaks and the prefixes after them. `test/intake/sift.test.ts` holds this to the grammar of headers.

/** Each reader gives the place after what it has read, or this. Nothing is read at this place but zeros. */
const NONE: usize = 0;

function isDigit(byte: u32): bool {
  return byte - 48 < 10;
}

function after(at: usize, character: string): usize {
  return load<u8>(at) === load<u8>(changetype<usize>(character)) ? at + 1 : NONE;
}

/** In `form`, a 0 stands for any digit. */
function afterForm(at: usize, form: string): usize {
  for (let index = 0; index < form.length; index++) {
    const wanted: u32 = load<u16>(changetype<usize>(form) + (index << 1));
    const byte: u32 = load<u8>(at + index);
    if (wanted === 48 ? !isDigit(byte) : byte !== wanted) return NONE;
  }
  return at + form.length;
}

function afterDigits(from: usize, most: usize): usize {
  let at = from;
  while (at - from < most && isDigit(load<u8>(at))) at++;
  return at > from ? at : NONE;
}

function either(first: usize, second: usize): usize {
  return first !== NONE ? first : second;
}

function afterTime(from: usize): usize {
  const at = afterForm(from, "00:00:00");
  return load<u8>(at) === 46 || load<u8>(at) === 44 ? either(afterDigits(at + 1, 9), at) : at;
}

function afterIsoTime(from: usize): usize {
  if (!isDigit(load<u8>(from))) return NONE;
  const at = afterTime(afterForm(from, "0000-00-00T"));
  if (load<u8>(at) !== 43 && load<u8>(at) !== 45) return after(at, "Z");
  return either(afterForm(at + 1, "00:00"), afterForm(at + 1, "0000"));
}

function afterSyslogTime(from: usize): usize {
  let at = from;
  while (at - from < 12 && load<u8>(at) !== 32 && load<u8>(at) !== 10) at++;
  if (at - from < 2) return NONE;
  at = after(at, " ");
  return afterTime(after(afterDigits(either(after(at, " "), at), 2), " "));
}

function afterName(from: usize, isUnit: bool): usize {
  let at = from;
  for (; at - from < 64; at++) {
    const byte: u32 = load<u8>(at);
    if ((byte | 32) - 97 < 26 || isDigit(byte) || byte - 45 < 2 || byte === 95) continue;
    if (!isUnit || !(byte === 64 || byte - 40 < 2 || byte === 47)) break;
  }
  return at > from ? at : NONE;
}

function afterJournal(from: usize, isoEnd: usize): usize {
  const host = after(either(isoEnd, afterSyslogTime(from)), " ");
  if (host === NONE) return NONE;
  const unitEnd = afterName(after(afterName(host, false), " "), true);
  const at = after(after(afterDigits(after(unitEnd, "["), 9), "]"), ":");
  return either(after(at, " "), at);
}

/** Markdown quotes, then a CI, journal or CRI header. */
export function afterPrefix(from: usize): usize {
  let at = from;
  for (let depth = 0; depth < 8; depth++) {
    const mark = either(after(at, ">"), afterForm(at, "&gt;"));
    if (mark === NONE) break;
    at = either(after(mark, " "), mark);
  }
  const isoEnd = afterIsoTime(at);
  const stamped = after(isoEnd, " ");
  if (stamped === NONE) return either(afterJournal(at, isoEnd), at);
  const journal = either(afterJournal(stamped, afterIsoTime(stamped)), afterJournal(at, isoEnd));
  const stream = either(afterForm(stamped, "stdout "), afterForm(stamped, "stderr "));
  return either(journal, either(after(either(after(stream, "F"), after(stream, "P")), " "), stamped));
}

/** Copies a piece to `target`, and gives the copy's end. A line break follows the piece. */
export function joinLines(from: usize, to: usize, target: usize): usize {
  let at = from;
  let end = target;
  let lineStart = from;
  while (at < to) {
    const bytes = v128.load(at);
    v128.store(end, bytes);
    const length: usize = ctz(i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(10))) | 0x10000);
    if (at + length >= to) return end + (to - at);
    at += length;
    end += length;
    if (length === 16) continue;
    if (at > lineStart && load<u8>(at - 1) === 13) end--;
    at = afterPrefix(at + 1);
    lineStart = at;
  }
  return end;
}
