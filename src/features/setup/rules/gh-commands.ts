import { DEFAULT_STATUS } from "./workflows/scan.ts";

/** As one word of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w./@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Rulesets add up, so a new one leaves every rule that the branch has as it is. */
function addRuleset(repository: string, name: string, rule: object): string {
  const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } };
  const ruleset = { name, target: "branch", enforcement: "active", conditions, rules: [rule] };
  return `echo ${shellWord(JSON.stringify(ruleset))} | gh api --method POST repos/${repository}/rulesets --input -`;
}

export function requireCheckCommand(repository: string, context: string): string {
  const parameters = { strict_required_status_checks_policy: false, required_status_checks: [{ context }] };
  return addRuleset(repository, DEFAULT_STATUS, { type: "required_status_checks", parameters });
}

export const RESOLVE_THREADS_ADVICE =
  "To free the merge with the last Resolve, have an admin require resolved conversations. Nits and people's threads then block too:";

export function resolveThreadsCommand(repository: string): string {
  // GitHub demands every parameter of this rule. Only the last asks for anything.
  const parameters = {
    dismiss_stale_reviews_on_push: false,
    require_code_owner_review: false,
    require_last_push_approval: false,
    required_approving_review_count: 0,
    required_review_thread_resolution: true,
  };
  return addRuleset(repository, "Resolve conversations", { type: "pull_request", parameters });
}

export function reviewOnPushCommand(repository: string): string {
  const parameters = { review_on_push: true, review_draft_pull_requests: false };
  return addRuleset(repository, "Copilot reviews each push", { type: "copilot_code_review", parameters });
}

export function workflowCommand(verb: "run" | "enable", repository: string, path: string): string {
  return `gh workflow ${verb} ${shellWord(path.replace(/.*\//, ""))} --repo ${repository}`;
}
