import * as z from "zod";
import { GateError } from "../../../model/errors.ts";
import { isSameAccount, WEB_FLOW } from "../../../model/snapshot/account.ts";
import type { Caller } from "../../../model/snapshot/checks.ts";
import { type Thread, wouldMerge } from "../../../model/snapshot/snapshot.ts";
import { count } from "../../../model/text/text.ts";
import { gatesOf, type SetupFacts, statusOf } from "./facts.ts";
import { isSameName } from "./workflows/file.ts";

export const Assumption = z.object({
  id: z.string(),
  state: z.enum(["holds", "broken", "untried"]),
  detail: z.string().describe("What was seen, in numbers and fixed words."),
});
export type Assumption = z.infer<typeof Assumption>;

type Trial = Omit<Assumption, "id">;

const tried = (holds: boolean, detail: string): Trial => ({ state: holds ? "holds" : "broken", detail });
const untried = (detail: string): Trial => ({ state: "untried", detail });

/** The assumptions of `docs/platform.md` that reading can try. No name or text from the repository goes into them. */
export function tryAssumptions(
  facts: SetupFacts,
  readsPermissions: boolean | undefined,
  job: Caller | undefined,
): Assumption[] {
  const trials = {
    "verdict-costs-one-point": verdictCost(facts),
    "batches-answer-in-time": batches(facts),
    "required-checks-readable": rules(facts),
    "permissions-readable":
      readsPermissions === undefined
        ? untried("no answer about a person")
        : tried(readsPermissions, "asked about one person"),
    "web-flow-commits": dependabotCommits(facts),
    "status-on-forks": forkStatuses(facts),
    "threads-hold-merges": threadsHold(facts, () => true),
    "file-threads-hold-merges": threadsHold(facts, ({ line }) => line === null),
    "job-knows-its-check": job ? tried(job.checkRunId !== null, "job.check_run_id") : untried("not run as an action"),
  };
  return Object.entries(trials).map(([id, trial]) => ({ id, ...trial }));
}

/** An error's message names the repository, so only its reason is shown. */
function rules({ overview, requiredChecks }: SetupFacts): Trial {
  if (overview instanceof GateError || overview.defaultBranch === null) return untried("no default branch was read");
  if (!(requiredChecks instanceof GateError)) return tried(true, `${requiredChecks.length} required`);
  return requiredChecks.reason === "forbidden" ? tried(false, "forbidden") : untried(requiredChecks.reason);
}

function verdictCost({ trialRead: read }: SetupFacts): Trial {
  if (read instanceof GateError) return untried(read.reason);
  if (!read?.isOfPullRequest) return untried("no pull request");
  const detail = `${count(read.points, "point")} in ${count(read.requests, "request")}`;
  // A long pull request takes more pages, which says nothing about the first.
  return read.requests === 1 ? tried(read.points <= 1, detail) : untried(detail);
}

function batches({ recent: { snapshots, failures, cost } }: SetupFacts): Trial {
  const detail = `${snapshots.length} read and ${failures.length} failed, for ${count(cost.points, "point")} in ${count(cost.requests, "request")}`;
  if (failures.some(({ reason }) => reason === "timeout")) return tried(false, detail);
  return snapshots.length >= 20 && cost.requests <= Math.ceil(snapshots.length / 20)
    ? tried(true, detail)
    : untried(detail);
}

function dependabotCommits({ recent }: SetupFacts): Trial {
  const commits = recent.snapshots
    .flatMap((it) => it.commits)
    .filter(({ author }) => /^dependabot(\[bot\])?$/.test(author?.login ?? ""));
  if (commits.length === 0) return untried("no commit by Dependabot");
  const made = commits.filter(({ committer }) => committer && isSameAccount(committer, WEB_FLOW));
  return tried(made.length > 0, `${made.length} of ${count(commits.length, "commit")} by Dependabot`);
}

function forkStatuses(facts: SetupFacts): Trial {
  const names = gatesOf(facts).flatMap((gate) => statusOf(gate) ?? []);
  const forks = facts.recent.snapshots.filter(({ fork }) => fork);
  const posted = forks.filter(({ checks }) =>
    checks?.statuses.some(({ context }) => names.some((name) => isSameName(name, context))),
  );
  if (forks.length === 0) return untried("no pull request from a fork");
  const detail = `on ${posted.length} of ${count(forks.length, "pull request")} from forks`;
  return posted.length > 0 ? tried(true, detail) : untried(detail);
}

/** Tried on the open pull requests into the default branch whose open threads are all of one kind. */
function threadsHold(
  { requiresResolvedThreads, overview, recent }: SetupFacts,
  isOfKind: (thread: Thread) => boolean,
): Trial {
  if (requiresResolvedThreads !== true || overview instanceof GateError) return untried("no such rule was read");
  const held = recent.snapshots.filter(({ state, baseBranch, threads, mergeState }) => {
    const open = threads.filter(({ resolved }) => !resolved);
    const isKnown = mergeState === "blocked" || wouldMerge({ mergeState });
    return (
      state === "open" && baseBranch === overview.defaultBranch && isKnown && open.length > 0 && open.every(isOfKind)
    );
  });
  if (held.length === 0) return untried("no pull request with such threads open");
  const blocked = held.filter((snapshot) => !wouldMerge(snapshot)).length;
  return tried(blocked === held.length, `${blocked} of ${count(held.length, "pull request")} blocked`);
}
