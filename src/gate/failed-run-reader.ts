import type { GitHub } from "../github/client/client.ts";
import { readJobErrors, readLogTail } from "../github/read/job-logs.ts";
import { readJobs, readRun } from "../github/read/workflow-runs.ts";
import { GateError, orError } from "../model/errors.ts";
import type { Diagnosis } from "../model/report/diagnosis.ts";
import type { LeftReason, RerunKind } from "../model/report/rerun.ts";
import type { Job, Run } from "../model/snapshot/runs.ts";
import { matchesAny } from "../verdict/checks/patterns.ts";
import { isStuck, stateOf } from "../verdict/checks/results.ts";
import { type RerunPolicy, reasonToLeave, type Triage } from "../verdict/checks/triage.ts";
import { type Cancellation, cancellationOf } from "../verdict/logs/cancellation.ts";
import { diagnose, isInfrastructure } from "../verdict/logs/diagnose.ts";
import { failedSteps, hasFailed, onlySumsUp } from "../verdict/logs/failed-jobs.ts";
import { ERROR, endOfLog, isError, logLines } from "../verdict/logs/log-lines.ts";

/** Why a job did not pass. */
export interface DiagnosedJob extends Diagnosis, Pick<Job, "id" | "name" | "url"> {
  /** The first step that failed. */
  step: string | null;
  /** The lines up to its last error. Null if GitHub has no log. */
  log: string | null;
  /** All that was read of its log and its annotations. */
  lines: string[];
}

/** `jobs` are those that decided. `attempt` is the one to be replaced, and `whole` means not only its failed jobs. */
export type RerunDecision = { jobs: DiagnosedJob[] } & (
  | { rerun: RerunKind; attempt: number; whole: boolean }
  | { left: LeftReason }
);

type Evidence = { jobs: DiagnosedJob[]; left?: LeftReason };

/** Reads why the runs of one repository failed, and whether to re-run them. It writes nothing, and reads each log once. */
export class FailedRunReader {
  readonly #github: GitHub;
  readonly #repository: string;
  readonly #policy: RerunPolicy;
  readonly #jobs = new Map<number, Job[]>();
  readonly #diagnosed = new Map<number, DiagnosedJob>();

  constructor(github: GitHub, repository: string, policy: RerunPolicy) {
    this.#github = github;
    this.#repository = repository;
    this.#policy = policy;
  }

  /** What `rerun-checks` does with a run. It stops reading at the first job that speaks against a re-run. */
  async decide(triaged: Triage): Promise<RerunDecision> {
    if ("left" in triaged) return { left: triaged.left, jobs: [] };
    const { rerun, byTwin, hasStuckJob } = triaged;
    const run = await readRun(this.#github, { repository: this.#repository, id: triaged.run.id });
    const reason = reasonToLeave(run, triaged, this.#policy);
    if (reason) return { left: reason, jobs: [] };
    if (byTwin && (await this.#wasStoppedOnPurpose(triaged))) return { left: "cancelled", jobs: [] };
    const { left, jobs }: Evidence =
      rerun === "infrastructure" ? await this.#evidenceOfFault(run, triaged) : { jobs: [] };
    // A stuck job has not failed, so GitHub would not count it among the failed jobs.
    return left ? { left, jobs } : { rerun, jobs, attempt: run.attempt, whole: rerun === "superseded" || hasStuckJob };
  }

  /** The jobs of a run's latest attempt, less the ignored ones. */
  async jobsOf(runId: number): Promise<Job[]> {
    const jobs = this.#jobs.get(runId) ?? (await readJobs(this.#github, { repository: this.#repository, id: runId }));
    this.#jobs.set(runId, jobs);
    return jobs.filter(({ name }) => !matchesAny(name, this.#policy.ignoreChecks));
  }

  /** Reads a job's log. `notes` are its annotations, if they have been read. */
  async diagnoseJob(job: Job, notes?: readonly string[]): Promise<DiagnosedJob> {
    const known = this.#diagnosed.get(job.id);
    if (known) return known;
    const log = await this.#readLog(job);
    const lines = logLines(log ?? "");
    const noted = notes ?? (lines.some(isError) ? [] : await readJobErrors(this.#github, this.#repository, job.id));
    const steps = failedSteps(job);
    const all = [...lines, ...noted.flatMap((error) => logLines(ERROR + error))];
    const diagnosis = diagnose(all, steps.length, this.#policy.infrastructurePatterns);
    const diagnosed = {
      ...undiagnosed(job),
      step: steps[0] ?? null,
      log: log && endOfLog(log),
      lines: all,
      ...diagnosis,
    };
    this.#diagnosed.set(job.id, diagnosed);
    return diagnosed;
  }

  /** Every job that would run again is looked at, the cancelled ones too: a test can have failed or hung in one. */
  async #evidenceOfFault(run: Run, triaged: Triage): Promise<Evidence> {
    const all = await this.jobsOf(run.id);
    const jobs: DiagnosedJob[] = [];
    for (const job of all.filter(hasFailed)) {
      const diagnosed = await this.diagnoseJob(job);
      if (isInfrastructure(diagnosed)) jobs.push(diagnosed);
      else if (!onlySumsUp(job.id, diagnosed.lines, triaged.run)) {
        return { jobs: [...jobs, diagnosed], left: diagnosed.cause === "billing" ? "billing" : "not-infrastructure" };
      }
    }
    for (const job of all.filter((it) => stateOf(it) === "cancelled")) {
      const notes = await readJobErrors(this.#github, this.#repository, job.id);
      const { by, note } = cancellationOf(notes);
      if (by === "person") return { jobs, left: "cancelled" };
      const diagnosed = await this.diagnoseJob(job, notes);
      if (diagnosed.cause === "code") return { jobs: [...jobs, diagnosed], left: "not-infrastructure" };
      if (by === "time-limit") {
        return { jobs: [...jobs, { ...diagnosed, cause: "unknown", line: note }], left: "not-infrastructure" };
      }
      if (by === "runner" || diagnosed.cause === "runner") {
        jobs.push({ ...diagnosed, cause: "runner", line: note ?? diagnosed.line });
      }
    }
    jobs.push(
      ...all.filter((job) => isStuck(job, run)).map((job): DiagnosedJob => ({ ...undiagnosed(job), cause: "runner" })),
    );
    if (jobs.length > 0) return { jobs };
    return { jobs, left: run.conclusion === "cancelled" ? "cancelled" : "not-infrastructure" };
  }

  /** Whatever cancels a whole run notes that on each job, so one is enough. */
  async #wasStoppedOnPurpose({ run }: Triage): Promise<boolean> {
    const job = run.jobs.find((it) => stateOf(it) === "cancelled");
    const notes = job ? await readJobErrors(this.#github, this.#repository, job.id) : [];
    const onPurpose: Cancellation["by"][] = ["person", "time-limit"];
    return onPurpose.includes(cancellationOf(notes).by);
  }

  /** Null if GitHub no longer has the log. Any other failure throws. */
  async #readLog({ id }: Job): Promise<string | null> {
    const log = await orError(readLogTail(this.#github, this.#repository, id));
    if (!(log instanceof GateError)) return log;
    if (log.reason === "not-found" || log.reason === "refused") return null;
    throw log;
  }
}

function undiagnosed({ id, name, url }: Job): DiagnosedJob {
  return { id, name, url, step: null, log: null, lines: [], cause: "unknown", line: null };
}
