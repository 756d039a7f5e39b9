import { claimsFix } from "../../model/report/fix-claims.ts";
import type { Finding } from "../../model/report/report.ts";
import { fullLogin } from "../../model/snapshot/account.ts";
import { forcePushes, headTime, wasReplacedBy } from "../../model/snapshot/history.ts";
import { Association, type Comment } from "../../model/snapshot/snapshot.ts";
import { hasGateMarker } from "../../model/stored/gate-comment.ts";
import {
  opensWithCommand,
  parseSlashCommands,
  type SlashCommand,
  type Verb,
  verbOf,
} from "../../model/text/slash-command.ts";
import { clip, count, listed, shortCommit } from "../../model/text/text.ts";
import { oldestFirst } from "../../model/time.ts";
import { isOverruled, reviewsIn } from "../../reviewers/activity.ts";
import { isAmong } from "../../reviewers/registry.ts";
import { whyMayNot } from "../authority.ts";
import type { RuleContext } from "../context.ts";
import { type ActiveReviewer, statedFindings } from "../findings/ids.ts";
import { threadId } from "../findings/threads.ts";
import { commitNamed, type PostedPermit } from "../reviews/permits.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { isInOwnWords } from "../trust.ts";
import { type Posted, withoutTriggers } from "./comment-commands.ts";
import { postsOf } from "./directives.ts";

const MAX_NOTICES = 5;

/** What became of one command. A comment can hold several. */
export interface CommandResult {
  comment: Comment;
  /** With its ids or commit, and its reason. */
  command: SlashCommand;
  /** Null for a word that is no command. */
  verb: Verb | null;
  /** True also if its effect has since ended, as with the waiver of an earlier head. */
  tookEffect: boolean;
  /** Why it did nothing, or what part of it did nothing, in our own words. */
  problem: string | null;
  /** Whether the problem is still worth telling: its author has not got it right since, nor has a push made it moot. */
  needsAttention: boolean;
}

/** What is needed to tell whether a command worked. */
export interface CommandContext extends RuleContext {
  standings: readonly ReviewerStanding[];
  /** The known bots that need not review. Their findings can be answered too. */
  unlisted: readonly ActiveReviewer[];
  findings: readonly Finding[];
}

type Effect = Pick<CommandResult, "tookEffect" | "problem">;

/** Every command on the pull request, oldest first. */
export function commandResults(context: CommandContext): CommandResult[] {
  const { snapshot, policy } = context;
  // Further down a bot's text, a command is only an example to paste.
  const posts = postsOf(snapshot).filter(
    ({ author, body }) =>
      !isAmong(author, policy.ignoreAuthors) &&
      !hasGateMarker({ body }) &&
      (author.kind === "human" || opensWithCommand(withoutTriggers(body, policy.bots))),
  );
  const conversation = new Set(snapshot.comments);
  const results = oldestFirst(posts).flatMap((comment) =>
    parseSlashCommands(withoutTriggers(comment.body, policy.bots)).map((command) => ({
      comment,
      command,
      verb: verbOf(command),
      ...(conversation.has(comment)
        ? effectOf(command, comment, context)
        : outcome("a command counts only as a comment in the conversation, not in a review or a thread")),
    })),
  );
  const lastWorking = new Map<string, Comment>();
  for (const { comment, verb } of results.filter(({ problem }) => problem === null)) {
    lastWorking.set(attemptKey(verb, comment), comment).set(attemptKey(null, comment), comment);
  }
  const order = new Map(results.map(({ comment }, index) => [comment, index]));
  const place = (comment: Comment | undefined): number => (comment && order.get(comment)) ?? -1;
  const pushedAt = headTime(snapshot);
  return results.map((result) => {
    const { comment, verb, problem } = result;
    const isPutRight = place(lastWorking.get(attemptKey(verb, comment))) > place(comment);
    const isMoot = verb !== "resolve" && Date.parse(comment.createdAt) < pushedAt;
    return { ...result, needsAttention: problem !== null && !isPutRight && !isMoot };
  });
}

/** A key under which a later command makes up for a failed one. Any does for `refresh`, or for an unknown word. */
function attemptKey(verb: Verb | null, { author }: Comment): string {
  return `${fullLogin(author)} ${verb === null || verb === "refresh" ? "anything" : verb}`;
}

/** Someone whose command did nothing is waiting for it to work. The newest come first, and strangers last. */
export function commandNotices(results: readonly CommandResult[]): string[] {
  const distance = ({ comment }: CommandResult): number => Association.options.indexOf(comment.association);
  const told = results.filter((result) => result.needsAttention).reverse();
  const notices = [...new Set(told.sort((a, b) => distance(a) - distance(b)).map(commandNotice))];
  const untold = notices.length - MAX_NOTICES;
  return untold > 0 ? [...notices.slice(0, MAX_NOTICES), `${count(untold, "more command")} did nothing.`] : notices;
}

function commandNotice({ comment, verb, tookEffect, problem }: CommandResult): string {
  const subject = `The ${verb ? `${verb} command` : "command"} from ${fullLogin(comment.author)}`;
  return `${subject} ${tookEffect ? "worked only in part" : "did nothing"}: ${problem}.`;
}

