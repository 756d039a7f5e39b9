import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readRequiredChecks } from "../../github/read/facts.ts";
import { readFiles } from "../../github/read/files.ts";
import { listMergedPullRequests } from "../../github/read/merged-pull-requests.ts";
import { snapshotReader } from "../../github/read/snapshot-batches.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import type { Cost } from "../../model/report/report.ts";
import type { FileContent } from "../../model/snapshot/repository-files.ts";
import { scanWorkflows } from "./rules/gate-steps.ts";
import type { RecentPullRequests, RepositoryOverview, RepositorySurvey } from "./rules/repository-survey.ts";
import { listActivePullRequests, readCopilotRule, readOverview } from "./survey-api.ts";

const RECENT = { merged: 20, open: 10 };
/** The most reusable workflows and local actions that are read. */
const MAX_CALLED_FILES = 200;

/** Throws only if the repository cannot be reached at all, or nothing more can be read. */
export async function surveyRepository(github: GitHub, repository: string, host: Host): Promise<RepositorySurvey> {
  host.progress(`Reading the workflows and rules of ${repository}`);
  const overview = await orError(overviewOf(github, repository));
  if (overview instanceof GateError && overview.reason !== "forbidden") throw overview;
  const requiredChecks = await ofDefaultBranch(overview, [], (branch) =>
    readRequiredChecks(github, repository, branch),
  );
  const copilotRule = await ofDefaultBranch(overview, "never", (branch) => readCopilotRule(github, repository, branch));
  host.progress("Reading its recent pull requests");
  return { repository, overview, requiredChecks, copilotRule, recent: await readRecent(github, repository) };
}

/** One part of a survey, which can go on without it. */
export async function part<T>(read: Promise<T>): Promise<T | GateError> {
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
  return overview.defaultBranch === null ? empty : part(read(overview.defaultBranch));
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
    const files = await part(readFiles(github, keys));
    // Another organisation can refuse a token that is good for this one.
    if (files instanceof GateError && files.reason !== "forbidden") throw files;
    for (const key of keys) called.set(key, "missing");
    for (const [key, content] of files instanceof GateError ? [] : files) called.set(key, content);
  }
}

async function readRecent(github: GitHub, repository: string): Promise<RecentPullRequests> {
  const lists = [
    await part(listActivePullRequests(github, repository, RECENT.open)),
    await part(listMergedPullRequests(github, repository, { limit: RECENT.merged })),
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
