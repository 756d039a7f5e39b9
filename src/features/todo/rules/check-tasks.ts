import { checkId, type FailedCheck, failedChecks, withAllChecks } from "../../../verdict/checks/failures.ts";
import { type ChecksOutcome, checksOutcome } from "../../../verdict/checks/outcome.ts";
import { type Result, resultOfCheck } from "../../../verdict/checks/results.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { blockingSupersededRuns } from "../../../verdict/obstacles/merge.ts";
import type { Stall } from "../../../verdict/obstacles/situation.ts";
import type { Task } from "./task.ts";

/** The failed checks that their logs show to be nobody's to fix, by their keys. */
export type Stalls = ReadonlyMap<string, Stall>;

/** CI as the author answers for it. */
export interface AuthorsChecks {
  tasks: Task[];
  /** All of CI, whatever the gate counts, less the checks that are answered or stalled. */
  checks: ChecksOutcome;
  stalls: Stall[];
}

export function authorsChecks(context: RuleContext, stalls: Stalls): AuthorsChecks {
  const { snapshot, policy, lookups } = context;
  const failed = failedChecks(context);
  const stalled = failed.filter(({ key }) => stalls.has(key));
  const setAside = failed.filter((it) => it.isAnswered || stalled.includes(it) || isCutShortBeside(it, stalled));
  const own = failureTasks(failed.filter((check) => !setAside.includes(check)));
  const superseded = supersededTasks(context, stalls).filter(({ item }) => !own.some((it) => it.item.id === item.id));
  return {
    tasks: [...own, ...superseded],
    checks: checksOutcome(
      snapshot,
      withAllChecks(policy),
      lookups,
      setAside.map(({ key }) => key),
    ),
    stalls: stalled.flatMap(({ key }) => stalls.get(key) ?? []),
  };
}

/** The failed checks, and then those that were cut short with no failure in their run to blame. */
function failureTasks(checks: readonly FailedCheck[]): Task[] {
  const failed = checks.filter(({ cutShort }) => !cutShort);
  const cut = checks.filter((check) => check.cutShort && !isCutShortBeside(check, failed));
  return [...failed, ...cut].map((check) => taskOf(check, headlineOf(check), check.isAdvisory));
}

function isCutShortBeside({ cutShort, run }: Result, failures: readonly Result[]): boolean {
  return Boolean(cutShort && run && failures.some((failure) => failure.run === run));
}

/** A task for each superseded run that holds the merge and can be re-run now. */
function supersededTasks(context: RuleContext, stalls: Stalls): Task[] {
  return blockingSupersededRuns(context)
    .filter(({ waitsFor }) => waitsFor === null)
    .map(({ run, job }) => resultOfCheck(job, run))
    .filter(({ key }) => !stalls.has(key))
    .map((check) => taskOf(check, `${check.name} is still red in a run that was superseded.`, false));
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
