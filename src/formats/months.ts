// The names of the months, as journalctl prints them in any locale.

const DAYS_BEFORE = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
const ENGLISH = new Map("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ").map((name, i) => [name, i]));
const LOCALES =
  "de fr es it pt nl sv nb da pl cs sk hu ro tr ru uk bg sr hr sl el fi et lv lt ca id he fa ar th hi be".split(" ");
/** Where the C library's short names differ from Unicode's. */
const OTHER_NAMES: Record<string, [string, number][]> = {
  cs: [
    ["čen", 5],
    ["čec", 6],
  ],
};
const MAX_NAMES = 64;

/** What one log has shown of its language so far. */
export interface Calendar {
  /** The locales that have every name seen. */
  locales?: [name: string, month: number][][];
  /** For each name seen, the days of the year before its month. */
  known?: Map<string, number | undefined>;
  last?: string;
}

let allLocales: NonNullable<Calendar["locales"]> | undefined;

export const englishMonth = (name: string): number | undefined => ENGLISH.get(name);
export const daysBefore = (month: number): number => DAYS_BEFORE[month] ?? 0;

/**
 * The days of the year before a month: `Okt`, `juil.`, `мая`, `5月`. Some names are different months in different
 * languages (`srp` is August in Czech and July in Croatian), so each new name is placed relative to the one before it.
 */
export function daysBeforeNamed(name: string, calendar: Calendar): number | undefined {
  const english = ENGLISH.get(name);
  if (english !== undefined && !calendar.known) return daysBefore(english);
  calendar.known ??= new Map();
  const { known, last } = calendar;
  if (known.has(name) || known.size >= MAX_NAMES) return known.get(name);

  // Loading locale data takes a while, so English logs never do.
  allLocales ??= [[...ENGLISH].map(([each, month]) => [each.toLowerCase(), month]), ...LOCALES.map(monthNames)];
  const fitting = (calendar.locales ?? []).filter((names) => monthIn(names, name) !== undefined);
  const locales = fitting.length > 0 ? fitting : allLocales.filter((names) => monthIn(names, name) !== undefined);
  const [locale = []] = locales.toSorted((a, b) => Number(isIn(b, name)) - Number(isIn(a, name)));
  const month = monthIn(locale, name);
  const lastMonth = fitting.length > 0 && last ? monthIn(locale, last) : undefined;
  const shift = lastMonth === undefined ? 0 : (known.get(last ?? "") ?? 0) - daysBefore(lastMonth);
  known.set(name, month === undefined ? undefined : daysBefore(month) + shift);
  if (month !== undefined) Object.assign(calendar, { locales, last: name });
  return known.get(name);
}

const stemOf = (name: string): string => name.toLowerCase().replace(/\.$/, "");
const isIn = (names: [string, number][], name: string): boolean => names.some(([each]) => each === stemOf(name));

function monthIn(names: [string, number][], name: string): number | undefined {
  const number = Number(/\d{1,2}/.exec(name)?.[0]);
  if (number >= 1 && number <= 12) return number - 1;
  const stem = stemOf(name);
  if (stem.length < 3) return undefined;
  return (names.find(([each]) => each === stem) ?? names.find(([each]) => each.startsWith(stem)))?.[1];
}

function monthNames(locale: string): [string, number][] {
  // With a day, some languages decline the month's name.
  const formats = [{ month: "short" }, { month: "long" }, { month: "long", day: "numeric" }] as const;
  const names = formats.flatMap((options) => {
    const format = new Intl.DateTimeFormat(locale, { ...options, calendar: "gregory", timeZone: "UTC" });
    return DAYS_BEFORE.map((_, month): [string, number] => {
      const name = format.formatToParts(Date.UTC(2001, month, 15)).find(({ type }) => type === "month")?.value ?? "";
      return [stemOf(name), month];
    });
  });
  return [...names, ...(OTHER_NAMES[locale] ?? [])];
}
