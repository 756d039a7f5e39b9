import type { Host } from "../../command/host.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import type { GitHub } from "../../github/client/client.ts";
import { RESERVE } from "../../github/client/meter.ts";
import {
  listMergedPullRequests,
  type MergedPullRequest,
  newestMerges,
} from "../../github/read/merged-pull-requests.ts";
import { snapshotReader } from "../../github/read/snapshot-batches.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { count } from "../../model/text/text.ts";
import type { PolicyLayers } from "../../policy/resolve.ts";
import type { AuditedRepository } from "./api.ts";
import type { Unread } from "./report.ts";
import { snapshotAtMerge } from "./rules/at-merge.ts";
import type { AuditResult } from "./rules/figures.ts";
import { type MergeRecord, recordOf } from "./rules/merge-record.ts";

/** After this many transient failures in a row, the fault is GitHub's and not a repository's or a pull request's. */
const FAILURES_IN_A_ROW = 3;

export interface AuditPeriod {
  since: number;
  limit: number;
}

interface ListedMerge extends MergedPullRequest {
  /** Its repository's. */
  evaluator: Evaluator;
}

/** One audit. What cannot be read is noted and passed over, until a failure comes that would meet every later read. */
export class Auditor {
  readonly #github: GitHub;
  readonly #layers: PolicyLayers;
  readonly #host: Host;
  readonly #unread: Unread[] = [];
  #failuresInARow = 0;
  #stop: GateError | undefined;

  constructor(github: GitHub, layers: PolicyLayers, host: Host) {
    this.#github = github;
    this.#layers = layers;
    this.#host = host;
  }

  async audit(repositories: readonly AuditedRepository[], { since, limit }: AuditPeriod): Promise<AuditResult> {
    // One more than the limit shows whether the limit left any out.
    const listed = await this.#list(repositories, { since, limit: limit + 1 });
    const merges = listed.slice(0, limit);
    const records = await this.#judgeAll(merges);
    return { since: new Date(since).toISOString(), truncated: listed.length > limit, records, unread: this.#unread };
  }

  async #list(repositories: readonly AuditedRepository[], { since, limit }: AuditPeriod): Promise<ListedMerge[]> {
    let newest: ListedMerge[] = [];
    for (const [index, { repository, activeUntil }] of repositories.entries()) {
      const last = newest[limit - 1];
      const floor = last ? Date.parse(last.mergedAt) : since;
      if (activeUntil < floor) continue;
      if (this.#mustStop()) {
        this.#leave(count(repositories.length - index, "repository", "repositories"));
        break;
      }
      this.#host.progress(`Listing the merges of ${repository}`);
      const merges = await this.#noting({ repository }, this.#mergesOf(repository, { since: floor, limit }));
      newest = newestMerges([...newest, ...(merges ?? [])], limit);
    }
    return newest;
  }

  async #mergesOf(repository: string, period: AuditPeriod): Promise<ListedMerge[]> {
    const merges = await listMergedPullRequests(this.#github, repository, period);
    const evaluator = new Evaluator(this.#layers);
    // A broken policy fails its repository here, and not each merge, which would also use up the limit.
    if (merges.length > 0) await evaluator.repositoryPolicy(this.#github, repository);
    return merges.map((merge) => ({ ...merge, evaluator }));
  }

  /** Newest first, so that an audit that stops early is still of an unbroken period. */
  async #judgeAll(merges: readonly ListedMerge[]): Promise<MergeRecord[]> {
    const records: MergeRecord[] = [];
    let left = merges.length;
    const showProgress = (): void =>
      this.#host.progress(`Judged ${merges.length - left} of ${count(merges.length, "merge")}`);
    const [first] = merges;
    if (first && !this.#mustStop()) {
      showProgress();
      for await (const batch of snapshotReader<ListedMerge>(first.evaluator.scope).batches(this.#github, merges)) {
        for (const [merge, read] of batch.results) {
          if (this.#stop || read === batch.stop) continue;
          left--;
          const place = { repository: merge.repository, pullRequest: merge.number };
          if (read instanceof GateError) this.#note(place, read);
          const record =
            read instanceof GateError
              ? undefined
              : await this.#noting(place, judgeMerge(this.#github, merge.evaluator, read, merge.mergedAt));
          if (record) records.push(record);
        }
        showProgress();
        this.#stop ??= batch.stop;
        if (this.#mustStop()) break;
      }
    }
    if (left > 0) this.#leave(count(left, "merge"));
    return records;
  }

  /** Undefined if the work failed. */
  async #noting<T>(place: Partial<Unread>, work: Promise<T>): Promise<T | undefined> {
    const result = await orError(work);
    const isFailure = result instanceof GateError;
    this.#failuresInARow = isFailure && result.isTransient ? this.#failuresInARow + 1 : 0;
    if (!isFailure) return result;
    this.#note(place, result);
    const isFinal = stopsEveryRead(result) || result.reason === "unauthorized";
    if (isFinal || this.#failuresInARow === FAILURES_IN_A_ROW) this.#stop = result;
    return undefined;
  }

  #note({ repository = null, pullRequest = null }: Partial<Unread>, { reason, message }: GateError): void {
    this.#unread.push({ repository, pullRequest, reason, message });
  }

  #leave(what: string): void {
    const { reason = "cancelled", message = "" } = this.#stop ?? {};
    this.#unread.push({
      repository: null,
      pullRequest: null,
      reason,
      message: `The audit left ${what} unread. ${message}`,
    });
  }

  #mustStop(): boolean {
    const { meter, limits, clock } = this.#github;
    const low = meter.budgetBelow(RESERVE);
    if (limits.signal?.aborted) this.#stop ??= new GateError("cancelled", "It was cancelled.");
    if (clock.now() >= limits.deadline) this.#stop ??= new GateError("timeout", "Its time ran out, so raise timeout.");
    if (low) {
      const remedy = `run it again after ${new Date(low.resetAt).toISOString().slice(11, 16)} UTC, or lower limit`;
      this.#stop ??= new GateError("rate-limited", `It leaves a tenth of the API budget to other work, so ${remedy}.`);
    }
    return this.#stop !== undefined;
  }
}

/** Judges a merged pull request twice: as it stood at the merge, and as it stands today. */
async function judgeMerge(
  github: GitHub,
  evaluator: Evaluator,
  read: Snapshot,
  mergedAt: string,
): Promise<MergeRecord> {
  async function record(snapshot: Snapshot): Promise<MergeRecord> {
    // Today comes first: that fetches the checks and the times of labels, which the cut needs if the policy does.
    const today = await evaluator.judge(github, snapshot);
    const cut = snapshotAtMerge(today.snapshot, mergedAt);
    const judged = await evaluator.apply(github, cut, (context) => recordOf(context, today));
    // A gate would ask again at its next run, but in an audit the wrong word would stand.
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
