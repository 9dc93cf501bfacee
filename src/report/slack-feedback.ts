import type { ActionsBlock, InputBlock } from "@slack/types";
import type { Answer } from "./brief.ts";
import { LONGEST_NOTE, OUTCOMES } from "./feedback.ts";

export const NOTE_ID = "feedback-note";
/** A button's action id is this and the outcome. */
export const BUTTON_PREFIX = "feedback-";

const label = (text: string) => ({ type: "plain_text" as const, text });

/** The buttons name the answer that the reply shows, because the stored diagnosis may have another by the time of a click. */
export function feedbackBlocks({ id, diagnosis: { causes, verdict } }: Answer): (InputBlock | ActionsBlock)[] {
  if (!id || verdict === "no-log") return [];
  const button = (outcome: string, text: string) => ({
    type: "button" as const,
    action_id: BUTTON_PREFIX + outcome,
    text: label(text),
    value: `${id} ${causes[0]?.id ?? verdict}`,
  });
  return [
    {
      type: "input",
      block_id: NOTE_ID,
      optional: true,
      label: label("Did this help?"),
      element: { type: "plain_text_input", action_id: NOTE_ID, max_length: LONGEST_NOTE, placeholder: label("A note") },
    },
    { type: "actions", elements: Object.entries(OUTCOMES).map(([outcome, said]) => button(outcome, said.label)) },
  ];
}
