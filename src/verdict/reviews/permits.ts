import type { Permit } from "../../model/report/report.ts";
import { fullLogin } from "../../model/snapshot/account.ts";
import { baseChangeTime } from "../../model/snapshot/history.ts";
import { knownCommits, type Snapshot } from "../../model/snapshot/snapshot.ts";
import { may } from "../authority.ts";
import type { RuleContext } from "../context.ts";
import { commandsIn, type Posted } from "../conversation/comment-commands.ts";
import { carry } from "./coverage.ts";

/** A waiver or an override, as its comment gives it. */
export type PostedPermit = Posted<"waive" | "override">;

/** The waiver that stands in for a review of the head. */
export function findWaiver(context: RuleContext): PostedPermit | undefined {
  const { snapshot, policy } = context;
  const waivers = permitsOf("waive", context).flatMap((waiver) => {
    // A rebase can leave no trace of the waived commit. An equal patch still shows that it was this change.
    const commit = commitNamed(waiver.commit, snapshot) ?? (policy.coverage === "patch" ? waiver.commit : undefined);
    if (!commit || (commit !== snapshot.head && policy.coverage === "head")) return [];
    return may(waiver.comment.author, "waiversBy", context) ? [{ ...waiver, commit }] : [];
  });
  return waivers.findLast((waiver) => waiver.commit === snapshot.head) ?? carry(waivers, context)?.evidence;
}

/** An override is for the head alone, and never carries. */
export function findOverride(context: RuleContext): PostedPermit | undefined {
  const { head } = context.snapshot;
  const override = permitsOf("override", context).findLast(
    ({ commit, comment }) => head.startsWith(commit) && may(comment.author, "overridesBy", context),
  );
  return override && { ...override, commit: head };
}

export function commitNamed(prefix: string, snapshot: Snapshot): string | undefined {
  return knownCommits(snapshot).find((oid) => oid.startsWith(prefix));
}

export function reportedPermit(permit: PostedPermit | undefined): Permit | null {
  if (!permit) return null;
  const { comment, commit, reason } = permit;
  return { by: fullLogin(comment.author), commit, reason, url: comment.url };
}

function permitsOf(verb: PostedPermit["verb"], context: RuleContext): PostedPermit[] {
  const since = baseChangeTime(context.snapshot);
  return commandsIn(context, verb).filter(({ comment }) => Date.parse(comment.createdAt) > since);
}
