import { defineCommand, type Outcome } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import type { Host } from "../../command/host.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findRepository, needPullRequest, ownEvent, type TargetInputs } from "../../gate/find-pull-request.ts";
import { startTimeout } from "../../gate/wait/poll.ts";
import type { GitHub } from "../../github/client/client.ts";
import { GateError, orError, UsageError } from "../../model/errors.ts";
import { optional, type Values, withDefault } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { isSameRepository, type PullRequestTarget } from "../../model/inputs/target.ts";
import { errorHeader, type ReportHeader } from "../../model/report/report.ts";
import { EXIT_CODES } from "../../model/report/verdict.ts";
import type { PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { listed } from "../../model/text/text.ts";
import type { Policy } from "../../policy/policy.ts";
import { policyWithoutFile } from "../../policy/resolve.ts";
import { checkFilters, findingRules } from "../../policy/rule-inputs.ts";
import { decodeCursor, encodeCursor } from "./cursor.ts";
import { WatchReport } from "./report.ts";
import { MAX_WATCHED, type WatchedPullRequest } from "./rules/memory.ts";
import { roomFor } from "./rules/reported.ts";
import { watch } from "./run.ts";
import { watchAside, watchView } from "./view.ts";

const targets = kinds.listOf(kinds.target, /[\s,]/);

const watchInputs = {
  pullRequest: optional(
    {
      ...targets,
      allowed: "pull requests, each as 7, #7, owner/repo#7 or its URL",
      schema: targets.schema.refine((list) => list.length > 0),
    },
    `Up to ${MAX_WATCHED}, each as \`7\`, \`#7\`, \`owner/repo#7\` or a URL. By default the event's, then the cursor's, then in the CLI the current branch's.`,
  ),
  ...common.access,
  cursor: optional(
    kinds.text("cursor", "the cursor of an earlier watch", /./s),
    "The cursor of the last watch. What has changed since then is reported at once.",
  ),
  timeout: withDefault(common.timeout, "5h50m"),
  interval: common.interval,
  settle: { ...common.settle, description: "How long the checks must stay green before `checks-green`." },
  expectChecks: checkFilters.expectChecks,
  onlyChecks: checkFilters.onlyChecks,
  mustRunChecks: checkFilters.mustRunChecks,
  ignoreChecks: checkFilters.ignoreChecks,
  ignoreAuthors: {
    ...findingRules.ignoreAuthors,
    description: "Accounts whose reviews, threads and comments end no watch.",
  },
  checkRunId: common.checkRunId,
};

const EXITS = { changed: 0, timeout: EXIT_CODES.pending, cancelled: EXIT_CODES.pending, error: EXIT_CODES.error };

export const command = defineCommand({
  name: "watch",
  summary: "Wait for the first change to any of several pull requests",
  examples: [
    ["watch 7 8 other/repo#9", "a stack, and one elsewhere"],
    ['watch 7 8 --cursor "$cursor" --json', "also report what has changed since the last watch"],
    ["watch 7 --timeout 0 --json", "take a cursor now, and do not wait"],
  ],
  exitCodes: "0 something changed, 20 timed out or cancelled, 1 nothing could be read, 64 usage",
  permissions: common.READ_PERMISSIONS,
  inputs: watchInputs,
  outputs: {
    ending: "`changed`, `timeout`, `cancelled` or `error`.",
    "events-count": "How many events there are. Their lines hold text from the pull requests, and are in the report.",
    types: "The types of those events, as a JSON array.",
    "pull-requests": "Those that changed, as a JSON array of `owner/repo#7`.",
    cursor: "For the next watch, however this one ended.",
    "timed-out": "`true` if nothing changed before the `timeout`.",
  },
  schemas: { "watch-report": WatchReport },
  errorReport: (header) => unstarted(header, null),
  async run(inputs, host, raw) {
    const resumed = inputs.cursor ? decodeCursor(inputs.cursor) : undefined;
    const named = await namedPullRequests(inputs, resumed, host);
    const watched = named && resume(named, resumed);
    const rules = policyWithoutFile(await layersOf(raw, host, { preset: { checks: "all" } }));
    const report = await orError(connectAndWatch(watched, inputs, rules, host));
    if (!(report instanceof GateError)) return outcomeOf(report);
    if (report.reason === "usage") throw report;
    return outcomeOf(unstarted(errorHeader(report), watched ? encodeCursor(watched) : null));
  },
});

async function connectAndWatch(
  named: readonly WatchedPullRequest[] | undefined,
  inputs: Values<typeof watchInputs>,
  rules: Policy,
  host: Host,
): Promise<WatchReport> {
  const { timeout, interval, settle, repository } = inputs;
  const github = await host.connect(inputs.token);
  const { startedAt, bounded } = startTimeout(github, timeout);
  const watched = named ?? [await watchedByDefault(bounded, { repository }, host)];
  const policy = { checks: rules, ignoreAuthors: rules.ignoreAuthors, settle, room: roomFor(watched.length) };
  const home = await homeOf(watched, inputs, host);
  return watch(github, watched, { host, policy, home, timeout, interval, startedAt });
}

async function watchedByDefault(github: GitHub, inputs: TargetInputs, host: Host): Promise<WatchedPullRequest> {
  const ref = await needPullRequest(github, await findRepository(inputs, host), inputs, host);
  return { ...ref, memory: null };
}

function unstarted(header: ReportHeader, cursor: string | null): WatchReport {
  return { ...header, ending: "error", events: [], cursor, unreadable: [], notices: [] };
}

function outcomeOf(report: WatchReport): Outcome {
  const { ending, events, cursor } = report;
  const distinct = (words: readonly string[]): string => JSON.stringify([...new Set(words)]);
  return {
    report,
    view: watchView(report),
    ...(ending !== "error" && { lines: events.map(({ line }) => line) }),
    aside: watchAside(report),
    outputs: {
      ending,
      "events-count": events.length,
      types: distinct(events.map(({ type }) => type)),
      "pull-requests": distinct(events.map(({ repository, pullRequest }) => `${repository}#${pullRequest}`)),
      cursor,
      "timed-out": ending === "timeout",
    },
    exitCode: EXITS[ending],
    failure: report.next,
  };
}

interface WatchTargets {
  pullRequest: readonly PullRequestTarget[] | undefined;
  repository: string | undefined;
}

/** Those that the inputs name, or else the event's, or else the cursor's. Undefined if it takes a request to tell. */
async function namedPullRequests(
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
function resume(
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
async function homeOf(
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
