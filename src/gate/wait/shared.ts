import type { GitHub } from "../../github/client/client.ts";
import { readRunStart } from "../../github/read/workflow-runs.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Report } from "../../model/report/report.ts";
import type { GateStatus } from "../../model/report/status.ts";
import type { Caller } from "../../model/snapshot/checks.ts";
import { digest } from "../../model/text/text.ts";
import { MINUTE, SECOND } from "../../model/time.ts";
import { statusDescription } from "../../render/status-text.ts";
import type { Judgement } from "../../verdict/judge.ts";

/** An older run has too little of its timeout left to be relied on. */
const YOUNG_FOR = 2 * MINUTE;
/** For this long, a read may still show the waiter that this run has replaced. Each would then leave to the other. */
const LAG = 10 * SECOND;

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
    const waiter = snapshot.status?.state === "pending" ? snapshot.status.note?.waiter : undefined;
    if (waiter?.key !== this.#keyOf(judgement) || !awaitsReview(judgement)) return undefined;
    const id = waiter.run;
    const mayLag = this.#announced !== undefined && github.clock.now() - this.#announced.at < LAG;
    if (id === this.#caller.runId || this.#ruledOut.has(id) || mayLag) return undefined;
    const run = await orError(readRunStart(github, { repository: snapshot.repository, id }));
    if (!(run instanceof GateError) && run.isRunning && github.meter.now() - run.startedAt <= YOUNG_FOR) return id;
    this.#ruledOut.add(id);
    return undefined;
  }

  /** The status of this run's wait, which names the run if it waits for a review. That is news once for each head. */
  announce(github: GitHub, judgement: Judgement, status: GateStatus): { status: GateStatus; isNews: boolean } {
    if (!awaitsReview(judgement)) return { status, isNews: false };
    const { head, status: shown } = judgement.snapshot;
    const { runId: run } = this.#caller;
    const isNews = this.#announced?.head !== head;
    // The status is also posted when another run has replaced the `pending`.
    if (isNews || shown?.state !== "pending") this.#announced = { head, at: github.clock.now() };
    const description = statusDescription(`Run ${run} is waiting. ${status.description}`);
    return { status: { ...status, description, note: { waiter: { run, key: this.#keyOf(judgement) } } }, isNews };
  }

  /** Another workflow may have other rules, and another pull request on this commit has its own review. */
  #keyOf({ report }: Judgement): string {
    return digest([this.#caller.workflow, report.pullRequest]).slice(0, 8);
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
