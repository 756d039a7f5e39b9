import { checkFormats } from "../rules/checks/formats.ts";
import { checkOffSwitch } from "../rules/checks/off-switch.ts";
import { checkToken } from "../rules/checks/permissions.ts";
import { checkPolicy } from "../rules/checks/policy.ts";
import { checkRequired } from "../rules/checks/required.ts";
import { checkReviewers, checkReviewOnPush } from "../rules/checks/reviewers.ts";
import { checkThreads } from "../rules/checks/threads.ts";
import { checkMergeQueue, checkWorkflow } from "../rules/checks/workflow.ts";
import type { SetupFacts } from "../rules/facts.ts";
import { type Observation, type ResultState, worstFirst } from "../rules/observation.ts";
import { type DoctorResult, ResultId } from "./report.ts";

const CHECKS: Record<ResultId, (facts: SetupFacts, isInWorkflow: boolean) => Observation[]> = {
  policy: checkPolicy,
  workflow: checkWorkflow,
  threads: checkThreads,
  required: checkRequired,
  "off-switch": checkOffSwitch,
  "merge-queue": checkMergeQueue,
  reviewers: checkReviewers,
  "review-on-push": checkReviewOnPush,
  formats: checkFormats,
  token: checkToken,
};

/** What each check has to say, worst first. */
export type Observations = ReadonlyMap<ResultId, readonly Observation[]>;

export function observe(facts: SetupFacts, isInWorkflow: boolean): Observations {
  return new Map(ResultId.options.map((id) => [id, worstFirst(CHECKS[id](facts, isInWorkflow))]));
}

export function resultsOf(observations: Observations): DoctorResult[] {
  return [...observations].map(([id, some]) => {
    const fixes = new Set(some.flatMap(({ fix }) => fix ?? []));
    const text = some.map((it) => it.text).join(" ");
    return { id, state: some[0]?.state ?? "unknown", text, fix: [...fixes].join("\n\n") || null };
  });
}

export function idsOf(results: readonly DoctorResult[], state: ResultState): ResultId[] {
  return results.filter((result) => result.state === state).map(({ id }) => id);
}
