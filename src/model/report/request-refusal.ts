import * as z from "zod";

/** Why GitHub will not take a request for Copilot's review. Only `no-quota` is a limit that lifts. */
export const RequestRefusal = z.enum([
  "no-quota",
  "requester-ineligible",
  "repository-ineligible",
  "not-installed",
  "not-billable",
  "unexplained",
]);
export type RequestRefusal = z.infer<typeof RequestRefusal>;

/** The error of a refused request and the advice on a blocked pull request use the same words. */
export const REQUEST_REFUSALS: Record<RequestRefusal, { cause: string; remedy: string }> = {
  "no-quota": {
    cause: "the requester has no Copilot quota left",
    remedy: "someone who has some should request the review, or a person should ask again once it renews",
  },
  "requester-ineligible": {
    cause: "the requesting account may not ask Copilot for a review",
    remedy: "someone with a Copilot licence should request it, or pass their token as request-token",
  },
  "repository-ineligible": {
    cause: "Copilot code review is not available in this repository",
    remedy: "an admin should enable it, or take copilot out of reviewers",
  },
  "not-installed": {
    cause: "the Copilot reviewer app is not installed for this repository",
    remedy: "an owner should turn on Copilot code review, or take copilot out of reviewers",
  },
  "not-billable": {
    cause: "no account can be billed for a Copilot review",
    remedy: "an owner should check the Copilot plan, or pass the token of someone with a licence as request-token",
  },
  unexplained: {
    cause: "GitHub refused the request for a Copilot review",
    remedy: "a person should request it from the pull request page",
  },
};
