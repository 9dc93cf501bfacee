import { RefusedInput } from "../core/errors.ts";
import { whySkipped } from "../core/skipped.ts";
import { unreadIn } from "../core/unread.ts";
import { collectorErrorIn } from "./collector-errors.ts";
import type { InputFile } from "./input-file.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { type Budget, createBudget } from "./unpack/budget.ts";
import { type Chunks, metered, peek, skipNuls } from "./unpack/bytes.ts";
import { decode } from "./unpack/decode.ts";
import { decompress, isCompression } from "./unpack/decompress.ts";
import { pathMembers } from "./unpack/files.ts";
import type { Member } from "./unpack/member.ts";
import { createNamer, memberName } from "./unpack/names.ts";
import { HEAD_BYTES, sniff } from "./unpack/sniff.ts";

export type Source = { path: string; name?: string } | { name: string; chunks: Chunks };

interface OpenOptions {
  limits?: Limits;
  /** Called with the running total of bytes read from the sources, as they were sent. */
  onProgress?: (bytesRead: number) => void;
  /** The caller is done with each chunk when it asks for the next. New buffers for a large file keep the garbage collector busy. */
  mayReuseBuffers?: boolean;
}

interface Place {
  budget: Budget;
  /** Outermost first. */
  wrappings: string[];
  depth: number;
  /** What was sent by itself is refused when it cannot be read; one file among many is only listed. */
  amongOthers: boolean;
  mayReuseBuffers: boolean;
}

/**
 * Turns files, folders, archives and streams into text files, one after another.
 *
 * @example
 * for await (const { file, chunks } of openInputs([{ path: "bundle.tgz" }])) await scan(file, chunks);
 */
export async function* openInputs(
  sources: Iterable<Source> | AsyncIterable<Source>,
  { limits = DEFAULT_LIMITS, onProgress, mayReuseBuffers = false }: OpenOptions = {},
): AsyncGenerator<InputFile> {
  const budget = createBudget(limits);
  const uniqueName = createNamer();
  let bytesRead = 0;
  const count = (bytes: number) => {
    bytesRead += bytes;
    onProgress?.(bytesRead);
  };
  for await (const source of sources) {
    const members = "path" in source ? pathMembers(source.path, source.name ?? source.path, budget) : [source];
    for await (const member of members) {
      const place = { budget, wrappings: [], depth: 0, amongOthers: "inFolder" in member, mayReuseBuffers };
      for await (const input of unwrap({ ...member, chunks: metered(member.chunks, count) }, place)) {
        yield { ...input, file: uniqueName(input.file) };
      }
    }
  }
}

async function* unwrap(member: Member, place: Place): AsyncGenerator<InputFile> {
  const { name: file } = member;
  const { budget, wrappings } = place;
  const formats = [...new Set(wrappings)];
  if (member.skipped) return yield { file, formats, chunks: [], skipped: member.skipped };

  const source = afterHole(metered(member.chunks, (bytes) => budget.addWrapped(wrappings.length, bytes, file)));
  try {
    const { head, chunks } = await peek(source, HEAD_BYTES);
    const unread = unreadIn(head);
    if (unread) return yield { file: unread.what, formats: [], chunks: [], skipped: unread.why };
    const missed = collectorErrorIn(file, head);
    if (missed) yield { file: missed.what, formats: [], chunks: [], skipped: missed.why };
    const content = sniff(head);
    switch (content.kind) {
      case "text": {
        budget.expectText(member.size ?? 0, file);
        if (place.mayReuseBuffers) member.reuseBuffers?.();
        if (content.encoding !== "utf-8") formats.push("utf-16");
        const counted = metered(chunks, (bytes) => budget.addText(bytes, file));
        return yield { file, formats, chunks: decode(counted, content.encoding) };
      }
      case "compressed": {
        // Compression is not a level of nesting, unless it wraps more compression.
        const inner = descend(place, content.format, isCompression(wrappings.at(-1)) ? 1 : 0, file);
        return yield* unwrap({ name: file, chunks: decompress({ ...member, chunks }, content.format) }, inner);
      }
      case "tar":
      case "zip":
        return yield* unwrapArchive({ ...member, chunks }, content.kind, place);
      case "unsupported": {
        const input: InputFile = { file, formats: [...formats, content.format], chunks: [], skipped: "unsupported" };
        if (!place.amongOthers) throw new RefusedInput("unreadable", `${file} ${whySkipped(input)}`);
        return yield input;
      }
      default:
        return yield { file, formats, chunks: [], skipped: content.kind };
    }
  } finally {
    // An unpacker may still be waiting on a stalled source, and closing would queue behind that read.
    source.return(undefined).catch(() => {});
  }
}

async function* unwrapArchive(archive: Member, format: "tar" | "zip", place: Place): AsyncGenerator<InputFile> {
  const inner = { ...descend(place, format, 1, archive.name), amongOthers: true };
  const list =
    format === "tar" ? (await import("./unpack/tar.ts")).tarMembers : (await import("./unpack/zip.ts")).zipMembers;
  for await (const member of list(archive, place.budget)) {
    place.budget.addMember(archive.name);
    if (member.skipped && !place.amongOthers)
      throw new RefusedInput("unreadable", `${archive.name} ${whySkipped({ ...member, formats: [format] })}`);
    yield* unwrap({ ...member, name: memberName(archive.name, member.name) }, inner);
  }
}

function descend(place: Place, format: string, levels: number, name: string): Place {
  place.budget.checkDepth(place.depth + levels, name);
  return { ...place, wrappings: [...place.wrappings, format], depth: place.depth + levels };
}

/** logrotate's `copytruncate` leaves a hole of NULs before the text. */
async function* afterHole(chunks: Chunks): AsyncGenerator<Buffer> {
  let started = false;
  for await (const chunk of chunks) {
    const skipped: number = started ? 0 : skipNuls(chunk, 0);
    if (skipped === chunk.length) continue;
    started = true;
    yield skipped ? chunk.subarray(skipped) : chunk;
  }
}
