import type { Host } from "../../command/host.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import type { ReadableLayers } from "../../gate/evaluate/policy-layers.ts";
import { LongRead } from "../../gate/long-read.ts";
import type { GitHub } from "../../github/client/client.ts";
import {
  listMergedPullRequests,
  type MergedPullRequest,
  newestMerges,
} from "../../github/read/merged-pull-requests.ts";
import type { ListedRepository } from "../../github/read/repositories.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { count } from "../../model/text/text.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";
import { judge } from "../../verdict/judge.ts";
import { snapshotAtMerge } from "./rules/at-merge.ts";
import { botsThatReviewed, expectingBots } from "./rules/expected-bots.ts";
import type { AuditResult } from "./rules/figures.ts";
import { type MergeRecord, recordOf } from "./rules/merge-record.ts";

export type AuditedRepository = Pick<ListedRepository, "repository" | "mergedUntil">;

export interface AuditPeriod {
  since: number;
  limit: number;
}

/** What the merges of one repository share. */
interface RepositoryState {
  evaluator: Evaluator;
  /** The bots that have reviewed any of its merges so far. */
  bots: Set<Reviewer>;
}

type ListedMerge = MergedPullRequest & RepositoryState;

/** One audit: it lists the merges, and then judges each. */
export class Auditor {
  readonly #github: GitHub;
  readonly #layers: ReadableLayers;
  readonly #host: Host;
  readonly #read: LongRead;

  constructor(github: GitHub, layers: ReadableLayers, host: Host) {
    this.#github = github;
    this.#layers = layers;
    this.#host = host;
    this.#read = new LongRead(github);
  }

  async audit(repositories: readonly AuditedRepository[], { since, limit }: AuditPeriod): Promise<AuditResult> {
    // One more than the limit shows whether the limit left any out.
    const listed = await this.#list(repositories, { since, limit: limit + 1 });
    const records = await this.#judgeAll(listed.slice(0, limit));
    const { unread } = this.#read;
    return { since: new Date(since).toISOString(), truncated: listed.length > limit, records, unread };
  }

  /** The most recently active repositories go first, so that their merges can make the others needless. */
  async #list(repositories: readonly AuditedRepository[], { since, limit }: AuditPeriod): Promise<ListedMerge[]> {
    const active = repositories.filter((it) => it.mergedUntil >= since).sort((a, b) => b.mergedUntil - a.mergedUntil);
    let newest: ListedMerge[] = [];
    for (const [index, { repository, mergedUntil }] of active.entries()) {
      const last = newest[limit - 1];
      const floor = last ? Date.parse(last.mergedAt) : since;
      if (mergedUntil < floor) break;
      if (this.#read.shouldStop()) {
        this.#read.noteRest(`The audit left ${count(active.length - index, "repository", "repositories")} unread.`);
        break;
      }
      this.#host.progress(`Listing the merges of ${repository}`);
      const merges = await this.#read.attempt({ repository }, this.#mergesOf(repository, { since: floor, limit }));
      newest = newestMerges([...newest, ...(merges ?? [])], limit);
    }
    return newest;
  }

  async #mergesOf(repository: string, period: AuditPeriod): Promise<ListedMerge[]> {
    const merges = await listMergedPullRequests(this.#github, repository, period);
    const state: RepositoryState = { evaluator: new Evaluator(this.#layers), bots: new Set() };
    // A broken policy fails its repository here, and not each merge, which would also use up the limit.
    if (merges.length > 0) await state.evaluator.repositoryPolicy(this.#github, repository);
    return merges.map((merge) => ({ ...merge, ...state }));
  }

  /** Newest first, so that an audit that stops early is still of an unbroken period. */
  async #judgeAll(merges: readonly ListedMerge[]): Promise<MergeRecord[]> {
    const scope = merges[0]?.evaluator.scope;
    if (!scope) return [];
    const { results, left } = await this.#read.eachPullRequest(
      merges,
      // Even under `checks: off`, a check can be the only sign of a bot's review.
      scope.checks === "none" ? { ...scope, checks: "optional" } : scope,
      (merge, snapshot) => judgeMerge(this.#github, merge, snapshot),
      (done) => this.#host.progress(`Judged ${done} of ${count(merges.length, "merge")}`),
    );
    if (left.length > 0) this.#read.noteRest(`The audit left ${count(left.length, "merge")} unread.`);
    return results;
  }
}

/** Judges a merged pull request twice: as it stood at the merge, and as it stands today. */
async function judgeMerge(
  github: GitHub,
  { evaluator, bots, mergedAt }: ListedMerge,
  read: Snapshot,
): Promise<MergeRecord> {
  async function record(given: Snapshot): Promise<MergeRecord> {
    // This fetches the checks and the times of labels if the policy needs them, and `snapshotAtMerge` then has them too.
    const { snapshot } = await evaluator.judge(github, given);
    const today = await evaluator.apply(github, snapshot, (context) => {
      for (const bot of botsThatReviewed(context)) bots.add(bot);
      return judge(context.snapshot, expectingBots(bots, context), context.lookups, context.readings);
    });
    const judged = await evaluator.apply(github, snapshotAtMerge(today.snapshot, mergedAt), (context) =>
      recordOf({ ...context, policy: expectingBots(bots, context) }, today),
    );
    // A failed lookup counts as "no". A gate corrects that at its next run, but an audit has no next run.
    if (evaluator.failedLookup) throw evaluator.failedLookup;
    return judged;
  }

  try {
    const result = await orError(record(read));
    if (!(result instanceof GateError)) return result;
    const { defaultBranch, rulesBranch } = read;
    if (result.reason !== "not-found" || !defaultBranch || defaultBranch === rulesBranch) throw result;
    // The branch that it was merged into is deleted, and its list of required checks with it.
    const { merge, ...rest } = await record({ ...read, rulesBranch: defaultBranch });
    return {
      ...rest,
      merge: { ...merge, uncertain: true, doubts: [...new Set([...merge.doubts, "checks" as const])] },
    };
  } finally {
    evaluator.forgetPullRequests();
  }
}
