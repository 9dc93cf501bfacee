import { draftPattern, draftRegex } from "../../catalog/draft.ts";
import type { Queries } from "../../storage/database.ts";
import { dismissGroup, type GroupRow, groupNewUploads, listGroups, listMembers, type Member } from "./inbox-queries.ts";
import { groupsOf, messageIn } from "./template.ts";

/** With its newest uploads. */
export type Group = GroupRow & { uploads: Member[] };

export interface InboxPage {
  items: Group[];
  nextOffset: number | null;
  /** False while older uploads still wait for their group. Each request does more of them. */
  complete: boolean;
}

/** Uploads with an unexplained problem or a wrong answer, grouped by the template of their likeliest line. */
export interface Inbox {
  list(query: { limit: number; offset?: number; asAdmin: boolean }): Promise<InboxPage>;
  group(id: string, asAdmin: boolean): Promise<Group | undefined>;
  /** Hides the uploads that the group has now. A later upload brings the group back. */
  dismiss(id: string): Promise<boolean>;
}

const [BATCH, BATCHES] = [200, 10];
const UPLOADS = { inList: 3, inGroup: 50 };
const isGroupId = (id: string) => /^[0-9a-f]{16}$/.test(id);

export function createInbox(db: Queries): Inbox {
  /** Groups new uploads when the inbox is read. That keeps uploads fast, and older stores need no migration. */
  async function catchUp(): Promise<boolean> {
    for (let batch = 0; batch < BATCHES; batch++) if ((await groupNewUploads(db, BATCH, groupsOf)) < BATCH) return true;
    return false;
  }

  async function withUploads(groups: GroupRow[], asAdmin: boolean, each: number): Promise<Group[]> {
    const members = await listMembers(db, { asAdmin, groupIds: groups.map(({ id }) => id) }, each);
    return groups.map((group) => ({ ...group, uploads: members.filter(({ groupId }) => groupId === group.id) }));
  }

  return {
    async list({ limit, offset = 0, asAdmin }) {
      const complete = await catchUp();
      const groups = await listGroups(db, { asAdmin }, limit + 1, offset);
      const items = await withUploads(groups.slice(0, limit), asAdmin, UPLOADS.inList);
      return { items, nextOffset: groups.length > limit ? offset + limit : null, complete };
    },
    async group(id, asAdmin) {
      if (!isGroupId(id)) return undefined;
      await catchUp();
      return (await withUploads(await listGroups(db, { asAdmin, groupIds: [id] }, 1), asAdmin, UPLOADS.inGroup))[0];
    },
    dismiss: async (id) => isGroupId(id) && dismissGroup(db, id),
  };
}

/** A pattern that matches the group's newest line, with the rest left to be written. */
export function draftFor(group?: Group): string {
  const text = group?.uploads[0]?.line;
  const line = text ? { text, message: messageIn(text) } : undefined;
  const words = (line && draftRegex(line.message))?.toLowerCase().match(/[a-z]{3,}/g);
  const kept = words?.filter((word) => !["the", "error", "fatal", "its", "and", "for", "msg", "err"].includes(word));
  const wrongCause = group?.uploads[0]?.causeId;
  // A cause made from an error chain needs no hint, since any pattern outranks it.
  const hint =
    wrongCause && !wrongCause.startsWith("chain-")
      ? `# This was taken for ${wrongCause}. To outrank that, add one of:\n#   refines: ${wrongCause}    (yours is a special case of it)\n#   explains: [${wrongCause}]    (yours brings it about)\n`
      : "";
  return (
    hint + draftPattern(kept?.slice(0, 5).join("-").slice(0, 60).replace(/-$/, "") || "new-pattern", undefined, line)
  );
}
