import { type Evaluation, failedEvaluation } from "../../../gate/evaluate/evaluation.ts";
import type { Evaluator } from "../../../gate/evaluate/evaluator.ts";
import { twinsOf, withRelated } from "../../../gate/evaluate/related.ts";
import type { GitHub } from "../../../github/client/client.ts";
import type { OpenPullRequest } from "../../../github/read/open-pull-requests.ts";
import { type SizedRef, type SnapshotReader, snapshotReader } from "../../../github/read/snapshot-batches.ts";
import { GateError, orError, stopsEveryRead } from "../../../model/errors.ts";
import { passes } from "../../../model/report/verdict.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";

/** After this many failures in a row, the fault is GitHub's and not a pull request's. */
export const FAILURES_IN_A_ROW = 3;

interface SweptRef extends SizedRef {
  /** Where its `error` status would go. */
  head: string;
}

export interface SweptBatch {
  evaluations: Evaluation[];
  /** Why nothing more can be read. */
  stop: GateError | undefined;
}

/** Evaluates the open pull requests of one repository, in batches. */
export class SweepReader {
  readonly #evaluator: Evaluator;
  readonly #repository: string;
  readonly #open: readonly OpenPullRequest[];
  readonly #snapshots: SnapshotReader<SweptRef>;

  constructor(evaluator: Evaluator, repository: string, open: readonly OpenPullRequest[]) {
    this.#evaluator = evaluator;
    this.#repository = repository;
    this.#open = open;
    this.#snapshots = snapshotReader(evaluator.scope);
  }

  /** Every ref gets an evaluation. After a stop, all the rest get a failed one. */
  async *batches(github: GitHub, refs: readonly SweptRef[]): AsyncGenerator<SweptBatch> {
    const left = new Set(refs);
    let failedLookups = 0;
    for await (const batch of this.#snapshots.batches(github, refs)) {
      let { stop } = batch;
      const evaluations: Evaluation[] = [];
      for (const [ref, read] of batch.results) {
        left.delete(ref);
        const { requests } = github.meter.cost;
        const result = read instanceof GateError ? read : (stop ?? (await orError(this.#judge(github, read))));
        evaluations.push(result instanceof GateError ? this.#failed(result, ref) : result);
        if (stop || read instanceof GateError) continue;
        // A verdict that needed no lookup says nothing of whether lookups work.
        if (result instanceof GateError && result.isTransient) failedLookups++;
        else if (github.meter.cost.requests > requests) failedLookups = 0;
        if (result instanceof GateError && (stopsEveryRead(result) || failedLookups === FAILURES_IN_A_ROW))
          stop = result;
      }
      if (stop) for (const ref of left) evaluations.push(this.#failed(stop, ref));
      yield { evaluations, stop };
      if (stop) return;
    }
  }

  /** The same pull requests again, and any that has come to share a head with one since they were listed. */
  async reread(github: GitHub, earlier: readonly Evaluation[]): Promise<Evaluation[]> {
    const heads = new Map(earlier.map(({ report }) => [report.pullRequest, report.head]));
    const relatedTo = (evaluation: Evaluation): number[] => {
      const { head } = evaluation.report;
      const listed = this.#open.filter((other) => other.head === head).map(({ number }) => number);
      const twins = [...listed, ...twinsOf(evaluation)];
      for (const number of twins) if (!heads.has(number)) heads.set(number, head);
      return twins;
    };
    const evaluate = async (numbers: number[]): Promise<Evaluation[]> => {
      const refs = numbers.map((number) => ({
        repository: this.#repository,
        number,
        head: heads.get(number) ?? "",
        threads: this.#open.find((listed) => listed.number === number)?.threads ?? 0,
        withTwins: true,
      }));
      const evaluations: Evaluation[] = [];
      for await (const batch of this.batches(github, refs)) evaluations.push(...batch.evaluations);
      return evaluations;
    };
    return withRelated(await evaluate(earlier.flatMap(({ report }) => report.pullRequest ?? [])), relatedTo, evaluate);
  }

  /** A rule takes a failed lookup as "no". That alone must not turn a green status into findings, so it is a failed read. */
  async #judge(github: GitHub, snapshot: Snapshot): Promise<Evaluation> {
    const earlier = this.#evaluator.failedLookup;
    const judgement = await this.#evaluator.judge(github, snapshot);
    const failure = this.#evaluator.failedLookup;
    if (failure && failure !== earlier && !passes(judgement.report) && snapshot.status?.state === "success")
      throw failure;
    return judgement;
  }

  #failed(error: GateError, { number, head }: SweptRef): Evaluation {
    return failedEvaluation(error, { repository: this.#repository, pullRequest: number, head });
  }
}
