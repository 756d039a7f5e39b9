import { type Obstacle, verdictObstacles } from "../../../model/report/obstacle.ts";
import { isAtLeast, type Severity, worstFirst } from "../../../model/report/severity.ts";
import { ageOf, pushTime } from "../../../model/snapshot/history.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { ChecksOutcome } from "../../../verdict/checks/outcome.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { gateStatusName, isGateStatusStale } from "../../../verdict/gate-status.ts";
import { type Judgement, judge } from "../../../verdict/judge.ts";
import { obstaclesOf } from "../../../verdict/obstacles/list.ts";
import { unsettledReport } from "../../../verdict/waiting.ts";
import type { TodoState } from "../report.ts";
import { authorsChecks, type Stalls } from "./check-tasks.ts";
import type { Given } from "./commands.ts";
import { changeRequests, commentTasks } from "./comment-tasks.ts";
import { findingTasks } from "./finding-tasks.ts";
import { dispatchTasks, pushTasks, requestTasks, updateTasks } from "./step-tasks.ts";
import type { Task } from "./task.ts";

/** Whose turn it is on a pull request, and why. */
export interface Agenda {
  state: Exclude<TodoState, "error">;
  /** Worst first. */
  tasks: Task[];
  /** The findings that do not block, unless `all` has made tasks of them. */
  optional: Task[];
  /** What the gate counts, and all else that the author answers for. */
  obstacles: Obstacle[];
  judgement: Judgement<Snapshot>;
  /** All of CI, whatever the gate counts. */
  checks: ChecksOutcome;
}

export interface AgendaOptions {
  all: boolean;
  /** How old the newest review or check must be for `done`. */
  settle: number;
  given: Given;
  stalls: Stalls;
}

export function agendaOf(read: RuleContext, options: AgendaOptions): Agenda {
  const { all, settle, given } = options;
  const { snapshot, lookups, readings } = read;
  const policy = { ...read.policy, gateStatus: gateStatusName(read) };
  const context = { ...read, policy };
  const judgement = judge(snapshot, policy, lookups, readings);
  const { report, standings } = judgement;
  if (snapshot.state !== "open") {
    return { state: "closed", tasks: [], optional: [], obstacles: [], judgement, checks: judgement.checks };
  }

  const { tasks: ofChecks, checks, stalls } = authorsChecks(context, options.stalls);
  const requests = changeRequests(standings, context);
  const objectors = requests.map(({ author }) => author);
  const obstacles = obstaclesFor({ ...judgement, asker: "todo", objectors, checks, stalls }, settle);

  const said = inOrder([...commentTasks(report, requests, context), ...findingTasks(report.findings, context)]);
  const optional = said.filter(({ item }) => item.optional);
  const work = [
    ...obstacles.flatMap(pushTasks),
    ...ofChecks,
    ...said.filter(({ item }) => !item.optional),
    ...(all ? optional : []),
  ];
  const tasks = [
    ...work,
    ...dispatchTasks(obstacles, policy, given),
    // A review or an update of code that is about to change would be wasted.
    ...(work.length === 0 ? [...requestTasks(obstacles, given), ...updateTasks(obstacles)] : []),
  ];
  return { state: stateOf(tasks, obstacles), tasks, optional: all ? [] : optional, obstacles, judgement, checks };
}

/** With no other obstacle, the gate's own are taken, so that `todo` is never `done` while the gate fails. */
function obstaclesFor(judgement: Judgement<Snapshot>, settle: number): Obstacle[] {
  const { snapshot, report } = judgement;
  const obstacles = obstaclesOf(judgement);
  if (obstacles.some(({ kind }) => kind !== "behind")) return obstacles;
  // Counted from the push and not from this call, so that a series of short waits comes to an end too.
  const waitState = { head: snapshot.head, headSeenAt: pushTime(snapshot), idleSince: undefined };
  const ofGate = verdictObstacles(unsettledReport(judgement, waitState, settle) ?? report);
  if (ofGate.length > 0) return ofGate;
  // The gate's workflow takes a moment to follow the last answer, and GitHub would not merge before it has.
  const isRecent =
    settle > 0 && snapshot.updatedAt !== null && ageOf(Date.parse(snapshot.updatedAt), snapshot) < settle;
  const isCatchingUp = isRecent && isGateStatusStale(judgement, report);
  return isCatchingUp ? [{ kind: "settling", actor: "nobody", waysOut: [], milliseconds: settle }] : obstacles;
}

/** An obstacle that gives the author no task, and will not go by waiting, takes a person. */
function stateOf(tasks: readonly Task[], obstacles: readonly Obstacle[]): Agenda["state"] {
  if (tasks.length > 0) return "work";
  if (obstacles.some(({ actor }) => actor === "nobody")) return "waiting";
  return obstacles.length > 0 ? "needs-person" : "done";
}

/** Change requests, then findings and comments by severity. */
function inOrder(tasks: readonly Task[]): Task[] {
  const isRequest = ({ item }: Task): boolean => item.kind === "changes-requested";
  const rated = tasks.map((task) => ({ task, severity: rankOf(task) }));
  const sorted = worstFirst(rated).map(({ task }) => task);
  return [...sorted.filter(isRequest), ...sorted.filter((task) => !isRequest(task))];
}

/** A person's objection weighs more than the low rating that a bot gave the thread. */
function rankOf({ item, isFromPerson }: Task): Severity {
  const severity = item.severity ?? "unknown";
  return isFromPerson && !isAtLeast(severity, "high") ? "unknown" : severity;
}
