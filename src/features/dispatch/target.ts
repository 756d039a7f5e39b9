import type { Host } from "../../command/host.ts";
import { ownEvent, type TargetInputs } from "../../gate/find-pull-request.ts";
import type { GitHub } from "../../github/client/client.ts";
import { type Head, readHead } from "../../github/read/head.ts";
import { listWorkflows } from "../../github/read/workflow-runs.ts";
import { GateError, UsageError } from "../../model/errors.ts";
import { listed, plain } from "../../model/text/text.ts";
import { readDefaultBranch } from "./workflows-api.ts";

export interface DispatchTargetInputs extends TargetInputs {
  ref: string | undefined;
  expectSha: string | undefined;
}

/** Where to dispatch, and the commit that the run must be of. */
export interface DispatchTarget {
  ref: string;
  expectSha: string | undefined;
}

type Branch = Omit<Head, "open">;

const FORK =
  "The pull request comes from a fork, whose branch cannot be dispatched here, so skip forks or set ref to one of this repository's as refs/heads/NAME.";

export async function findDispatchTarget(
  github: GitHub,
  repository: string,
  inputs: DispatchTargetInputs,
  host: Host,
): Promise<DispatchTarget> {
  const head = await targetHead(github, repository, inputs, host);
  // This repository may have a branch of the same name, with other code.
  if (head?.fork) throw new UsageError(FORK);
  const ref = inputs.ref ?? head?.branch ?? (await defaultRef(github, repository, inputs, host));
  return { ref, expectSha: inputs.expectSha ?? head?.commit };
}

/** The commit that a run which someone else started must be of. */
export async function expectedCommit(
  github: GitHub,
  repository: string,
  inputs: DispatchTargetInputs,
  host: Host,
): Promise<string | undefined> {
  return inputs.expectSha ?? (await targetHead(github, repository, inputs, host))?.commit;
}

/** The pull request's head, unless `ref` points elsewhere. */
async function targetHead(
  github: GitHub,
  repository: string,
  inputs: DispatchTargetInputs,
  host: Host,
): Promise<Branch | undefined> {
  const head = await pullRequestHead(github, repository, inputs, host);
  if (!head || inputs.ref === undefined || inputs.ref === head.branch) return head;
  return !head.fork && inputs.ref === `refs/heads/${head.branch}` ? head : undefined;
}

async function defaultRef(
  github: GitHub,
  repository: string,
  inputs: DispatchTargetInputs,
  host: Host,
): Promise<string> {
  const event = ownEvent(inputs, host);
  if (!event) return readDefaultBranch(github, repository);
  if (event.tag) return event.tag;
  const isOwnBranch = event.kind === "sweep" || (event.kind === "commit" && event.name === "push");
  if (isOwnBranch && event.branch) return event.branch;
  throw new UsageError("This event names no branch to dispatch on, so set ref to a branch or a tag.");
}

async function pullRequestHead(
  github: GitHub,
  repository: string,
  inputs: DispatchTargetInputs,
  host: Host,
): Promise<Branch | undefined> {
  const own = ownEvent(inputs, host);
  const event = own?.kind === "pull-request" ? own : undefined;
  if (event?.head && event.branch) return { commit: event.head, branch: event.branch, fork: event.fork ?? true };
  // A comment's event gives only the number.
  const number = inputs.pullRequest?.number ?? (inputs.ref === undefined ? event?.number : undefined);
  if (number === undefined) return undefined;
  return readHead(github, { repository, number }, `find the branch of pull request ${number}`);
}

/** The id or file name by which GitHub knows a workflow. Only a name takes a request. */
export async function findWorkflow(github: GitHub, repository: string, typed: string): Promise<string> {
  if (/^\d+$|\.ya?ml$/i.test(typed)) return fileOf(typed);
  const workflows = await listWorkflows(github, repository);
  const exact = workflows.filter(({ name }) => name === typed);
  const alike = workflows.filter(({ name }) => name.toLowerCase() === typed.toLowerCase());
  const named = exact.length > 0 ? exact : alike;
  const [found, ...others] = named;
  if (found && others.length === 0) return fileOf(found.path);
  const files = listed(
    (found ? named : workflows).map(({ path }) => plain(fileOf(path))),
    "or",
  );
  if (found) throw new UsageError(`Several workflows are named ${plain(typed)}, so set workflow to ${files}.`);
  const remedy = files ? `set workflow to ${files}` : "add one to its default branch";
  throw new GateError("not-found", `${repository} has no workflow named ${plain(typed)}, so ${remedy}.`);
}

function fileOf(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}
