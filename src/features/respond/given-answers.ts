import * as z from "zod";
import type { Host } from "../../command/host.ts";
import { jsonOrFile, readJsonInput } from "../../command/json-or-file.ts";
import { UsageError } from "../../model/errors.ts";
import { input, optional, type Values } from "../../model/inputs/input.ts";
import { checkInput, InvalidInput } from "../../model/inputs/json.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { AGENT_PREFIX, AnswerOutcome } from "../../model/stored/answers-marker.ts";
import { AnswerEntry, Answers, type AuthorAnswer } from "./answers-input.ts";

export const answerInputs = {
  answers: optional(
    {
      ...jsonOrFile("a JSON array of answers", Answers),
      json: z.array(AnswerEntry).describe("One for each item that you answer, by its id."),
    },
    "A JSON array, or the path of a file with one, which in the CLI may be `-`: `id`, `outcome` and `reason` for each, and `commit` for a fix.",
  ),
  id: optional(kinds.text("id", "the id of a finding or comment"), "In place of `answers`: what one answer is to."),
  outcome: optional(kinds.oneOf(...AnswerOutcome.options), "That answer's outcome."),
  reason: optional(
    kinds.text("text", "Markdown", /\S/),
    "That answer's reason, which is posted. Only `seen` needs none.",
  ),
  commit: optional(kinds.commit, "The pushed commit with the fix, if that answer is `fixed`."),
  prefix: input(
    kinds.text(
      "text",
      "up to 60 characters on one line that open no code block, or none",
      /^(?!```|~~~)[^\p{Cc}]{1,60}$/u,
    ),
    AGENT_PREFIX.trim(),
    "What each reply and comment opens with, or `none`.",
  ),
};

type AnswerValues = Values<typeof answerInputs>;

/** The list, or the one answer that is given field by field. */
export async function givenAnswers(inputs: AnswerValues, host: Host): Promise<AuthorAnswer[]> {
  const { answers, id, outcome, reason, commit } = inputs;
  const isSingle = [id, outcome, reason, commit].some((field) => field !== undefined);
  if (isSingle === (answers !== undefined)) {
    const problem = isSingle ? "conflicts with id, outcome, reason and commit" : "is missing";
    throw new UsageError(`The input answers ${problem}, so give either a list or one answer's id, outcome and reason.`);
  }
  const entries =
    answers === undefined
      ? checkInput("answers", [{ id, outcome, reason, commit }], Answers)
      : await readJsonInput(host, "answers", answers, Answers);
  const prefix = inputs.prefix.toLowerCase() === "none" ? "" : inputs.prefix;
  return entries.map((entry) => ({ ...entry, prefix }));
}

/** For a single answer, an error names the input, such as `reason`, and not an entry of the list. */
export async function withErrorsAsTyped<T>({ answers }: AnswerValues, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (answers !== undefined || !(error instanceof InvalidInput)) throw error;
    const [, field = "reason"] = error.path;
    throw new UsageError(`The input ${String(field)} ${error.problem}.`);
  }
}
