import { GateError } from "../../../../model/errors.ts";
import { flagOf, gatePolicy, gatesOf, type SetupFacts, statusOf } from "../facts.ts";
import { RESOLVE_THREADS_ADVICE, resolveThreadsCommand } from "../gh-commands.ts";
import { type Observation, ok, pasteable, unread } from "../observation.ts";

/** Whether the last Resolve frees the merge by itself, or someone has to refresh the status after it. */
export function checkThreads(facts: SetupFacts): Observation[] {
  const { requiresResolvedThreads, repository } = facts;
  if (requiresResolvedThreads instanceof GateError) return unread(requiresResolvedThreads);
  const gates = gatesOf(facts).filter(statusOf);
  if (gates.length === 0) return [ok("The gate posts no status, so it leaves no thread to GitHub.")];
  const policy = gatePolicy(facts, "answers-by");
  if (typeof policy !== "string" && policy.answersBy !== "author") {
    return [ok(`The status holds the merge for open threads, since answers-by is ${policy.answersBy}.`)];
  }
  const lacking = gates.find((gate) => flagOf(gate, "post-threads") === false);
  if (requiresResolvedThreads && !lacking) {
    return [ok("GitHub holds the merge for open threads, so the last Resolve frees it at once.")];
  }
  const fixes = [
    ...(lacking ? [pasteable(`Among the gate's inputs in ${lacking.path}:`, "post-threads: true")] : []),
    ...(requiresResolvedThreads ? [] : [resolveThreadsOffer(repository)]),
  ];
  const text = "The status holds the merge for open threads, so it has to be refreshed after the last Resolve.";
  return [{ ...ok(text), fix: fixes.join("\n\n") }];
}

function resolveThreadsOffer(repository: string): string {
  return pasteable(RESOLVE_THREADS_ADVICE, resolveThreadsCommand(repository));
}
