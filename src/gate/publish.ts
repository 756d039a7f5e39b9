import type { GitHub } from "../github/client.ts";
import type { GateError } from "../model/errors.ts";
import { blankReport, errorHeader, type Report } from "../model/report.ts";
import type { AnySnapshot } from "../model/snapshot.ts";
import type { GateStatus } from "../model/status.ts";
import { type Verdict, worst } from "../model/verdict.ts";
import { statusOf } from "../render/status-text.ts";
import type { StatusPoster } from "./status-poster.ts";

const MAX_CORRECTIONS = 3;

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
  poster: StatusPoster;
  failOn: readonly Verdict[];
  /** A merge group's commit, which takes the status in place of the head. */
  groupCommit?: string | undefined;
  /** Fresh evaluations on the same subjects. */
  reread(evaluations: readonly Evaluation[]): Promise<Evaluation[]>;
}

/**
 * Posts each head's status. A run can post `success` after another has seen something newer and posted `failure`, so
 * every success is followed by a read, and corrected. Returns the evaluations as they finally stand.
 */
export async function publish(
  github: GitHub,
  evaluations: readonly Evaluation[],
  options: PublishOptions,
): Promise<Evaluation[]> {
  const final = new Map(evaluations.map((evaluation) => [evaluation.report.pullRequest, evaluation]));
  let due = byHead(evaluations);
  for (let corrections = 0; due.length > 0; corrections++) {
    const passed: Evaluation[] = [];
    for (const group of due) {
      const status = statusFor(group, options);
      const isPosted = await post(github, group, status, options);
      if (isPosted && status.state === "success" && group.every((evaluation) => evaluation.snapshot))
        passed.push(...group);
    }
    if (passed.length === 0 || corrections === MAX_CORRECTIONS) break;
    const isNew = ({ report }: Evaluation): boolean => report.head !== final.get(report.pullRequest)?.report.head;
    due = byHead(await options.reread(passed)).filter(
      (group) => group.some(isNew) || statusFor(group, options).state !== "success",
    );
    for (const evaluation of due.flat()) final.set(evaluation.report.pullRequest, evaluation);
  }
  return [...final.values()];
}

type Group = [Evaluation, ...Evaluation[]];

/** A status belongs to a commit, so open pull requests with one head have one status. A closed one gets none. */
function byHead(evaluations: readonly Evaluation[]): Group[] {
  const groups = new Map<string, Group>();
  for (const evaluation of evaluations) {
    const { head, verdict } = evaluation.report;
    if (head && verdict !== "closed") groups.set(head, [evaluation, ...(groups.get(head) ?? [])]);
  }
  return [...groups.values()];
}

function statusFor(group: Group, { failOn, groupCommit }: PublishOptions): GateStatus {
  // Sorted, so that runs for each of the pull requests agree on the description.
  const reports = group.map(({ report }) => report).sort((a, b) => (a.pullRequest ?? 0) - (b.pullRequest ?? 0));
  const blocking = reports.filter((report) => failOn.includes(report.verdict));
  const [first = group[0].report, ...others] = blocking.length > 0 ? blocking : reports;
  const status = statusOf(worst(first, ...others), failOn);
  // Nothing refreshes a merge group, so a pending status would hold the queue until it times out.
  return groupCommit && status.state === "pending" ? { ...status, state: "failure" } : status;
}

function post(
  github: GitHub,
  [{ report, snapshot }]: Group,
  status: GateStatus,
  options: PublishOptions,
): Promise<boolean> {
  const { poster, groupCommit } = options;
  const commit = { repository: report.repository ?? "", sha: groupCommit ?? report.head ?? "" };
  return poster.post(github, commit, status, groupCommit ? undefined : snapshot?.status);
}
