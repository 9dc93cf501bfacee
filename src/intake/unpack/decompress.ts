import { type Member, watchSource } from "./member.ts";

/** Each is loaded when a file needs it. */
const DECODERS = {
  xz: async () => (await import("./xz.ts")).unxz,
  zstd: async () => (await import("./zstd.ts")).unzstd,
  bzip2: async () => (await import("./bzip2.ts")).bunzip2,
};

export type Compression = "gzip" | keyof typeof DECODERS;

export function isCompression(format: string | undefined): boolean {
  return format === "gzip" || Object.hasOwn(DECODERS, format ?? "");
}

/** Decodes at the reader's pace, so that a limit stops a small file that unpacks to a huge one. */
export async function* decompress(source: Member, format: Compression): AsyncGenerator<Buffer> {
  if (format === "gzip") return yield* (await import("./inflate.ts")).inflate(source, format);
  const decode = await DECODERS[format]();
  const { chunks, explain } = watchSource(source, format);
  try {
    yield* decode(chunks);
  } catch (error) {
    throw explain(error);
  }
}
