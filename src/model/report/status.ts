import * as z from "zod";
import { queryOf, StatusNote } from "../stored/status-link.ts";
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

/** The verdict that a status stands for: on one of the pull requests that share it, or else on them all. */
export function verdictBehind({ state, note }: PostedStatus, pullRequest?: number | null): Verdict | undefined {
  return note?.except?.[String(pullRequest)] ?? note?.verdict ?? USUAL_VERDICTS[state];
}

/** The note from which `verdictBehind` gives these verdicts back. */
export function noteOf(
  { state }: GateStatus,
  verdict: Verdict,
  members: readonly { pullRequest: number | null; verdict: Verdict }[],
): StatusNote {
  const others = members.filter((member) => member.verdict !== verdict);
  return {
    verdict: verdict === USUAL_VERDICTS[state] ? undefined : verdict,
    except: Object.fromEntries(others.map((member) => [member.pullRequest, member.verdict])),
  };
}
