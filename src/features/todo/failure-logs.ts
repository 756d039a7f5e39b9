import { type DiagnosedJob, FailedRunReader, type RerunDecision } from "../../gate/failed-run-reader.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readCommit } from "../../github/read/commit.ts";
import { GateError, orError } from "../../model/errors.ts";
import { DEFAULT_RERUNS } from "../../model/report/rerun.ts";
import { isFailure } from "../../model/snapshot/checks.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { listed } from "../../model/text/text.ts";
import { countedChecks } from "../../verdict/checks/counted.ts";
import type { Result } from "../../verdict/checks/results.ts";
import { type RerunPolicy, type Triage, triage } from "../../verdict/checks/triage.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { isInfrastructure } from "../../verdict/logs/diagnose.ts";
import type { Stall } from "../../verdict/obstacles/situation.ts";
import type { TodoItem } from "./report.ts";
import type { Stalls } from "./rules/check-tasks.ts";
import { type Given, rerunCommand } from "./rules/commands.ts";
import type { Task } from "./rules/task.ts";

/** A matrix can fail in hundreds of jobs, mostly for one cause. `id` reads the log of any other. */
const MAX_LOGS = 10;

/** What was read about one failed check. `job` is undefined if it has no log to read. */
interface Failure {
  rerun: boolean;
  stall?: Stall | undefined;
  job?: DiagnosedJob | "unread" | undefined;
}

/** Reads why checks failed, and remembers it, so that the next poll of a wait reads nothing again. */
export class FailureLogs {
  readonly #given: Given;
  readonly #known = new Map<string, Failure | GateError>();

  constructor(given: Given) {
    this.#given = given;
  }

  /** Which of these tasks' checks are not the author's to fix or re-run now, by their keys. */
  async stallsAmong(github: GitHub, tasks: readonly Task[], judgement: Judgement<Snapshot>): Promise<Stalls> {
    const stalls = new Map<string, Stall>();
    for (const [{ key }, failure] of await this.#read(github, tasks, judgement)) {
      if (!(failure instanceof GateError) && failure.stall) stalls.set(key, failure.stall);
    }
    return stalls;
  }

  /** The items of some tasks, each failed job with its step, the end of its log, and what `rerun-checks` would do. */
  async itemsOf(github: GitHub, tasks: readonly Task[], judgement: Judgement<Snapshot>): Promise<TodoItem[]> {
    const failures = await this.#read(github, tasks, judgement);
    const items: TodoItem[] = [];
    for (const { item, check, group } of tasks) {
      const failure = check && failures.get(check);
      if (failure) items.push(this.#withFailure(item, failure, judgement));
      else if (group) {
        const read = await orError(withGroupFailure(github, item, group, judgement));
        items.push(read instanceof GateError ? withError(item, read) : read);
      } else items.push(item);
    }
    return items;
  }

  #withFailure(item: TodoItem, failure: Failure | GateError, { policy }: Judgement): TodoItem {
    if (failure instanceof GateError) return withError(item, failure);
    const { rerun, job } = failure;
    // The command comes first, since a check's name and log could hold one too.
    const text = rerun ? `Run: ${rerunCommand(this.#given, policy.gateStatus)}\n${item.text}` : item.text;
    return job === "unread" ? { ...item, rerun, text, shortened: true } : withLog({ ...item, rerun, text }, job);
  }

  async #read(
    github: GitHub,
    tasks: readonly Task[],
    judgement: Judgement<Snapshot>,
  ): Promise<Map<Result, Failure | GateError>> {
    const readFailure = failureReader(github, judgement, this.#given.maxAttempts);
    const failures = new Map<Result, Failure | GateError>();
    let logs = 0;
    for (const check of tasks.flatMap((task) => task.check ?? [])) {
      const key = `${check.key} ${check.run?.status}`;
      const readsLog = logs < MAX_LOGS;
      const known = this.#known.get(key);
      const isEnough = known && (known instanceof GateError || known.job !== "unread" || !readsLog);
      const failure = isEnough ? known : await orError(readFailure(check, readsLog));
      failures.set(check, failure);
      if (failure instanceof GateError && failure.isTransient) continue;
      this.#known.set(key, failure);
      if (!(failure instanceof GateError) && failure.job && !failure.stall) logs++;
    }
    return failures;
  }
}

