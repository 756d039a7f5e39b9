import type { Host } from "../command/host.ts";
import type { GitHub } from "../github/client.ts";
import { listOpenPullRequests } from "../github/open-pull-requests.ts";
import { GateError, UsageError } from "../model/errors.ts";
import type { PullRequestRef } from "../model/snapshot.ts";
import { isSameRepository, type PullRequestTarget, parseRepository } from "../model/target.ts";
import { listed, plain } from "../model/text.ts";
import type { WorkflowEvent } from "../model/workflow-event.ts";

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
  throw new UsageError("No repository was given and there is no git remote here, so pass repository as owner/name.");
}

/** The event, unless the inputs point away from it. */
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
    (host.kind === "cli" ? await ofCurrentBranch(github, repository, host) : await ofEvent(github, repository, event));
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

async function ofEvent(
  github: GitHub,
  repository: string,
  event: WorkflowEvent | undefined,
): Promise<number | undefined> {
  if (event && "number" in event && event.number) return event.number;
  if (event?.kind !== "commit") throw noPullRequest();
  if (event.numbers.length === 1) return event.numbers[0];
  const open = await listOpenPullRequests(github, repository, event.branch);
  // After a later push the commit is no head any more, and the branch still says whose it was.
  const found =
    open.find(({ head }) => head === event.sha) ??
    open.find(({ headRepository }) => event.branch && isSameRepository(headRepository, event.headRepository));
  // A job that a push starts can be a required check, and must not pass for want of a subject.
  if (!found && event.name === "push") throw noPullRequest();
  return found?.number;
}

async function ofCurrentBranch(github: GitHub, repository: string, host: Host): Promise<number> {
  const local = await host.git("symbolic-ref", "--quiet", "--short", "HEAD");
  if (!local)
    throw new UsageError("No pull request was given and no branch is checked out here, so pass its number or URL.");
  const tracked = await host.git("config", `branch.${local}.merge`);
  const checkedOut = /^refs\/pull\/(\d+)\/head$/.exec(tracked ?? "");
  if (checkedOut) return Number(checkedOut[1]);

  // Anyone's fork can have a branch of the same name.
  const remote =
    (await host.git("config", `branch.${local}.pushRemote`)) ?? (await host.git("config", `branch.${local}.remote`));
  const homes = [
    await repositoryOfRemote(remote ?? "origin", host),
    await repositoryOfRemote("origin", host),
    repository,
  ];
  const pushedAs = tracked?.replace(/^refs\/heads\//, "") ?? local;
  for (const branch of new Set([local, pushedAs])) {
    const open = await listOpenPullRequests(github, repository, branch);
    const [found, ...others] = open.filter(({ headRepository }) =>
      homes.some((home) => isSameRepository(home, headRepository)),
    );
    if (found && others.length === 0) return found.number;
    if (!found) continue;
    const numbers = listed([found, ...others].map(({ number }) => String(number)));
    throw new UsageError(`Branch ${plain(branch)} has pull requests ${numbers}, so pass the number of one.`);
  }
  throw new GateError(
    "not-found",
    `Branch ${plain(local)} has no open pull request in ${repository}, so open one or pass its number.`,
  );
}

async function repositoryOfRemote(remote: string, host: Host): Promise<string | undefined> {
  return parseRepository((await host.git("remote", "get-url", "--", remote)) ?? remote);
}

function noPullRequest(): UsageError {
  return new UsageError("This event has no pull request, so set the pull-request input to its number or URL.");
}
