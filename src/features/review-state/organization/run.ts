import type { Outcome } from "../../../command/command.ts";
import type { Host } from "../../../command/host.ts";
import { Evaluator } from "../../../gate/evaluate/evaluator.ts";
import { layersOf, type ReadableLayers } from "../../../gate/evaluate/policy-layers.ts";
import { LongRead } from "../../../gate/long-read.ts";
import { startTimeout } from "../../../gate/wait/poll.ts";
import type { GitHub } from "../../../github/client/client.ts";
import { listOpenPullRequests, type OpenPullRequest } from "../../../github/read/open-pull-requests.ts";
import { listRepositories } from "../../../github/read/repositories.ts";
import { GateError, orError, UsageError } from "../../../model/errors.ts";
import type { RawInputs } from "../../../model/inputs/input.ts";
import { type Actor, verdictObstacles } from "../../../model/report/obstacle.ts";
import { blankReport, errorHeader, type Report } from "../../../model/report/report.ts";
import type { Unread } from "../../../model/report/unread.ts";
import { passes } from "../../../model/report/verdict.ts";
import { fullLogin } from "../../../model/snapshot/account.ts";
import { pushTime, readyTime } from "../../../model/snapshot/history.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import { count, listed } from "../../../model/text/text.ts";
import { alternativesIn } from "../../../render/obstacles/advice.ts";
import { gateOutcome } from "../outcome.ts";
import type { GateInputs } from "../run.ts";
import { worstOrNone } from "../sweep/report.ts";
import { byAuthor } from "../sweep/run.ts";
import type { OpenReport, OrganizationReport } from "./report.ts";
import { organizationView } from "./view.ts";

interface OrganizationOptions {
  layers: ReadableLayers;
  host: Host;
  /** Reads only this account's pull requests. */
  author: string | undefined;
}

/** With its repository's evaluator. */
type Listed = OpenPullRequest & { evaluator: Evaluator };

/** The inputs that write, or that are about one pull request. */
const REFUSED = [
  "pullRequest",
  "statusContext",
  "comment",
  "postThreads",
  "request",
  "checkWorkspace",
  "snapshot",
  "saveSnapshot",
] as const;

/** `review-state --all --organization`. */
export async function runOrganization(login: string, inputs: GateInputs, host: Host, raw: RawInputs): Promise<Outcome> {
  const refused = REFUSED.filter((key) => inputs[key]).map(host.nameOf);
  if (refused.length > 0) {
    throw new UsageError(
      `With organization every pull request is read and nothing is written, so leave out ${listed(refused)}.`,
    );
  }
  const { bounded: github } = startTimeout(await host.connect(inputs.token), inputs.timeout);
  const { verifyAuthors, author, failOn } = inputs;
  // The job that runs this is no check of those pull requests.
  const layers = { ...(await layersOf(raw, host, {})), run: { verifyAuthors } };
  const report = await readOrganization(github, login, { layers, host, author });
  const { cost } = github.meter;
  return { ...gateOutcome(report, { failOn, cost }), view: organizationView(report, cost, github.meter.now()) };
}

/** Reads every open pull request once, each under its repository's policy. */
async function readOrganization(
  github: GitHub,
  login: string,
  options: OrganizationOptions,
): Promise<OrganizationReport> {
  const { layers, host, author } = options;
  const read = new LongRead(github);
  const repositories = (await listRepositories(github, login)).filter(
    (it) => it.openPullRequests > 0 && !it.isArchived,
  );
  const all: Listed[] = [];
  const unlisted: string[] = [];
  for (const { repository } of repositories) {
    if (read.shouldStop()) {
      unlisted.push(repository);
      continue;
    }
    host.progress(`Listing the open pull requests of ${repository}`);
    const evaluator = new Evaluator(layers);
    const open = await read.attempt({ repository }, listOpenPullRequests(github, repository));
    all.push(...(open ?? []).map((pullRequest) => ({ ...pullRequest, evaluator })));
  }

  const wanted = await byAuthor(github, all, author);
  const { results, left } = await read.eachPullRequest(
    wanted,
    new Evaluator(layers).scope,
    ({ evaluator }, snapshot) => judgeOpen(github, evaluator, snapshot),
    (done) => host.progress(`Read ${done} of ${count(wanted.length, "open pull request")}`),
  );
  const rest = [...new Set([...left.map(({ repository }) => repository), ...unlisted])];
  if (rest.length > 0) read.noteRest(`The sweep left pull requests unread in ${listed(rest)}.`);
  return organizationReport(login, results, read.unread);
}

async function judgeOpen(github: GitHub, evaluator: Evaluator, snapshot: Snapshot): Promise<OpenReport> {
  const { repository, number, url, head, title, author, draft } = snapshot;
  const judged = await orError(evaluator.judge(github, snapshot));
  const { failedLookup } = evaluator;
  evaluator.forgetPullRequests();
  // A broken policy holds its pull requests at the merge box too, so they are stuck and not unread.
  if (judged instanceof GateError && judged.reason !== "policy") throw judged;
  const report =
    judged instanceof GateError
      ? { ...blankReport(errorHeader(judged)), repository, pullRequest: number, url, head }
      : judged.report;
  const about = { ...report, title, author: fullLogin(author) };
  if (passes(report) || report.verdict === "closed" || draft) return { ...about, stuckSince: null, actor: null };
  // It may only seem stuck, because a diff or a permission could not be read.
  if (failedLookup) throw failedLookup;

  return {
    ...about,
    stuckSince: new Date(Math.max(pushTime(snapshot), readyTime(snapshot))).toISOString(),
    actor: firstActor(report),
  };
}

function firstActor(report: Report): Actor {
  const obstacles = verdictObstacles(report);
  // Nobody else has to act on one bot's refusal while the author can ask another.
  if (alternativesIn(obstacles).some(({ actor }) => actor === "author")) return "author";
  return obstacles.find(({ actor }) => actor !== "nobody")?.actor ?? (report.verdict === "error" ? "writer" : "nobody");
}

function organizationReport(
  organization: string,
  reports: readonly OpenReport[],
  unread: Unread[],
): OrganizationReport {
  const stuckAt = ({ stuckSince }: OpenReport): number =>
    stuckSince ? Date.parse(stuckSince) : Number.MAX_SAFE_INTEGER;
  const pullRequests = reports.filter(({ verdict }) => verdict !== "closed").sort((a, b) => stuckAt(a) - stuckAt(b));
  const [first] = pullRequests;
  const { verdict, reason } = worstOrNone(pullRequests);
  const [failure] = unread;
  const next = first?.stuckSince
    ? `Start with ${first.repository}#${first.pullRequest}, which has been stuck longest.`
    : "Nothing to do: no pull request is stuck.";
  const header = failure
    ? ({ verdict: "error", reason: failure.reason, next: failure.message } as const)
    : { verdict, reason, next };
  return {
    ...blankReport(header),
    organization,
    pullRequests,
    skipped: [],
    unread,
    notices: aboutDefaults(pullRequests),
  };
}

/** A repository that does not use the gate at all would otherwise seem to be stuck. */
function aboutDefaults(reports: readonly OpenReport[]): string[] {
  const stuck = reports.filter(
    ({ stuckSince, verdict, policy }) => stuckSince && verdict !== "error" && !policy.source,
  );
  const repositories = [...new Set(stuck.flatMap(({ repository }) => repository ?? []))];
  if (repositories.length === 0) return [];
  return [
    `No policy file applies in ${listed(repositories, "and", 3)}, so a gate there, if there is one, may judge otherwise.`,
  ];
}
