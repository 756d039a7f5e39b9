import * as z from "zod";
import { queryOf, StatusNote } from "../stored/status-link.ts";
import type { Obstacle } from "./obstacle.ts";
import type { Report } from "./report.ts";
import type { Verdict } from "./verdict.ts";

/** A commit status, as it was read. */
export const PostedStatus = z.object({
  state: z.string(),
  description: z.string(),
  /** The end of its link, after `#`. A status is posted again when this changes, so that the link stays current. */
  anchor: z.string().optional(),
  note: StatusNote.optional(),
});
export type PostedStatus = z.infer<typeof PostedStatus>;

/** A commit status, as the gate posts it. */
export interface GateStatus extends PostedStatus {
  state: "success" | "pending" | "failure" | "error";
}

export function isSameStatus(posted: PostedStatus | null, status: GateStatus): boolean {
  const isSameLink =
    (status.anchor === undefined || posted?.anchor === status.anchor) && queryOf(posted?.note) === queryOf(status.note);
  return posted?.state === status.state && posted.description === status.description && isSameLink;
}

const USUAL_VERDICTS: Record<string, Verdict> = {
  success: "clean",
  failure: "findings",
  pending: "pending",
  error: "error",
};

type Judged = Pick<Report, "pullRequest" | "verdict" | "obstacles">;

const REVIEW_TO_COME: readonly Obstacle["kind"][] = ["not-requested", "not-started", "in-progress"];

/** Findings outrank `pending`, so the verdict alone does not say that a review may yet add to them. */
export function hasFindingsBeforeReview({ verdict, obstacles }: Judged): boolean {
  return verdict === "findings" && obstacles.some(({ kind }) => REVIEW_TO_COME.includes(kind));
}

/** Whether a status stands for another verdict, or for findings from before a review that has since ended. */
export function hasChangedSince({ state, note }: PostedStatus, report: Judged): boolean {
  const verdict = note?.except?.[String(report.pullRequest)] ?? note?.verdict ?? USUAL_VERDICTS[state];
  const wasAwaiting = note?.awaiting?.some((number) => number === report.pullRequest) ?? false;
  return verdict !== report.verdict || (wasAwaiting && !hasFindingsBeforeReview(report));
}

/** What `hasChangedSince` needs to know of the pull requests that share a status. */
export function noteOf({ state }: GateStatus, verdict: Verdict, members: readonly Judged[]): StatusNote {
  const others = members.filter((member) => member.verdict !== verdict);
  const awaiting = members.filter(hasFindingsBeforeReview).flatMap(({ pullRequest }) => pullRequest ?? []);
  return {
    verdict: verdict === USUAL_VERDICTS[state] ? undefined : verdict,
    except: Object.fromEntries(others.map((member) => [member.pullRequest, member.verdict])),
    awaiting: awaiting.sort((a, b) => a - b),
  };
}
