import { claimsFix } from "../../model/report/fix-claims.ts";
import type { Finding } from "../../model/report/report.ts";
import { type Account, GHOST, isSameAccount } from "../../model/snapshot/account.ts";
import type { Comment, Thread } from "../../model/snapshot/snapshot.ts";
import { hasMarker } from "../../model/stored/marker.ts";
import { opensWithCommand } from "../../model/text/slash-command.ts";
import { knownBot } from "../../reviewers/registry.ts";
import { may } from "../authority.ts";
import type { RuleContext } from "../context.ts";
import { isAdmissible } from "../conversation/comment-commands.ts";
import { isPraise } from "../conversation/praise.ts";
import { answerTo, asProposal, closingAnswersIn, type OfferedAnswer, type TimedAnswer, timed } from "./answers.ts";

/**
 * The answer that a resolved thread gives: the one in its replies, or else the bare Resolve, which has no reason. GitHub
 * does not say when a thread was resolved, so a bare Resolve is dated as early as it can be, when the thread was opened.
 */
export function resolutionOf(thread: Thread, context: RuleContext): TimedAnswer {
  const { opening, resolvedBy } = thread;
  const bare = timed({ outcome: "resolved", reason: "", comment: { ...opening, author: resolvedBy ?? GHOST } });
  return answerInReplies(thread, context) ?? bare;
}

const RETRACTION = /\b(?:no (?:fix|change)|not (?:needed|a bug|an issue)|won['’]?t ?fix|false positive|by design)\b/i;

/**
 * The newest answer in a thread from someone whom `answers-by` accepts. People talk on after "Fixed", so only a plain
 * retraction, or an answer by `respond`, takes the place of such a claim.
 */
export function answerInReplies(thread: Thread, context: RuleContext): TimedAnswer | undefined {
  const answers = thread.replies
    .filter(({ author }) => !isThreadsBot(author, thread))
    .filter((reply) => isAdmissible(reply, context) && may(reply.author, "answersBy", context))
    .flatMap((reply) => (hasMarker(reply.body) ? closingAnswersIn([reply], context) : answerInWords(reply)));
  const isExplicit = (it: Omit<OfferedAnswer, "ids">): boolean =>
    it.outcome !== "resolved" || claimsFix(it) || RETRACTION.test(it.reason);
  const answer = answers.findLast(isExplicit) ?? answers.at(-1);
  return answer && timed(answer);
}

/** A question, a request, or an order to a bot such as `@coderabbitai resolve`. */
const ASKS = /\?$|^(?:@[\w-]+\W+)?(?:please|pls|fix|resolve)\b/i;

function answerInWords(comment: Comment): Omit<OfferedAnswer, "ids">[] {
  const reason = comment.body.trim();
  const answer = { outcome: "resolved", reason, comment } as const;
  const saysNothing = isPraise(reason) || opensWithCommand(reason) || (ASKS.test(reason) && !claimsFix(answer));
  return saysNothing ? [] : [answer];
}

/** Under a strict `answers-by`, it matters who resolved a bot's thread. */
export function isResolutionEnough(thread: Thread, context: RuleContext): boolean {
  const { opening, resolvedBy } = thread;
  if (opening.author.kind !== "bot") return true;
  return resolvedBy !== null && (isThreadsBot(resolvedBy, thread) || may(resolvedBy, "answersBy", context));
}

function isThreadsBot(account: Account, { opening: { author } }: Thread): boolean {
  if (author.kind !== "bot") return false;
  const hasSameId = author.id !== null && account.id === author.id;
  return isSameAccount(account, author) || hasSameId || knownBot(author)?.is(account) === true;
}

/**
 * The answer to a thread that was resolved by someone whom `answers-by` does not accept. It must name the thread, in
 * `resolve` or through `respond`: the thread may have been resolved after a `resolve all`, whose writer never saw that.
 */
export function answersToResolved(
  id: string,
  thread: Thread,
  offered: readonly OfferedAnswer[],
  context: RuleContext,
): Pick<Finding, "answer" | "proposedAnswer"> {
  const naming = [...closingAnswersIn(thread.replies, context), ...offered].filter(({ ids }) => ids !== "all");
  const openedAt = [Date.parse(thread.opening.createdAt)];
  const answer = answerTo(id, openedAt, naming, context);
  if (answer) return { answer };
  const lenient = asProposal(context);
  return { answer, proposedAnswer: answerTo(id, openedAt, naming, lenient) ?? resolutionOf(thread, lenient).answer };
}
