import { parse } from "yaml";
import * as z from "zod";

const Text = z.union([z.string(), z.number(), z.boolean(), z.null()]).transform((value) => String(value ?? "").trim());
const Texts = z.union([z.array(Text), Text.transform((text) => [text])]);

/** GitHub ignores the case of an input's name. */
function byName<T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z
    .record(z.string(), value)
    .nullish()
    .transform((given) => Object.fromEntries(Object.entries(given ?? {}).map(([key, it]) => [key.toLowerCase(), it])));
}

/** `env` can also be one expression, and then tells nothing. */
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

const Step = z.object({
  if: Text.optional(),
  "continue-on-error": Text.optional(),
  uses: Text.default(""),
  run: Text.default(""),
  with: Variables,
  env: Variables,
});
export type WorkflowStep = z.infer<typeof Step>;

const Job = z.object({
  name: Text.optional(),
  if: Text.optional(),
  needs: Texts.default([]),
  strategy: z.unknown().optional(),
  permissions: Permissions,
  env: Variables,
  uses: Text.optional(),
  with: Variables,
  steps: z.array(Step).default([]),
});
export type WorkflowJob = z.infer<typeof Job>;

const Workflow = z.object({
  name: Text.optional(),
  on: Triggers,
  permissions: Permissions,
  env: Variables,
  jobs: z.record(z.string(), Job),
});
export type WorkflowFile = z.infer<typeof Workflow> & { path: string };

const Action = z.object({ inputs: InputDefaults, runs: z.object({ steps: z.array(Step).default([]) }) });

/** Undefined if it is no workflow that GitHub would run. */
export function parseWorkflow(path: string, text: string): WorkflowFile | undefined {
  const workflow = Workflow.safeParse(parseYaml(text)).data;
  return workflow && { ...workflow, path };
}

/** An `action.yml`. Only a composite action has steps. */
export function parseAction(text: string): z.infer<typeof Action> | undefined {
  return Action.safeParse(parseYaml(text)).data;
}

function parseYaml(text: string): unknown {
  try {
    return parse(text, { logLevel: "error" });
  } catch {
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
