import { type Actor, type ChecksObstacle, type Obstacle, RUNNING_FOR } from "../../model/report/obstacle.ts";
import { passes } from "../../model/report/verdict.ts";
import { isFailure } from "../../model/snapshot/checks.ts";
import { ageOf } from "../../model/snapshot/history.ts";
import type { Result } from "../checks/results.ts";
import { isTooLate, refresh, type Situation } from "./situation.ts";

type Found = [kind: ChecksObstacle["kind"], actor: Actor, count: number, names?: string[]];

export function checkObstacles(situation: Situation): Obstacle[] {
  const { decision } = situation.checks;
  if (!decision || passes(decision)) return [];
  if (decision.reason === "conflict") return [{ kind: "conflict", actor: "author", waysOut: [] }];
  const found = decision.reason === "checks-failed" ? [failures(situation)] : unfinished(situation);
  return found.map(([kind, actor, count, names]) => ({
    kind,
    actor,
    waysOut: refresh(situation),
    count,
    ...(names && { names }),
  }));
}

function failures({ checks }: Situation): Found {
  const failed = checks.deciding.filter(({ state }) => isFailure(state));
  const kind = failed.every(({ detail }) => detail === "skipped") ? "checks-skipped" : "checks-failed";
  return [kind, "author", failed.length];
}

function unfinished({ checks, snapshot, policy }: Situation): Found[] {
  const { deciding, reported, decision } = checks;
  const asDraft = deciding.filter(({ detail }) => detail === "skipped-as-draft");
  if (asDraft.length > 0) return [["skipped-as-draft", "author", asDraft.length]];
  const starter = isTooLate(snapshot) ? "writer" : "nobody";
  if (decision?.reason === "no-checks" && deciding.length === 0) {
    return [policy.checks === "required" ? ["none-required", "writer", 0] : ["no-checks", starter, 0]];
  }

  const stuck = reported.filter(({ detail }) => detail === "stuck");
  const pending = reported.filter(({ state, detail }) => state === "pending" && detail !== "stuck");
  const unapproved = new Set(pending.filter(awaitsApproval).map(({ run }) => run));
  const started = pending.filter((check) => !awaitsApproval(check));
  const overdue = started.filter(({ order: [startedAt] }) => ageOf(startedAt, snapshot) >= RUNNING_FOR);
  // What is missing may be a job of a run that has yet to be approved.
  const missing = unapproved.size > 0 ? [] : deciding.filter(({ state }) => state === "missing");
  const all: Found[] = [
    ["checks-stuck", "author", stuck.length],
    ["checks-running", "nobody", started.length - overdue.length],
    ["checks-overdue", "writer", overdue.length],
    ["checks-unapproved", "writer", unapproved.size],
    ["checks-missing", starter, missing.length, missing.map(({ name }) => name)],
  ];
  const found = all.filter(([, , count]) => count > 0);
  return found.length > 0 ? found : [["checks-unknown", "nobody", 0]];
}

/** A first-time contributor's run, or a job that deploys to a protected environment. */
function awaitsApproval({ detail, run, jobId }: Result): boolean {
  return detail === "awaits-approval" || run?.jobs.find(({ id }) => id === jobId)?.status === "waiting";
}
