import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MASK, redactQuote, redactStream, redactText } from "../../src/intake/redact/index.ts";
import { BLOCK_BYTES } from "../../src/intake/redact/redactor.ts";
import { chunked, collect } from "./archives.ts";
import { FORMS, fake, HARMLESS, SECRETS, wrapAt } from "./secrets.ts";

const fill = ([template, secret]) => template.replaceAll("§", () => secret);
const lineCount = (text) => text.split("\n").length;
const filler = (bytes) => Buffer.alloc(bytes, "I0510 09:00:01.000001 1 kubelet.go:1] ok\n").toString();

/** Whether any four characters of the secret are still to be seen. */
function leaks(masked, [template, secret]) {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes
  const visible = masked.replace(/[\x1b←]\[[\d;]*m|\n(?:> |\S+Z )?/g, "");
  const pieces = Array.from({ length: secret.length - 3 }, (_, at) => secret.slice(at, at + 4));
  return pieces.some((piece) => !template.includes(piece) && visible.includes(piece));
}

describe("what is masked", () => {
  it("masks the secret and nothing else", () => {
    const expected = SECRETS.map(([template, secret]) => template.replaceAll("§", secret.replace(/.+/g, MASK)));
    expect(SECRETS.map(fill).map(redactText)).toEqual(expected);
  });

  it.each(Object.entries(FORMS))("masks every kind in the form: %s", (_, form) => {
    const results = SECRETS.map((entry) => ({ entry, sent: form(fill(entry)), masked: redactText(form(fill(entry))) }));
    expect(results.filter(({ entry, masked }) => leaks(masked, entry)).map(({ masked }) => masked)).toEqual([]);
    for (const { sent, masked } of results) {
      expect(lineCount(masked)).toBe(lineCount(sent));
      expect(redactText(masked)).toBe(masked);
    }
  });

  it.each(["clean", "Markdown quote", "CI timestamps", "HTML"])(
    "masks a line that is wrapped at any column: %s",
    (form) => {
      const leaked = [];
      // After a wrap, `b=...` reads as a new field.
      for (const entry of SECRETS.filter(
        ([template, secret]) =>
          !template.includes("\n") && !/=./.test(secret.replace(/=+$/, "").replace(/^session=.*/, "")),
      )) {
        for (let padding = 0; padding < 80; padding++) {
          const sent = FORMS[form](wrapAt(80)(`${".".repeat(padding)} ${fill(entry)}`));
          const masked = redactText(sent);
          if (leaks(masked, entry) || lineCount(masked) !== lineCount(sent)) leaked.push(masked);
        }
      }
      expect(leaked.slice(0, 12)).toEqual([]);
    },
  );

  it("masks everything in one log, wrapped at any width", () => {
    const log = SECRETS.map(fill).join("\n---\n");
    for (const width of [53, 80, 97, 120]) {
      const masked = redactText(wrapAt(width)(log));
      expect(
        SECRETS.filter(([, secret]) => leaks(masked, [SECRETS.map(([template]) => template).join(), secret])).map(fill),
      ).toEqual([]);
    }
  });

  it("masks weak passwords where the place leaves no doubt", () => {
    for (const template of [
      "password: §",
      "│   password: §   │",
      "DB_PASS=§",
      "--token § --debug",
      '{"password": "§"}',
      "    Args:\n      --requirepass\n      §\n    State: Running",
      "  password:\n    §\n  port: 1",
      "kubectl create secret generic a --from-literal=b=§",
      "a: b JWT_SECRET: § c: d",
      "127.0.0.1:6379> AUTH §\nOK",
      "cache:6379[2]> auth app §",
      "not connected> HELLO 3 AUTH default §",
      "$ redis-cli -h cache AUTH §",
      "$ redis-cli -h cache -a § ping",
      "$ redis-cli --user app --pass § ping",
      "$ redis-cli -h cache auth app §",
    ]) {
      expect(redactText(template.replace("§", "hunter"))).toBe(template.replace("§", MASK));
    }
    expect(redactText("  password: correct horse battery\n")).toBe(`  password: ${MASK}\n`);
  });

  it("leaves JSON around a secret whole", () => {
    for (const log of [...SECRETS.map(fill), "password: |\n  hunter"]) {
      expect(JSON.parse(redactText(JSON.stringify({ log, stream: "stderr" }))).stream).toBe("stderr");
    }
  });

  it("masks a private key behind a prefix that it does not know", () => {
    const entry = SECRETS.find(([template]) => template.includes("BEGIN RSA"));
    expect(leaks(redactText(fill(entry).replace(/^/gm, "web_1  | ")), entry)).toBe(false);
  });
});

describe("forms that a model wrote without sight of the rules", () => {
  const load = (name) => JSON.parse(readFileSync(new URL(`forms/${name}.json`, import.meta.url), "utf8"));

  it("masks each secret", () => {
    const forms = load("secrets").map(({ text, fake }) => [text, fake.join("")]);
    expect(forms).toHaveLength(200);
    expect(forms.filter((entry) => leaks(redactText(fill(entry)), entry)).map(fill)).toEqual([]);
  });

  it("leaves each id, digest and name", () => {
    expect(load("kept").filter(({ text, keep }) => !redactText(text).includes(keep))).toEqual([]);
  });
});

describe("masking again", () => {
  it("changes nothing, however the lines are mixed, damaged and wrapped", () => {
    const lines = fc.array(fc.constantFrom(...SECRETS.map(fill), ...HARMLESS), { minLength: 1, maxLength: 8 });
    const width = fc.option(fc.integer({ min: 40, max: 130 }));
    fc.assert(
      fc.property(lines, fc.constantFrom(...Object.values(FORMS)), width, (chosen, form, columns) => {
        const log = chosen.join("\n");
        const once = redactText(form(columns ? wrapAt(columns)(log) : log));
        expect(redactText(once)).toBe(once);
      }),
      { seed: 6, numRuns: 500 },
    );
  });

  it.each([
    [`password=${MASK}&b=Pa55;c failed`, `password=${MASK} failed`],
    [`postgres://app:${MASK}@Pa/55@db.example/shop`, `postgres://app:${MASK}@db.example/shop`],
  ])("finishes what was masked only in part: %s", (stored, masked) => {
    expect(redactText(stored)).toBe(masked);
  });
});

describe("quoted lines", () => {
  it("masks each line as it is masked in the whole log", () => {
    for (const log of SECRETS.map(fill)) {
      const lines = log.split("\n");
      const quoted = lines.map((line, at) =>
        redactQuote(line, { before: lines.slice(0, at).join("\n"), after: lines.slice(at + 1).join("\n") }),
      );
      expect(quoted.join("\n")).toBe(redactText(log));
    }
  });
});

describe("what stays", () => {
  it.each(Object.entries(FORMS))("leaves error messages, names, paths and digests in the form: %s", (_, form) => {
    expect(HARMLESS.map(form).map(redactText)).toEqual(HARMLESS.map(form));
  });

  it.each([53, 80, 120])("leaves them when they are wrapped at %i", (width) => {
    const log = wrapAt(width)(HARMLESS.join("\n"));
    expect(redactText(log)).toBe(log);
  });

  it("leaves a row of wide columns after the name of a command", () => {
    const row = ["redis-cli", ..."abcdefghijklmnopqrstuvwxyz", "|", "auth"].join(" ".repeat(8));
    expect(redactText(row)).toBe(row);
  });

  it.each([" -", " a- -", '" a1=x', '" a1=",x'])("gets through a row of `%s` after the name of a command", (column) => {
    const rows = `htpasswd${column.repeat(40)} -q\n\n`.repeat(3);
    expect(redactText(rows)).toBe(rows);
  });

  it.each(["Error from server: forbidden", "DB_HOST=db", "I0510 09:00:01.000001 1 a.go:1] ok", "me@node:~$ ls", "```"])(
    "does not take the next line for the rest of a secret: %s",
    (next) => {
      const line = "docker run --rm --name shop-database --env DB_PASSWORD=";
      expect(redactText(`${line}Fak3Pa55\n${next}`)).toBe(`${line}${MASK}\n${next}`);
    },
  );
});

describe("streams", () => {
  const stream = async (text, sizes, options) =>
    (await collect(redactStream(chunked(Buffer.from(text), sizes), options))).toString();

  it("masks a secret on the edge of a block, once, for any chunking", async () => {
    const sizes = fc.array(fc.integer({ min: 500, max: 400_000 }), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...SECRETS), fc.nat(), sizes, async (entry, offset, cuts) => {
        const before = `${filler(BLOCK_BYTES - 2 - (offset % fill(entry).length))}\n\n`;
        const after = `\n\n${filler(20_000)}`;
        const kinds = [];
        const masked = await stream(before + fill(entry) + after, cuts, { onSecret: (kind) => kinds.push(kind) });
        expect(masked.slice(before.length, -after.length)).toBe(redactText(fill(entry)));
        expect(kinds).toHaveLength(1);
      }),
      { seed: 4, numRuns: 120, endOnFailure: true },
    );
  });

  it.each([
    ["a value", "client-key-data: §\nname: a", fake(700_000)],
    ["a JWT", "got § here", `eyJ${fake(30)}.${fake(700_000)}`],
    ["a Secret whose kind comes last", "data:\n  a: §\n  b: §\nkind: Secret", fake(400_000)],
    ["a Secret whose kind comes first", '{"kind":"Secret","data":{"a":"§","b":"§"}}', fake(400_000)],
  ])("masks %s longer than several blocks", async (_, template, secret) => {
    const masked = await stream(template.replaceAll("§", secret), [65_536]);
    expect(masked.slice(0, 200)).toBe(template.replaceAll("§", MASK));
  });

  it("hands on a line of any length as it arrives", async () => {
    let sent = 0;
    let received = 0;
    function* endlessLine() {
      for (const chunk = Buffer.alloc(65_536, "no break "); ; sent += chunk.length) yield chunk;
    }
    for await (const chunk of redactStream(endlessLine())) {
      received += chunk.length;
      expect(sent - received).toBeLessThan(BLOCK_BYTES);
      if (received > 5e6) break;
    }
  });

  it("keeps lines and valid UTF-8, whatever the text", async () => {
    const pieces = [
      "password",
      "token",
      "=",
      ": ",
      '"',
      "'",
      "\\",
      "\\n",
      "\n",
      "\r\n",
      " ",
      "à",
      "月",
      "\x1b[0m",
      "&quot;",
      "> ",
      "://a:",
      "@b",
    ];
    const more = [
      "Bearer ",
      "data:",
      "kind: Secret",
      "-u a:",
      "-----BEGIN PRIVATE KEY-----",
      "|",
      "{",
      fake(9),
      fake(45),
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces, ...more), { size: "medium" }), async (parts) => {
        const text = parts.join("");
        const masked = await collect(redactStream(chunked(Buffer.from(text), [3])));
        expect(isUtf8(masked)).toBe(true);
        expect(masked.toString()).toBe(redactText(text));
        expect(lineCount(masked.toString())).toBe(lineCount(text));
      }),
      { seed: 5, numRuns: 1500 },
    );
  });
});
