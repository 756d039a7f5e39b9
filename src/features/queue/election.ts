import type { GitHub } from "../../github/client/client.ts";
import { snapshotReader } from "../../github/read/snapshot-batches.ts";
import { GateError } from "../../model/errors.ts";
import type { ClaimRecord, CycleTrigger } from "../../model/stored/queue-records.ts";
import { digest } from "../../model/text/text.ts";
import { type Claim, nextCycle } from "../../reviewers/queue/log.ts";
import { QUEUE_SCOPE, scanQueue } from "./api.ts";
import { type Candidate, candidateOf } from "./rules/candidate.ts";
import { isAgeing } from "./rules/claims.ts";
import { dueOn, type Idle, inQueueOrder, type Queued, type QueuePolicy } from "./rules/due.ts";
import type { QueueRead, Worker } from "./worker.ts";

/** Elections of one pull request in a row, each of which a push or a rival can void. */
const MAX_ATTEMPTS = 3;

export interface Held {
  claim: Claim;
  look: QueueRead;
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
): Promise<Held | Idle> {
  let look = first;
  for (let attempts = 0; ; attempts++) {
    const due = dueOn(look.candidate, look.log, policy);
    if (due.kind === "resume" && !(attempts === 0 && isAgeing(due.claim, look.snapshot.readAt))) {
      await worker.tidy(github, look);
      return { claim: due.claim, look };
    }
    if (due.kind === "idle" || due.kind === "unsure" || attempts === MAX_ATTEMPTS) {
      // A claim that lost is void as it stands, and only needs hiding.
      if (attempts > 0) await worker.tidy(github, look);
      return due.kind === "idle" ? due.why : "claimed";
    }
    look = await (due.kind === "resume"
      ? worker.renew(github, look, due.claim)
      : worker.record(github, look, newClaim(look, due.trigger, policy)));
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
