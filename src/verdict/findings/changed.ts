import type { Answer, Finding } from "../../model/report/report.ts";
import { cameAfter } from "../../model/snapshot/history.ts";
import { haveLinesChanged } from "../../model/snapshot/line-digests.ts";
import { type FileRef, fileKey } from "../../model/snapshot/repository-files.ts";
import { Oid } from "../../model/snapshot/snapshot.ts";
import { count } from "../../model/text/text.ts";
import { latest } from "../../model/time.ts";
import { type ReviewSignal, reviewsIn, type Statement } from "../../reviewers/activity.ts";
import { isPlainPath } from "../../reviewers/body/places.ts";
import { listsAsUnread } from "../../reviewers/body/unread-files.ts";
import type { RuleContext } from "../context.ts";
import { closedBy, isSevere } from "./closures.ts";
import type { ComparableFinding } from "./comparable.ts";
import type { ActiveReviewer, StatedFinding } from "./ids.ts";

import { resembles } from "./restatement.ts";

export interface FindingsOutcome {
  findings: Finding[];
  notices: string[];
}

/** The findings without a thread that name a file, and the reviewers that stated them. */
export interface BodyFindings {
  active: readonly ActiveReviewer[];
  stated: readonly StatedFinding[];
  byFile: readonly ComparableFinding[][];
}

/** The most copies of files that one verdict reads. The findings that would need more stay open. */
const MAX_FILES = 100;

/** An open finding that a later review has left out. */
interface Candidate {
  finding: Finding;
  /** The review that did not state it again. */
  review: ReviewSignal;
  /** Its file where it was last stated, where it was reviewed again, and at the head. */
  copies: FileRef[];
}

/** Closes each finding whose lines have changed, if a later review did not state it again. */
export function closeChanged(
  findings: readonly Finding[],
  bodies: BodyFindings,
  context: RuleContext,
): FindingsOutcome {
  const candidates = candidatesAmong(findings, bodies, context);
  const checked = withinLimit(candidates).map((candidate) => ({
    ...candidate,
    files: candidate.copies.map((copy) => context.lookups.lines(copy)),
  }));
  const changed = checked.filter(({ finding, files }) => haveLinesChanged(finding.line, files));
  const closed = new Map(changed.map((it) => [it.finding, closedBy(changeAnswer(it), it.finding)]));
  const unread = checked.filter(({ files }) => files.includes("unread"));
  return {
    findings: findings.map((finding) => closed.get(finding) ?? finding),
    notices: [
      ...uncheckedNotice(unread.length, "GitHub failed to send the files, or the token lacks contents: read"),
      ...uncheckedNotice(candidates.length - checked.length, `the limit is ${MAX_FILES} copies of files`),
    ],
  };
}

function candidatesAmong(findings: readonly Finding[], bodies: BodyFindings, context: RuleContext): Candidate[] {
  const { repository, head } = context.snapshot;
  const statedById = new Map(bodies.stated.map((stated) => [stated.id, stated]));
  const onSameFile = new Map(bodies.byFile.flatMap((file) => file.map(({ id }) => [id, file])));
  const reviewsBy = new Map(bodies.active.map(({ reviewer, activity }) => [reviewer, reviewsIn(activity)]));
  return findings.flatMap((finding) => {
    const { id, open, severity, path } = finding;
    const stated = statedById.get(id);
    const commit = Oid.safeParse(finding.commit).data;
    if (!stated || !commit || !open || isSevere(severity) || path === null || !isPlainPath(path)) return [];
    // Once it has a thread, only an answer closes it.
    if (finding.thread) return [];
    const since = Math.max(stated.newest.at, lastRestated(id, onSameFile.get(id) ?? []));
    const later = (reviewsBy.get(stated.reviewer) ?? []).filter(
      (it) => it.at > since && !it.dismissed && isLater(it.commit, stated.newest, context),
    );
    // One post may list the file as unread, while another proves the review of the same commit.
    const unread = later.filter(({ body }) => listsAsUnread(body ?? "", path)).map((it) => it.commit);
    const review = later.findLast((it) => !unread.includes(it.commit));
    if (!review?.commit) return [];
    const copies = [commit, review.commit, head].map((revision) => ({ repository, revision, path }));
    return [{ finding, review, copies }];
  });
}

function changeAnswer({ finding, review }: Candidate): Answer {
  const what = finding.line === null ? "Its file has" : "Its lines have";
  const reason = `${what} changed, and a later review did not raise it again.`;
  return { by: finding.author, outcome: "changed", reason, url: review.url ?? finding.url };
}

function uncheckedNotice(findings: number, cause: string): string[] {
  return findings === 0 ? [] : [`${count(findings, "older finding")} could not be checked for changes: ${cause}.`];
}

/** When the reviewer last said something like it. Here a match keeps the finding open, so a loose one is enough. */
function lastRestated(id: string, file: readonly ComparableFinding[]): number {
  const own = file.find((it) => it.id === id);
  const same = own ? file.filter((it) => it.at > own.at && (resembles(it, own) || resembles(own, it))) : [];
  return latest(same.map(({ at }) => at));
}

/** Whether a reviewed commit is newer than a statement's. A slow review can arrive later and be of an older commit. */
function isLater(reviewed: string | null, stated: Statement, { snapshot }: RuleContext): boolean {
  if (!Oid.safeParse(reviewed).success || reviewed === stated.commit) return false;
  if (reviewed === snapshot.head) return true;
  const position = (commit: string | null): number => snapshot.commits.findIndex(({ oid }) => oid === commit);
  if (position(reviewed) !== -1) return position(reviewed) > position(stated.commit);
  // Commits that a force-push has replaced are in no list, so only the time tells.
  return position(stated.commit) === -1 && reviewed !== null && cameAfter(reviewed, stated.at, snapshot);
}

/** The candidates whose files fit in `MAX_FILES`. Blocking findings have the first claim. */
function withinLimit(candidates: readonly Candidate[]): Candidate[] {
  const asked = new Set<string>();
  return candidates
    .toSorted((a, b) => Number(b.finding.blocking) - Number(a.finding.blocking))
    .filter(({ copies }) => {
      const more = new Set(copies.map(fileKey).filter((key) => !asked.has(key)));
      if (asked.size + more.size > MAX_FILES) return false;
      for (const key of more) asked.add(key);
      return true;
    });
}
