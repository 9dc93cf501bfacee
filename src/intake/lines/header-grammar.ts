// How log headers are spelt, as sources of regexes with no groups. `formats/headers` builds its readers from these, and
// the repair of lines and the masking of secrets, which need only to know where a record starts, use the same.
// `diagnose/scan/wasm/headers.ts` tells the common ones by their bytes, since it can run no regex.

export const CLOCK = String.raw`\d\d:\d\d:\d\d`;
export const FRACTION = String.raw`(?:[.,]\d{1,9})?`;
export const ZONE = String.raw`Z|[+-]\d\d:?\d\d`;
export const ISO_DAY = String.raw`\d{4}-\d\d-\d\d`;
/** Go's `log` package and nginx write slashes. */
export const DAY = String.raw`\d{4}[-/]\d\d[-/]\d\d`;
/** The stream, and whether the line is full or partial. */
export const CRI_TAG = "std(?:out|err) [FP]";
export const UPTIME = String.raw`\d{1,9}\.\d{6}`;
export const LOGRUS_LEVEL = "TRAC|DEBU|INFO|WARN|ERRO|FATA|PANI";
const MONTH = String.raw`[A-Z][a-z]{2}|\d{1,2}[月월]|[a-zа-я]{3,4}\.?`;

/** Enough of each header to tell that a record starts there. */
export const STARTS = {
  journalTime: String.raw`(?:${MONTH}) {1,2}\d{1,2} ${CLOCK}`,
  klog: String.raw`[IWEF]\d{4} ${CLOCK}\.`,
  logfmt: String.raw`time="\d{4}-`,
  logrus: String.raw`(?:${LOGRUS_LEVEL})\[\d`,
  date: String.raw`${DAY}[T ]\d\d:\d\d`,
  dmesg: String.raw`\[ {0,4}${UPTIME}\]`,
};
