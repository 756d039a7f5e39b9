import type { GitHub } from "../../github/client/client.ts";
import { readRunStart } from "../../github/read/workflow-runs.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Report } from "../../model/report/report.ts";
import type { GateStatus } from "../../model/report/status.ts";
import type { Caller } from "../../model/snapshot/checks.ts";
import type { AnySnapshot } from "../../model/snapshot/snapshot.ts";
import { MINUTE, SECOND } from "../../model/time.ts";
import { statusDescription } from "../../render/status-text.ts";
import type { Judgement } from "../../verdict/judge.ts";

/** An older run has too little of its timeout left to be relied on. */
const YOUNG_FOR = 2 * MINUTE;
/** Until then a read may show the name that this run has just replaced, and two runs would leave it to each other. */
const LAG = 10 * SECOND;
const WAITER = /^Run (\d+) is waiting\. /;

/** The `share-wait` input. A run that waits for a review says so in its status, and a second one leaves it to that. */
export class SharedWait {
  readonly #caller: Caller;
  /** Runs that were named, and cannot be relied on. */
  readonly #ruledOut = new Set<number>();
  #announced: { head: string; at: number } | undefined;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** The run that this one can leave the waiting to. In doubt there is none. */
  async findWaiter(github: GitHub, judgement: Judgement): Promise<number | undefined> {
    const { snapshot } = judgement;
    const id = waiterIn(snapshot);
    const mayLag = this.#announced !== undefined && github.clock.now() - this.#announced.at < LAG;
    if (!id || id === this.#caller.runId || this.#ruledOut.has(id) || mayLag || !awaitsReview(judgement))
      return undefined;
    const run = await orError(readRunStart(github, { repository: snapshot.repository, id }));
    const isOwnKind = !(run instanceof GateError) && run.isRunning && run.workflow === this.#caller.workflow;
    if (isOwnKind && github.meter.now() - run.startedAt <= YOUNG_FOR) return id;
    this.#ruledOut.add(id);
    return undefined;
  }

  /** Whether this run has yet to say that it waits on this head. */
  hasNews(judgement: Judgement): boolean {
    return awaitsReview(judgement) && this.#announced?.head !== judgement.snapshot.head;
  }

  /** The status that is about to be posted, with this run's name if it waits for a review. */
  announce(github: GitHub, judgement: Judgement, status: GateStatus): GateStatus {
    if (!awaitsReview(judgement)) return status;
    this.#announced = { head: judgement.snapshot.head, at: github.clock.now() };
    return { ...status, description: statusDescription(`Run ${this.#caller.runId} is waiting. ${status.description}`) };
  }
}

/** The report of a run that leaves. Findings that are open so far are not the verdict, since the review may change them. */
export function leftToWaiter(report: Report, waiter: number): Report {
  const next = `Nothing to do: run ${waiter} is waiting for the review, and will post the status.`;
  return { ...report, verdict: "pending", reason: "in-progress", next, steps: [], wayOut: [] };
}

function awaitsReview({ review }: Judgement): boolean {
  return review?.decision.reason === "in-progress";
}

function waiterIn({ status }: AnySnapshot): number | undefined {
  return status?.state === "pending" ? Number(WAITER.exec(status.description)?.[1]) || undefined : undefined;
}
