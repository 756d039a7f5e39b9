import type { Host } from "../command/host.ts";
import type { GitHub } from "../github/client.ts";
import { readOpenHead } from "../github/statuses.ts";
import { GateError, orError } from "../model/errors.ts";
import type { Verdict } from "../model/verdict.ts";
import { waitingStatus } from "../render/status-text.ts";
import type { Judgement } from "../verdict/judge.ts";
import { nextWaitState, unsettledReport } from "../verdict/waiting.ts";
import type { Evaluator, Subject } from "./evaluator.ts";
import { afterWait } from "./poll.ts";
import { type Evaluation, failedEvaluation, publish } from "./publish.ts";
import type { Requester } from "./requester.ts";
import { StatusPoster } from "./status-poster.ts";
import { awaitVerdict, type Timing } from "./wait.ts";

export interface GateOptions extends Timing {
  host: Host;
  evaluator: Evaluator;
  failOn: readonly Verdict[];
  requester?: Requester | undefined;
  /** The head that the event names, for the status of a read that fails. */
  eventHead?: string | undefined;
  /** A merge group's commit, which takes the status in place of the head. */
  groupCommit?: string | undefined;
}

export interface GateResult extends Evaluation {
  /** Why the status could not be posted. */
  statusFailure: GateError | undefined;
}

export const ONE_READ: Timing = { timeout: 0, interval: 0, settle: 0 };

/** Reaches the verdict on one pull request or commit, and posts it if the policy names a status. It does not throw. */
export async function runGate(github: GitHub, subject: Subject, gate: GateOptions): Promise<GateResult> {
  const { host, evaluator, failOn, groupCommit } = gate;
  const { statusContext } = evaluator.layers.run;
  const poster = statusContext ? new StatusPoster(statusContext, host.runUrl) : undefined;
  let head = "sha" in subject ? subject.sha : gate.eventHead;
  let shownOn: string | undefined;

  async function onUndecided(github: GitHub, { snapshot, report }: Judgement): Promise<void> {
    head = snapshot.head;
    // A commit takes 1,000 statuses of one name, so a wait does not post each change of wording.
    if (shownOn === head && snapshot.status?.state === "pending") return;
    shownOn = head;
    const status = waitingStatus(report);
    const isPosted = await poster?.post(
      github,
      { repository: snapshot.repository, sha: head },
      status,
      snapshot.status,
    );
    // If this read turns out to be the last, the final status is compared with what is there now.
    if (isPosted) snapshot.status = status;
  }

  const waited = await orError(awaitVerdict(github, subject, { ...gate, onUndecided }));
  const late = afterWait(github, gate.timeout, waited instanceof GateError ? "error" : waited.ending);
  const about = { repository: subject.repository, pullRequest: subject.number ?? null, head: head ?? null };
  let own: Evaluation = waited instanceof GateError ? failedEvaluation(waited, about) : waited.value;
  // A run that was cancelled before it read anything knows less than the status that is there.
  if (!poster || (!own.snapshot && own.report.reason === "cancelled"))
    return { ...own, statusFailure: poster?.failure };

  if (waited instanceof GateError && !head)
    own = failedEvaluation(waited, { ...about, head: await findHead(late, subject, gate) });
  const evaluate = (target: Subject, known: string | null): Promise<Evaluation> =>
    evaluationOf(late, evaluator, target, known, gate);
  const withTwins = async (evaluation: Evaluation): Promise<Evaluation[]> => {
    const { snapshot, report } = evaluation;
    const twins =
      snapshot?.subject === "pull-request" && report.verdict !== "closed" && !groupCommit
        ? snapshot.sharesHeadWith
        : [];
    const evaluations = [evaluation];
    for (const number of twins)
      evaluations.push(await evaluate({ repository: subject.repository, number }, report.head));
    return evaluations;
  };
  const reread = async (): Promise<Evaluation[]> => withTwins(await evaluate(subject, own.report.head));
  const [final = own, ...twins] = await publish(late, await withTwins(own), { poster, failOn, groupCommit, reread });
  const shared = twins.map(
    ({ report }) =>
      `Pull request ${report.pullRequest} has the same head and is ${report.verdict}. The status shows the worse verdict.`,
  );
  const notices = [...final.report.notices, ...shared];
  return { snapshot: final.snapshot, report: { ...final.report, notices }, statusFailure: poster.failure };
}

/** One more read, of a subject whose head was `head`. A wait does not pass a newer head that has not settled. */
async function evaluationOf(
  github: GitHub,
  evaluator: Evaluator,
  subject: Subject,
  head: string | null,
  { timeout, settle, requester }: GateOptions,
): Promise<Evaluation> {
  const judgement = await orError(evaluator.evaluate(github, subject, (read) => requester?.withRefusals(read) ?? read));
  if (judgement instanceof GateError) {
    return failedEvaluation(judgement, { repository: subject.repository, pullRequest: subject.number ?? null, head });
  }
  const { snapshot, report } = judgement;
  const mustSettle = timeout > 0 && snapshot.head !== head;
  const unsettled = mustSettle ? unsettledReport(judgement, nextWaitState(undefined, judgement), settle) : undefined;
  return { snapshot, report: unsettled ?? report };
}

/** The commit for an `error` status, when the read that would have named it failed. */
async function findHead(github: GitHub, subject: Subject, { groupCommit }: GateOptions): Promise<string | null> {
  if (groupCommit || "sha" in subject) return groupCommit ?? null;
  const head = await orError(readOpenHead(github.within({ retries: 0 }), subject));
  return head instanceof GateError ? null : head;
}
