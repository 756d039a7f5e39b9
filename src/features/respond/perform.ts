import type { GitHub } from "../../github/client/client.ts";
import type { Scope } from "../../github/read/complete-snapshot.ts";
import { readPullRequest } from "../../github/read/pull-request.ts";
import { addComment, addReaction } from "../../github/write/comments.ts";
import { readUntil, writeOnce } from "../../github/write/once.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { isClosing, recordedIn } from "../../model/stored/answers-marker.ts";
import { copilot } from "../../reviewers/copilot/reviewer.ts";
import { postsOf } from "../../verdict/conversation/directives.ts";
import { type Addressed, commentBody, replyBody } from "./answer-posts.ts";
import { addReply, type ResolutionReason, readDescription, resolveThread, writeDescription } from "./api.ts";
import { originOf } from "./rules/answer-targets.ts";
import { applyChanges } from "./rules/directive-changes.ts";
import { DRAFT_REVIEW, type Write } from "./rules/plan.ts";
import type { ValidAnswer } from "./rules/validation.ts";

export const CONVERSATION: Scope = { checks: "none", reactions: true };

export function bodyOf(write: Extract<Write, { kind: "reply" | "comment" }>): string {
  return write.kind === "reply" ? replyBody(write.answers[0]) : commentBody(write.answers.map(addressed));
}

/** Makes one write land once. `before` is the read that it was planned from. */
export function perform(github: GitHub, write: Write, before: Snapshot): Promise<void> {
  const shows = (now: Snapshot): boolean => hasLanded(write, before, now);
  return writeOnce(
    () => send(github, write, before),
    async () => shows(await readUntil(github, () => readPullRequest(github, before, CONVERSATION), shows)),
  );
}

async function send(github: GitHub, write: Write, snapshot: Snapshot): Promise<unknown> {
  switch (write.kind) {
    case "reply":
      if (!(await addReply(github, write.thread, bodyOf(write)))) throw DRAFT_REVIEW;
      return;
    case "reaction":
      return addReaction(github, write.post, write.reaction);
    case "resolve":
      return resolveThread(github, write.thread, resolutionReason(write));
    case "comment":
      return addComment(github, snapshot, bodyOf(write));
    case "description": {
      // GitHub replaces a description whole, so an older read would undo whatever a person has typed since.
      const current = await readDescription(github, snapshot);
      const edited = applyChanges(current, write.changes);
      return edited === current || writeDescription(github, snapshot, edited);
    }
  }
}

/** GitHub records one for Copilot's threads only. */
function resolutionReason({
  thread,
  answers: [{ outcome }],
}: Extract<Write, { kind: "resolve" }>): ResolutionReason | undefined {
  const reasons = { fixed: "ADDRESSED", rebutted: "INVALID", deferred: "WONT_FIX" } as const;
  return copilot.is(thread.opening.author) && isClosing(outcome) ? reasons[outcome] : undefined;
}

function hasLanded(write: Write, before: Snapshot, now: Snapshot): boolean {
  switch (write.kind) {
    case "reply":
    case "comment": {
      const old = new Set(postsOf(before).map((post) => post.nodeId));
      const key = recordedIn(bodyOf(write))[0]?.key;
      return postsOf(now).some((post) => post.mine && !old.has(post.nodeId) && recordedIn(post.body)[0]?.key === key);
    }
    case "reaction":
      return postsOf(now).some(
        (post) => post.nodeId === write.post.nodeId && post.myReactions.includes(write.reaction),
      );
    case "resolve":
      return now.threads.some((thread) => thread.nodeId === write.thread.nodeId && thread.resolved);
    case "description":
      return applyChanges(now.description, write.changes) === now.description;
  }
}

function addressed(answer: ValidAnswer): Addressed {
  const { target } = answer;
  const { path, line } = target.kind === "finding" ? target.finding : { path: null, line: null };
  return {
    ...answer,
    ...(target.kind === "check" && { head: target.head }),
    about: { ...originOf(target), path, line },
  };
}
