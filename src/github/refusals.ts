import type { GraphqlProblem } from "./failures.ts";

/**
 * GitHub answers a field that the token may not read with a null and an error. For these fields the null is read as
 * it stands, since it can make no verdict pass. Each is named by the end of its path.
 *
 * A refusal of any other field fails the read, because its null says something: no checks, never edited, a deleted
 * account. A null with no error is for the field's schema to accept or to reject.
 */
const MAY_BE_HIDDEN = [
  // A private App. Its check counts as CI, and is nobody's proof. So does its status.
  "checkSuite.app",
  "creator",
  // A team, which no rule is about.
  "requestedReviewer",
  // A private fork. It is treated as a deleted one: its branches are nobody's own.
  "headRepository",
  // An issue of another private repository. It is left out.
  "closingIssuesReferences.nodes",
  // The thread keeps the severity that its text gives, as on a server that lacks the field.
  "copilotCodeReviewSeverity",
  // Nothing counts as seen, and a reaction may be added again, which changes nothing.
  "reactionGroups",
];

export function isHarmlessRefusal({ type, path }: GraphqlProblem): boolean {
  const fields = (path ?? []).filter((step) => typeof step === "string").join(".");
  return type === "FORBIDDEN" && MAY_BE_HIDDEN.some((ending) => fields.endsWith(`.${ending}`));
}
