import type { Host } from "../command/host.ts";
import type { GitHub } from "../github/client/client.ts";
import { readAhead } from "../github/read/merge-queue.ts";
import { readOpenHead } from "../github/write/statuses.ts";
import { GateError, orError } from "../model/errors.ts";
import type { MergeGroup } from "../model/inputs/workflow-event.ts";
import type { Verdict } from "../model/report/verdict.ts";
import { waitingStatus } from "../render/status-text.ts";
import type { Judgement } from "../verdict/judge.ts";
import { isDecided, nextWaitState, unsettledReport, type WaitState } from "../verdict/waiting.ts";
import type { Evaluator, Subject } from "./evaluate/evaluator.ts";
import { besideTwins, ofMergeGroup, twinsOf, withNotices, withRelated } from "./evaluate/related.ts";
import { type CommentKeeper, type CommentMode, commentKeeperFor } from "./publish/comment-keeper.ts";
import { type Evaluation, failedEvaluation, isNews, isOfPullRequest, linked, publish } from "./publish/publish.ts";
import { StatusPoster } from "./publish/status-poster.ts";
import { publishingClients } from "./publish/write-then-read.ts";
import { awaitVerdict, type Timing } from "./wait/await-verdict.ts";
import { afterWait } from "./wait/poll.ts";
import type { Requester } from "./wait/requester.ts";
import { leftToWaiter, SharedWait } from "./wait/shared.ts";

export interface GateOptions extends Timing {
  host: Host;
  evaluator: Evaluator;
  failOn: readonly Verdict[];
  requester?: Requester | undefined;
  commentMode?: CommentMode | undefined;
  /** The head that the event names, for the status of a read that fails. */
  eventHead?: string | undefined;
  /** The subject's merge group, whose commit takes the status in place of the head. */
  mergeGroup?: MergeGroup | undefined;
  shareWait?: boolean | undefined;
}

export interface GateResult extends Evaluation {
  /** Why the status could not be posted. */
  statusFailure: GateError | undefined;
}

export const ONE_READ: Timing = { timeout: 0, interval: 0, settle: 0 };

/** Reaches the verdict on one pull request or commit, and posts it if the policy names a status. It does not throw. */
export function runGate(github: GitHub, subject: Subject, gate: GateOptions): Promise<GateResult> {
  return new GateRun(github, subject, { ...gate, startedAt: gate.startedAt ?? github.clock.now() }).run();
}

class GateRun {
  readonly #github: GitHub;
  readonly #subject: Subject;
  readonly #gate: GateOptions & { startedAt: number };
  readonly #poster: StatusPoster | undefined;
  readonly #keeper: CommentKeeper | undefined;
  readonly #sharedWait: SharedWait | undefined;
  #head: string | null;
  #waitState: WaitState | undefined;
  /** Every twin seen so far, with the head that it shared. One that the subject has left still needs its status. */
  readonly #twins = new Map<number, string | null>();
  /** The last poll, if the wait posted after it. */
  #postedAfter: Judgement | undefined;
  #pendingOn: string | undefined;
  /** The run that this one has left the waiting to. */
  #waiter: number | undefined;
  /** Whether the read after the last write found a review that is in progress, or has yet to settle. */
  #isReopened = false;

  constructor(github: GitHub, subject: Subject, gate: GateOptions & { startedAt: number }) {
    const { statusContext } = gate.evaluator.layers.run;
    this.#github = github;
    this.#subject = subject;
    this.#gate = gate;
    this.#poster = statusContext ? new StatusPoster(statusContext, gate.host.runUrl) : undefined;
    this.#sharedWait =
      gate.shareWait && statusContext && gate.host.caller ? new SharedWait(gate.host.caller) : undefined;
    this.#keeper = commentKeeperFor(github, gate.host, gate.commentMode);
    this.#head = "sha" in subject ? subject.sha : (gate.eventHead ?? null);
  }

