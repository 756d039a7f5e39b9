import { type Account, fullLogin, isNamed } from "../../model/snapshot/account.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { oneLine } from "../../model/text/text.ts";
import { lastChanged } from "../../model/time.ts";
import type { Signal, Source, Statement } from "../activity.ts";
import { plainWording } from "../body/wording.ts";
import type { Reviewer } from "../reviewer.ts";
import { findingHistoryAt, isOpenBlocker, lastUpholding, type TrackedFinding } from "./finding-history.ts";
import { type Cycle, type QueueLog, readLog, reviewsOf, staleAt } from "./log.ts";

/** The verdicts that `post-review` posts under one account. */
export function queueReviewer(login: string): Reviewer {
  const is = (account: Account): boolean => isNamed(account, login);
  return {
    name: `queue:${login}`,
    label: `queue:${login}`,
    is,
    triggers: [],
    findsOwnWork: true,
    readActivity(snapshot, trusts) {
      // A bot that the policy names is trusted. A person also needs write permission, since anyone can register a login.
      const counts = (account: Account): boolean => (account.kind === "bot" && is(account)) || trusts(account);
      // Another account's worker can take a claim over, or make the follow-up that closes a blocker.
      const log = readLog(snapshot, counts);
      // Someone who has lost that permission proves nothing any more, and their blockers stay open.
      const distrusted = readLog(snapshot, (account) => is(account) && !counts(account));
      const history = findingHistoryAt(log.cycles, snapshot.head);
      const isOwn = ({ comment }: { comment: Comment }): boolean => is(comment.author);
      const own = reviewsOf(log).filter(isOwn);
      // A commit that was reviewed again after a rebuttal is still one round.
      const isRepeated = (it: Cycle): boolean =>
        own.some(({ head, cycle, status }) => head === it.head && cycle > it.cycle && status !== "blocked");
      const reviews = own.filter((it) => it.head === snapshot.head || !isRepeated(it));
      return {
        signals: [...reviews.map((review) => signalOf(review, history, snapshot)), ...workInProgress(log, isOwn)],
        statements: [
          ...history
            .filter(({ blocking, statedIn }) => blocking && statedIn.some(isOwn))
            .flatMap((it) => statementsOf(it, log)),
          ...findingHistoryAt(distrusted.cycles, snapshot.head)
            .filter(isOpenBlocker)
            .flatMap((it) => statementsOf(it, distrusted)),
          ...log.unreadable.filter(({ author }) => is(author)).map(statementOfDamage),
        ],
      };
    },
  };
}

function sourceOf({ createdAt, url, body }: Comment, commit: string | null): Source {
  return { at: Date.parse(createdAt), commit, url, body };
}

function signalOf(review: Cycle, history: readonly TrackedFinding[], { head }: Snapshot): Signal {
  if (review.status === "blocked")
    return { kind: "refusal", reason: "failed", ...sourceOf(review.comment, review.head) };
  // Later code fixed this review's blockers. If a push brings its diff back, the review must not count for that commit.
  const isOutlived = review.head !== head && history.some((entry) => entry.closedIn && entry.statedIn.includes(review));
  const content = { nodeId: null, dismissed: false, declaredThreads: 0, linkedThreads: [], notices: [] };
  return { kind: "review", ...sourceOf(review.comment, isOutlived ? null : review.head), ...content };
}

/** A claim that only refreshes the status is no review in progress. If it made the status pending, that would start another. */
function workInProgress({ holder }: QueueLog, isOwn: (claim: { comment: Comment }) => boolean): Signal[] {
  if (!holder || holder.trigger === "gate" || !isOwn(holder)) return [];
  return [{ kind: "working", ...sourceOf(holder.lastComment, holder.head), until: staleAt(holder, holder.staleAfter) }];
}

function statementsOf(
  { item: { id, path, line, text }, statedIn, disposition, reason, closedIn }: TrackedFinding,
  { cycles }: QueueLog,
): Statement[] {
  const upheldIn = lastUpholding(cycles, id)?.comment;
  const followUp = `A follow-up review calls it ${disposition}${reason ? `: ${reason}` : "."}`;
  const explained = reason && !closedIn ? `${text}\n\n${followUp}` : text;
  const withdrawal = closedIn && {
    by: fullLogin(closedIn.comment.author),
    outcome: disposition === "addressed" ? ("fixed" as const) : ("resolved" as const),
    reason: followUp,
    url: closedIn.comment.url,
  };
  return statedIn.map(({ comment, head }) => ({
    ...sourceOf(comment, head),
    source: "body",
    author: comment.author,
    path,
    line,
    severity: "unknown",
    text: explained,
    gist: `${id} ${oneLine(text)}`,
    wording: plainWording(explained),
    ownId: id,
    withdrawal,
    upheldIn,
  }));
}

function statementOfDamage(comment: Comment): Statement {
  const text = "This verdict of the review queue was edited or is of a newer format, so its blockers cannot be read.";
  return {
    ...sourceOf(comment, null),
    at: lastChanged(comment),
    source: "unparsed",
    author: comment.author,
    path: null,
    line: null,
    severity: "unknown",
    text,
    wording: plainWording(text),
    gist: `unreadable verdict ${comment.id}`,
  };
}
