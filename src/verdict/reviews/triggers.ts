import type { Comment } from "../../model/snapshot.ts";
import { latest } from "../../model/time.ts";
import { isAnswer, type Signal } from "../../reviewers/activity.ts";
import type { RuleContext } from "../context.ts";
import { hasAuthority, isPullRequestAuthor } from "../trust.ts";
import { DROPPED_AFTER } from "./in-flight.ts";

/** Anyone can type a trigger, and a bot may never answer a stranger. Until it does, that is no request. */
export function withoutStrangersTriggers(signals: readonly Signal[], context: RuleContext): Signal[] {
  const { comments, readAt } = context.snapshot;
  const answeredAt = latest(signals.filter(isAnswer).map((answer) => answer.at));
  const open = signals.filter(({ kind, url, at }) => kind === "request" && url !== null && at >= answeredAt);
  const byUrl = new Map<string | null, Comment>(open.length > 0 ? comments.map((it) => [it.url, it]) : []);
  const ignored = new Set(
    open.filter(({ url, at }) => {
      const comment = byUrl.get(url);
      if (!comment || isInsider(comment, context)) return false;
      // A private member looks like a stranger. That is worth a lookup only while the request could be in flight.
      return Date.parse(readAt) - at >= DROPPED_AFTER || !hasAuthority(comment.author, context);
    }),
  );
  return signals.filter((signal) => !ignored.has(signal));
}

/** A request lets nothing through, so it takes no proof. A bot can comment only where it was installed. */
function isInsider({ author, association }: Comment, context: RuleContext): boolean {
  const isAssociated = association === "collaborator" || association === "member";
  return isAssociated || author.kind === "bot" || isPullRequestAuthor(author, context);
}
