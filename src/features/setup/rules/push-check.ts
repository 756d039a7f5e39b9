import { count } from "../../../model/text.ts";
import { copilot } from "../../../reviewers/copilot/copilot.ts";
import { isOfBot, type ReviewerHistory } from "./bot-history.ts";
import { type Observation, ok, pasteable, unknown, warn } from "./observation.ts";
import { pushReviews } from "./pushes.ts";
import { copilotFix, isAskedByWorkflow, requiredHistories, whereToSet } from "./reviewer-checks.ts";
import { gatePolicy, type SetupFacts } from "./setup-facts.ts";

export function checkReviewOnPush(facts: SetupFacts): Observation[] {
  const policy = gatePolicy(facts, "reviewers", "require", "coverage");
  if (typeof policy === "string") return [unknown(policy)];
  if (policy.coverage === "once") return [ok("With coverage: once, a later push needs no new review.")];
  const bots = requiredHistories(policy, facts).filter(isOfBot);
  if (bots.length === 0) return [ok("No review bot is required, so none has to be asked.")];
  const observations = bots.map((history) => onPush(history, facts));
  const covered = observations.filter(({ state }) => state === "ok");
  return policy.require === "any" && covered.length > 0 ? covered : observations;
}

function onPush(history: ReviewerHistory, facts: SetupFacts): Observation {
  const { reviewer, reviewedAgain, fellBehind } = history;
  const { label, triggers } = reviewer;
  const pushes = pushReviews(history, facts);
  if (pushes === "by-ruleset") return ok(`A ruleset asks ${label} to review each push.`);
  if (isAskedByWorkflow(reviewer, facts)) return ok(`A workflow asks ${label} for the reviews that are missing.`);
  if (pushes === "seen") return ok(`${label} reviewed a later push on ${count(reviewedAgain, "recent pull request")}.`);
  if (pushes === "unknown")
    return unknown(`The recent pull requests do not show whether ${label} reviews later pushes.`);
  if (reviewer === copilot) {
    return warn(
      "Nothing asks Copilot for a review after the first push, so each later one stays pending until someone does.",
      copilotFix(facts),
    );
  }
  const asking = triggers[0] ? `comments "${triggers[0]}"` : "asks for one";
  return warn(
    `${label} did not review the later pushes of ${count(fellBehind, "recent pull request")}. Such a push stays pending until someone ${asking}. Switch on reviews of each push in ${label}'s settings, or let its first review count.`,
    pasteable(`${whereToSet("coverage", facts)}. Later pushes then merge unreviewed:`, "coverage: once"),
  );
}
