import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { RefusedInput } from "../../src/core/errors.ts";
import { openInputs } from "../../src/intake/open-inputs.ts";
import { chunked, collect, readAll, tar, upload, zip } from "./archives.ts";

const LOG = "E0510 09:00:01.000001 1 kubelet.go:1] failed\n";
const LONG = Array.from({ length: 30_000 }, (_, i) => `line ${i * 7919} of the log\n`).join("");
const bytes = (latin1) => Buffer.from(latin1, "latin1");
const PNG = bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
const ELF = Buffer.concat([bytes("\x7fELF"), Buffer.alloc(3 << 20, 1)]);
const LZ4 = bytes("\x04\x22\x4d\x18\0");
const names = (files) => files.map(({ file, skipped }) => (skipped ? `${file}: ${skipped}` : file));

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "rootline-intake-"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

describe("archives", () => {
  it("reads every member of a gzip file", async () => {
    const files = await upload(Buffer.concat([gzipSync(LONG), gzipSync(LOG)]));
    expect(files).toEqual([{ file: "up", formats: ["gzip"], text: LONG + LOG }]);
  });

  it("opens nested archives by content, and lists what is not text", async () => {
    const inner = await tar(
      ["./node", undefined, { type: "directory" }],
      ["./node/k.log", gzipSync(LOG)],
      ["bin", ELF],
      ["z", LONG],
    );
    const files = await upload(
      zip(["d/", ""], ["logs.txt", gzipSync(inner)], ["shot.log", PNG, { method: 0 }], ["old", LZ4]),
    );
    expect(names(files)).toEqual([
      "up/logs.txt/node/k.log",
      "up/logs.txt/bin: binary",
      "up/logs.txt/z",
      "up/shot.log: image",
      "up/old: unsupported",
    ]);
    expect(files[0]).toMatchObject({ formats: ["zip", "gzip", "tar"], text: LOG });
    expect(files[2].text).toBe(LONG);
  });

  it.each([tar, zip])("keeps odd names as names, printable and unique (%#)", async (make) => {
    const files = await upload(
      await make(["../x", LOG], ["/etc/y", LOG], ["a\x1b\n", LOG], ["b (2)", ""], ["b", LOG], ["b", LOG]),
    );
    expect(names(files)).toEqual(["up/../x", "up/etc/y", "up/a\ufffd\ufffd", "up/b (2)", "up/b", "up/b (3)"]);
  });

  it.each([tar, zip])("goes on when a member is left unread (%#)", async (make) => {
    const seen = [];
    for await (const { file } of openInputs([
      { name: "up", chunks: [await make(["a", LONG], ["b", gzipSync(LONG)], ["c", LOG])] },
    ])) {
      seen.push(file);
    }
    expect(seen).toEqual(["up/a", "up/b", "up/c"]);
  });

  it("says that an archive without files holds nothing", async () => {
    expect(await upload(zip(["d/", ""]))).toEqual([]);
  });

  it.each([
    [LZ4, /lz4 -d/],
    [gzipSync(LZ4), /lz4 -d/],
    [bytes("7z\xbc\xaf\x27\x1c"), /7z x/],
    [bytes("LPKSHHRH\0\0"), /journalctl --file/],
    [zip(["a", LOG, { flags: 1 }]), /is encrypted/],
    [zip(["a", LOG, { method: 14 }]), /compression method/],
  ])("says what to send instead (%#)", async (content, message) => {
    await expect(upload(content)).rejects.toMatchObject({
      code: "unreadable",
      message: expect.stringMatching(message),
    });
  });

  it("lists an encrypted zip inside a bundle", async () => {
    expect(names(await upload(await tar(["z", zip(["a", LOG, { flags: 1 }])], ["b", LOG])))).toEqual([
      "up/z/a: encrypted",
      "up/b",
    ]);
  });

  it("refuses an archive that was cut or altered", async () => {
    const tarred = await tar(["a", LONG], ["b", LOG]);
    const stored = zip(["a", LONG, { method: 0 }]);
    stored[5000] ^= 1;
    for (const content of [
      gzipSync(LONG).subarray(0, -1),
      gzipSync(tarred).subarray(0, -4),
      Buffer.concat([gzipSync(LOG), Buffer.from(LOG)]),
      Buffer.concat([gzipSync(LOG), Buffer.alloc(9), gzipSync(LOG)]),
      tarred.subarray(0, 9000),
      tarred.subarray(0, -2048),
      zip(["a", LONG]).subarray(0, -30),
      stored,
    ]) {
      await expect(upload(content)).rejects.toThrow(/^up is a damaged or incomplete (gzip|tar|zip) file/);
    }
  });

  it("accepts the padding that tape blocks add after a gzip file", async () => {
    expect((await upload(Buffer.concat([gzipSync(LOG), Buffer.alloc(9000)])))[0].text).toBe(LOG);
  });

  it("passes on a failure of the source as it is", async () => {
    const failure = new Error("connection reset");
    for (const content of [gzipSync(await tar(["a", LONG])), await tar(["a", LONG]), zip(["a", LONG])]) {
      async function* chunks() {
        yield content.subarray(0, 20_000);
        throw failure;
      }
      await expect(readAll([{ name: "up", chunks: chunks() }])).rejects.toBe(failure);
    }
  });

  it.each([0, 1, 5])("passes on a failure of the source after %i chunks of a gzip file's padding", async (count) => {
    const failure = new Error("connection reset");
    async function* chunks() {
      yield Buffer.concat([gzipSync(LONG), Buffer.alloc(512)]);
      for (let i = 0; i < count; i += 1) yield Buffer.alloc(512);
      await setTimeout(20);
      throw failure;
    }
    await expect(readAll([{ name: "up", chunks: chunks() }])).rejects.toBe(failure);
  });

  it("leaves no temporary file, even while a zip is open", async () => {
    vi.stubEnv("TMPDIR", folder);
    const inputs = openInputs([{ name: "up", chunks: [zip(["a", LOG], ["b", LOG])] }]);
    expect((await inputs.next()).value.file).toBe("up/a");
    expect(readdirSync(folder)).toEqual([]);
    await inputs.return();
  });

  it("gives the same files for any chunking", async () => {
    const bundle = gzipSync(
      await tar(["a", LOG], ["z", zip(["b", Buffer.from(`\ufeff${LOG}`, "utf16le")])], ["p", PNG]),
    );
    const whole = await upload(bundle);
    const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(sizes, async (cuts) => {
        expect(await readAll([{ name: "up", chunks: chunked(bundle, cuts) }])).toEqual(whole);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("reads or refuses a mutated archive, and does nothing else", async () => {
    const tarred = await tar(["a", LOG], [`${"long/".repeat(70)}b`, gzipSync(LOG)], ["z", zip(["c", LOG])]);
    const seeds = [tarred, gzipSync(tarred), zip(["a", LOG], ["t", tarred], ["s", LOG, { method: 0 }])];
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...seeds),
        changes,
        fc.option(fc.nat(5000), { freq: 2 }),
        async (seed, edits, cut) => {
          const content = Buffer.from(seed.subarray(0, cut ?? undefined));
          for (const [at, value] of edits) content[at % content.length] = value;
          await upload(content).catch((error) => expect(error).toBeInstanceOf(RefusedInput));
        },
      ),
      { seed: 2, numRuns: 500 },
    );
  });
});

describe("limits", () => {
  const tooLarge = (setting) => ({ code: "too-large", message: expect.stringContaining(setting) });
  const BYTES = tooLarge(
    "1 MiB unpacked. Send only the logs from around the failure, or raise ROOTLINE_MAX_UNPACKED_BYTES",
  );
  const small = { unpackedBytes: 1 << 20 };

  it.each([
    ["text", "a\n"],
    ["NULs", "\0"],
  ])("stops an endless gzip bomb of %s", async (_, fill) => {
    const member = gzipSync(Buffer.alloc(1 << 20, fill));
    function* endless() {
      for (;;) yield member;
    }
    await expect(readAll([{ name: "up", chunks: endless() }], small)).rejects.toMatchObject(BYTES);
  });

  it("counts skipped members, members that lie about their size, and all files together", async () => {
    await expect(upload(gzipSync(await tar(["bin", ELF])), small)).rejects.toMatchObject(BYTES);
    await expect(upload(zip(["a", LONG + LONG, { size: 1 }]), small)).rejects.toMatchObject(BYTES);
    const sources = [gzipSync(LONG), Buffer.from(LONG)].map((content) => ({ name: "up", chunks: [content] }));
    await expect(readAll(sources, small)).rejects.toMatchObject(BYTES);
  });

  it("refuses by the declared size, before the file is handed on", async () => {
    const inputs = openInputs([{ name: "up", chunks: [zip(["a", LOG, { size: 3e9 }])] }]);
    await expect(inputs.next()).rejects.toMatchObject(tooLarge("2 GiB"));
  });

  it("accepts exactly the limit", async () => {
    expect(await upload(LOG, { unpackedBytes: LOG.length })).toHaveLength(1);
    await expect(upload(LOG, { unpackedBytes: LOG.length - 1 })).rejects.toMatchObject({ code: "too-large" });
  });

  it.each([tar, zip])("counts members (%#)", async (make) => {
    const archive = await make(["a", LOG], ["b", LOG], ["c", LOG]);
    expect(await upload(archive, { archiveMembers: 3 })).toHaveLength(3);
    await expect(upload(archive, { archiveMembers: 2 })).rejects.toMatchObject(
      tooLarge("ROOTLINE_MAX_ARCHIVE_MEMBERS"),
    );
  });

  it("opens three archives inside one another, and not four", async () => {
    const wrap = async (content) => gzipSync(await tar(["x", content]));
    const three = await wrap(zip(["x", await wrap(gzipSync(LOG))]));
    expect((await upload(three))[0].text).toBe(LOG);
    await expect(upload(await wrap(three))).rejects.toMatchObject(tooLarge("ROOTLINE_MAX_ARCHIVE_DEPTH"));
    const onion = Array.from({ length: 9 }).reduce((content) => gzipSync(content), LOG);
    await expect(upload(onion)).rejects.toMatchObject(tooLarge("ROOTLINE_MAX_ARCHIVE_DEPTH"));
  });
});

describe("paths", () => {
  it("walks a folder in order, once, past loops, broken links and pipes", async () => {
    mkdirSync(join(folder, "b"));
    writeFileSync(join(folder, "b/k.log"), LOG);
    writeFileSync(join(folder, "a.zip"), zip(["m", LONG]));
    writeFileSync(join(folder, "system.journal"), "LPKSHHRH\0");
    symlinkSync(folder, join(folder, "b/loop"));
    symlinkSync(join(folder, "b/k.log"), join(folder, "c.log"));
    symlinkSync(join(folder, "gone"), join(folder, "d"));
    execFileSync("mkfifo", [join(folder, "e")]);
    const files = await readAll([{ path: folder, name: "logs/" }]);
    expect(names(files)).toEqual([
      "logs/a.zip/m",
      "logs/b/k.log",
      "logs/d: unreadable",
      "logs/e: special",
      "logs/system.journal: unsupported",
    ]);
    expect(files[0].text).toBe(LONG);
  });

  it("reads a pipe that is given by name", async () => {
    const path = join(folder, "pipe");
    execFileSync("mkfifo", [path]);
    const [files] = await Promise.all([readAll([{ path }]), writeFile(path, zip(["a", LONG]))]);
    expect(files[0].text).toBe(LONG);
  });

  it("names a path that is not there", async () => {
    await expect(readAll([{ path: join(folder, "x"), name: "x" }])).rejects.toMatchObject({
      code: "not-found",
      message: "x: no such file or folder",
    });
  });

  it("reports progress up to the size of what was sent", async () => {
    const path = join(folder, "big");
    writeFileSync(path, LONG.repeat(3));
    const progress = [];
    for await (const { chunks } of openInputs([{ path }], { onProgress: (read) => progress.push(read) }))
      await collect(chunks);
    expect(progress).toEqual([1 << 20, 2 << 20, LONG.length * 3]);
  });
});
