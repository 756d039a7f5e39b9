import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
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

/** GitHub will not ask Copilot, for want of quota or a licence. */
export class RequestRefusal extends GateError {}

const REFUSALS = new Map([
  ["NO_QUOTA_REMAINING", "the requester has no Copilot quota left"],
  ["ACTOR_INELIGIBLE", "the token's account may not use Copilot, so pass another as request-token"],
  ["REPOSITORY_INELIGIBLE", "Copilot code review is not enabled for this repository"],
  ["APP_NOT_INSTALLED", "Copilot code review is not installed for this repository"],
  ["LICENSED_ORGANIZATION_UNAVAILABLE", "no organization can be billed for it"],
]);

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
  throw new RequestRefusal(
    "refused",
    `Cannot ${PURPOSE.to}: ${REFUSALS.get(failureReason) ?? `GitHub says ${failureReason}`}.`,
  );
}