/** Reads one check's failure at a time, and decides on each run once. */
function failureReader(
  github: GitHub,
  judgement: Judgement<Snapshot>,
  maxAttempts: number,
): (check: Result, readsLog: boolean) => Promise<Failure> {
  const { repository, checks, readAt } = judgement.snapshot;
  const policy = rerunPolicyOf(judgement);
  const reader = new FailedRunReader(github, repository, policy);
  const triaged = checks ? triage(checks, policy, Date.parse(readAt)) : [];
  const decisions = new Map<Triage, RerunDecision>();

  async function decisionOn({ run }: Result): Promise<RerunDecision | undefined> {
    const ofRun = triaged.find((it) => it.run.id === run?.id);
    if (ofRun && !decisions.has(ofRun)) decisions.set(ofRun, await reader.decide(ofRun));
    return ofRun && decisions.get(ofRun);
  }

  return async (check, readsLog) => {
    const decision = await decisionOn(check);
    const rerun = decision !== undefined && "rerun" in decision;
    if (rerun && decision.attempt >= maxAttempts) return { rerun: false, stall: "checks-exhausted" };
    if (!readsLog) return { rerun, job: check.run && "unread" };
    const job = await jobOf(reader, check);
    return { rerun, job, stall: job && stallOf(job, check) };
  };
}

/** With no limit on attempts, so that the logs of a run that has used them up are read too. */
function rerunPolicyOf({ policy }: Judgement<Snapshot>): RerunPolicy {
  return { ...policy, only: DEFAULT_RERUNS.only, maxAttempts: Number.POSITIVE_INFINITY };
}

async function jobOf(reader: FailedRunReader, { run, jobId, detail }: Result): Promise<DiagnosedJob | undefined> {
  const job = run && !detail ? (await reader.jobsOf(run.id)).find(({ id }) => id === jobId) : undefined;
  return job && reader.diagnoseJob(job);
}

function stallOf(job: DiagnosedJob, { run }: Result): Stall | undefined {
  if (job.cause === "billing") return "checks-unpaid";
  return run?.status !== "completed" && isInfrastructure(job) ? "checks-interrupted" : undefined;
}

/** An item is work whether or not its log can be read. */
function withError(item: TodoItem, { message }: GateError): TodoItem {
  return { ...item, rerun: undefined, text: `${item.text}\n${message}` };
}

function withLog(item: TodoItem, job: DiagnosedJob | undefined): TodoItem {
  if (!job) return item;
  const { step, log, line } = job;
  // The line that names the cause can be far above the end.
  const cause = line && !log?.includes(line) && line;
  return {
    ...item,
    ...(step !== null && { step }),
    text: [item.text, cause, log || "It has no log."].filter(Boolean).join("\n"),
    url: log ? undefined : item.url,
  };
}

/** Adds the checks that failed in the merge queue's group, and the end of the first one's log. */
async function withGroupFailure(
  github: GitHub,
  item: TodoItem,
  sha: string,
  judgement: Judgement<Snapshot>,
): Promise<TodoItem> {
  const { repository } = judgement.snapshot;
  const { checks } = (await readCommit(github, { repository, sha }, { checks: "needed" })).snapshot;
  // The gate's own status is among them here: it can be what failed.
  const results = checks
    ? countedChecks(checks, { ...judgement.policy, gateStatus: undefined, onlyChecks: [] }).current
    : [];
  const failed = results.filter(({ state, cutShort }) => isFailure(state) && !cutShort);
  const [first] = failed;
  if (!first) return item;
  const text = `${item.text} In its group, ${listed(failed.map(({ name }) => name))} failed.`;
  const reader = new FailedRunReader(github, repository, rerunPolicyOf(judgement));
  return withLog({ ...item, name: first.name, text, ...(first.url && { url: first.url }) }, await jobOf(reader, first));
}
