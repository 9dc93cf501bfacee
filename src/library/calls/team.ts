// Feedback, the inbox, and filing issues.

import type {
  Feedback,
  FeedbackList,
  FeedbackQuery,
  Filing,
  InboxGroupDetail,
  InboxPage,
  InboxQuery,
  Opinion,
  Reporting,
} from "../api-types.ts";
import type { CallOptions, DiagnosisOptions } from "../options.ts";
import { diagnosisPath, segment, type Transport } from "../transport.ts";

const groupPath = (id: string): string => `inbox/${segment(id, "an inbox group")}`;

export function teamCalls({ read, perform }: Transport) {
  return {
    /** It replaces what the same caller said of the same answer. */
    giveFeedback: async (id: string, opinion: Opinion, options?: DiagnosisOptions) =>
      read<Feedback>(`${diagnosisPath(id)}/feedback`, "outcome", options, { method: "POST", json: opinion }),

    feedback: (query: FeedbackQuery = {}, options?: CallOptions) =>
      read<FeedbackList>("feedback", "items", options, { query }),

    /** Where it can be reported, or was. */
    issue: async (id: string, options?: DiagnosisOptions) =>
      read<Reporting>(`${diagnosisPath(id)}/issue`, "upstream", options),

    /** Files it in the team's tracker, once however often it is called. While that is `pending`, poll `issue`. */
    createIssue: async (id: string, options?: CallOptions) =>
      read<Filing>(`${diagnosisPath(id)}/issue`, "state", options, { method: "POST" }),

    inbox: {
      list: (query: InboxQuery = {}, options?: CallOptions) => read<InboxPage>("inbox", "items", options, { query }),
      get: async (id: string, options?: CallOptions) => read<InboxGroupDetail>(groupPath(id), "draft", options),
      dismiss: async (id: string, options?: CallOptions) => perform("DELETE", groupPath(id), options),
    },
  };
}
