import type { Host } from "../../command/host.ts";
import { findRepository, ownEvent } from "../../gate/find-pull-request.ts";
import { UsageError } from "../../model/errors.ts";
import type { PullRequestRef } from "../../model/snapshot.ts";
import { isSameRepository, type PullRequestTarget } from "../../model/target.ts";
import { listed } from "../../model/text.ts";
import { MAX_WATCHED, type WatchedPullRequest } from "./rules/memory.ts";

interface WatchTargets {
  pullRequest: readonly PullRequestTarget[] | undefined;
  repository: string | undefined;
}

/** Those that the inputs name, or else the event's, or else the cursor's. Undefined if it takes a request to tell. */
export async function namedPullRequests(
  { pullRequest, repository }: WatchTargets,
  resumed: readonly WatchedPullRequest[] | undefined,
  host: Host,
): Promise<readonly PullRequestRef[] | undefined> {
  const event = ownEvent({ repository }, host);
  const ofEvent = event && "number" in event && event.number ? [{ number: event.number }] : undefined;
  const targets: readonly (Partial<PullRequestTarget> & { number: number })[] | undefined =
    pullRequest ?? ofEvent ?? resumed;
  if (!targets) return undefined;
  const home = targets.every((target) => target.repository) ? "" : await findRepository({ repository }, host);
  const refs = targets.map((target) => ({ repository: target.repository ?? home, number: target.number }));
  const distinct = [...new Map(refs.map((ref) => [nameOf(ref), ref])).values()];
  if (distinct.length <= MAX_WATCHED) return distinct;
  throw new UsageError(`One watch takes at most ${MAX_WATCHED} pull requests, so split these ${distinct.length}.`);
}

/** The list may change between watches, so a cursor is refused only if it knows none of these pull requests. */
export function resume(
  refs: readonly PullRequestRef[],
  resumed: readonly WatchedPullRequest[] | undefined,
): WatchedPullRequest[] {
  const memories = new Map(resumed?.map((each) => [nameOf(each), each.memory]));
  if (resumed && !refs.some((ref) => memories.has(nameOf(ref)))) {
    const theirs = listed([...memories.keys()], "and", 3);
    throw new UsageError(`The input cursor belongs to a watch of ${theirs}, so name one of those or leave it out.`);
  }
  return refs.map((ref) => ({ ...ref, memory: memories.get(nameOf(ref)) ?? null }));
}

/** The repository that a bare `#7` means in a line: the only one watched, or else the default one. */
export async function homeOf(
  refs: readonly PullRequestRef[],
  { pullRequest, repository }: WatchTargets,
  host: Host,
): Promise<string | undefined> {
  const first = refs[0]?.repository;
  if (refs.every((ref) => isSameRepository(ref.repository, first))) return first;
  const hasBareNumber = pullRequest?.some((target) => !target.repository);
  return hasBareNumber ? findRepository({ repository }, host) : (repository ?? host.repository);
}

function nameOf({ repository, number }: PullRequestRef): string {
  return `${repository.toLowerCase()}#${number}`;
}
