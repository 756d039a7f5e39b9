import type { GitHub } from "../github/client/client.ts";
import { readHead } from "../github/read/head.ts";
import { readAhead } from "../github/read/merge-queue.ts";
import { GateError, orError } from "../model/errors.ts";
import type { MergeGroup } from "../model/inputs/workflow-event.ts";
import type { AnySnapshot } from "../model/snapshot/snapshot.ts";
import type { Judgement } from "../verdict/judge.ts";
import { isDecided, nextWaitState, unsettledReport, type WaitState } from "../verdict/waiting.ts";
import { type Evaluation, failedEvaluation } from "./evaluate/evaluation.ts";
import type { Evaluator, Subject } from "./evaluate/evaluator.ts";
import { twinsOf, withRelated } from "./evaluate/related.ts";
import type { Requester } from "./wait/requester.ts";
import type { Timing } from "./wait/wait-until.ts";

export interface SubjectOptions extends Timing {
  evaluator: Evaluator;
  requester?: Requester | undefined;
  /** The head that the event names, for the status of a read that fails. */
  eventHead?: string | undefined;
  /** The subject's merge group, whose commit takes the status in place of the head. */
  mergeGroup?: MergeGroup | undefined;
}

/** A judgement, and whether a wait could change it. */
export interface Sighting {
  judgement: Judgement;
  isDecided: boolean;
}

/** What a run remembers of its subject from one read to the next. */
interface Memory {
  head: string | null;
  /** As of the last poll of the wait. */
  wait: WaitState | undefined;
  /** Whether a read since that poll has found a review that is in progress, or has yet to settle. */
  isReopened: boolean;
  /** Every twin seen so far, with the head that it shared. One that the subject has left still needs its status. */
  readonly twins: Map<number, string | null>;
}

/** Judges the subject of one run, during its wait and after each write, and those that share its status. */
export class SubjectReader {
  readonly #subject: Subject;
  readonly #options: SubjectOptions;
  readonly #memory: Memory;

  constructor(subject: Subject, options: SubjectOptions) {
    const head = "sha" in subject ? subject.sha : (options.eventHead ?? null);
    this.#subject = subject;
    this.#options = options;
    this.#memory = { head, wait: undefined, isReopened: false, twins: new Map() };
  }

  get isReopened(): boolean {
    return this.#memory.isReopened;
  }

  /** Judges one poll of the wait. A pass that has not settled is still pending. */
  async judgePoll(github: GitHub, snapshot: AnySnapshot): Promise<Sighting> {
    const { timeout, settle, requester } = this.#options;
    const judgement = await this.#judge(github, snapshot);
    const wait = nextWaitState(this.#memory.wait, judgement);
    Object.assign(this.#memory, { head: snapshot.head, wait, isReopened: false });
    const unsettled = timeout > 0 ? unsettledReport(judgement, wait, settle) : undefined;
    return {
      judgement: { ...judgement, report: unsettled ?? judgement.report },
      isDecided: !unsettled && isDecided(judgement, wait, settle) && !requester?.expectsReview(judgement),
    };
  }

  /** One more read, after the wait. It does not pass what has not settled, unless another run already has. */
  async reread(github: GitHub): Promise<Evaluation[]> {
    const { timeout, settle } = this.#options;
    const memory = this.#memory;
    const judgement = await orError(this.#read(github, this.#subject));
    if (judgement instanceof GateError) return [this.#failed(judgement)];
    const { snapshot, report } = judgement;
    const wait = nextWaitState(memory.wait, judgement);
    const mustSettle = timeout > 0 && snapshot.status?.state !== "success";
    const unsettled = mustSettle ? unsettledReport(judgement, wait, settle) : undefined;
    const isAwaited = judgement.review?.decision.reason === "in-progress" && !isDecided(judgement, wait, settle);
    memory.head = snapshot.head;
    // A new head has a run of its own to wait for its review. That run may have ended before a pass could settle, though.
    memory.isReopened = unsettled !== undefined || (isAwaited && snapshot.head === memory.wait?.head);
    return this.withRelated(github, { ...judgement, report: unsettled ?? report });
  }

  /** `own`, and then the pull requests that its status also answers for. */
  async withRelated(github: GitHub, own: Evaluation): Promise<Evaluation[]> {
    const { mergeGroup } = this.#options;
    const subject = this.#subject;
    if ("sha" in subject || !own.snapshot) return [own];
    const evaluate = (numbers: number[]): Promise<Evaluation[]> => this.#readOthers(github, numbers);
    if (!mergeGroup) return withRelated([own], (evaluation) => this.noteTwins(evaluation), evaluate);
    if (own.report.verdict === "closed") return [own];
    const ahead = await orError(readAhead(github, subject, mergeGroup));
    return ahead instanceof GateError ? [failedEvaluation(ahead, own.report)] : [own, ...(await evaluate(ahead))];
  }

  /** Returns all the twins that were noted so far. */
  noteTwins(evaluation: Evaluation): number[] {
    const { twins } = this.#memory;
    for (const number of twinsOf(evaluation)) twins.set(number, evaluation.report.head);
    return [...twins.keys()];
  }

  /** What a wait that failed ends with. An `error` status needs a commit, even if no read has named one. */
  async failure(github: GitHub, error: GateError): Promise<Evaluation> {
    const { evaluator, mergeGroup } = this.#options;
    const subject = this.#subject;
    const isPosted = evaluator.layers.run.statusContext && !mergeGroup && error.reason !== "cancelled";
    if (isPosted && !this.#memory.head && !("sha" in subject)) {
      const head = await orError(readHead(github.within({ retries: 0 }), subject, "find the commit for the status"));
      if (!(head instanceof GateError) && head.open) this.#memory.head = head.commit;
    }
    return this.#failed(error);
  }

  async #readOthers(github: GitHub, numbers: readonly number[]): Promise<Evaluation[]> {
    const { repository } = this.#subject;
    const evaluations: Evaluation[] = [];
    for (const number of numbers) {
      const judgement = await orError(this.#read(github, { repository, number }));
      const about = { repository, pullRequest: number, head: this.#memory.twins.get(number) ?? null };
      evaluations.push(judgement instanceof GateError ? failedEvaluation(judgement, about) : judgement);
    }
    return evaluations;
  }

  async #read(github: GitHub, subject: Subject): Promise<Judgement> {
    const { snapshot } = await this.#options.evaluator.reader(subject)(github, false);
    return this.#judge(github, snapshot);
  }

  #judge(github: GitHub, snapshot: AnySnapshot): Promise<Judgement> {
    const { evaluator, requester } = this.#options;
    return evaluator.judge(github, requester?.withRefusals(snapshot) ?? snapshot);
  }

  #failed(error: GateError): Evaluation {
    const { repository, number = null } = this.#subject;
    return failedEvaluation(error, { repository, pullRequest: number, head: this.#memory.head });
  }
}
