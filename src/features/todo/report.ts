import * as z from "zod";
import { Answer, Directive, Lead, Remark, ReportHeader, Tally, Wording } from "../../model/report/report.ts";
import { Severity } from "../../model/report/severity.ts";
import { EXIT_CODES } from "../../model/report/verdict.ts";

/** In order of precedence: the first that holds is the state. */
export const TodoState = z.enum(["error", "closed", "work", "waiting", "needs-person", "done"]);
export type TodoState = z.infer<typeof TodoState>;

export const TODO_EXIT_CODES: Record<TodoState, number> = {
  error: EXIT_CODES.error,
  closed: EXIT_CODES.closed,
  work: EXIT_CODES.findings,
  waiting: EXIT_CODES.pending,
  "needs-person": EXIT_CODES.unavailable,
  done: EXIT_CODES.clean,
};

const suggestion = Wording.shape.suggestion
  .unwrap()
  .describe("Code offered in place of the lines. Empty: delete them.");

export const TodoReply = Remark.pick({ author: true, trusted: true, text: true }).extend({
  suggestion: suggestion.optional(),
});
export type TodoReply = z.infer<typeof TodoReply>;

export const EarlierAnswer = z.object({
  id: z.string().describe("The finding that was answered."),
  outcome: z.enum([...Answer.shape.outcome.options, "answered", "question"]),
  reason: z.string(),
  url: z.string(),
});
export type EarlierAnswer = z.infer<typeof EarlierAnswer>;

/** A field that does not apply is left out. */
export const TodoItem = z.object({
  id: z
    .string()
    .describe(
      "The same on every read. respond takes that of a finding, a comment, a change request or an advisory check.",
    ),
  kind: z.enum([
    "conflict",
    "dequeued",
    "check",
    "changes-requested",
    "finding",
    "comment",
    "dispatch-ci",
    "request-review",
    "update-branch",
  ]),
  severity: Severity.exclude(["unknown"]).optional(),
  optional: z.literal(true).optional().describe("It does not block, and is listed only because it was asked for."),
  path: z.string().optional(),
  startLine: z.number().optional().describe("The first line of a range."),
  line: z.number().optional().describe("The line, or the last of a range."),
  commit: z.string().optional().describe("The commit that it was said about."),
  outdated: z.literal(true).optional().describe("The code has changed since."),
  author: z.string().optional(),
  trusted: z.boolean().optional().describe("A known review bot, one of trusted-authors, or a proven writer."),
  name: z.string().optional().describe("Of a check."),
  required: z.boolean().optional().describe("Whether the base branch requires this check."),
  advisory: z.literal(true).optional().describe("Neither the branch nor the gate needs it, so it can be answered."),
  step: z.string().optional().describe("The step that failed."),
  rerun: z.boolean().optional().describe("Whether rerun-checks would re-run this check."),
  text: Remark.shape.text,
  suggestion: suggestion.optional(),
  replies: z.array(TodoReply).optional().describe("Those that await an answer, or with id the whole thread."),
  earlierAnswer: EarlierAnswer.optional().describe("How it was answered before it was stated again."),
  url: z.string().optional().describe("Given with id, and for a check that has no log."),
  shortened: z.literal(true).optional().describe("Something is cut or left out, which id gives."),
});
export type TodoItem = z.infer<typeof TodoItem>;

/** `verdict` and `reason` are there only after an error. The last three lists are left out when empty. */
export const TodoReport = ReportHeader.partial({ verdict: true, reason: true }).extend({
  pullRequest: z.number().nullable(),
  head: z.string().nullable(),
  base: z.string().optional().describe("The base branch."),
  approved: z.boolean().optional().describe("A person has approved, and nobody's change request stands."),
  state: TodoState,
  retryAt: z.string().optional().describe("When a reviewer's limit lifts. Given with waiting."),
  tally: Tally.optional().describe("Given with done."),
  items: z.array(TodoItem).describe("Worst first."),
  omitted: z.number().describe("How many items are not listed."),
  leads: z
    .array(Lead.pick({ reviewer: true, text: true }))
    .optional()
    .describe("Why a reviewer withholds approval. It can name a defect that no item does, and takes no answer."),
  directives: z
    .array(Directive.pick({ id: true, author: true, trusted: true, text: true }))
    .optional()
    .describe("What reviewers have settled for later rounds. Given with work."),
  notices: z.array(z.string()).optional(),
});
export type TodoReport = z.infer<typeof TodoReport>;
