import { ACTIONS } from "./accounts.js";
import { oldestFirst, SETTLED, timestamp } from "./world.js";

const PASSING = new Set(["success", "neutral", "skipped"]);

/** A job of a workflow run, or another app's check. A null conclusion means that it is still running. */
class CheckRun {
  type = "CheckRun";

  constructor(suite, name, conclusion, options) {
    const { world } = suite.commit.repository;
    const { id = world.nextId(), at = suite.startedAt, title = null, summary = null, text = null, status } = options;
    const { log = "", steps, annotations = [] } = options;
    Object.assign(this, { suite, id, name, title, summary, text, log, steps, annotations });
    this.conclusion = conclusion?.toLowerCase() ?? null;
    this.unfinishedStatus = status?.toLowerCase() ?? "in_progress";
    this.startedAt = timestamp(at);
    this.completedAt = conclusion ? this.startedAt : null;
    world.jobs.set(id, this);
  }

  get status() {
    return this.conclusion ? "completed" : this.unfinishedStatus;
  }

  get passed() {
    return PASSING.has(this.conclusion);
  }

  get url() {
    return this.suite.workflow
      ? `${this.suite.url}/job/${this.id}`
      : `${this.suite.commit.repository.url}/runs/${this.id}`;
  }

  finish(conclusion = "success") {
    this.conclusion = conclusion.toLowerCase();
    this.completedAt = this.suite.commit.repository.world.now();
    return this;
  }
}

/** Status and conclusion follow the jobs, unless they are set. */
class CheckSuite {
  type = "CheckSuite";
  jobs = [];
  #status;
  #conclusion;

  constructor(commit, app, at) {
    Object.assign(this, { commit, app, suiteId: commit.repository.world.nextId() });
    this.createdAt = timestamp(at);
    this.startedAt = this.createdAt;
  }

  get status() {
    if (this.#status) return this.#status;
    if (this.#conclusion) return "completed";
    if (this.jobs.length === 0) return "queued";
    return this.jobs.every((job) => job.conclusion) ? "completed" : "in_progress";
  }

  set status(status) {
    this.#status = status?.toLowerCase();
  }

  get conclusion() {
    if (this.status !== "completed") return null;
    if (this.#conclusion) return this.#conclusion;
    if (this.jobs.some((job) => !job.passed && job.conclusion !== "cancelled")) return "failure";
    if (this.jobs.some((job) => job.conclusion === "cancelled")) return "cancelled";
    return this.jobs.length > 0 && this.jobs.every((job) => job.conclusion === "skipped") ? "skipped" : "success";
  }

  set conclusion(conclusion) {
    this.#conclusion = conclusion?.toLowerCase();
  }

  get updatedAt() {
    const times = this.jobs.map((job) => job.completedAt ?? job.startedAt);
    return [this.finishedAt ?? this.startedAt, ...times].sort().at(-1);
  }

  addJob(name, conclusion = null, options = {}) {
    const job = new CheckRun(this, name, conclusion, options);
    this.jobs.push(job);
    return job;
  }

  job(name) {
    const job = this.jobs.findLast((other) => other.name === name);
    if (!job) throw new Error(`There is no job named "${name}".`);
    return job;
  }

  /** Concludes the suite, and every job that is still running. */
  finish(conclusion = "success") {
    for (const job of this.jobs) if (!job.conclusion) job.finish(conclusion);
    Object.assign(this, { status: undefined, conclusion, finishedAt: this.commit.repository.world.now() });
    return this;
  }
}

export class AppSuite extends CheckSuite {
  /** GitHub lists only the newest check of each name. */
  get latestJobs() {
    return [...new Map(oldestFirst(this.jobs, "startedAt").map((job) => [job.name, job])).values()];
  }
}

/** A workflow run is its own suite. */
export class Run extends CheckSuite {
  /** The jobs of earlier attempts, which only `filter=all` shows. */
  replacedJobs = [];
  /** Each is `{ id, name, expired }`. */
  artifacts = [];

  constructor(commit, workflow, fields) {
    const { world, url } = commit.repository;
    const { id = world.nextId(), event = "pull_request", attempt = 1, at = world.ago(SETTLED), jobs = {} } = fields;
    const { title = workflow.name, branch, status, conclusion } = fields;
    super(commit, ACTIONS, at);
    Object.assign(this, { id, workflow, event, attempt, title, branch, status, conclusion });
    this.url = `${url}/actions/runs/${id}`;
    for (const [name, result] of Object.entries(jobs)) this.addJob(name, result);
  }

  get latestJobs() {
    return this.jobs;
  }

  /** The run keeps its id, and each job that runs again gets a new one. */
  rerun({ failedOnly = false } = {}) {
    const replaced = this.jobs.filter((job) => !failedOnly || !job.passed);
    this.replacedJobs.push(...replaced);
    this.jobs = this.jobs.filter((job) => !replaced.includes(job));
    this.attempt += 1;
    this.startedAt = this.commit.repository.world.now();
    Object.assign(this, { status: undefined, conclusion: undefined, finishedAt: undefined });
    for (const { name } of replaced) this.addJob(name, null, { status: "queued" });
  }
}
