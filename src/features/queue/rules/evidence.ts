import { isFailure } from "../../../model/snapshot/checks.ts";
import type { Lookups } from "../../../model/snapshot/lookups.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { QueueItem, ReviewStatus } from "../../../model/stored/queue-records.ts";
import { count, listed, plain } from "../../../model/text/text.ts";
import type { Policy } from "../../../policy/policy.ts";
import { isPlainPath } from "../../../reviewers/body/places.ts";
import type { ReadingCache } from "../../../reviewers/reading-cache.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { judge } from "../../../verdict/judge.ts";
import type { VerdictReport } from "../reports.ts";

export type Evidence = Pick<VerdictReport, "checks" | "threads" | "notices">;

/** The head's checks and the open threads, by the gate's own rules. */
export function evidenceOf(snapshot: Snapshot, policy: Policy, lookups: Lookups, readings: ReadingCache): Evidence {
  const { report, checks } = judge(snapshot, policy, lookups, readings);
  const threads = report.findings.filter(({ source }) => source === "thread");
  return { checks: report.checks, threads, notices: checks.notices };
}

export function isMergeable(status: ReviewStatus | undefined, { checks, threads }: Evidence): boolean {
  return status === "merge-ready" && checks.state === "passed" && !threads.some(({ blocking }) => blocking);
}

/** Who does what next, once a verdict is posted. `status` is that of the head's review, if one still stands. */
export function nextAfter(status: ReviewStatus | undefined, { checks, threads }: Evidence): string {
  const blocking = threads.filter((thread) => thread.blocking).length;
  if (!status) return "The review no longer covers this change, so run claim-review again.";
  if (status === "needs-work")
    return "The author should fix or answer the blockers, push, and say that all is addressed.";
  if (status === "blocked") return "A person should remove what blocked the review, and the author should then push.";
  if (isFailure(checks.state)) return "The author should fix or re-run the failed checks.";
  if (blocking > 0) return `The author should fix or answer ${count(blocking, "thread")}.`;
  if (checks.state === "pending") return "Wait for the checks, after which claim-review offers a gate-only pass.";
  if (checks.state === "missing") return "Wait for the checks to report, or set allow-no-checks if there are none.";
  if (checks.state === "passed") return "Nothing to do: the pull request is mergeable.";
  return "The checks could not be read, so see the notices and run this again.";
}

/** The most blockers whose paths are looked up. */
const MAX_PATHS = 50;

/** Names the blockers whose paths are in neither the head nor the base, which still has the files that were deleted. */
export function strayPathNotices(blockers: readonly QueueItem[], { snapshot, lookups }: RuleContext): string[] {
  const { repository, head, base } = snapshot;
  const isStray = (path: string): boolean =>
    !isPlainPath(path) || [head, base].every((revision) => lookups.file({ repository, revision, path }) === "missing");
  const ids = blockers
    .slice(0, MAX_PATHS)
    .filter(({ path }) => path !== null && isStray(path.replace(/\/$/, "")))
    .map(({ id }) => plain(id));
  if (ids.length === 0) return [];
  return [`The path of ${listed(ids)} is not in the repository, so give each blocker a path from its root.`];
}
