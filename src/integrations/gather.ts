import { RefusedInput } from "../core/errors.ts";
import type { UploadPart } from "../features/uploads/spool.ts";
import { redactText } from "../intake/redact/index.ts";
import type { Unread } from "../report/brief.ts";
import type { Attachment, ReplyTarget } from "./adapter.ts";
import { Unreadable } from "./failures.ts";

const MAX_ATTACHMENTS = 10;
const LONGEST_NAME = 200;

/**
 * Hands a post's texts and attachments to `diagnose`. An attachment that cannot be read is left out with its reason,
 * and the others are still read. With `willRetry`, a temporary failure is thrown instead, for the caller to try again.
 */
export async function gather<Result>(
  { texts, attachments }: Pick<ReplyTarget, "texts" | "attachments">,
  diagnose: (upload: AsyncIterable<UploadPart>) => Promise<Result>,
  { willRetry }: { willRetry: boolean },
): Promise<{ result: Result; unread: Unread[] }> {
  const reasons = new Map<Attachment, string>();
  // The newest are last, and are the likeliest to matter.
  for (const extra of attachments.slice(0, -MAX_ATTACHMENTS)) {
    reasons.set(extra, `only the last ${MAX_ATTACHMENTS} attachments are read`);
  }
  const nameOf = ({ name }: Attachment) => redactText(name).slice(-LONGEST_NAME);
  const remaining = () => attachments.filter((attachment) => !reasons.has(attachment));

  function leaveOut(attachment: Attachment, error: unknown): void {
    if (error instanceof Unreadable) reasons.set(attachment, error.message);
    else if (willRetry) throw error;
    else reasons.set(attachment, "the download failed several times");
  }

  async function* watched(attachment: Attachment, chunks: UploadPart["chunks"]): AsyncGenerator<Uint8Array> {
    try {
      yield* chunks;
    } catch (error) {
      leaveOut(attachment, error);
      throw error;
    }
  }

  async function* upload(): AsyncGenerator<UploadPart> {
    const written = texts.filter(({ text }) => text.trim());
    for (const { name, text } of written) yield { name, chunks: [Buffer.from(text)] };
    for (const attachment of remaining()) {
      const chunks = await attachment.open().catch((error) => leaveOut(attachment, error));
      if (chunks) yield { name: nameOf(attachment), chunks: watched(attachment, chunks) };
    }
  }

  for (;;) {
    const before = reasons.size;
    try {
      const result = await diagnose(upload());
      return { result, unread: [...reasons].map(([attachment, reason]) => ({ name: nameOf(attachment), reason })) };
    } catch (error) {
      if (error instanceof RefusedInput) {
        // Drop the file that the refusal names. If it is about their total size, drop the oldest.
        const named = remaining().filter((attachment) => error.message.includes(nameOf(attachment)));
        const [culprit = remaining()[0]] = named.sort((a, b) => b.name.length - a.name.length);
        if (culprit) reasons.set(culprit, error.message);
      }
      // Part of the attachment has been read, so the rest start again without it.
      if (reasons.size === before) throw error;
    }
  }
}
