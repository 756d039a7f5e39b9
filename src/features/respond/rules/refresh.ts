import type { Report } from "../../../model/report/report.ts";
import { type Account, isNamed } from "../../../model/snapshot/account.ts";
import { headTime } from "../../../model/snapshot/history.ts";
import type { Comment } from "../../../model/snapshot/snapshot.ts";
import { isSignedByAgent } from "../../../model/stored/answers-marker.ts";
import { opensWithCommand } from "../../../model/text/slash-command.ts";
import { latest } from "../../../model/time.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { isGateStatusStale, shownGateStatus } from "../../../verdict/gate-status.ts";
import type { Write } from "./plan.ts";

/** `workflow-token`: it is needed, but GitHub starts no workflow for what `GITHUB_TOKEN` does. */
export type RefreshNeed = "none" | "comment" | "workflow-token";

/**
 * What it takes to bring `gate-status` in line with the verdict, once the writes are `done`. A comment in the
 * conversation starts the gate's workflow. A reply, a reaction and resolving a thread start nothing.
 */
export function refreshNeed(
  report: Report,
  done: readonly Write[],
  account: Account,
  context: RuleContext,
): RefreshNeed {
  if (!isGateStatusStale(context, report)) return "none";
  if (isNamed(account, "github-actions[bot]")) return "workflow-token";
  // The comment comes after every write to a thread.
  if (done.some(({ kind }) => kind === "comment")) return "none";
  // GitHub does not say when a thread was resolved, so only this run knows that it came after the last comment.
  if (done.some(({ kind }) => kind === "resolve")) return "comment";
  return lastAsked(context) >= lastChange(context) ? "none" : "comment";
}

/** When this account last started the workflow. */
function lastAsked({ snapshot }: RuleContext): number {
  const asks = ({ mine, body }: Comment): boolean => mine && (opensWithCommand(body) || isSignedByAgent(body));
  return latest(snapshot.comments.filter(asks).map(({ createdAt }) => Date.parse(createdAt)));
}

/** The last sign that the status or the verdict has changed, which makes a disagreement a new one. */
function lastChange({ snapshot, policy }: RuleContext): number {
  const status = shownGateStatus({ snapshot, policy });
  // A bot's thanks in a thread changes nothing, and GitHub wraps it in a review with no words.
  const reviews = snapshot.reviews.filter(({ body, state }) => body !== "" || state !== "commented");
  const replies = snapshot.threads.flatMap((thread) => thread.replies).filter(({ mine }) => mine);
  const posted = [...reviews, ...replies].map(({ createdAt }) => Date.parse(createdAt));
  return latest([status ? Date.parse(status.createdAt) : headTime(snapshot), ...posted]);
}
