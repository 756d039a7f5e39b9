import { GateError } from "../../../model/errors.ts";
import { type Input, inputName } from "../../../model/inputs/input.ts";
import * as kinds from "../../../model/inputs/kinds.ts";
import type { Cost } from "../../../model/report/report.ts";
import type { RequiredCheck } from "../../../model/snapshot/checks.ts";
import type { Policy, Rules } from "../../../policy/policy.ts";
import { policyWithoutFile, typedRules } from "../../../policy/resolve.ts";
import { policyKeys } from "../../../policy/rule-inputs.ts";
import type { ReviewerHistory } from "./bot-history.ts";
import type { PolicySurvey, RepositorySettings, RepositorySurvey } from "./survey.ts";
import { isExpression, isSameName } from "./workflows/file.ts";
import type { GateStep } from "./workflows/scan.ts";

/** Where the gate was switched off. Null if it is on. */
export type OffSwitch = "repository" | "organization" | "topic" | null;

/** All that `doctor` reads. */
export interface SetupFacts extends RepositorySurvey, PolicySurvey {
  /** The inputs of the gate's action. */
  declaredInputs: Record<string, Input<unknown>>;
  bots: ReviewerHistory[];
  offSwitch: OffSwitch | GateError;
  /** The paths of the workflows that GitHub has switched off. */
  disabled: string[] | GateError;
  /** Open pull requests into the default branch, with the names of the statuses on their heads. */
  open: { number: number; statuses: string[] }[] | GateError;
  /** The cost of reading one pull request with its checks, or the default branch's tip if there is no pull request. */
  trialRead: (Cost & { isOfPullRequest: boolean }) | GateError | undefined;
}

export function statusOf({ inputs }: GateStep): string | undefined {
  return inputs["status-context"] || undefined;
}

/** What a branch has to require for this step to block: its status, or else its job. */
export function checkNameOf(step: GateStep): string {
  return statusOf(step) ?? step.check;
}

export function requirementOf(name: string, { requiredChecks }: RepositorySettings): RequiredCheck | undefined {
  return requiredChecks instanceof GateError ? undefined : requiredChecks.find((it) => isSameName(it.name, name));
}

/** The steps whose check is required. If there are none: those that post a status, or else the jobs that could block. */
export function gatesOf(survey: RepositorySettings): GateStep[] {
  const steps = survey.overview instanceof GateError ? [] : survey.overview.scan.steps.filter((it) => !it.onlyRequests);
  const required = steps.filter((step) => requirementOf(checkNameOf(step), survey));
  const posting = steps.filter(statusOf);
  if (required.length > 0) return steps.filter((step) => required.includes(step) || isExpression(statusOf(step) ?? ""));
  return posting.length > 0 ? posting : steps.filter(couldBlockAsJob);
}

/** Null where a workflow that could not be read may run it. One that is not valid counts, since someone meant it to. */
export function isInstalled(settings: RepositorySettings): boolean | null {
  const { overview } = settings;
  if (overview instanceof GateError) return null;
  if (gatesOf(settings).length + overview.scan.invalid.length > 0) return true;
  return overview.scan.unreadable.length > 0 ? null : false;
}

function couldBlockAsJob(step: GateStep): boolean {
  const { workflow } = step;
  const isOnPullRequests = "pull_request" in workflow.on || "pull_request_target" in workflow.on;
  return isOnPullRequests && verdictsLetThrough(step).length < MEANT_TO_BLOCK.length;
}

const MEANT_TO_BLOCK = ["findings", "pending"];

/** Of the verdicts that a gate is there to stop, those that its `fail-on` leaves out. */
export function verdictsLetThrough({ inputs }: GateStep): string[] {
  const failOn = inputs["fail-on"]?.toLowerCase() ?? "";
  return failOn === "" || isExpression(failOn) ? [] : MEANT_TO_BLOCK.filter((verdict) => !failOn.includes(verdict));
}

/** The value of a flag. Undefined for an expression. */
export function flagOf({ inputs }: GateStep, name: string): boolean | undefined {
  const text = inputs[name] ?? "";
  return isExpression(text) ? undefined : kinds.flag.schema.safeParse(text).data === true;
}

export interface GivenInput {
  key: string;
  name: string;
  text: string;
  allowed: string;
  isValid: boolean;
}

/** Each rule input that a step sets. */
export function ruleInputsOf(step: GateStep): GivenInput[] {
  return givenInputs(step, policyKeys);
}

/** Those of the declared inputs that a step sets. */
export function givenInputs({ inputs }: GateStep, declared: Record<string, Input<unknown>>): GivenInput[] {
  return Object.entries(declared).flatMap(([key, input]) => {
    const name = inputName(key);
    const text = inputs[name];
    return text
      ? [{ key, name, text, allowed: input.allowed, isValid: !isExpression(text) && input.read(text) !== undefined }]
      : [];
  });
}

export function typedRulesOf(step: GateStep): Partial<Rules> {
  return typedRules(
    Object.fromEntries(
      ruleInputsOf(step)
        .filter((it) => it.isValid)
        .map(({ key, text }) => [key, text]),
    ),
  );
}

/** The policy that the gate applies, without the file's rules. A sentence instead, if the inputs `names` cannot be told. */
export function gatePolicy(facts: SetupFacts, ...names: string[]): Policy | string {
  const { policyFile, overview } = facts;
  if (policyFile instanceof GateError) return "This depends on the policy file, which could not be used.";
  if (overview instanceof GateError) return "This depends on the workflow, which could not be read.";
  const [gate] = gatesOf(facts);
  const source = gate?.inputs.policy?.toLowerCase() ?? "";
  if (gate && source !== "" && source !== "none")
    return `This depends on the input policy in ${gate.path}, which names a file of its own.`;
  const computed = gate && ruleInputsOf(gate).find(({ name, isValid }) => names.includes(name) && !isValid);
  if (computed) return `This depends on the input ${computed.name} in ${gate.path}, whose value only a run can tell.`;
  const [unreadable] = overview.scan.unreadable;
  if (!gate && unreadable && !policyFile.source) return `This depends on the gate's inputs, and ${unreadable}.`;
  const typed = { ...(source === "none" ? {} : policyFile.values), ...(gate && typedRulesOf(gate)) };
  const bots = source === "none" ? [] : policyFile.bots;
  return { ...policyWithoutFile({ typed, preset: {}, source: { kind: "none" }, run: {} }), bots };
}
