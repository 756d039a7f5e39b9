import { type FileLines, linesAround } from "../../model/line-digests.ts";
import type { Answer, Finding } from "../../model/report.ts";
import { type FileRef, fileKey } from "../../model/repository-files.ts";
import { Oid } from "../../model/snapshot.ts";
import { count } from "../../model/text.ts";
import { latest } from "../../model/time.ts";
import { type ReviewSignal, reviewsIn, type Statement } from "../../reviewers/activity.ts";
import { LONGEST_PATH } from "../../reviewers/body/places.ts";
import type { RuleContext } from "../context.ts";
import { cameAfter } from "../history.ts";
import type { FindingsOutcome, Said } from "./asking-less.ts";
import { closedBy, isSevere } from "./closures.ts";
import type { Point } from "./points.ts";
import { restates } from "./restatement.ts";

/** A finding is about its line and this many on either side. */
const NEIGHBOURS = 3;
/** The most copies of files that one verdict reads. The findings that would need more stay open. */
const MAX_FILES = 100;

/** An open finding that its reviewer's newest word has left out. */
interface Candidate {
  finding: Finding;
  /** The review that did not state it again. */
  review: ReviewSignal;
  /** Its file where it was last stated, where it was reviewed again, and at the head. */
  copies: FileRef[];
}

/** `changed-findings: close`. */
export function closeChanged(
  findings: readonly Finding[],
  { active, stated, points }: Said,
  context: RuleContext,
): FindingsOutcome {
  const byId = new Map(stated.map((it) => [it.id, it]));
  const pointsBeside = new Map(points.flatMap((file) => file.map(({ id }) => [id, file])));
  const candidates = findings.flatMap((finding): Candidate[] => {
    const { id, open, severity, path } = finding;
    const said = byId.get(id);
    const commit = Oid.safeParse(said?.newest.commit).data;
    if (!said || !commit || !open || isSevere(severity) || path === null || !isPlainPath(path)) return [];
    const since = Math.max(said.newest.at, lastRestated(id, pointsBeside.get(id) ?? []));
    const reviews = active.flatMap(({ reviewer, activity }) => (reviewer === said.reviewer ? reviewsIn(activity) : []));
    const review = reviews.findLast((it) => it.at > since && !it.dismissed && isLater(it.commit, said.newest, context));
    if (!review?.commit) return [];
    const { repository, head } = context.snapshot;
    return [
      { finding, review, copies: [commit, review.commit, head].map((revision) => ({ repository, revision, path })) },
    ];
  });

  const closed = new Map<string, Finding>();
  let unread = 0;
  const affordable = withinLimit(candidates);
  for (const { finding, review, copies } of affordable) {
    const files = copies.map((copy) => context.lookups.lines(copy));
    if (files.includes("unread")) unread++;
    if (!hasChanged(finding.line, files)) continue;
    const reason = `${finding.line === null ? "Its file has" : "Its lines have"} changed, and a later review did not raise it again.`;
    const answer: Answer = { by: finding.author, outcome: "changed", reason, url: review.url ?? finding.url };
    closed.set(finding.id, closedBy(answer, finding));
  }
  const unchecked = (n: number, cause: string): string[] =>
    n === 0 ? [] : [`${count(n, "older finding")} could not be checked for changes: ${cause}.`];
  return {
    findings: findings.map((finding) => closed.get(finding.id) ?? finding),
    notices: [
      ...unchecked(unread, "reading the files failed, and it needs contents: read"),
      ...unchecked(candidates.length - affordable.length, `the limit is ${MAX_FILES} copies of files`),
    ],
  };
}

/** A path comes from a review's text. Git reads `./` and `../` as directions, and a stray character can fail the query. */
function isPlainPath(path: string): boolean {
  const hasStrayCharacter = /[\p{Cc}\p{Cs}]/u.test(path);
  return path.length <= LONGEST_PATH && !hasStrayCharacter && !path.split("/").some((part) => /^\.{0,2}$/.test(part));
}

/** When the reviewer last made the same point in other words. */
function lastRestated(id: string, points: readonly Point[]): number {
  const own = points.find((point) => point.id === id);
  const same = own ? points.filter((it) => it.at > own.at && (restates(it, own) || restates(own, it))) : [];
  return latest(same.map(({ at }) => at));
}

/** A review can land late, on a commit from before the lines were even written. */
function isLater(reviewed: string | null, stated: Statement, { snapshot }: RuleContext): boolean {
  if (!Oid.safeParse(reviewed).success || reviewed === stated.commit) return false;
  if (reviewed === snapshot.head) return true;
  const position = (commit: string | null): number => snapshot.commits.findIndex(({ oid }) => oid === commit);
  if (position(reviewed) !== -1) return position(reviewed) > position(stated.commit);
  // Commits that a force-push has replaced are in no list, so only the time tells.
  return position(stated.commit) === -1 && reviewed !== null && cameAfter(reviewed, stated.at, snapshot);
}

/** Those that block come first. */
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

/** Lines that still stand anywhere in the file have only moved. */
function hasChanged(line: number | null, files: readonly (FileLines | undefined)[]): boolean {
  if (!files.every((file) => typeof file === "object")) return false;
  const [before = "", ...after] = files.map(({ digests }) => digests);
  if (line === null) return !after.includes(before);
  const lines = linesAround(before, line, NEIGHBOURS);
  return lines !== undefined && !after.some((digests) => digests.includes(lines));
}
