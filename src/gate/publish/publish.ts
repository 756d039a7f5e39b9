import type { GitHub } from "../../github/client/client.ts";
import { type GateError, stopsEveryRead } from "../../model/errors.ts";
import { blankReport, blockingFindings, errorHeader, type Report } from "../../model/report/report.ts";
import type { GateStatus } from "../../model/report/status.ts";
import { anchorOf } from "../../model/report/status.ts";
import { type Verdict, worst } from "../../model/report/verdict.ts";
import type { AnySnapshot, Snapshot } from "../../model/snapshot/snapshot.ts";
import { digest } from "../../model/text/text.ts";
import { statusOf } from "../../render/status-text.ts";
import type { Judgement } from "../../verdict/judge.ts";
import type { CommentKeeper } from "./comment-keeper.ts";
import type { Posting, StatusPoster } from "./status-poster.ts";
import { UNCONFIRMED } from "./status-poster.ts";
import { keptChanging, writeThenRead } from "./write-then-read.ts";

/** A report, and the read behind it unless that failed. */
export interface Evaluation {
  report: Report;
  snapshot: AnySnapshot | undefined;
}

export function failedEvaluation(
  error: GateError,
  about: Pick<Report, "repository" | "pullRequest" | "head">,
): Evaluation {
  return { report: { ...blankReport(errorHeader(error)), ...about }, snapshot: undefined };
}

export interface PublishOptions {
  poster: StatusPoster | undefined;
  keeper: CommentKeeper | undefined;
  failOn: readonly Verdict[];
  /** A merge group's commit, which takes one status for all the evaluations in place of their heads. */
  groupCommit?: string | undefined;
  /** Fresh evaluations of the same subjects, and of any other that now shares a status with them. */
  reread(evaluations: readonly Evaluation[]): Promise<Evaluation[]>;
}

/** A commit, and the evaluations that decide its one status. */
interface Group {
  sha: string;
  members: [Evaluation, ...Evaluation[]];
}

/** Makes GitHub show the evaluations, by the rule of `writeThenRead`. Returns them as they finally stand. */
export async function publish(
  github: GitHub,
  evaluations: readonly Evaluation[],
  options: PublishOptions,
): Promise<Evaluation[]> {
  const { poster, failOn } = options;
  const final = new Map(evaluations.map((evaluation) => [evaluation.report.pullRequest, evaluation]));
  const record = (evaluation: Evaluation): unknown => final.set(evaluation.report.pullRequest, evaluation);

  /** Takes back each group's `success`. It has time of its own, since a read that hung has used up the rest. */
  async function withdraw(groups: readonly Group[], why: (group: Group) => Evaluation[]): Promise<void> {
    const overtime = github.overtime();
    for (const group of groups) {
      if (await poster?.withdraw(overtime, postingOf(group, UNCONFIRMED, options))) why(group).forEach(record);
    }
  }

  async function reread(written: readonly Group[]): Promise<Group[]> {
    // GitHub has said to wait, so a read that a rate limit stopped is not repeated.
    const asked = written.flatMap(({ members }) => members).filter(({ report }) => !stopsEveryRead(report));
    const fresh = asked.length > 0 ? await options.reread(asked) : [];
    for (const evaluation of fresh) {
      if (evaluation.snapshot && isNews(evaluation, final.get(evaluation.report.pullRequest))) record(evaluation);
    }
    const groups = groupsOf(fresh, options);
    const unread = groups.filter((group) => failuresIn(group).length > 0);
    if (failOn.includes("error")) await withdraw(unread, failuresIn);
    return groups.filter((group) => !unread.includes(group));
  }

  const unconfirmed = await writeThenRead(groupsOf(evaluations, options), {
    write: (group, isCorrection) => write(github, group, isCorrection, options),
    reread,
  });
  const asFailed = ({ report: { repository, pullRequest, head } }: Evaluation): Evaluation =>
    failedEvaluation(keptChanging(), { repository, pullRequest, head });
  if (failOn.length > 0) await withdraw(unconfirmed, ({ members }) => members.map(asFailed));
  return [...final.values()];
}

