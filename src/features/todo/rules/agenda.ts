import type { MissingReview, Obstacle, Reviewers } from "../../../model/report/obstacle.ts";
import { isAtLeast, type Severity, worstFirst } from "../../../model/report/severity.ts";
import { isFailure } from "../../../model/snapshot/checks.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import { digest, listed } from "../../../model/text/text.ts";
import type { Policy } from "../../../policy/policy.ts";
import { type ChecksOutcome, checksOutcome } from "../../../verdict/checks/outcome.ts";
import type { Result } from "../../../verdict/checks/results.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { pushTime } from "../../../verdict/history.ts";
import { type Judgement, judge } from "../../../verdict/judge.ts";
import { obstaclesOf } from "../../../verdict/obstacles/list.ts";
import { unsettledReport } from "../../../verdict/waiting.ts";
import type { TodoItem, TodoState } from "../report.ts";
import { changeRequests, commentTasks } from "./comment-tasks.ts";
import { findingTasks } from "./finding-tasks.ts";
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
  /** Given in a wait, which allows time for what tends to follow a push or a review. */
  wait: { settle: number } | undefined;
}

const CONFLICT: TodoItem = {
  id: "conflict",
  kind: "conflict",
  text: "The branch conflicts with its base, and CI may not run until that is resolved. Merge or rebase, and push.",
};

export function agendaOf(context: RuleContext, { all, wait }: AgendaOptions): Agenda {
  const { snapshot, policy, lookups, readings } = context;
  const judgement = judge(snapshot, policy, lookups, readings);
  const { report, standings } = judgement;
  if (snapshot.state !== "open") {
    return { state: "closed", tasks: [], optional: [], obstacles: [], judgement, checks: judgement.checks };
  }

  const checks = checksOutcome(snapshot, withAllChecks(policy), lookups);
  const requests = changeRequests(standings, context);
  const said = inOrder([...commentTasks(report, requests, context), ...findingTasks(report.findings, context)]);
  const optional = said.filter(({ item }) => item.optional);
  const work = [
    ...(snapshot.conflicted ? [{ item: CONFLICT }] : []),
    ...checkTasks(checks),
    ...said.filter(({ item }) => !item.optional),
    ...(all ? optional : []),
  ];
  const obstacles = obstaclesFor(
    {
      ...judgement,
      asker: "todo",
      policy: wait ? policy : { ...policy, grace: 0 },
      objectors: requests.map(({ author }) => author),
      checks,
    },
    wait?.settle ?? 0,
  );

  // A review of code that is about to change would be wasted.
  const unasked = obstacles.flatMap((it) => ("reviewers" in it && callsForRequest(it) ? it.reviewers : []));
  const tasks = work.length === 0 && unasked.length > 0 ? [requestTask(unasked, snapshot)] : work;
  return { state: stateOf(tasks, obstacles), tasks, optional: all ? [] : optional, obstacles, judgement, checks };
}

/** `done` rests on the gate's own verdict too, and not only on the wider account having thought of everything. */
function obstaclesFor(judgement: Judgement<Snapshot>, settle: number): Obstacle[] {
  const { snapshot, report } = judgement;
  const obstacles = obstaclesOf(judgement);
  if (obstacles.length > 0) return obstacles;
  // Counted from the push and not from this call, so that a series of short waits comes to an end too.
  const waitState = { head: snapshot.head, headSeenAt: pushTime(snapshot), idleSince: undefined };
  return (unsettledReport(judgement, waitState, settle) ?? report).obstacles;
}

function callsForRequest({ kind, actor }: MissingReview): boolean {
  return actor === "author" && kind !== "draft";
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

function requestTask(reviewers: Reviewers["reviewers"], snapshot: Snapshot): Task {
  const names = reviewers.map(({ name }) => name).join(",");
  // A shell would take the brackets of `name[bot]` for a pattern.
  const command = `review-gate request-review ${snapshot.number} --reviewers ${names.includes("[") ? `'${names}'` : names}`;
  const text = `This commit needs a review from ${listed(reviewers.map(({ label }) => label))}. Run: ${command}`;
  return { item: { id: "request-review", kind: "request-review", text } };
}

/** The author answers for all of CI, whichever checks the gate counts. Only `ignore-checks` leaves one out. */
function withAllChecks(policy: Policy): Policy {
  const expectChecks = [...policy.expectChecks, ...policy.onlyChecks];
  return { ...policy, checks: "all", expectChecks, onlyChecks: [], allowNoChecks: true };
}

/** The checks that will not pass by waiting. Jobs that were cut short beside a failure are left to that one. */
function checkTasks({ results }: ChecksOutcome): Task[] {
  const troubled = results.filter(({ state, detail }) => isFailure(state) || detail === "stuck");
  const failed = troubled.filter(({ cutShort }) => !cutShort);
  const cut = troubled.filter(({ cutShort, run }) => cutShort && !(run && failed.some((it) => it.run === run)));
  return [...failed, ...cut].map((check) => ({
    item: {
      id: `k-${digest(check.identity).slice(0, 8)}`,
      kind: "check",
      name: check.name,
      rerun: false,
      text: [headlineOf(check), check.description].filter(Boolean).join("\n"),
      ...(check.url && { url: check.url }),
    },
    whole: check.url ? { url: check.url } : {},
    check,
  }));
}

function headlineOf({ name, state, detail }: Result): string {
  if (detail === "stuck") return `${name} is stuck: its run finished without it.`;
  if (detail === "skipped") return `${name} was skipped, and must run.`;
  return `${name} ${state === "cancelled" ? "was cancelled" : "failed"}.`;
}
