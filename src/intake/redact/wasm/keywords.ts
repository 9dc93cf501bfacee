// Finds where keywords may start. A gram is the low five bits of three characters, which are the same in both cases.

const GRAMS = 1 << 15;
const MAX_KEYWORDS = 1024;
/** The fields of a keyword, as offsets: its first 16 characters, the bits that count, the next of its gram, its number. */
const MASK: usize = 16;
const NEXT: usize = 32;
const NUMBER: usize = 36;
const KEYWORD_BYTES: usize = 64;

/** For each gram, a bit for each value that the low five bits of a keyword's fourth character have. */
const fourths = memory.data(GRAMS * 4);
/** For each gram, its last keyword. */
const chains = memory.data(GRAMS * 4);
const keywords = memory.data(MAX_KEYWORDS * (KEYWORD_BYTES as i32));
let added = keywords;

function gramAt(at: usize): usize {
  return ((load<u8>(at) as usize) & 31) * 1024 + ((load<u8>(at, 1) as usize) & 31) * 32 + (load<u8>(at, 2) & 31);
}

export function addKeyword(at: usize, length: usize, number: u32): void {
  if (length > 2) addEntry(gramAt(at) * 4, at, length, number);
  else for (let third: usize = 0; third < 32; third++) addEntry(((gramAt(at) & ~31) + third) * 4, at, length, number);
}

function addEntry(slot: usize, at: usize, length: usize, number: u32): void {
  store<u32>(fourths + slot, load<u32>(fourths + slot) | (length > 3 ? 1 << (load<u8>(at, 3) as u32) : -1));
  v128.store(added, v128.load(at));
  memory.fill(added + MASK, 0xdf, min<usize>(length, 16));
  store<usize>(added + NEXT, load<usize>(chains + slot));
  store<u32>(added + NUMBER, number);
  store<usize>(chains + slot, added);
  added += KEYWORD_BYTES;
}

/** Lists each place with the number of the last keyword that stands there. Gives the list's end. */
export function listKeywords(text: usize, size: usize, list: usize): usize {
  let listed = list;
  for (let at = text; at < text + size; at += 8) {
    for (let found = inline.always(likelyPlaces(at)); found !== 0; found &= found - 1) {
      const place = at + ctz(found);
      let keyword = load<usize>(chains + inline.always(gramAt(place)) * 4);
      while (
        keyword &&
        v128.any_true(v128.and(v128.xor(v128.load(place), v128.load(keyword)), v128.load(keyword, MASK)))
      )
        keyword = load<usize>(keyword + NEXT);
      if (!keyword) continue;
      store<u32>(listed, place - text);
      store<u32>(listed, load<u32>(keyword + NUMBER), 4);
      listed += 8;
    }
  }
  return listed;
}

/** A bit for each of eight places. */
function likelyPlaces(at: usize): u32 {
  const firsts = v128.and(v128.load8x8_u(at), i16x8.splat(31));
  const seconds = v128.and(v128.load8x8_u(at, 1), i16x8.splat(31));
  const thirds = v128.and(v128.load8x8_u(at, 2), i16x8.splat(31));
  const grams = v128.or(v128.or(i16x8.shl(firsts, 10), i16x8.shl(seconds, 5)), thirds);
  const low = inline.always(fourOf(i64x2.extract_lane(grams, 0), at + 3));
  return low | (inline.always(fourOf(i64x2.extract_lane(grams, 1), at + 7)) << 4);
}

function fourOf(grams: u64, fourthAt: usize): u32 {
  const firstTwo = isKnown(grams, fourthAt) | (isKnown(grams >> 16, fourthAt + 1) << 1);
  return firstTwo | (isKnown(grams >> 32, fourthAt + 2) << 2) | (isKnown(grams >> 48, fourthAt + 3) << 3);
}

/** A shift goes by the low five bits of its count. */
function isKnown(gram: u64, fourthAt: usize): u32 {
  return (load<u32>(fourths + (((gram as u32) & 0xffff) << 2)) >> load<u8>(fourthAt)) & 1;
}