/** The one place where evaluations become writes. Returns whether any may have landed, and so needs a read after it. */
async function write(github: GitHub, group: Group, isCorrection: boolean, options: PublishOptions): Promise<boolean> {
  const { poster, failOn, groupCommit } = options;
  // A merge group's result is not that of any one pull request.
  const keeper = groupCommit ? undefined : options.keeper;
  const commented = group.members.filter(isOfPullRequest);
  const { deadline } = github.limits;
  const wrote: (boolean | undefined)[] = [];
  for (const each of commented) wrote.push(await keeper?.create(each, statusOf(each.report, failOn), deadline));
  const decider = deciding(group.members, failOn);
  const posting = postingOf(group, statusOf(decider.report, failOn), options);
  wrote.push(await poster?.post(github, linked(posting, decider, { poster, keeper }), isCorrection));
  for (const each of commented) wrote.push(await keeper?.update(each, statusOf(each.report, failOn), deadline));
  return wrote.includes(true);
}

export function isOfPullRequest(evaluation: Evaluation): evaluation is Judgement<Snapshot> {
  return evaluation.snapshot?.subject === "pull-request" && "commands" in evaluation;
}

/** Links to the comment. Without one, the run's summary is only current while the findings stay the same. */
export function linked(
  posting: Posting,
  evaluation: Evaluation,
  { poster, keeper }: Pick<PublishOptions, "poster" | "keeper">,
): Posting {
  const ids = blockingFindings(evaluation.report).map(({ id }) => id);
  const isListing = poster?.link && ids.length > 0 && posting.status.state !== "pending";
  const summary = isListing ? `${poster.link}#findings-${digest(ids.sort()).slice(0, 8)}` : undefined;
  const link = (isOfPullRequest(evaluation) ? keeper?.find(evaluation)?.url : undefined) ?? summary;
  return { ...posting, link, status: { ...posting.status, anchor: anchorOf(link) } };
}

function postingOf({ sha, members }: Group, status: GateStatus, { groupCommit }: PublishOptions): Posting {
  const repository = members[0].report.repository ?? "";
  if (!groupCommit) return { repository, sha, status, shown: members.at(-1)?.snapshot?.status };
  // Nothing refreshes a merge group, so a pending status would hold the queue until it times out.
  return { repository, sha, status: status.state === "pending" ? { ...status, state: "failure" } : status };
}

/** The worst of those that block, or else of all. Among equals it is the lowest number, so that all runs agree. */
export function deciding(members: readonly [Evaluation, ...Evaluation[]], failOn: readonly Verdict[]): Evaluation {
  const ranked = members
    .map((evaluation) => ({ evaluation, verdict: evaluation.report.verdict }))
    .sort((a, b) => (a.evaluation.report.pullRequest ?? 0) - (b.evaluation.report.pullRequest ?? 0));
  const blocking = ranked.filter(({ verdict }) => failOn.includes(verdict));
  const [first, ...others] = blocking.length > 0 ? blocking : ranked;
  return first ? worst(first, ...others).evaluation : members[0];
}

/** A status belongs to a commit, so open pull requests with one head have one status. A closed one gets none. */
function groupsOf(evaluations: readonly Evaluation[], { groupCommit }: PublishOptions): Group[] {
  const groups = new Map<string, Group>();
  for (const evaluation of evaluations) {
    const sha = groupCommit ?? evaluation.report.head;
    if (!sha || evaluation.report.verdict === "closed") continue;
    const group = groups.get(sha);
    if (group) group.members.push(evaluation);
    else groups.set(sha, { sha, members: [evaluation] });
  }
  return [...groups.values()];
}

function failuresIn({ members }: Group): Evaluation[] {
  return members.filter(({ snapshot }) => !snapshot);
}

/** Whether a later read says anything that an earlier one did not. */
export function isNews({ report }: Evaluation, known: Evaluation | undefined): boolean {
  return (["head", "verdict", "reason", "next"] as const).some((field) => report[field] !== known?.report[field]);
}
