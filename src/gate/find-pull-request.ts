import type { Host } from "../command/host.ts";
import type { GitHub } from "../github/client/client.ts";
import { listOpenPullRequests } from "../github/read/open-pull-requests.ts";
import { GateError, UsageError } from "../model/errors.ts";
import { isSameRepository, type PullRequestTarget, parseRepository } from "../model/inputs/target.ts";
import type { WorkflowEvent } from "../model/inputs/workflow-event.ts";
import type { PullRequestRef } from "../model/snapshot/snapshot.ts";
import { listed, plain } from "../model/text/text.ts";

export interface TargetInputs {
  pullRequest?: PullRequestTarget | undefined;
  repository: string | undefined;
}

/** In a clone of a fork, pull requests live in the repository that it was forked from. */
const REMOTES = ["upstream", "origin"];

export async function findRepository(inputs: TargetInputs, host: Host): Promise<string> {
  const named = inputs.pullRequest?.repository ?? inputs.repository ?? host.repository;
  if (named) return named;
  const remotes = (await host.git("remote"))?.split("\n") ?? [];
  const remote = REMOTES.find((name) => remotes.includes(name)) ?? remotes[0];
  const repository = remote && (await repositoryOfRemote(remote, host));
  if (repository) return repository;
  const looked = host.kind === "library" ? "" : " and there is no git remote here";
  throw new UsageError(`No repository was given${looked}, so pass repository as owner/name.`);
}

/** The event, unless the inputs name another repository or pull request than its own. */
export function ownEvent(inputs: TargetInputs, host: Host): WorkflowEvent | undefined {
  const { event } = host;
  const repository = inputs.pullRequest?.repository ?? inputs.repository;
  if (repository && !isSameRepository(repository, host.repository)) return undefined;
  const number = event && "number" in event ? event.number : undefined;
  return !inputs.pullRequest || inputs.pullRequest.number === number ? event : undefined;
}

/** The one that the inputs name, or the event's, or in the CLI the current branch's. Undefined if the event has none. */
export async function findPullRequest(
  github: GitHub,
  repository: string,
  inputs: TargetInputs,
  host: Host,
): Promise<PullRequestRef | undefined> {
  const event = ownEvent(inputs, host);
  if (event?.kind === "issue") return undefined;
  const number =
    inputs.pullRequest?.number ??
    (host.kind === "cli"
      ? await findByCurrentBranch(github, repository, host)
      : await findByEvent(github, repository, event));
  if (number === undefined) return undefined;
  const { before, head: after } = event?.kind === "pull-request" ? event : {};
  return { repository, number, push: before && after ? { before, after } : undefined };
}

/** For a command that has nothing to do without one. */
export async function needPullRequest(
  github: GitHub,
  repository: string,
  inputs: TargetInputs,
  host: Host,
): Promise<PullRequestRef> {
  const found = await findPullRequest(github, repository, inputs, host);
  if (!found) throw noPullRequest();
  return found;
}

async function findByEvent(
  github: GitHub,
  repository: string,
  event: WorkflowEvent | undefined,
): Promise<number | undefined> {
  if (!event) throw new UsageError("No pull request was given, so pass its number or URL.");
  if ("number" in event && event.number) return event.number;
  if (event.kind === "sweep" && event.chosenBranch) {
    const number = await findByBranch(github, repository, event.chosenBranch, (it) => isSameRepository(it, repository));
    if (number) return number;
    throw new UsageError("The branch of this run has no open pull request, so open one or set the pull-request input.");
  }
  if (event.kind !== "commit") throw noPullRequest();
  if (event.numbers.length === 1) return event.numbers[0];
  const open = await listOpenPullRequests(github, repository, event.branch);
  // After a later push the commit is no longer a head, so the pull request is found by its branch.
  const found =
    open.find(({ head }) => head === event.sha) ??
    open.find(({ headRepository }) => event.branch && isSameRepository(headRepository, event.headRepository));
  // A job that a push starts can be a required check, and must not pass just because no pull request was found.
  if (!found && event.name === "push") throw noPullRequest();
  return found?.number;
}

async function findByCurrentBranch(github: GitHub, repository: string, host: Host): Promise<number> {
  const local = await host.git("symbolic-ref", "--quiet", "--short", "HEAD");
  if (!local)
    throw new UsageError("No pull request was given and no branch is checked out here, so pass its number or URL.");
  const tracked = await host.git("config", `branch.${local}.merge`);
  const checkedOut = /^refs\/pull\/(\d+)\/head$/.exec(tracked ?? "");
  if (checkedOut) return Number(checkedOut[1]);

  // Anyone's fork can have a branch of the same name.
  const remote =
    (await host.git("config", `branch.${local}.pushRemote`)) ?? (await host.git("config", `branch.${local}.remote`));
  const sources = [
    await repositoryOfRemote(remote ?? "origin", host),
    await repositoryOfRemote("origin", host),
    repository,
  ];
  const pushedAs = tracked?.replace(/^refs\/heads\//, "") ?? local;
  for (const branch of new Set([local, pushedAs])) {
    const found = await findByBranch(github, repository, branch, (source) =>
      sources.some((it) => isSameRepository(it, source)),
    );
    if (found) return found;
  }
  throw new GateError(
    "not-found",
    `Branch ${plain(local)} has no open pull request in ${repository}, so open one or pass its number.`,
  );
}

/** `fix` is a branch of the repository or of this clone's `origin`, and `owner:fix` one of that account's fork. */
export async function findByBranchName(github: GitHub, repository: string, typed: string, host: Host): Promise<number> {
  const [branch = "", owner] = typed.split(":").reverse();
  const origin = await repositoryOfRemote("origin", host);
  const found = await findByBranch(github, repository, branch, (source) =>
    owner
      ? source.toLowerCase().startsWith(`${owner.toLowerCase()}/`)
      : isSameRepository(source, repository) || isSameRepository(source, origin),
  );
  if (found) return found;
  throw new UsageError(
    `${repository} has no open pull request from a branch named ${plain(typed)}, so pass a number, a URL or a fork's owner:branch.`,
  );
}

/** The open pull request from a branch of this name, in a repository that `isSource` accepts. */
async function findByBranch(
  github: GitHub,
  repository: string,
  branch: string,
  isSource: (repository: string) => boolean,
): Promise<number | undefined> {
  const open = await listOpenPullRequests(github, repository, branch);
  const numbers = open
    .filter(({ headRepository }) => headRepository && isSource(headRepository))
    .map((it) => it.number);
  if (numbers.length <= 1) return numbers[0];
  throw new UsageError(
    `Branch ${plain(branch)} has pull requests ${listed(numbers.map(String))}, so pass the number of one.`,
  );
}

async function repositoryOfRemote(remote: string, host: Host): Promise<string | undefined> {
  return parseRepository((await host.git("remote", "get-url", "--", remote)) ?? remote);
}

function noPullRequest(): UsageError {
  return new UsageError("This event has no pull request, so set the pull-request input to its number or URL.");
}
