import { z } from "zod";
import { RefusedChange } from "../../core/errors.ts";
import { redactText } from "../../intake/redact/index.ts";
import { LONGEST_NOTE } from "../../report/feedback.ts";
import { storableText } from "../../storage/columns.ts";
import type { Queries } from "../../storage/database.ts";
import type { DiagnosisSummary } from "../diagnoses/records.ts";
import type { Store } from "../diagnoses/store.ts";
import {
  countOtherVoters,
  type FeedbackItem,
  type FeedbackList,
  type FeedbackQuery,
  listFeedback,
  putFeedback,
} from "./feedback-queries.ts";

export const opinionSchema = z.object({
  outcome: z.enum(["fixed", "wrong"]).describe("`fixed`: the advice worked. `wrong`: it goes to the inbox"),
  note: z.string().max(LONGEST_NOTE).optional().describe("Up to 1,000 characters. Its secrets are masked"),
  answer: z
    .string()
    .optional()
    .describe("The answer that is meant: its first cause's id, or else its verdict. By default, the newest"),
});

export type Opinion = z.infer<typeof opinionSchema>;

export interface Feedback {
  /** Undefined when there is no such diagnosis, or it never gave this answer. */
  give(id: string, opinion: Opinion, from: { sender: string; source: string }): Promise<FeedbackItem | undefined>;
  list(query: FeedbackQuery): Promise<FeedbackList>;
  /** What one sender said of one answer. */
  own(id: string, answer: string, sender: string): Promise<FeedbackItem | undefined>;
}

/** What feedback is about: the first cause's id, or else the verdict. */
export const answerOf = ({ causeId, verdict }: Pick<DiagnosisSummary, "causeId" | "verdict">): string =>
  causeId ?? verdict;

/** The prefix of `sender` for whoever is not signed in. */
export const ANONYMOUS = "anonymous";
/** For each answer. Deleting a cookie gives anyone another vote, so a public link could otherwise fill the table. */
const MAX_ANONYMOUS_VOTERS = 100;

export function createFeedback(db: Queries, store: Store, sameIds: (id: string) => string[]): Feedback {
  return {
    async give(diagnosisId, { outcome, note = "", answer: meant }, { sender, source }) {
      const answers = (await store.revisions(diagnosisId)).map(answerOf);
      const answer = meant ?? answers[0];
      if (!answer || !answers.includes(answer)) return undefined;
      const others = sender.startsWith(ANONYMOUS)
        ? await countOtherVoters(db, { diagnosisId, answer, sender }, ANONYMOUS)
        : 0;
      if (others >= MAX_ANONYMOUS_VOTERS) {
        throw new RefusedChange(
          "conflict",
          `${MAX_ANONYMOUS_VOTERS} visitors have given feedback on this answer, which is the limit. Sign in to give yours.`,
        );
      }
      const masked = storableText(redactText(note.trim()));
      const item = { diagnosisId, answer, outcome, note: masked, source, createdAt: new Date() };
      return (await putFeedback(db, { ...item, sender })) ? item : undefined;
    },
    list: ({ answer, ...query }) => listFeedback(db, { ...query, answer: answer && [answer].flat().flatMap(sameIds) }),
    own: async (id, answer, sender) =>
      (await listFeedback(db, { limit: 1, diagnosisIds: [id], answer, sender, asAdmin: true })).items[0],
  };
}
