// The passes of the prefilter that see every byte, in AssemblyScript. `../wasm-module.ts` lays out the memory.
import { equal, within } from "./masks";

export { afterPrefix, joinLines } from "./join-lines";
export { addKeyword, listKeywords } from "./keywords";
export { listRestlessWords } from "./restless-words";

/** Whether `NOISE` in `../view.ts` could match, going by the first bytes of each kind. */
export function mayHaveNoise(from: usize, to: usize): bool {
  for (let at = from; at < to; at += 16) {
    const first = v128.load(at);
    const second = v128.load(at, 1);
    const control = v128.or(equal(first, 27), equal(first, 13));
    const escaped = v128.and(equal(first, 92), v128.or(within(second, 97, 26), within(second, 47, 2)));
    const entity = v128.and(equal(first, 38), v128.or(within(second, 97, 26), equal(second, 35)));
    const spelled = v128.or(
      v128.and(equal(first, 94), equal(second, 91)),
      v128.and(equal(first, 35), equal(second, 48)),
    );
    const named = v128.and(v128.and(equal(first, 69), equal(second, 83)), equal(v128.load(at, 2), 67));
    const pictured = v128.or(named, v128.or(equal(first, 0xe2 as i8), equal(first, 0xef as i8)));
    if (v128.any_true(v128.or(v128.or(control, escaped), v128.or(v128.or(entity, spelled), pictured)))) return true;
  }
  return false;
}

function lowerOrDigit(bytes: v128): v128 {
  return v128.or(within(bytes, 97, 26), within(bytes, 48, 10));
}

/** Lists the `signPlaces` of `../sift.ts`. Gives the list's end. */
export function listSignPlaces(text: usize, size: usize, list: usize): usize {
  let listed = list;
  let ones = i8x16.bitmask(lowerOrDigit(v128.load(text))) << 16;
  for (let at: usize = 0; at < size; at += 16) {
    const bytes = v128.load(text + at);
    // Signed, so that a no-break space is below it too.
    const afterGap = i8x16.lt_s(v128.load(text + at - 1), i8x16.splat(40));
    ones = (ones >>> 16) | (i8x16.bitmask(lowerOrDigit(v128.load(text + at, 16))) << 16);
    const twos = ones & (ones >>> 1);
    const fours = twos & (twos >>> 2);
    const eights = fours & (fours >>> 4);
    const beforeRun = (eights & (eights >>> 8)) >>> 1;
    let found =
      i8x16.bitmask(v128.or(equal(bytes, 64), v128.and(equal(bytes, 45), afterGap))) |
      (i8x16.bitmask(within(bytes, 46, 2)) & beforeRun);
    for (; found !== 0; found &= found - 1) {
      store<u32>(listed, at + ctz(found));
      listed += 4;
    }
  }
  return listed;
}

export const free: usize = __heap_base;
