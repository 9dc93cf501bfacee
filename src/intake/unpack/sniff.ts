import type { Compression } from "./decompress.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

type Content =
  | { kind: "text"; encoding: Encoding }
  | { kind: "compressed"; format: Compression }
  | { kind: "tar" | "zip" | "image" | "binary" }
  | { kind: "unsupported"; format: string };

/** How much of a file decides what it is. */
export const HEAD_BYTES = 8192;

const compressed = (format: Compression): Content => ({ kind: "compressed", format });
const unsupported = (format: string): Content => ({ kind: "unsupported", format });

/** Offset, bytes in Latin-1, and what they mark. */
const SIGNATURES: [number, string, Content][] = [
  [257, "ustar\0", { kind: "tar" }],
  [257, "ustar  \0", { kind: "tar" }],
  [0, "\x1f\x8b", compressed("gzip")],
  [0, "PK\x03\x04", { kind: "zip" }],
  [0, "PK\x05\x06", { kind: "zip" }],
  // The decoder knows every check but SHA-256.
  [0, "\xfd7zXZ\0\0\n", unsupported("xz")],
  [0, "\xfd7zXZ\0", compressed("xz")],
  [0, "\x28\xb5\x2f\xfd", compressed("zstd")],
  // pzstd starts with a frame of its own.
  [0, "P*M\x18", compressed("zstd")],
  [4, "1AY&SY", compressed("bzip2")],
  // An empty log, rotated.
  [4, "\x17rE8P\x90", compressed("bzip2")],
  [0, "\x04\x22\x4d\x18", unsupported("lz4")],
  [0, "7z\xbc\xaf\x27\x1c", unsupported("7z")],
  [0, "Rar!\x1a\x07", unsupported("rar")],
  [0, "LPKSHHRH", unsupported("binary-journal")],
  [0, "ElfFile\0", unsupported("evtx")],
  [0, "\x89PNG", { kind: "image" }],
  [0, "\xff\xd8\xff", { kind: "image" }],
  [0, "GIF87a", { kind: "image" }],
  [0, "GIF89a", { kind: "image" }],
  [0, "II*\0", { kind: "image" }],
  [0, "MM\0*", { kind: "image" }],
  [8, "WEBPVP8", { kind: "image" }],
  [4, "ftypheic", { kind: "image" }],
  [4, "ftypavif", { kind: "image" }],
  [0, "\x7fELF", { kind: "binary" }],
  [0, "%PDF-", { kind: "binary" }],
  [0, "SQLite format 3\0", { kind: "binary" }],
  [0, "\xff\xfe", { kind: "text", encoding: "utf-16le" }],
  [0, "\xfe\xff", { kind: "text", encoding: "utf-16be" }],
  // The journal's export format holds binary length fields.
  [0, "__CURSOR=", { kind: "text", encoding: "utf-8" }],
];

/** Says what a file is from its first bytes. Names lie, and standard input has none. */
export function sniff(head: Buffer): Content {
  const text = head.toString("latin1");
  const signed = SIGNATURES.find(([offset, bytes]) => text.startsWith(bytes, offset));
  if (signed) return signed[2];
  if (!looksBinary(text)) return { kind: "text", encoding: "utf-8" };
  return { kind: text.startsWith("BM") ? "image" : "binary" };
}

/** One in eleven random bytes is a control character that terminals never print. A hole of NULs counts once, and a single NUL not at all. */
function looksBinary(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it counts
  const odd = text.match(/[\0-\x06\x10-\x1a\x1c-\x1f\x7f](?:(?<!\0)|\0+)/g) ?? [];
  const length = odd.reduce((rest, run) => rest - run.length + 1, text.length);
  return odd.length > 2 && odd.length > length * 0.05;
}
