import { FailedRunReader } from "../../gate/failed-run-reader.ts";
import type { GitHub } from "../../github/client/client.ts";
import { GateError, orError } from "../../model/errors.ts";
import { DEFAULT_RERUNS } from "../../model/report/rerun.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import type { Result } from "../../verdict/checks/results.ts";
import { type Triage, triage } from "../../verdict/checks/triage.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { isInfrastructure } from "../../verdict/logs/diagnose.ts";
import type { TodoItem } from "./report.ts";
import type { Task } from "./rules/task.ts";

/** A matrix can fail in hundreds of jobs, mostly for one cause. `id` reads the log of any other. */
const MAX_LOGS = 10;

/** The items of some tasks, each failed job with its step, the end of its log, and what `rerun-checks` would do. */
export async function withFailureLogs(
  github: GitHub,
  tasks: readonly Task[],
  { snapshot, policy }: Judgement<Snapshot>,
): Promise<TodoItem[]> {
  const rerunPolicy = { ...policy, ...DEFAULT_RERUNS };
  const reader = new FailedRunReader(github, snapshot.repository, rerunPolicy);
  const triaged = snapshot.checks ? triage(snapshot.checks, rerunPolicy, Date.parse(snapshot.readAt)) : [];
  const reruns = new Map<Triage, boolean>();
  let logs = 0;

  async function wouldRerun({ run }: Result): Promise<boolean> {
    const ofRun = triaged.find((it) => it.run.id === run?.id);
    if (!ofRun) return false;
    const would = reruns.get(ofRun) ?? "rerun" in (await reader.decide(ofRun));
    reruns.set(ofRun, would);
    return would;
  }

  async function diagnosed(item: TodoItem, check: Result): Promise<TodoItem> {
    const { run, jobId, detail } = check;
    const decided = { ...item, rerun: await wouldRerun(check) };
    if (!run || jobId === null || detail) return decided;
    if (logs++ >= MAX_LOGS) return { ...decided, shortened: true };
    const job = (await reader.jobsOf(run.id)).find(({ id }) => id === jobId);
    if (!job) return decided;
    const { step, log, ...diagnosis } = await reader.diagnoseJob(job);
    const { line } = diagnosis;
    // The line that names the cause can be far above the end.
    const cause = line && !log?.includes(line) && line;
    const isEarly = run.status !== "completed" && isInfrastructure(diagnosis);
    const headline = isEarly
      ? `${item.text} The code is not at fault, so re-run it once its run has finished.`
      : item.text;
    return {
      ...decided,
      ...(step !== null && { step }),
      text: [headline, cause, log || "It has no log."].filter(Boolean).join("\n"),
      url: log ? undefined : item.url,
    };
  }

  const items: TodoItem[] = [];
  for (const { item, check } of tasks) {
    const result = check ? await orError(diagnosed(item, check)) : item;
    // The check is work whether or not its log can be read.
    items.push(
      result instanceof GateError ? { ...item, rerun: undefined, text: `${item.text}\n${result.message}` } : result,
    );
  }
  return items;
}
