import { isFailure } from "../../../model/checks.ts";
import { digest } from "../../../model/text.ts";
import type { Policy } from "../../../policy/policy.ts";
import type { ChecksOutcome } from "../../../verdict/checks/checks-outcome.ts";
import type { Result } from "../../../verdict/checks/results.ts";
import type { Task } from "./task.ts";

/** The author answers for all of CI, whichever checks the gate counts. Only `ignore-checks` leaves one out. */
export function withAllChecks(policy: Policy): Policy {
  const expectChecks = [...policy.expectChecks, ...policy.onlyChecks];
  return { ...policy, checks: "all", expectChecks, onlyChecks: [], allowNoChecks: true };
}

/** The checks that will not pass by waiting. Jobs that were cut short beside a failure are left to that one. */
export function checkTasks({ results }: ChecksOutcome): Task[] {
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
