import { GateError } from "../../../model/errors.ts";
import { copilot } from "../../../reviewers/copilot/reviewer.ts";
import type { ReviewerHistory } from "./bot-history.ts";
import type { RepositorySurvey } from "./repository-survey.ts";

/** Whether a bot reviews later pushes with no help from the gate, and how that is known. */
export type PushReviews = "by-ruleset" | "seen" | "no" | "unknown";

export function pushReviews(
  { reviewer, reviewedAgain, fellBehind }: ReviewerHistory,
  { copilotRule }: Pick<RepositorySurvey, "copilotRule">,
): PushReviews {
  if (reviewer === copilot && copilotRule === "on-push") return "by-ruleset";
  // A merge can outrun a bot that reviews every push, so one stale merge proves nothing.
  if (reviewedAgain > fellBehind) return "seen";
  if (reviewer === copilot) return copilotRule instanceof GateError ? "unknown" : "no";
  return reviewedAgain === 0 && fellBehind > 1 ? "no" : "unknown";
}
