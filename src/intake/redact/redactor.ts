import { findSecrets } from "./find-secrets.ts";
import { MASK, type Span } from "./span.ts";
import { linesOf } from "./wraps.ts";

/** Blocks lie at fixed offsets of the stream, so the result does not depend on how it was chunked. */
export const BLOCK_BYTES = 256 * 1024;
/** How much is read on each side of a block, to see the whole of a secret on its edge. */
const MARGIN_BYTES = 8 * 1024;
/** A block that came in more chunks is passed on as one. */
const MAX_CHUNKS = 8;
const MASK_BYTES = Buffer.from(MASK);
const NOTHING: Buffer = Buffer.alloc(0);

/** Masks a stream block by block. It holds one block and its margins, however long the lines are. */
export function createRedactor(onSecret?: (kind: string) => void) {
  let queue: Buffer[] = [];
  let queued = 0;
  let before = NOTHING;
  let endedInMask = false;

  /** Takes the first bytes off the queue, without copying them. */
  function take(length: number): Buffer[] {
    const taken: Buffer[] = [];
    queued -= length;
    for (let left = length; left > 0; ) {
      const chunk = queue.shift() as Buffer;
      if (chunk.length > left) queue.unshift(chunk.subarray(left));
      taken.push(chunk.subarray(0, left));
      left -= chunk.length;
    }
    return taken;
  }

  function maskBlock(): Buffer[] {
    if (queue.length > MAX_CHUNKS) queue = [Buffer.concat(queue)];
    const from = before.length;
    const to = from + Math.min(queued, BLOCK_BYTES);
    const window = joined([before, ...queue], from + Math.min(queued, BLOCK_BYTES + MARGIN_BYTES));
    const block = take(to - from);
    const spans = findSecrets(window);
    if (queued > 0) before = Buffer.concat(marginBefore(to, spans).map((range) => window.subarray(...range)));
    const continued = endedInMask;
    endedInMask = false;
    if (spans.length === 0) return block;
    const text = window.toString("latin1");
    const parts: Buffer[] = [];
    let copied = from;
    let previous: Span | undefined;
    for (const span of spans) {
      const sameKey = span.kind === "private key" && previous?.anchor === span.anchor;
      if (span.start >= from && span.start < to && !sameKey) onSecret?.(span.kind);
      previous = span;
      for (const [start, end] of linesOf(text, span)) {
        if (end <= from || start >= to) continue;
        parts.push(window.subarray(copied, Math.max(start, from)));
        if (start >= from || !continued) parts.push(MASK_BYTES);
        copied = Math.min(end, to);
        endedInMask = end >= to;
      }
    }
    return [Buffer.concat([...parts, window.subarray(copied, to)])];
  }

  return {
    /** The chunk must stay as it is. */
    push(chunk: Buffer): void {
      queue.push(chunk);
      queued += chunk.length;
    },
    next: (atEnd: boolean) => (queued >= (atEnd ? 1 : BLOCK_BYTES + MARGIN_BYTES) ? maskBlock() : undefined),
  };
}

/** The masked text of every block that is ready. */
export function* drain({ next }: ReturnType<typeof createRedactor>, atEnd: boolean): Generator<Buffer> {
  for (let block = next(atEnd); block; block = next(atEnd)) yield* block;
}

let scratch = NOTHING;

/** Overwritten by the next call. A new buffer for each block would have V8 collect its whole heap many times a second. */
function joined(chunks: Buffer[], length: number): Buffer {
  if (scratch.length < length) scratch = Buffer.allocUnsafe(length);
  let filled = 0;
  for (const chunk of chunks) filled += chunk.copy(scratch, filled, 0, length - filled);
  return scratch.subarray(0, length);
}

/** A secret longer than the margin takes its key or header along, and leaves its middle behind. */
function marginBefore(end: number, spans: Span[]): [number, number][] {
  const start = Math.max(0, end - MARGIN_BYTES);
  const open = spans.find((span) => span.anchor < start && span.end > end - 256);
  if (!open) return [[start, end]];
  const anchor = Math.max(0, open.anchor - 80);
  if (start - anchor <= MARGIN_BYTES * 2) return [[anchor, end]];
  // Both cuts fall inside masked values, so what is spliced together still reads as one.
  const first = spans.find((span) => span.anchor === open.anchor) ?? open;
  const last = spans.find((span) => span.end > start) ?? open;
  const headEnd = Math.min(first.end, first.start + 256, anchor + MARGIN_BYTES * 2);
  return [
    [anchor, headEnd],
    [Math.max(start, last.start), end],
  ];
}
