import type { GitHub } from "../../github/client/client.ts";
import { snapshotReader } from "../../github/read/snapshot-batches.ts";
import { GateError } from "../../model/errors.ts";
import type { ClaimRecord, CycleTrigger } from "../../model/stored/queue-records.ts";
import { digest } from "../../model/text/text.ts";
import { type Claim, nextCycle } from "../../reviewers/queue/log.ts";
import { QUEUE_SCOPE, scanQueue } from "./api.ts";
import { type Candidate, candidateOf } from "./rules/candidate.ts";
import { needsRenewal } from "./rules/claims.ts";
import { dueOn, type Idle, inQueueOrder, type Queued, type QueuePolicy } from "./rules/due.ts";
import type { QueueRead, Worker } from "./worker.ts";

/** How often one pull request is claimed in a row. A push or another worker can void each claim. */
const MAX_ATTEMPTS = 3;

export interface HeldClaim {
  claim: Claim;
  latest: QueueRead;
}

/** The numbers of the pull requests that need this worker, in the order to try them. */
export async function readQueue(github: GitHub, worker: Worker, policy: QueuePolicy): Promise<number[]> {
  const queue = async (candidate: Candidate): Promise<Queued> => {
    const log = await worker.logOf(github, candidate);
    return { candidate, log, due: dueOn(candidate, log, policy) };
  };
  const queued = new Map<number, Queued>();
  for (const candidate of await scanQueue(github, worker.repository)) {
    queued.set(candidate.number, await queue(candidate));
  }
  const unsure = [...queued.values()]
    .filter(({ due }) => due.kind === "unsure")
    .map(({ candidate }) => ({
      repository: worker.repository,
      number: candidate.number,
      threads: candidate.threadCount,
    }));
  for await (const [{ number }, read] of snapshotReader(QUEUE_SCOPE).each(github, unsure)) {
    if (read instanceof GateError) throw read;
    queued.set(number, await queue(candidateOf(read)));
  }
  return inQueueOrder([...queued.values()]).map(({ candidate }) => candidate.number);
}

/** Claims one pull request: posts, reads again, and gives way if it lost. Otherwise says why there is nothing to do. */
export async function elect(
  github: GitHub,
  worker: Worker,
  first: QueueRead,
  policy: QueuePolicy,
): Promise<HeldClaim | Idle> {
  let latest = first;
  for (let attempts = 0; ; attempts++) {
    const due = dueOn(latest.candidate, latest.log, policy);
    if (due.kind === "resume" && !(attempts === 0 && needsRenewal(due.claim, latest.snapshot.readAt))) {
      await worker.hideClutter(github, latest);
      return { claim: due.claim, latest };
    }
    if (due.kind === "idle" || due.kind === "unsure" || attempts === MAX_ATTEMPTS) {
      // A claim that lost has no effect, so it is hidden and need not be released.
      if (attempts > 0) await worker.hideClutter(github, latest);
      return due.kind === "idle" ? due.why : "claimed";
    }
    latest = await (due.kind === "resume"
      ? worker.renew(github, latest, due.claim)
      : worker.record(github, latest, newClaim(latest, due.trigger, policy)));
  }
}

function newClaim(
  { snapshot, log }: QueueRead,
  trigger: CycleTrigger,
  { worker, account, staleAfter }: QueuePolicy,
): ClaimRecord {
  const { number, head, comments } = snapshot;
  // The same read gives the same id, so a write that lands twice is one claim.
  const claimId = `pr${number}-${digest([worker, account.login, head, comments.map(({ id }) => id)]).slice(0, 12)}`;
  const abandons = log.holder?.lastComment.id ?? null;
  return { event: "claim", claimId, worker, head, cycle: nextCycle(log), trigger, staleAfter, abandons };
}
