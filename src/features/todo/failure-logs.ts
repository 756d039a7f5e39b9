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
import { type RerunPolicy, triage } from "../../verdict/checks/triage.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { isInfrastructure } from "../../verdict/logs/diagnose.ts";
import type { Stall } from "../../verdict/obstacles/situation.ts";
import type { TodoItem } from "./report.ts";
import { type Given, rerunCommand } from "./rules/commands.ts";
import type { Task } from "./rules/task.ts";

/** A matrix can fail in hundreds of jobs, mostly for one cause. `id` reads the log of any other. */
const MAX_LOGS = 10;

/** What was read about one failed check. `job` is undefined if it has no log to read. */
interface Failure {
  rerun: boolean;
  stall: Stall | undefined;
  job: DiagnosedJob | "unread" | undefined;
}

/** Reads why checks failed, and remembers it, so that the next poll of a wait reads nothing again. */
export class FailureLogs {
  readonly #given: Given;
  readonly #known = new Map<string, Failure | GateError>();

  constructor(given: Given) {
    this.#given = given;
  }

  /** Which of these tasks' checks are not the author's to fix or re-run now, by their keys. */
  async stallsAmong(
    github: GitHub,
    tasks: readonly Task[],
    judgement: Judgement<Snapshot>,
  ): Promise<Map<string, Stall>> {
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
      const result = group ? await orError(withGroupFailure(github, item, group, judgement)) : failure;
      // It is work whether or not its log can be read.
      if (result instanceof GateError)
        items.push({ ...item, rerun: undefined, text: `${item.text}\n${result.message}` });
      else items.push(result && "stall" in result ? this.#described(item, result, judgement) : (result ?? item));
    }
    return items;
  }

  #described(item: TodoItem, { rerun, job }: Failure, { policy }: Judgement): TodoItem {
    // The command comes first, since a check's name and log could hold one too.
    const text = rerun ? `Run: ${rerunCommand(this.#given, policy.gateStatus)}\n${item.text}` : item.text;
    if (job === "unread") return { ...item, rerun, text, shortened: true };
    return withLog({ ...item, rerun, text }, job);
  }

  async #read(
    github: GitHub,
    tasks: readonly Task[],
    judgement: Judgement<Snapshot>,
  ): Promise<Map<Result, Failure | GateError>> {
    const { snapshot } = judgement;
    const policy = rerunPolicyOf(judgement);
    const reader = new FailedRunReader(github, snapshot.repository, policy);
    const triaged = snapshot.checks ? triage(snapshot.checks, policy, Date.parse(snapshot.readAt)) : [];
    const decisions = new Map<number, RerunDecision>();
    let logs = 0;

    async function failureOf(check: Result): Promise<Failure> {
      const ofRun = triaged.find((it) => it.run.id === check.run?.id);
      const decision = ofRun && (decisions.get(ofRun.run.id) ?? (await reader.decide(ofRun)));
      if (ofRun && decision) decisions.set(ofRun.run.id, decision);
      const attempt = decision && "rerun" in decision ? decision.attempt : undefined;
      const isExhausted = attempt !== undefined && attempt >= DEFAULT_RERUNS.maxAttempts;
      if (isExhausted) return { rerun: false, stall: "checks-exhausted", job: undefined };
      const job = logs < MAX_LOGS ? await jobOf(reader, check) : check.run && "unread";
      const stall = typeof job === "object" ? stallOf(job, check) : undefined;
      return { rerun: attempt !== undefined, stall, job };
    }

    const failures = new Map<Result, Failure | GateError>();
    for (const check of tasks.flatMap((task) => task.check ?? [])) {
      const key = `${check.key} ${check.run?.status}`;
      const known = this.#known.get(key);
      const isWanted = logs < MAX_LOGS && !(known instanceof GateError) && known?.job === "unread";
      const failure = (!isWanted && known) || (await orError(failureOf(check)));
      if (!(failure instanceof GateError) && failure.job && !failure.stall) logs++;
      if (!(failure instanceof GateError && failure.isTransient)) this.#known.set(key, failure);
      failures.set(check, failure);
    }
    return failures;
  }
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
