import type { ChecksPolicy } from "../../policy/policy.ts";
import { matchesAny } from "./patterns.ts";
import type { Result } from "./results.ts";

function isForbiddenSkip({ skipped, name }: Result, { mustRunChecks }: ChecksPolicy): boolean {
  return skipped && matchesAny(name, mustRunChecks);
}

/** Workflows often skip a job in one run because another run has it, as for a label or a second event. */
export function withoutHarmlessSkips(results: readonly Result[], policy: ChecksPolicy): Result[] {
  const ranElsewhere = ({ name, run }: Result): boolean =>
    results.some(
      (other) =>
        other.name === name && other.run !== run && other.run?.workflowId === run?.workflowId && !other.skipped,
    );
  return results.filter((result) => !(isForbiddenSkip(result, policy) && ranElsewhere(result)));
}

export function failingIfSkipped(result: Result, policy: ChecksPolicy): Result {
  return isForbiddenSkip(result, policy) ? { ...result, state: "failed", detail: "skipped" } : result;
}
