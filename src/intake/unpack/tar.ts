import { extract } from "tar-stream";
import type { Budget } from "./budget.ts";
import { metered } from "./bytes.ts";
import { feed, type Member } from "./member.ts";

const BLOCK = 512;
const WITHOUT_CONTENT = new Set(["directory", "link", "symlink", "character-device", "block-device", "fifo"]);

export async function* tarMembers(archive: Member, budget: Budget): AsyncGenerator<Member> {
  const entries = extract();
  let received = 0;
  let lastEntryEnd = 0;
  const chunks = metered(archive.chunks, (bytes) => {
    received += bytes;
  });
  const explain = feed(entries, { ...archive, chunks }, "tar");

  try {
    for await (const entry of entries) {
      const { name, type, size = 0, byteOffset = 0 } = entry.header as typeof entry.header & { byteOffset?: number };
      lastEntryEnd = byteOffset + Math.ceil(size / BLOCK) * BLOCK;
      const reader = entry[Symbol.asyncIterator]();
      if (WITHOUT_CONTENT.has(type ?? "")) budget.addEmptyEntry(archive.name);
      else yield { name, size, chunks: content(reader, explain) };
      while (!(await reader.next()).done);
    }
    // A tar that was cut between two members is otherwise well formed.
    if (received < lastEntryEnd + BLOCK) throw new Error("the end-of-archive mark is missing");
  } catch (error) {
    throw explain(error);
  }
}

async function* content(entry: AsyncIterator<unknown>, explain: (error: unknown) => unknown): AsyncGenerator<Buffer> {
  try {
    // Not `for await`: leaving that loop early would destroy the whole archive's stream.
    for (let next = await entry.next(); !next.done; next = await entry.next()) yield next.value as Buffer;
  } catch (error) {
    throw explain(error);
  }
}
