import { isFailure } from "../../model/snapshot/checks.ts";
import { digest } from "../../model/text/text.ts";
import { checksDecide, type Policy } from "../../policy/policy.ts";
import type { RuleContext } from "../context.ts";
import { conversationAnswers } from "../conversation/recorded-answers.ts";
import { checksOutcome, hasName } from "./outcome.ts";
import type { Result } from "./results.ts";

/** A check that will not pass by waiting, as its author sees it. */
export interface FailedCheck extends Result {
  id: string;
  /** The branch requires others and not this one, and the gate does not count it. */
  isAdvisory: boolean;
  /** It is advisory, and has an answer for this head. */
  isAnswered: boolean;
}

/** The author answers for all of CI, whichever checks the gate counts. Only `ignore-checks` leaves one out. */
export function withAllChecks(policy: Policy): Policy {
  const expectChecks = [...policy.expectChecks, ...policy.onlyChecks];
  return { ...policy, checks: "all", expectChecks, onlyChecks: [], allowNoChecks: true };
}

export function failedChecks(context: RuleContext): FailedCheck[] {
  const { snapshot, policy, lookups } = context;
  const { results } = checksOutcome(snapshot, withAllChecks(policy), lookups);
  const failed = results.filter(({ state, detail }) => isFailure(state) || detail === "stuck");
  if (failed.length === 0) return [];
  const ofBranch = failed.every(({ required }) => required) ? [] : (lookups.requiredChecks() ?? []);
  const ofGate = checksDecide(policy) ? checksOutcome(snapshot, policy, lookups).reported : [];
  const answers = conversationAnswers(context);
  return failed.map((check) => {
    const id = checkId(check);
    const required = check.required || ofBranch.some(({ name }) => hasName(check, name));
    const isAdvisory = !required && ofBranch.length > 0 && !ofGate.some(({ key }) => key === check.key);
    const isAnswered = isAdvisory && (answers.get(id) ?? []).some(({ head }) => head === snapshot.head);
    return { ...check, id, required, isAdvisory, isAnswered };
  });
}

/** The same for every run of a check, on every commit. */
export function checkId({ identity }: Result): string {
  return `k-${digest(identity).slice(0, 8)}`;
}
