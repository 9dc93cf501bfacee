// What the log viewer knows of each line, in 16 bits: its level, whether it is known noise, and its unit.

export const LEVELS = ["info", "warning", "error", "fatal"] as const;
export type LineLevel = (typeof LEVELS)[number];

const [LEVEL_MASK, NOISE, UNIT_SHIFT] = [0b111, 0b1000, 4];
export const MAX_UNITS = 2 ** (16 - UNIT_SHIFT) - 1;

/** From 1 for `info`; 0 for a line that has no level. */
export const rankOf = (level: LineLevel | undefined): number => (level ? LEVELS.indexOf(level) + 1 : 0);

/** `unit` counts from 1; 0 is none. */
export function tagOf(level: LineLevel | undefined, isNoise: boolean, unit: number): number {
  return rankOf(level) | (isNoise ? NOISE : 0) | (unit << UNIT_SHIFT);
}

export const rankIn = (tag: number): number => tag & LEVEL_MASK;
export const isNoiseIn = (tag: number): boolean => (tag & NOISE) !== 0;
export const unitIn = (tag: number): number => tag >> UNIT_SHIFT;
