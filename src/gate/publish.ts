import type { GitHub } from "../github/client.ts";
import type { GateError } from "../model/errors.ts";
import { blankReport, errorOutline, type Report } from "../model/report.ts";
import type { AnySnapshot } from "../model/snapshot.ts";
import type { Status } from "../model/status.ts";
import { type Verdict, worst } from "../model/verdict.ts";
import { statusOf } from "../render/status.ts";
import type { StatusPoster } from "./status.ts";

const MAX_CORRECTIONS = 3;

/** A report, and the read behind it unless that failed. */
export interface Ruling {
  report: Report;
  snapshot: AnySnapshot | undefined;
}

export function failedRuling(error: GateError, about: Pick<Report, "repository" | "pullRequest" | "head">): Ruling {
  return { report: { ...blankReport(errorOutline(error)), ...about }, snapshot: undefined };
}

export interface Publishing {
  poster: StatusPoster;
  failOn: readonly Verdict[];
  /** A merge group's commit, which takes the status in place of the head. */
  groupCommit?: string | undefined;
  /** Fresh rulings on the same subjects. */
  reread(rulings: readonly Ruling[]): Promise<Ruling[]>;
}

/**
 * Posts each head's status. A run can post `success` after another has seen something newer and posted `failure`, so
 * every success is followed by a read, and corrected. Returns the rulings as they finally stand.
 */
export async function publish(github: GitHub, rulings: readonly Ruling[], publishing: Publishing): Promise<Ruling[]> {
  const final = new Map(rulings.map((ruling) => [ruling.report.pullRequest, ruling]));
  let due = byHead(rulings);
  for (let corrections = 0; due.length > 0; corrections++) {
    const passed: Ruling[] = [];
    for (const group of due) {
      const status = statusFor(group, publishing);
      const isPosted = await post(github, group, status, publishing);
      if (isPosted && status.state === "success" && group.every((ruling) => ruling.snapshot)) passed.push(...group);
    }
    if (passed.length === 0 || corrections === MAX_CORRECTIONS) break;
    const isNew = ({ report }: Ruling): boolean => report.head !== final.get(report.pullRequest)?.report.head;
    due = byHead(await publishing.reread(passed)).filter(
      (group) => group.some(isNew) || statusFor(group, publishing).state !== "success",
    );
    for (const ruling of due.flat()) final.set(ruling.report.pullRequest, ruling);
  }
  return [...final.values()];
}

type Group = [Ruling, ...Ruling[]];

/** A status belongs to a commit, so open pull requests with one head have one status. A closed one gets none. */
function byHead(rulings: readonly Ruling[]): Group[] {
  const groups = new Map<string, Group>();
  for (const ruling of rulings) {
    const { head, verdict } = ruling.report;
    if (head && verdict !== "closed") groups.set(head, [ruling, ...(groups.get(head) ?? [])]);
  }
  return [...groups.values()];
}

function statusFor(group: Group, { failOn, groupCommit }: Publishing): Status {
  // Sorted, so that runs for each of the pull requests agree on the description.
  const reports = group.map(({ report }) => report).sort((a, b) => (a.pullRequest ?? 0) - (b.pullRequest ?? 0));
  const blocking = reports.filter((report) => failOn.includes(report.verdict));
  const [first = group[0].report, ...others] = blocking.length > 0 ? blocking : reports;
  const status = statusOf(worst(first, ...others), failOn);
  // Nothing refreshes a merge group, so a pending status would hold the queue until it times out.
  return groupCommit && status.state === "pending" ? { ...status, state: "failure" } : status;
}

function post(github: GitHub, [{ report, snapshot }]: Group, status: Status, publishing: Publishing): Promise<boolean> {
  const { poster, groupCommit } = publishing;
  const commit = { repository: report.repository ?? "", sha: groupCommit ?? report.head ?? "" };
  return poster.post(github, commit, status, groupCommit ? undefined : snapshot?.status);
}
