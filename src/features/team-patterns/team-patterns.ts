import { toPattern } from "../../catalog/compile.ts";
import { findPattern } from "../../catalog/ids.ts";
import { listPatterns, type PatternListing } from "../../catalog/listing.ts";
import { fillText } from "../../catalog/placeholders.ts";
import { RefusedChange } from "../../core/errors.ts";
import { redactText } from "../../intake/redact/index.ts";
import { storableText } from "../../storage/columns.ts";
import { deleteFeedbackOn } from "../inbox/feedback-queries.ts";
import type { Inbox } from "../inbox/inbox.ts";
import { writeNote } from "../notes/queries.ts";
import { type PreviewParts, previewPattern } from "./preview.ts";
import { changeTeamPattern, listTeamPatterns, recordFormerPattern, type TeamPatternRow, teamStamp } from "./queries.ts";
import { reapplyAllJob } from "./reapply.ts";
import type { Fault, Report } from "./report.ts";
import { nextStepsOf, readPattern, sourcesOf } from "./source.ts";

/** `problem` says why one that is switched on is not in use. */
export type TeamPattern = TeamPatternRow & { title: string; problem: string | null };

export interface Draft {
  yaml: string;
  /** The id that it must have. */
  id?: string;
  /** The inbox group that it is written for. */
  group?: string;
}

/** The stored pattern is not the version that the text started from. */
export class EditConflict extends RefusedChange {
  readonly id: string;

  constructor(message: string, id: string) {
    super("conflict", message);
    this.id = id;
  }
}

/** Once a change resolves, every replica uses it, and jobs diagnose the stored logs again. */
export interface TeamPatterns {
  list(): Promise<TeamPattern[]>;
  get(id: string): Promise<TeamPattern>;
  check(draft: Draft, options?: { preview?: boolean }): Promise<Report>;
  /** The draft as the catalog's pages would show it. */
  read(yaml: string): PatternListing | undefined;
  /** With `version`, it throws `EditConflict` unless that version is the stored one. 0 means that the pattern must be new. */
  save(draft: Draft, change: { by: string; version?: number }): Promise<TeamPattern>;
  setEnabled(id: string, enabled: boolean, by: string): Promise<TeamPattern>;
  /** Its note, owner and feedback go too, unless the catalog has a pattern of that id. */
  delete(id: string): Promise<void>;
}

const LONGEST_YAML = 32 * 1024;
const MAX_PATTERNS = 500;
const TRIED = { groups: 100, lines: 10 };

