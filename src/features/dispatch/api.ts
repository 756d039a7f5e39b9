import * as z from "zod";
import { type GitHub, ownerAndRepo } from "../../github/client/client.ts";
import { GitHubError } from "../../github/client/failures.ts";
import { GateError, orError } from "../../model/errors.ts";
import { plain } from "../../model/text/text.ts";
import type { WorkflowRef } from "./workflows-api.ts";

export interface Dispatch extends WorkflowRef {
  ref: string;
  inputs: Record<string, string>;
}

/** An older server answers with no body. */
const RunId = z
  .object({ workflow_run_id: z.number() })
  .transform((answer): number | undefined => answer.workflow_run_id)
  .catch(undefined);

/** Starts one run at most, and returns its id if the server tells it. After a transient fault, it may have started. */
export async function dispatchWorkflow(github: GitHub, dispatch: Dispatch): Promise<number | undefined> {
  const { repository, workflow, ref, inputs } = dispatch;
  const send = (options: object): Promise<number | undefined> =>
    github.send({
      purpose: { to: `dispatch ${plain(workflow)}`, needs: "actions: write" },
      route: "POST /repos/{owner}/{repo}/actions/workflows/{workflow}/dispatches",
      parameters: { ...ownerAndRepo(repository), workflow, ref, inputs, ...options },
      schema: RunId,
    });
  const first = await orError(send({ return_run_details: true }));
  // A request that was refused for this parameter started nothing.
  const result = isRefusal(first) && first.detail.includes("return_run_details") ? await orError(send({})) : first;
  if (result instanceof GateError) throw explained(result, dispatch);
  return result;
}

function isRefusal(result: unknown): result is GitHubError {
  return result instanceof GitHubError && result.reason === "refused";
}

/** GitHub's messages, and ours for each. Ours end up in `next`, so they quote nothing that a pull request can choose. */
const REFUSALS: readonly (readonly [RegExp, string])[] = [
  [/^No ref found/i, "there is no such branch or tag, so push it or correct ref"],
  [/failed to parse workflow/i, "its file is not valid on that ref, so correct the workflow"],
  [/does not have .?workflow_dispatch/i, "it has no workflow_dispatch trigger on that ref, so add one to its on: list"],
  [
    /Unexpected inputs provided: (.*)/i,
    "it does not declare the inputs $1 on that ref, so declare them or leave them out",
  ],
  [/Required input (.*) not provided/i, "it requires the input $1, so add that to inputs"],
  [/for input (\S+) not in the list/i, "the input $1 does not allow that value, so pass one that it declares"],
  // Last, since a branch or an input can have this word in its name.
  [/disabled/i, "the workflow is disabled, so enable it on the repository's Actions page"],
];

function explained(error: GateError, { repository, workflow }: Dispatch): GateError {
  const because = (text: string): GateError =>
    new GateError(error.reason, `Cannot dispatch ${plain(workflow)}: ${text}.`);
  if (error.reason === "not-found") {
    const remedy = "check the name, that it is on the default branch, and that the token can see the repository";
    return because(`${repository} has no such workflow, so ${remedy}`);
  }
  if (!(error instanceof GitHubError) || error.isTransient) return error;
  for (const [pattern, sentence] of REFUSALS) {
    const match = pattern.exec(error.detail);
    if (match) return because(sentence.replace("$1", () => plain(match[1]?.replace(/[[\]]/g, "") ?? "")));
  }
  return error;
}
