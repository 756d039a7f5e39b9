import { type Account, isSameAccount } from "../../../model/snapshot/account.ts";
import type { Snapshot, Thread } from "../../../model/snapshot/snapshot.ts";
import { recordedIn } from "../../../model/stored/answers-marker.ts";
import { parseSlashCommands } from "../../../model/text/slash-command.ts";
import { DAY, lastChanged } from "../../../model/time.ts";
import { checksDecide } from "../../../policy/policy.ts";
import { reviewersNamed } from "../../../reviewers/named.ts";
import { needsChecks } from "../../../reviewers/reviewer.ts";
import { madeBy } from "../../../reviewers/signals.ts";
import type { Judgement } from "../../../verdict/judge.ts";
import { Doubt } from "../report.ts";
import { isAfter, laterInThreads, wasLabelledLater } from "./at-merge.ts";

/** What has changed since the merge without leaving a history, and could have changed the verdict. */
export function doubtsAbout(atMerge: Judgement<Snapshot>, today: Snapshot): Doubt[] {
  const holds: Record<Doubt, boolean> = {
    threads: mayHaveBeenResolvedLater(atMerge, today),
    edits: wasEvidenceEdited(atMerge, today),
    checks: wereChecksReplaced(atMerge, today),
    expired: mayChecksHaveExpired(atMerge, today),
    labels: today.labels.some((label) => wasLabelledLater(label, today, atMerge.snapshot.readAt)),
  };
  return Doubt.options.filter((doubt) => holds[doubt]);
}

/** The thread went on after the merge, or whoever resolved it came back to the pull request. */
function mayHaveBeenResolvedLater({ snapshot, policy }: Judgement<Snapshot>, today: Snapshot): boolean {
  const { readAt: mergedAt } = snapshot;
  const cameLater = laterInThreads(today, mergedAt);
  const returned = [...today.reviews, ...today.comments].filter(({ createdAt }) => isAfter(createdAt, mergedAt));
  const counts = ({ opening }: Thread): boolean =>
    !cameLater(opening) &&
    (opening.author.kind === "bot" || policy.threads === "all" || policy.threads === "reviewers");
  const wentOn = ({ opening, replies }: Thread): boolean =>
    [opening, ...replies].some((post) => cameLater(post) || lastChanged(post) > Date.parse(mergedAt));
  // Where GitHub names nobody, it may have been the bot, which resolves its own threads when it reviews again.
  const resolverReturned = ({ resolvedBy, opening }: Thread): boolean =>
    returned.some(({ author }) => isSameAccount(author, resolvedBy ?? opening.author));
  return today.threads.some((it) => it.resolved && counts(it) && (wentOn(it) || resolverReturned(it)));
}

function wasEvidenceEdited({ snapshot, standings }: Judgement<Snapshot>, today: Snapshot): boolean {
  const { readAt: mergedAt } = snapshot;
  const isReviewer = (account: Account): boolean => standings.some(({ reviewer }) => reviewer.is(account));
  return [...today.reviews, ...today.comments, ...today.threads.map(({ opening }) => opening)]
    .filter(({ createdAt, editedAt }) => !isAfter(createdAt, mergedAt) && isAfter(editedAt, mergedAt))
    .some(({ author, body }) => isReviewer(author) || parseSlashCommands(body).length + recordedIn(body).length > 0);
}

/** A new status, a new attempt of a run and an app's new check each take the place of the one before. */
function wereChecksReplaced({ snapshot, policy, standings }: Judgement<Snapshot>, { checks }: Snapshot): boolean {
  const isLater = (time: string | null): boolean => isAfter(time, snapshot.readAt);
  const decide = checksDecide(policy);
  if (!checks) return decide;
  const reviewers = standings.map(({ reviewer }) => reviewer).filter(({ readCheck }) => readCheck);
  return (
    checks.statuses.some(
      ({ createdAt, creator }) => isLater(createdAt) && (decide || reviewers.some((it) => it.is(creator))),
    ) ||
    checks.checkRuns.some(
      (check) =>
        check.runId === null && isLater(check.startedAt) && (decide || reviewers.some((it) => madeBy(it, check))),
    ) ||
    (decide && checks.runs.some((run) => run.attempt !== 1 && !isLater(run.createdAt) && isLater(run.updatedAt)))
  );
}

/** GitHub deletes checks and statuses after a repository's retention period, which only an admin can read. */
const RETENTION = { shortest: DAY, usual: 90 * DAY };

/** The verdict rests on checks or statuses that are not there, and that GitHub may have deleted. */
function mayChecksHaveExpired({ snapshot, policy, checks, review }: Judgement<Snapshot>, today: Snapshot): boolean {
  const age = Date.parse(today.readAt) - Date.parse(snapshot.readAt);
  // A check that is still there shows that the others of its time were kept, except around the day when they expire.
  const isAnyLeft = Object.values(snapshot.checks ?? {}).some((list) => list.length > 0);
  if (age < (isAnyLeft ? RETENTION.usual : RETENTION.shortest)) return false;
  const lacksCheck = checksDecide(policy) && (!isAnyLeft || checks.deciding.some(({ state }) => state === "missing"));
  const lacksReview = review?.decision.verdict === "pending" || review?.decision.verdict === "unavailable";
  return lacksCheck || (lacksReview && reviewersNamed(policy.reviewers, policy.bots).some(needsChecks));
}
