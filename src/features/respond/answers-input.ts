import * as z from "zod";
import { word } from "../../model/inputs/json.ts";
import { AnswerOutcome } from "../../model/stored/answers-marker.ts";
import { MAX_BODY_LENGTH } from "../../model/stored/marker.ts";
import { digest } from "../../model/text/text.ts";

const MAX_ANSWERS = 1000;
const MAX_DIRECTIVE_LENGTH = 500;

const prose = z
  .string()
  .overwrite((text) => text.replace(/\r\n?/g, "\n"))
  .trim();

const directive = prose
  .max(MAX_DIRECTIVE_LENGTH)
  .refine((text) => !/[^\P{Cc}\s]/u.test(text), "holds a control character");

/** Programs that fill in a template leave an unused field null or empty. */
export const AnswerEntry = z.strictObject({
  id: word(z.string().regex(/^[a-z]-[0-9a-f]+$/, "must be the id of a finding or comment, as review-state gives it")),
  outcome: word(AnswerOutcome),
  reason: prose.max(MAX_BODY_LENGTH).nullish().describe("Markdown, posted as the reply. Required unless seen."),
  commit: word(z.string().regex(/^([0-9a-f]{7,64})?$/, "must be 7 or more hexadecimal digits of a commit"))
    .nullish()
    .describe("The pushed commit with the fix. Required if fixed."),
  directive: directive.nullish().describe("A standing decision, to keep in the description."),
  lift: directive.nullish().describe("The id or the text of a directive that no longer stands."),
  source: prose
    .nullish()
    .describe("Whose reply in the thread gave or lifted the directive. By default, the author of what is answered."),
});

export interface AuthorAnswer {
  id: string;
  outcome: AnswerOutcome;
  reason: string;
  /** Only a fix has one. */
  commit: string | undefined;
  directive: string | undefined;
  lift: string | undefined;
  source: string | undefined;
  /** What its post opens with. It can be empty. */
  prefix: string;
}

/** The `answers` input. */
export const Answers = z
  .array(AnswerEntry)
  .max(MAX_ANSWERS)
  .superRefine((entries, context) => {
    for (const [index, { id, outcome, reason, commit }] of entries.entries()) {
      const refuse = (field: string, message: string): void =>
        context.addIssue({ code: "custom", path: [index, field], message });
      const first = entries.findIndex((entry) => entry.id === id);
      if (first < index) refuse("id", `repeats entry ${first + 1}, so give each id one answer`);
      if (!reason && outcome !== "seen") refuse("reason", "is missing or empty, and only seen needs none");
      if (!commit && outcome === "fixed") refuse("commit", "is missing, and fixed needs the commit with the fix");
    }
  })
  .transform((entries) =>
    entries.map(
      ({ id, outcome, ...entry }): Omit<AuthorAnswer, "prefix"> => ({
        id,
        outcome,
        reason: entry.reason ?? "",
        commit: (outcome === "fixed" && entry.commit) || undefined,
        directive: entry.directive || undefined,
        lift: entry.lift || undefined,
        source: entry.source || undefined,
      }),
    ),
  );

/** How a later run knows an answer that is already posted. Markers hold it, so the recipe never changes. */
export function answerKey({ id, outcome, commit, reason }: AuthorAnswer): string {
  return digest([id, outcome, commit ?? null, reason]).slice(0, 12);
}
