import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FINDERS } from "../../src/intake/redact/finders.ts";
import { SECRET_WORDS } from "../../src/intake/redact/places.ts";
import { excerptsOf, matchesOf, pieceStarts } from "../../src/intake/redact/prefilter.ts";
import { randomValues } from "../../src/intake/redact/random-values.ts";
import { sift } from "../../src/intake/redact/sift.ts";
import { NOISE } from "../../src/intake/redact/view.ts";
import { prefixLength } from "../../src/intake/redact/wasm-module.ts";
import { flatten, LINE_PREFIX, restlessWords } from "./plain-sift.ts";
import { FORMS, HARMLESS, SECRETS, wrapAt } from "./secrets.ts";

const keywords = FINDERS.flatMap((finder) => finder.keywords).map((word) => word.replace(/[.(?$*\\]/g, "\\$&"));
const KEYWORD = new RegExp(`(?=${keywords.join("|")})`, "gi");
const PREFIXES = new RegExp(`(?<=^|\\n)(?=(${LINE_PREFIX}))`, "g");
const placesOf = (regex, text) =>
  Array.from(text.matchAll(new RegExp(regex, `g${regex.ignoreCase ? "i" : ""}`)), ({ index }) => index);

// The first text gives the WebAssembly its keywords.
excerptsOf(Buffer.alloc(0));

function differs(text) {
  const bytes = Buffer.from(text, "latin1");
  const starts = pieceStarts(bytes);
  const { flat, flatStarts } = flatten(text, starts);
  const prefixes = [...text.matchAll(PREFIXES)];
  const sifted = sift(bytes, starts);
  const listed = new Set(sifted.keywords.filter((_, at) => at % 2 === 0));
  const signs = FINDERS.flatMap(({ sign }) => sign ?? []);
  const fast = [
    sifted.slice(0, Infinity),
    sifted.flatStarts,
    [...sifted.restlessWords],
    signs.map((sign) => matchesOf(sign, sifted)),
  ];
  const plain = [flat, flatStarts, restlessWords(flat), signs.map((sign) => placesOf(sign, flat))];
  return (
    JSON.stringify(fast) !== JSON.stringify(plain) ||
    placesOf(KEYWORD, flat).some((at) => !listed.has(at)) ||
    prefixes.some(({ 1: prefix, index }) => prefixLength(text, index) !== prefix.length)
  );
}

const latin1 = (content) => Buffer.from(content).toString("latin1");

function filesIn(folder) {
  return readdirSync(new URL(folder, import.meta.url), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `${parentPath}/${name}`);
}

describe("the WebAssembly sift finds what regexes do", () => {
  it("in every case", () => {
    const paths = [...filesIn("../cases"), ...filesIn("forms")];
    expect(paths.length).toBeGreaterThan(100);
    expect(paths.filter((path) => differs(latin1(readFileSync(path))))).toEqual([]);
  });

  it.each(Object.entries(FORMS))("in every secret, in the form: %s", (_, form) => {
    const log = [...SECRETS.map(([template, secret]) => template.replaceAll("§", () => secret)), HARMLESS].flat();
    const texts = [...log, log.join("\n"), wrapAt(53)(log.join("\n"))].map((text) => latin1(form(text)));
    expect(texts.filter(differs)).toEqual([]);
  });

  it("after headers that are whole, stacked or damaged", () => {
    const header = fc.constantFrom(
      ...["> ", ">", "&gt; ", ">>>>>>>>>", "stdout F ", "stderr P ", "node-1 a@b(c)/d[12]: ", "n k[123456789]:"],
      ...["2024-05-10T09:00:01Z ", "2024-05-10T09:00:01.123456789+02:00 ", "2024-05-10T09:00:01,5-0700 "],
      ...["May  1 09:00:01 ", "septiembre.. 10 09:00:01.5 ", `${"h".repeat(64)} ${"u".repeat(64)}[1]: `],
    );
    const line = fc
      .tuple(fc.array(header, { maxLength: 4 }), fc.nat(120), fc.nat(1), fc.constantFrom("", ..."0a :.\r\n"))
      .map(([headers, at, cut, put]) => [...headers.join("")].toSpliced(at, cut, put).join(""));
    const log = fc.array(line, { maxLength: 60, size: "max" }).map((lines) => lines.join("\n"));
    fc.assert(
      fc.property(log, (text) => !differs(text)),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each(Object.entries({ header: LINE_PREFIX, noise: NOISE.source }))(
    "in any %s that the regex allows",
    (_, source) => {
      const withoutLookarounds = source.replace(/\(\?<?![^)]*\)/g, "").replaceAll("(?=", "(?:");
      const sample = fc.stringMatching(new RegExp(`^(?:${withoutLookarounds})$`));
      fc.assert(
        fc.property(sample, (text) => !differs(`one\n${text}two`)),
        { seed: 1, numRuns: 1000 },
      );
    },
  );

  it("in any mix of words, signs and noise", () => {
    const noise = [
      "\x1b[0m",
      "\\u001b[1m",
      "\\033[m",
      "^[[m",
      "#033[m",
      "←[m",
      "␛[m",
      "\ufffd[m",
      "\\\\n",
      "\\/",
      "\r",
    ];
    const entities = ["&amp;lt;", "&#160;", "&#321;", "&#x41;"];
    const signs = [" -p Ab1", "'-w\\x!", "u:secret@h", "abcdef.0123456789ghijkl", `/${"z9".repeat(20)}`, "token="];
    const part = fc.oneof(
      fc.constantFrom(...[...noise, ...entities, ...signs, "\n", "\r\n", " "].map(latin1)),
      fc.string({ unit: fc.constantFrom(..."aaaaazAZ09-/.!"), maxLength: 110, size: "max" }),
      fc.string({ unit: fc.nat(255).map((code) => String.fromCharCode(code)), maxLength: 2 }),
    );
    const log = fc.array(part, { maxLength: 120, size: "max" }).map((parts) => parts.join(""));
    fc.assert(
      fc.property(log, (text) => !differs(text)),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each(["@", "aB3", "\n", "key"])("in a text of two blocks, all of %j", (unit) => {
    expect(differs("".padEnd(512 * 1024, unit))).toBe(false);
  });
});

it("sees what stands around a keyword, wherever it lies in a long line", () => {
  const secret = ` postgres://app:${"x".repeat(2000)}@db`;
  for (let at = 32 * 1024 - 40; at < 32 * 1024 + 40; at++) {
    expect(excerptsOf(Buffer.from(" ".repeat(at) + secret))).toHaveLength(1);
    expect(excerptsOf(Buffer.from(`${" ".repeat(at)}metadata: x`))).toEqual([]);
  }
});

it("has a hint in every word that announces a random value", () => {
  const hint = new RegExp(randomValues.keywords.join("|"));
  const word = fc.stringMatching(new RegExp(`^(?:${SECRET_WORDS})$`));
  fc.assert(
    fc.property(word, (text) => hint.test(text)),
    { seed: 1, numRuns: 1000 },
  );
});
