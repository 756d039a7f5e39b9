import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import type { ReadableLayers } from "../../gate/evaluate/policy-layers.ts";
import type { GitHub } from "../../github/client/client.ts";
import { BranchRules } from "../../github/read/branch-rules.ts";
import { readFiles } from "../../github/read/files.ts";
import { listMergedPullRequests } from "../../github/read/merged-pull-requests.ts";
import { snapshotReader } from "../../github/read/snapshot-batches.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import type { Cost } from "../../model/report/report.ts";
import type { FileContent } from "../../model/snapshot/repository-files.ts";
import { listActivePullRequests, readIsPrivate, readOverview } from "./api.ts";
import type {
  PolicySurvey,
  RecentPullRequests,
  RepositoryOverview,
  RepositorySettings,
  RepositorySurvey,
} from "./rules/survey.ts";
import { scanWorkflows } from "./rules/workflows/scan.ts";

const RECENT = { merged: 20, open: 10 };
/** The most reusable workflows and local actions that are read. */
const MAX_CALLED_FILES = 200;

/** The first half of a survey: the workflows and the required checks. */
export interface StartedSurvey extends RepositorySettings {
  /** Reads the rest: the branch's other rules, and the recent pull requests. */
  complete(): Promise<RepositorySurvey>;
}

/** Throws only if the repository cannot be reached at all, or nothing more can be read. */
export async function startSurvey(github: GitHub, repository: string): Promise<StartedSurvey> {
  const overview = await orError(overviewOf(github, repository));
  if (overview instanceof GateError && overview.reason !== "forbidden") throw overview;
  let rules: BranchRules | undefined;
  const rulesOf = (branch: string): BranchRules => {
    rules ??= new BranchRules(github, repository, branch);
    return rules;
  };
  const requiredChecks = await ofDefaultBranch(overview, [], (branch) => rulesOf(branch).requiredChecks());
  const settings = { repository, overview, requiredChecks };
  return {
    ...settings,
    complete: async () => ({
      ...settings,
      copilotRule: await ofDefaultBranch(overview, "never", (branch) => rulesOf(branch).copilotRule()),
      requiresResolvedThreads: await ofDefaultBranch(overview, false, (branch) =>
        rulesOf(branch).requiresResolvedThreads(),
      ),
      recent: await readRecent(github, repository),
    }),
  };
}

export async function surveyRepository(github: GitHub, repository: string): Promise<RepositorySurvey> {
  return (await startSurvey(github, repository)).complete();
}

/** Settles with the error of a read that the survey can do without, unless every later read would fail too. */
export async function optionalRead<T>(read: Promise<T>): Promise<T | GateError> {
  const result = await orError(read);
  if (result instanceof GateError && stopsEveryRead(result)) throw result;
  return result;
}

/** `empty` is the answer for a repository that has no commit yet. */
export async function ofDefaultBranch<T>(
  overview: RepositorySurvey["overview"],
  empty: NoInfer<T>,
  read: (branch: string) => Promise<T>,
): Promise<T | GateError> {
  if (overview instanceof GateError) return overview;
  return overview.defaultBranch === null ? empty : optionalRead(read(overview.defaultBranch));
}

/** A policy file, and whether `GITHUB_TOKEN` can read the one that it extends. */
export async function surveyPolicy(github: GitHub, repository: string, layers: ReadableLayers): Promise<PolicySurvey> {
  const policyFile = await optionalRead(new Evaluator(layers).policyFile(github, repository));
  const extended = policyFile instanceof GateError ? undefined : policyFile.extends;
  if (!extended) return { policyFile, extendsPrivate: false };
  // Only advice depends on this, so a failure is not worth retries.
  const reader = layers.shared.clientFor(github).within({ retries: 0 });
  return { policyFile, extendsPrivate: (await optionalRead(readIsPrivate(reader, extended))) === true };
}

export async function costOf(github: GitHub, work: () => Promise<unknown>): Promise<Cost> {
  const before = { ...github.meter.cost };
  await work();
  const { requests, points } = github.meter.cost;
  return { requests: requests - before.requests, points: points - before.points };
}

async function overviewOf(github: GitHub, repository: string): Promise<RepositoryOverview> {
  const { workflows, ...overview } = await readOverview(github, repository);
  const called = new Map<string, FileContent>();
  for (;;) {
    const scan = scanWorkflows(repository, workflows, called);
    const keys = scan.wanted.slice(0, MAX_CALLED_FILES - called.size);
    if (keys.length === 0) return { ...overview, scan };
    const files = await optionalRead(readFiles(github, keys));
    // Another organisation can refuse a token that is good for this one.
    if (files instanceof GateError && files.reason !== "forbidden") throw files;
    for (const key of keys) called.set(key, "missing");
    for (const [key, content] of files instanceof GateError ? [] : files) called.set(key, content);
  }
}

async function readRecent(github: GitHub, repository: string): Promise<RecentPullRequests> {
  const lists = [
    await optionalRead(listActivePullRequests(github, repository, RECENT.open)),
    await optionalRead(listMergedPullRequests(github, repository, { limit: RECENT.merged })),
  ];
  const refs = lists.flatMap((list) => (list instanceof GateError ? [] : list));
  const failures = lists.filter((list) => list instanceof GateError);
  const snapshots: RecentPullRequests["snapshots"] = [];
  const cost = await costOf(github, async () => {
    for await (const [, read] of snapshotReader({ checks: "optional" }).each(github, refs)) {
      if (!(read instanceof GateError)) snapshots.push(read);
      else if (stopsEveryRead(read)) throw read;
      else failures.push(read);
    }
  });
  return { snapshots, failures, cost };
}
