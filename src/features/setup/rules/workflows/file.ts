import { distance } from "fastest-levenshtein";
import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { plain } from "../../../../model/text/text.ts";
import { isMalformed } from "../../conditions.ts";

const Text = z.union([z.string(), z.number(), z.boolean(), z.null()]).transform((value) => String(value ?? "").trim());
const Texts = z.union([z.array(Text), Text.transform((text) => [text])]);

/** GitHub ignores the case of an input's name. */
function byName<T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z
    .record(z.string(), value)
    .nullish()
    .transform((given) => Object.fromEntries(Object.entries(given ?? {}).map(([key, it]) => [key.toLowerCase(), it])));
}

/** `env` can also be a single expression, which is read as empty. */
const Variables = byName(Text).catch({});
const InputDefaults = byName(
  z
    .object({ default: Text.default("") })
    .catch({ default: "" })
    .transform((it) => it.default),
);

const WorkflowTrigger = z.object({
  types: Texts.optional(),
  workflows: Texts.optional(),
  branches: Texts.optional(),
  "branches-ignore": Texts.optional(),
  paths: Texts.optional(),
  "paths-ignore": Texts.optional(),
  inputs: InputDefaults.optional(),
});
export type WorkflowTrigger = z.infer<typeof WorkflowTrigger>;

/** By event. One with no filters has no value, and `schedule` has a list. */
const Triggers = z.union([
  z.record(z.string(), WorkflowTrigger.catch({})),
  Texts.transform((events) => Object.fromEntries(events.map((event): [string, WorkflowTrigger] => [event, {}]))),
]);

const Permissions = z.union([z.string(), z.record(z.string(), z.string())]).nullish();
export type Permissions = z.infer<typeof Permissions>;

const Condition = Text.refine((text) => !isMalformed(text), "its expression is malformed").optional();

/** The name of the group. */
const Concurrency = z.union([Text, z.object({ group: Text }).transform(({ group }) => group)]).optional();

const Step = z.object({
  if: Condition,
  "continue-on-error": Text.optional(),
  uses: Text.default(""),
  run: Text.default(""),
  with: Variables,
  env: Variables,
  get parallel() {
    return z.array(Step).optional();
  },
});
export type WorkflowStep = z.infer<typeof Step>;

const Job = z.object({
  name: Text.optional(),
  if: Condition,
  concurrency: Concurrency,
  needs: Texts.default([]),
  "runs-on": z.unknown().optional(),
  strategy: z.unknown().optional(),
  permissions: Permissions,
  env: Variables,
  uses: Text.optional(),
  with: Variables,
  steps: z.array(Step).default([]),
});
export type WorkflowJob = z.infer<typeof Job>;

const GATE_EVENTS = [
  "pull_request",
  "pull_request_target",
  "pull_request_review",
  "issue_comment",
  "merge_group",
  "check_run",
  "status",
  "schedule",
  "workflow_run",
  "workflow_call",
  "workflow_dispatch",
];

/** GitHub adds events, so only a near miss of one that the gate uses counts, and a webhook that is often taken for one. */
function isNoTrigger(event: string): boolean {
  const isMisspelt = !GATE_EVENTS.includes(event) && GATE_EVENTS.some((known) => distance(known, event) <= 2);
  return isMisspelt || event === "pull_request_review_thread";
}

const Workflow = z.object({
  name: Text.optional(),
  on: Triggers.superRefine((on, context) => {
    for (const event of Object.keys(on).filter(isNoTrigger)) context.addIssue(`${plain(event)} is no trigger`);
  }),
  concurrency: Concurrency,
  permissions: Permissions,
  env: Variables,
  jobs: z.record(
    z.string(),
    Job.refine((job) => job.uses || job["runs-on"], "runs-on is missing"),
  ),
});
export type WorkflowFile = z.infer<typeof Workflow> & { path: string };

const Action = z.object({ inputs: InputDefaults, runs: z.object({ steps: z.array(Step).default([]) }) });

/** Why GitHub would not run a file. */
export interface WorkflowMistake {
  path: string;
  line: number;
  problem: string;
}

export function parseWorkflow(path: string, text: string): WorkflowFile | WorkflowMistake {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const mistake = (offset: number, problem: string): WorkflowMistake => ({
    path,
    line: lineCounter.linePos(offset).line,
    problem,
  });
  const [error] = document.errors;
  if (error) return mistake(error.pos[0], `it is not YAML (${plain(error.message)})`);
  const parsed = Workflow.safeParse(contentOf(document));
  if (parsed.success) return { ...parsed.data, path };
  const [{ path: keys = [], code, message } = {}] = parsed.error.issues;
  // A key that is missing has no place, so its parent's is given.
  const node = keys.map((_, index) => document.getIn(keys.slice(0, index + 1), true)).findLast(isNode);
  const subject = plain(keys.join(".")) || "the file";
  const problem = code === "custom" ? `in ${subject}, ${message}` : `${subject} is missing or has the wrong form`;
  return mistake(node?.range?.[0] ?? 0, problem);
}

/** An `action.yml`. Only a composite action has steps. */
export function parseAction(text: string): z.infer<typeof Action> | undefined {
  return Action.safeParse(contentOf(parseDocument(text))).data;
}

function contentOf(document: Document): unknown {
  try {
    return document.toJS();
  } catch {
    // An alias has no anchor, or there are too many.
    return undefined;
  }
}

/** Only a run can tell its value. */
export function isExpression(value: string): boolean {
  return value.includes("${{");
}

/** Check names and status names are compared without regard to case. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