  async run(): Promise<GateResult> {
    const { failOn, mergeGroup, requester, startedAt, timeout, settle } = this.#gate;
    const { clock, limits } = this.#github;
    const waited = await orError(
      awaitVerdict(this.#github, this.#subject, {
        ...this.#gate,
        onPoll: (waitState) => {
          this.#waitState = waitState;
          this.#head = waitState.head;
        },
        onUndecided: (github, judgement) => this.#showWaiting(github, judgement),
      }),
    );
    const ending = waited instanceof GateError ? "error" : waited.ending;
    const late = afterWait(this.#github, timeout, ending);
    const own = waited instanceof GateError ? await this.#failure(late, waited) : waited.value;
    if (this.#waiter) return { ...own, report: leftToWaiter(own.report, this.#waiter), statusFailure: undefined };

    const [final = own, ...others] = await this.#conclude(own, ending === "cancelled", late.limits.deadline);
    // The wait goes on, since no other run may come to post how that review ends.
    const hasTime = ending === "done" && clock.now() + settle < startedAt + timeout && !limits.signal?.aborted;
    if (this.#isReopened && hasTime) return this.run();

    const whole = mergeGroup ? ofMergeGroup(final, others, failOn) : besideTwins(final, others);
    const { snapshot, report } = withNotices(whole, requester?.notices ?? []);
    return { snapshot, report, statusFailure: this.#poster?.failure };
  }

  /** Posts `pending`. The next poll is the read after this write. */
  async #showWaiting(github: GitHub, judgement: Judgement): Promise<"wait" | "leave"> {
    const { repository, head, status: shown } = judgement.snapshot;
    const shared = this.#sharedWait;
    this.#noteTwins(judgement);
    this.#waiter = await shared?.findWaiter(github, judgement);
    if (this.#waiter) return "leave";
    // A write that a cancellation cut off could land after the last read.
    const writing = github.within({ signal: github.limits.cutoff });
    const status = waitingStatus(judgement.report);
    const [poster, keeper] = [this.#poster, this.#keeper];
    let isPosted: boolean | undefined;
    // A commit takes 1,000 statuses of one name, so a wait does not post each change of wording.
    if (this.#pendingOn !== head || shown?.state !== "pending" || shared?.hasNews(judgement)) {
      this.#pendingOn = head;
      const posting = { repository, sha: head, status: shared?.announce(github, judgement, status) ?? status, shown };
      isPosted = await poster?.post(writing, linked(posting, judgement, { poster, keeper }));
    }
    const isEdited = isOfPullRequest(judgement) && (await keeper?.update(judgement, status, github.limits.deadline));
    if (isPosted || isEdited) this.#postedAfter = judgement;
    return "wait";
  }

  /** Publishes. Returns the subject's evaluation as it finally stands, and then those of the related pull requests. */
  async #conclude(own: Evaluation, wasCancelled: boolean, deadline: number): Promise<Evaluation[]> {
    const { failOn, mergeGroup } = this.#gate;
    const poster = this.#poster;
    this.#isReopened = false;
    const keeper = this.#keeper;
    if (!poster && (!keeper || mergeGroup)) return mergeGroup ? this.#withRelated(this.#github, own) : [own];
    // A run that was cancelled before it read anything knows less than the status that is there.
    if (isCancelled(own)) return [own];

    const { reading, writing } = publishingClients(this.#github, deadline);
    // What has just failed is tried once more, and not through all its retries again.
    const rereading = own.snapshot ? reading : reading.within({ retries: 0 });
    const reread = async (): Promise<Evaluation[]> => this.#withRelated(rereading, await this.#reread(rereading));
    const isStale = wasCancelled || (own.snapshot !== undefined && own.snapshot === this.#postedAfter?.snapshot);
    const current = isStale ? await reread() : await this.#withRelated(reading, own);
    if (current.some((evaluation) => isCancelled(evaluation) || (isStale && !evaluation.snapshot))) return [own];

    const options = { poster, keeper, failOn, groupCommit: mergeGroup?.sha, reread };
    const [final = own, ...others] = await publish(writing, current, options);
    // The wait's own report also says how it ended.
    return [isNews(final, own) ? final : own, ...others];
  }

  /** One more read of the subject. A wait does not pass what has not settled, unless another run already has. */
  async #reread(github: GitHub): Promise<Evaluation> {
    const { timeout, settle } = this.#gate;
    const judgement = await orError(this.#judge(github, this.#subject));
    if (judgement instanceof GateError) return this.#failed(judgement, this.#subject.number, this.#head);
    const { snapshot, report } = judgement;
    const isPassed = snapshot.status?.state === "success";
    const waitState = nextWaitState(this.#waitState, judgement);
    const unsettled = timeout > 0 && !isPassed ? unsettledReport(judgement, waitState, settle) : undefined;
    this.#head = snapshot.head;
    const isAwaited = judgement.review?.decision.reason === "in-progress" && !isDecided(judgement, waitState, settle);
    // A push's own run waits for its review. But that run may have ended before this one posted an unsettled `pending`.
    this.#isReopened = unsettled !== undefined || (isAwaited && snapshot.head === this.#waitState?.head);
    return { ...judgement, report: unsettled ?? report };
  }

  /** `own`, and then the pull requests that its status also answers for. */
  async #withRelated(github: GitHub, own: Evaluation): Promise<Evaluation[]> {
    const { mergeGroup } = this.#gate;
    const subject = this.#subject;
    if ("sha" in subject || !own.snapshot) return [own];
    const evaluate = (numbers: number[]): Promise<Evaluation[]> => this.#evaluateOthers(github, numbers);
    if (!mergeGroup) return withRelated([own], (evaluation) => this.#noteTwins(evaluation), evaluate);
    if (own.report.verdict === "closed") return [own];
    const ahead = await orError(readAhead(github, subject, mergeGroup));
    if (ahead instanceof GateError) return [this.#failed(ahead, subject.number, own.report.head)];
    return [own, ...(await evaluate(ahead))];
  }

  /** Returns all that it has noted. */
  #noteTwins(evaluation: Evaluation): number[] {
    for (const number of twinsOf(evaluation)) this.#twins.set(number, evaluation.report.head);
    return [...this.#twins.keys()];
  }

  async #evaluateOthers(github: GitHub, numbers: readonly number[]): Promise<Evaluation[]> {
    const evaluations: Evaluation[] = [];
    for (const number of numbers) {
      const judgement = await orError(this.#judge(github, { repository: this.#subject.repository, number }));
      const head = this.#twins.get(number) ?? null;
      evaluations.push(judgement instanceof GateError ? this.#failed(judgement, number, head) : judgement);
    }
    return evaluations;
  }

  #judge(github: GitHub, subject: Subject): Promise<Judgement> {
    const { evaluator, requester } = this.#gate;
    return evaluator.evaluate(github, subject, (read) => requester?.withRefusals(read) ?? read);
  }

  /** An `error` status needs a commit, even when the read that would have named it failed. */
  async #failure(github: GitHub, error: GateError): Promise<Evaluation> {
    const subject = this.#subject;
    const needsHead = this.#poster && !this.#head && !this.#gate.mergeGroup && error.reason !== "cancelled";
    if (!needsHead || "sha" in subject) return this.#failed(error, subject.number, this.#head);
    const head = await orError(readOpenHead(github.within({ retries: 0 }), subject));
    this.#head = head instanceof GateError ? null : head;
    return this.#failed(error, subject.number, this.#head);
  }

  #failed(error: GateError, number: number | undefined, head: string | null): Evaluation {
    return failedEvaluation(error, { repository: this.#subject.repository, pullRequest: number ?? null, head });
  }
}

function isCancelled({ report }: Evaluation): boolean {
  return report.reason === "cancelled";
}