export function createTeamPatterns(parts: PreviewParts, inbox: Inbox): TeamPatterns {
  const { queue, team, sandbox } = parts;
  const missing = () => new RefusedChange("missing", "The team has no pattern with this id.");
  const changed = (old: TeamPatternRow | undefined, by: string) => ({
    version: (old?.version ?? 0) + 1,
    updatedAt: new Date(),
    updatedBy: by,
  });

  async function present(isWanted: (row: TeamPatternRow) => boolean): Promise<TeamPattern[]> {
    const { problems } = await team.refresh();
    return (await listTeamPatterns(queue.db)).filter(isWanted).map((row) => ({
      ...row,
      title: fillText(readPattern(row.yaml).file?.title ?? row.id, () => undefined),
      problem: problems.get(row.id) ?? null,
    }));
  }

  async function get(id: string): Promise<TeamPattern> {
    const [found] = await present((row) => row.id === id);
    if (!found) throw missing();
    return found;
  }

  async function change(id: string, how: Parameters<typeof changeTeamPattern>[2]): Promise<void> {
    await changeTeamPattern(queue.db, storableText(id), how, async (tx, old, row) => {
      if (old) await recordFormerPattern(tx, id, nextStepsOf(readPattern(old.yaml).file));
      // A new pattern starts clean too: old results can still get feedback under the id of a pattern that was deleted.
      const isNewOrGone = !old || !row;
      if (isNewOrGone && !findPattern(team.base.patterns, id)) {
        await writeNote(tx, id, {});
        await deleteFeedbackOn(tx, id);
      }
      await queue.enqueue(reapplyAllJob, { stamp: await teamStamp(tx) }, { tx });
    });
    await team.refresh();
  }

  async function check({ yaml, id, group: groupId }: Draft, { preview = false } = {}): Promise<Report> {
    if (yaml.length > LONGEST_YAML) {
      return { problems: [{ message: `it is longer than the limit of ${LONGEST_YAML} characters` }], lines: [] };
    }
    const group = groupId ? await inbox.group(groupId, true) : undefined;
    const others = (await inbox.list({ limit: TRIED.groups, asAdmin: true })).items.filter(({ id }) => id !== groupId);
    const own = [...new Map(group?.uploads.map((upload) => [upload.line, upload])).values()].slice(0, TRIED.lines);
    const samples = [...own, ...others.flatMap(({ uploads }) => uploads[0] ?? [])].filter(({ line }) => line);
    const { files } = (await team.refresh()).set;
    const { file, ...checked } = await sandbox.check({ yaml, others: files, lines: samples.map(({ line }) => line) });

    const problems = [...checked.problems, ...textFaults(yaml)];
    const isTaken = (known: { id: string }) => known.id === checked.id;
    if (id && checked.id && checked.id !== id) problems.push({ message: `the id must stay ${id}` });
    if (findPattern(team.base.patterns, checked.id) && !files.some(isTaken)) {
      problems.push({
        message: `the catalog has the id ${checked.id} already: pick another, and name it in \`refines\``,
      });
    }
    const lines = checked.lines
      .map((line, i) => ({ ...line, groupId: samples[i]?.groupId ?? "", inGroup: samples[i]?.groupId === groupId }))
      .filter(({ inGroup, match }) => inGroup || match);
    const matched = others.filter((other) => lines.some((line) => line.groupId === other.id));
    // The preview is limited, so it starts with the uploads that the pattern is likeliest to change.
    const first = [...(group ? [group] : []), ...matched].flatMap(({ uploads }) => uploads.map((upload) => upload.id));
    return {
      id: checked.id,
      problems,
      lines,
      preview: preview && file ? await previewPattern(parts, file, first) : undefined,
    };
  }

  return {
    list: () => present(() => true),
    get,
    check,
    read(yaml) {
      const file = yaml.length <= LONGEST_YAML && readPattern(yaml).file;
      if (!file) return undefined;
      // The listing follows `refines`, and a draft may name itself there.
      const patterns = sourcesOf([file]).patterns.map((source) => ({ ...toPattern(source), refines: [] }));
      return listPatterns({ ...team.base, patterns })[0];
    },
    async save(draft, { by, version }) {
      const { id, problems } = await check(draft);
      if (!id || problems.length > 0) {
        const said = problems.map(({ line, message }) => (line ? `line ${line}: ${message}` : message));
        throw new RefusedChange("invalid", `The pattern was not saved: ${said.join("; ")}.`);
      }
      await change(id, (old, total) => {
        if (version !== undefined && version !== (old?.version ?? 0)) {
          const what =
            version === 0
              ? `The team has a pattern ${id} already`
              : `Someone has ${old ? "changed" : "deleted"} the pattern meanwhile`;
          throw new EditConflict(`${what}, so this one was not saved.`, id);
        }
        if (!old && total >= MAX_PATTERNS) {
          throw new RefusedChange("conflict", `The team has ${MAX_PATTERNS} patterns, which is the limit.`);
        }
        return { id, yaml: draft.yaml, enabled: old?.enabled ?? true, slowAt: null, ...changed(old, by) };
      });
      return get(id);
    },
    async setEnabled(id, enabled, by) {
      await change(id, (old) => {
        if (!old) throw missing();
        return old.enabled === enabled ? old : { ...old, enabled, ...changed(old, by) };
      });
      return get(id);
    },
    delete: (id) =>
      change(id, (old) => {
        if (!old) throw missing();
        return null;
      }),
  };
}

/** A pattern is stored as written, so text that would be masked or cleaned in a log is refused here. */
function textFaults(yaml: string): Fault[] {
  if (storableText(yaml) !== yaml) return [{ message: "it holds a NUL or a broken character" }];
  const masked = redactText(yaml).split("\n");
  const index = yaml.split("\n").findIndex((line, i) => line !== masked[i]);
  return index === -1
    ? []
    : [{ message: `this looks like a secret; write it as: ${masked[index]?.trim()}`, line: index + 1 }];
}
