import type { Cause, Diagnosis, Evidence } from "../../core/diagnosis.ts";

export const FINDING_KINDS = ["cause", "symptom", "recovered", "advisory", "suspect", "problem"] as const;

/** Something in a diagnosis that points into the log. */
export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  title: string;
  /** `file` is the place in `inputs`. The best evidence comes first. */
  places: { file: number; line: number }[];
}

export function findingsOf({ problems = [], causes, recovered, advisories, suspects, inputs }: Diagnosis): Finding[] {
  const indexes = new Map(inputs.map(({ file }, index) => [file, index]));
  const placesOf = (evidence: Evidence[]) => evidence.map(({ file, line }) => ({ file: indexes.get(file) ?? 0, line }));
  const as =
    (kind: Finding["kind"]) =>
    ({ title, evidence }: Pick<Cause, "title" | "evidence">): Finding => ({ kind, title, places: placesOf(evidence) });
  return [
    ...causes.flatMap((cause) => [as("cause")(cause), ...cause.symptoms.map(as("symptom"))]),
    ...problems.map(({ summary, evidence }) => as("problem")({ title: summary, evidence })),
    ...recovered.map(as("recovered")),
    ...advisories.map(as("advisory")),
    ...suspects.map((suspect) => as("suspect")({ title: suspect.text, evidence: [suspect] })),
  ].filter(({ places }) => places.length > 0);
}

/** The finding that each line of one file is evidence for; the first, where there are several. */
export function findingsByLine(findings: Finding[], file: number): Map<number, Finding> {
  const byLine = new Map<number, Finding>();
  for (const finding of findings.toReversed()) {
    for (const place of finding.places) if (place.file === file) byLine.set(place.line, finding);
  }
  return byLine;
}
