import { isFailure } from "../../../model/snapshot/checks.ts";
import { checkId, type FailedCheck } from "../../../verdict/checks/failures.ts";
import { type Result, resultOfCheck, stateOf } from "../../../verdict/checks/results.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { blockingSupersededRuns } from "../../../verdict/obstacles/merge.ts";
import type { Task } from "./task.ts";

/** The failed checks, and then what was cut short. Jobs that were cut short beside a failure are left to that one. */
export function checkTasks(checks: readonly FailedCheck[], context: RuleContext): Task[] {
  const failed = checks.filter(({ cutShort }) => !cutShort);
  const cut = checks.filter(({ cutShort, run }) => cutShort && !(run && failed.some((it) => it.run === run)));
  const own = [...failed, ...cut].map((check) => taskOf(check, headlineOf(check), check.isAdvisory));
  const superseded = blockingSupersededRuns(context)
    .filter(({ waitsFor }) => waitsFor === null)
    .flatMap(({ run }) => {
      const job = run.jobs.find((it) => it.required && isFailure(stateOf(it)));
      return job
        ? taskOf(resultOfCheck(job, run), `${job.name} is still red in a run that was superseded.`, false)
        : [];
    });
  return [...own, ...superseded.filter(({ item }) => !own.some((it) => it.item.id === item.id))];
}

function taskOf(check: Result, headline: string, isAdvisory: boolean): Task {
  const { name, required, description, url } = check;
  return {
    item: {
      id: checkId(check),
      kind: "check",
      name,
      required,
      ...(isAdvisory && { advisory: true }),
      rerun: false,
      text: [headline, description].filter(Boolean).join("\n"),
      ...(url && { url }),
    },
    whole: url ? { url } : {},
    check,
  };
}

function headlineOf({ name, state, detail }: Result): string {
  if (detail === "stuck") return `${name} is stuck: its run finished without it.`;
  if (detail === "skipped") return `${name} was skipped, and must run.`;
  return `${name} ${state === "cancelled" ? "was cancelled" : "failed"}.`;
}
