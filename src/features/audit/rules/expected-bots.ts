// Where no input or policy names the reviewers, an audit expects a review by any of the bots that review there.
import type { Policy } from "../../../policy/policy.ts";
import { reviewsIn } from "../../../reviewers/activity.ts";
import { copilot } from "../../../reviewers/copilot/reviewer.ts";
import type { Reviewer } from "../../../reviewers/reviewer.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { otherBots } from "../../../verdict/findings/threadless.ts";
import type { MergeRecord } from "./merge-record.ts";

export function botsThatReviewed(context: RuleContext): Reviewer[] {
  return otherBots([], context)
    .filter(({ activity }) => reviewsIn(activity).length > 0)
    .map(({ reviewer }) => reviewer);
}

/**
 * `seen` are the bots that reviewed this merge or a newer one. A bot that only an older merge shows did not review this
 * one, so under `require: any` it could not have let it pass, and one pass over the merges is enough.
 */
export function expectingBots(seen: ReadonlySet<Reviewer>, context: RuleContext): Policy {
  const { policy } = context;
  if (policy.origin.namesReviewers) return policy;
  const refusing = otherBots([], context)
    .filter(({ activity }) => activity.signals.some((it) => it.kind === "refusal" && it.reason !== "unrecognized"))
    .map(({ reviewer }) => reviewer);
  const bots = [...new Set([...seen, ...refusing])];
  return { ...policy, reviewers: (bots.length > 0 ? bots : [copilot]).map(({ name }) => name), require: "any" };
}

/** The bots that one repository's merges were expected to have, by label. Empty where the reviewers are named. */
export function expectedBots(records: readonly MergeRecord[]): string[] {
  if (records.every(({ namesReviewers }) => namesReviewers)) return [];
  const reviews = records.flatMap(({ participations }) =>
    participations.filter((it) => it.isBot && it.wait !== undefined),
  );
  return reviews.length > 0 ? [...new Set(reviews.map(({ label }) => label))].sort() : [copilot.label];
}
