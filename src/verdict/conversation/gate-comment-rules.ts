import { type Obstacle, verdictObstacles } from "../../model/report/obstacle.ts";
import type { CheckItem } from "../../model/report/report.ts";
import { fullLogin } from "../../model/snapshot/account.ts";
import { isFailure } from "../../model/snapshot/checks.ts";
import { ageOf, pushTime } from "../../model/snapshot/history.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { hasGateMarker, readGateComment } from "../../model/stored/gate-comment.ts";
import { type FailedCommand, shownIds } from "../../render/gate-comment-text.ts";
import { isAmong } from "../../reviewers/registry.ts";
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

/** Whether someone has hidden the comment, and there are findings that it does not list. They get a new one. */
export function hidesNews({ minimized, body }: Comment, { report }: Judgement): boolean {
  return minimized && shownIds(report).some((id) => !readGateComment(body)?.findings?.includes(id));
}

/** A review and CI start within moments of a push, and another bot's comment can start a run before that. */
const MAY_START: readonly Obstacle["kind"][] = ["not-requested", "not-started", "awaits-acknowledgement", "no-checks"];

/** Whether a person has something to do, which is when the comment first appears. */
export function callsForPerson({ snapshot, policy, report, commands }: Judgement<Snapshot>): boolean {
  const isIdle = ageOf(pushTime(snapshot), snapshot) >= policy.grace;
  const isTheirs = ({ kind, actor }: Obstacle): boolean =>
    MAY_START.includes(kind) ? isIdle : actor !== "nobody" && kind !== "draft";
  // A failed command gets only a reaction, so the comment has to say why it failed.
  return verdictObstacles(report).some(isTheirs) || commands.some(({ needsAttention }) => needsAttention);
}

/** The failed checks that block. A list of running checks would be out of date at once. */
export function failedChecksOf({ checks }: Judgement<Snapshot>): CheckItem[] {
  return checks.decision?.reason === "checks-failed" ? checks.deciding.filter(({ state }) => isFailure(state)) : [];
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