function effectOf(command: SlashCommand, comment: Comment, context: CommandContext): Effect {
  if (!isInOwnWords(comment)) return outcome("someone else has edited the comment");
  switch (command.verb) {
    case "invalid":
      return outcome(command.problem);
    case "refresh":
      return outcome(undefined);
    case "resolve":
      return effectOfResolve({ ...command, comment }, context);
    case "waive":
      return outcome(whyNotWaived({ ...command, comment }, context) ?? whyMayNot(comment.author, "waiversBy", context));
    case "override":
      return outcome(whyMayNot(comment.author, "overridesBy", context) ?? whyNotHead({ ...command, comment }, context));
  }
}

function outcome(problem: string | undefined): Effect {
  return { tookEffect: problem === undefined, problem: problem ?? null };
}

function effectOfResolve({ ids, reason, comment }: Posted<"resolve">, context: CommandContext): Effect {
  const at = Date.parse(comment.createdAt);
  const statements = [...context.standings, ...context.unlisted].flatMap(({ activity }) => activity.statements);
  const earlier = statements.filter((statement) => statement.at < at);
  if (ids === "all" && earlier.length === 0) {
    return outcome("all stands for the findings without a thread that came before it, and there are none");
  }
  const named = ids === "all" ? [] : [...new Set(ids)];
  const findings = new Map(context.findings.map((finding) => [finding.id, finding]));
  const threads = new Set(context.snapshot.threads.map(threadId));
  // A newer review takes an assessment off the list, and its id with it.
  const wasAssessment = (id: string): boolean =>
    id.startsWith("a-") &&
    earlier.some(({ source, url }) => source === "assessment" && !context.findings.some((it) => it.url === url));
  const unknown = named.filter((id) => !findings.has(id) && !threads.has(id) && !wasAssessment(id));
  const byButton = named.filter(
    (id) => threads.has(id) && !findings.get(id)?.answer && !findings.get(id)?.proposedAnswer,
  );
  const misses = [
    ...(unknown.length > 0 ? [`no finding has the id ${listed(unknown.map(shortId), "or", 3)}`] : []),
    ...(byButton.length > 0 ? ["a thread is resolved with its own Resolve button"] : []),
  ];
  const others = named.filter((id) => !unknown.includes(id) && !byButton.includes(id));
  if (ids !== "all" && others.length === 0) return outcome(misses.join(", and "));

  const refusal = whyMayNot(comment.author, "answersBy", context);
  if (refusal) return outcome(refusal);
  // An answer that the reviewer has since overruled did work when it was posted, so it is no failed command.
  const overruled = new Set(statements.filter((statement) => isOverruled(comment, statement)).map(({ url }) => url));
  const isNewer = (finding: Finding | undefined): boolean => finding?.open === true && !overruled.has(finding.url);
  // So did a claim of a fix that has since lapsed.
  const isClaim = claimsFix({ outcome: "resolved", reason });
  const lapsed = (isClaim ? statedFindings([...context.standings, ...context.unlisted]) : [])
    .filter((it) => it.statements.some((stated) => (stated.postedAt ?? stated.at) <= at))
    .map(({ id }) => id);
  const newer = others.filter((id) => isNewer(findings.get(id)) && !lapsed.includes(id));
  if (newer.length > 0) misses.push(`${listed(newer, "and", 3)} came or changed after it`);
  return { tookEffect: ids === "all" || newer.length < others.length, problem: misses.join(", and ") || null };
}

/** A mistyped id can be of any length. */
function shortId(id: string): string {
  return clip(id, 24);
}

function whyNotWaived(waiver: Posted<"waive">, context: CommandContext): string | undefined {
  const { standings } = context;
  const isIt = (used: PostedPermit | undefined): boolean =>
    used?.comment === waiver.comment && used.commit.startsWith(waiver.commit);
  if (standings.some((standing) => isIt(standing.waiver))) return undefined;
  const at = Date.parse(waiver.comment.createdAt);
  const hadReviewed = ({ activity }: ReviewerStanding): boolean => {
    const review = reviewsIn(activity).findLast((it) => it.commit?.startsWith(waiver.commit) && !it.dismissed);
    return review !== undefined && review.at < at;
  };
  const needless = "that commit lacked no review, and a waiver clears no finding";
  return whyNotHead(waiver, context) ?? (standings.every(hadReviewed) ? needless : undefined);
}

/** Undefined if the commit is the head, or may have been when the command was given. */
function whyNotHead({ commit: prefix, comment }: PostedPermit, { snapshot }: RuleContext): string | undefined {
  const at = Date.parse(comment.createdAt);
  const commit = commitNamed(prefix, snapshot);
  const head = `the head is ${shortCommit(snapshot.head)}`;
  if (commit) return wasReplacedBy(commit, at, snapshot) ? `it names an earlier commit, and ${head}` : undefined;
  // A force-push leaves no trace of the commits under the one that it replaced.
  if (forcePushes(snapshot).some((push) => Date.parse(push.at) >= at)) return undefined;
  return `it names no commit of this pull request, and ${head}`;
}
