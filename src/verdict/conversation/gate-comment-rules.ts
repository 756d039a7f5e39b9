import { fullLogin } from "../../model/account.ts";
import { hasGateMarker } from "../../model/gate-comment.ts";
import type { Comment, Snapshot } from "../../model/snapshot.ts";
import type { FailedCommand } from "../../render/gate-comment-text.ts";
import { isAmong } from "../../reviewers/registry.ts";
import { headTime } from "../history.ts";
import type { Judgement } from "../judge.ts";

/** Strangers can post any number of commands, and each reaction is a write. */
const MAX_REACTIONS = 10;
const MAX_FAILED_COMMANDS = 3;

/** Oldest first. Racing runs can leave several, and the oldest is the one to keep. */
export function gateCommentsOf({ snapshot, policy }: Judgement<Snapshot>): Comment[] {
  return snapshot.comments.filter(
    (comment) => (comment.mine || isAmong(comment.author, policy.trustedAuthors)) && hasGateMarker(comment),
  );
}

/** Whether a person has something to do, which is when the comment first appears. */
export function callsForPerson({ snapshot, policy, report, checks }: Judgement<Snapshot>): boolean {
  if (report.verdict === "findings" || report.verdict === "unavailable" || report.reason === "round-limit") return true;
  if (report.reason === "checks-pending") return checks.deciding.some(({ detail }) => detail === "awaits-approval");
  // An automatic review starts within moments of a push, and another bot's comment can start a run before that.
  const idleFor = Date.parse(snapshot.readAt) - Math.max(headTime(snapshot), Date.parse(snapshot.createdAt));
  return report.reason === "not-requested" && idleFor >= policy.grace;
}

export function failedCommandsOf({ commands }: Judgement<Snapshot>): FailedCommand[] {
  return commands
    .flatMap(({ comment: { author, url }, tookEffect, problem, needsAttention }) =>
      needsAttention && problem ? [{ by: fullLogin(author), url, tookEffect, problem }] : [],
    )
    .slice(-MAX_FAILED_COMMANDS);
}

export interface DueReaction {
  comment: Comment;
  reaction: "THUMBS_UP" | "CONFUSED";
}

/** Each comment with a command gets one reaction, and the other only after its author has edited it. */
export function dueReactions({ commands }: Judgement<Snapshot>): DueReaction[] {
  const failed = new Set(commands.filter(({ problem }) => problem !== null).map(({ comment }) => comment));
  return [...new Set(commands.map(({ comment }) => comment))]
    .slice(-MAX_REACTIONS)
    .map((comment): DueReaction => ({ comment, reaction: failed.has(comment) ? "CONFUSED" : "THUMBS_UP" }))
    .filter(({ comment: { myReactions, editedAt }, reaction }) =>
      editedAt ? !myReactions.includes(reaction) : !myReactions.some((it) => it === "THUMBS_UP" || it === "CONFUSED"),
    );
}
