import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
import { REQUEST_REFUSALS, type RequestRefusal } from "../../model/report/request-refusal.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { type Purpose, SchemaError } from "../client/failures.ts";

const PURPOSE: Purpose = { to: "request a review", needs: "pull-requests: write" };

// GitHub can accept any of these and do nothing, so only a later read confirms a request.

/** `login` is spelled as REST spells it. */
export async function requestReviewer(github: GitHub, { repository, number }: Snapshot, login: string): Promise<void> {
  await github.send({
    purpose: PURPOSE,
    route: "POST /repos/{owner}/{repo}/pulls/{number}/requested_reviewers",
    parameters: { ...ownerAndRepo(repository), number, reviewers: [login] },
    schema: z.unknown(),
  });
}

const REFUSALS = new Map<string, RequestRefusal>([
  ["NO_QUOTA_REMAINING", "no-quota"],
  ["ACTOR_INELIGIBLE", "requester-ineligible"],
  ["REPOSITORY_INELIGIBLE", "repository-ineligible"],
  ["APP_NOT_INSTALLED", "not-installed"],
  ["LICENSED_ORGANIZATION_UNAVAILABLE", "not-billable"],
]);

/** GitHub will not ask Copilot. */
export class RefusedRequestError extends GateError {
  readonly refusal: RequestRefusal;

  constructor(failureReason: string) {
    const refusal = REFUSALS.get(failureReason) ?? "unexplained";
    const { cause, remedy } = REQUEST_REFUSALS[refusal];
    super("refused", `Cannot ${PURPOSE.to} (${failureReason}): ${cause}, so ${remedy}.`);
    this.refusal = refusal;
  }
}

/** The mutation says why it refuses. The REST route, for servers without it, does not, and takes no effort. */
export async function requestCopilot(
  github: GitHub,
  snapshot: Snapshot,
  login: string,
  effort: string | undefined,
): Promise<void> {
  const reviewEffort = effort?.toUpperCase();
  const answer = await orError(
    github.mutate({
      purpose: PURPOSE,
      document: `mutation RequestCopilot($input: RequestCopilotCodeReviewInput!) {
        request: requestCopilotCodeReview(input: $input) { success failureReason } }`,
      variables: { input: { pullRequestId: snapshot.nodeId, reviewEffort } },
      schema: z.object({ request: z.object({ failureReason: z.string().regex(/^\w+$/).nullable() }) }),
    }),
  );
  if (answer instanceof SchemaError) return requestReviewer(github, snapshot, login);
  if (answer instanceof GateError) throw answer;
  const { failureReason } = answer.request;
  if (failureReason === null || failureReason === "REQUEST_CONFLICT") return;
  throw new RefusedRequestError(failureReason);
}
