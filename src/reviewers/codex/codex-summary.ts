import * as z from "zod";
import { type BodyLine, findMarker } from "../body/line.ts";
import { COMMIT } from "../body/readings.ts";
import { type Reading, reviewReading } from "../reviewer.ts";

const WHOLE_COMMIT = new RegExp(`^${COMMIT}$`);

const Leg = z.object({
  commit_sha: z.string().regex(WHOLE_COMMIT),
  status: z.string(),
  // It describes the whole pull request. So does `has_unresolved_findings`, which can outlast a clean round.
  has_any_findings: z.boolean().nullish(),
});
type Leg = z.infer<typeof Leg>;

const State = z.object({ code_review: Leg, security_review: Leg.optional().catch(undefined) });
type State = z.infer<typeof State>;

export function isSummary(lines: readonly BodyLine[]): boolean {
  return findMarker(lines, /^codex-pull-request-review-summary$/) !== undefined;
}

/** The summary is edited in place, and tracks a code review and a security review apart. */
export function readSummary(lines: readonly BodyLine[]): Reading[] {
  const state = markedState(lines) ?? tabledState(lines);
  if (!state) return [];
  const { commit_sha: commit, status, has_any_findings: hasFindings } = state.code_review;
  const isSecurityRunning = state.security_review?.status === "running" && state.security_review.commit_sha === commit;
  if (status === "running" || isSecurityRunning) return [{ kind: "working", commit }];
  if (status === "completed") return [reviewReading({ commit, declaredThreads: hasFindings ? 1 : 0 })];
  return /^(?:fail|error|cancel)/.test(status) ? [{ kind: "refusal", reason: "failed", commit }] : [];
}

function markedState(lines: readonly BodyLine[]): State | undefined {
  const json = findMarker(lines, /^codex-review-state:v1 (.*)/s)?.[1];
  try {
    return json ? State.safeParse(JSON.parse(json)).data : undefined;
  } catch {
    // The table says the same.
    return undefined;
  }
}

/** Older summaries have only the table. */
function tabledState(lines: readonly BodyLine[]): State | undefined {
  const rows = lines.filter((line) => line.kind === "row").map(({ text }) => text.toLowerCase().split("|"));
  const leg = (name: string): Partial<Leg> => {
    const [, , status, commit] = rows.find(([, review]) => review?.trim().endsWith(name)) ?? [];
    return { commit_sha: commit?.trim(), status: status?.match(/[a-z]+/)?.[0] };
  };
  return State.safeParse({ code_review: leg("code review"), security_review: leg("security review") }).data;
}
