import type { Obstacle } from "../../../model/report/obstacle.ts";
import { listed } from "../../../model/text/text.ts";
import type { Policy } from "../../../policy/policy.ts";
import type { TodoItem } from "../report.ts";
import { dispatchCommand, type Given, requestCommand } from "./commands.ts";
import type { Task } from "./task.ts";

// The items that stand for an obstacle, and not for something that somebody said.

const CONFLICT =
  "The branch conflicts with its base, and CI may not run until that is resolved. Merge or rebase, and push.";
const BEHIND = "The branch must be up to date with its base before it can merge. Merge or rebase, and push.";

/** The task of an obstacle that only a push removes. */
export function pushTasks(obstacle: Obstacle): Task[] {
  if (obstacle.kind === "conflict") return [step("conflict", CONFLICT)];
  if (obstacle.kind !== "dequeued") return [];
  const text = `The merge queue removed it: ${obstacle.reason}. Fix the cause and push. If this change is not at fault, stop, and ask a person to queue it again.`;
  return [{ ...step("dequeued", text), group: obstacle.group }];
}

export function updateTasks(obstacles: readonly Obstacle[]): Task[] {
  return obstacles.some(({ kind }) => kind === "behind") ? [step("update-branch", BEHIND)] : [];
}

export function dispatchTasks(obstacles: readonly Obstacle[], { ciWorkflow }: Policy, given: Given): Task[] {
  if (!obstacles.some(({ kind, actor }) => kind === "ci-not-dispatched" && actor === "author")) return [];
  const which = ciWorkflow ? "" : " FILE is its workflow, which ci-workflow can name.";
  return [
    step(
      "dispatch-ci",
      `No CI has run on this stacked branch.${which} Run: ${dispatchCommand(given, ciWorkflow ?? "FILE")}`,
    ),
  ];
}

export function requestTasks(obstacles: readonly Obstacle[], given: Given): Task[] {
  const reviewers = obstacles.flatMap((it) =>
    "reviewers" in it && it.actor === "author" && it.kind !== "draft" ? it.reviewers : [],
  );
  if (reviewers.length === 0) return [];
  const command = requestCommand(
    given,
    reviewers.map(({ name }) => name),
  );
  const who = listed(reviewers.map(({ label }) => label));
  return [step("request-review", `This commit needs a review from ${who}. Run: ${command}`)];
}

function step(kind: TodoItem["kind"], text: string): Task {
  return { item: { id: kind, kind, text } };
}
