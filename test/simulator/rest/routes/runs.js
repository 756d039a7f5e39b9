import { Refusal, rejectUnmodelled, Unmodelled } from "../../errors.js";
import { oldestFirst, timestamp } from "../../model/world.js";
import { found, paged, route } from "../route.js";

const RERUN_WINDOW_MINUTES = 30 * 24 * 60;

const findRun = ({ repository, params }) => found(repository.runs.get(Number(params.run)));
const findJob = ({ github, params }) => found(github.world.jobs.get(Number(params.job)));

const runJson = (run) => ({
  id: run.id,
  name: run.workflow.name,
  display_title: run.title,
  path: run.workflow.path,
  workflow_id: run.workflow.id,
  check_suite_id: run.suiteId,
  event: run.event,
  status: run.status,
  conclusion: run.conclusion,
  head_sha: run.commit.oid,
  head_branch: run.branch,
  run_attempt: run.attempt,
  html_url: run.url,
  created_at: run.createdAt,
  run_started_at: run.startedAt,
  updated_at: run.updatedAt,
});

/** Steps are given as a list of `{ name, conclusion }`, or as names mapped to conclusions. */
function stepsJson({ steps = [] }) {
  const list = Array.isArray(steps) ? steps : Object.entries(steps).map(([name, conclusion]) => ({ name, conclusion }));
  return list.map((step, index) => ({
    number: index + 1,
    status: step.conclusion ? "completed" : "in_progress",
    conclusion: null,
    ...step,
  }));
}

const jobJson = (job) => ({
  id: job.id,
  run_id: job.suite.id,
  head_sha: job.suite.commit.oid,
  name: job.name,
  status: job.status,
  conclusion: job.conclusion,
  html_url: job.url,
  started_at: job.startedAt,
  completed_at: job.completedAt,
  steps: stepsJson(job),
});

const annotationJson = (annotation) => ({
  path: ".github",
  annotation_level: "failure",
  title: "",
  ...(typeof annotation === "string" ? { message: annotation } : annotation),
});

function earliestCreation(created) {
  if (!created.startsWith(">=")) throw new Unmodelled(`the run filter created=${created}`);
  return timestamp(created.slice(2));
}

/** Newest first. */
export function listRuns(call, workflow) {
  const { head_sha: commit, event, branch, status, created, ...others } = call.query;
  const ignored = { page: null, per_page: null, exclude_pull_requests: null };
  rejectUnmodelled({ ...others, ...ignored }, (name) => `the run filter ${name}`);
  const matching = [...call.repository.runs.values()].filter(
    (run) =>
      (!workflow || run.workflow === workflow) &&
      (!commit || run.commit.oid === commit) &&
      (!event || run.event === event) &&
      (!branch || run.branch === branch) &&
      (!status || run.status === status || run.conclusion === status) &&
      (!created || run.createdAt >= earliestCreation(created)),
  );
  return paged(call, oldestFirst(matching).reverse().map(runJson), "workflow_runs");
}

function rerun(call, failedOnly) {
  const { github, viewer } = call;
  const run = findRun(call);
  if (run.status !== "completed") throw new Refusal(403, "This workflow is already running");
  if (run.createdAt < github.ago(RERUN_WINDOW_MINUTES)) {
    throw new Refusal(403, "Unable to retry this workflow run because it was created over a month ago");
  }
  if (failedOnly && run.jobs.every((job) => job.passed)) throw new Refusal(403, "This workflow run cannot be retried");
  run.rerun({ failedOnly });
  github.recordWrite({ kind: "rerun", actor: viewer, run, failedOnly });
  return { status: 201, body: {} };
}

export const runRoutes = [
  route("GET /actions/runs", "actions: read", (call) => listRuns(call)),
  route("GET /actions/runs/{run}", "actions: read", (call) => ({ body: runJson(findRun(call)) })),

  route("GET /actions/runs/{run}/jobs", "actions: read", (call) => {
    const { jobs, replacedJobs } = findRun(call);
    return paged(call, (call.query.filter === "all" ? [...replacedJobs, ...jobs] : jobs).map(jobJson), "jobs");
  }),

  route("GET /actions/runs/{run}/artifacts", "actions: read", (call) => {
    const artifacts = findRun(call).artifacts.map((artifact) => ({ size_in_bytes: 1, expired: false, ...artifact }));
    return paged(call, artifacts, "artifacts");
  }),

  route("GET /actions/jobs/{job}", "actions: read", (call) => ({ body: jobJson(findJob(call)) })),

  // A job whose runner was lost has no log, and only its annotations say why it failed.
  route("GET /actions/jobs/{job}/logs", "actions: read", (call) => {
    const job = findJob(call);
    found(job.log !== null);
    return { status: 302, headers: { location: `${call.github.logsUrl}/logs/${job.id}?signature=simulated` } };
  }),

  route("GET /check-runs/{job}/annotations", "checks: read", (call) =>
    paged(call, findJob(call).annotations.map(annotationJson)),
  ),

  route("POST /actions/runs/{run}/rerun", "actions: write", (call) => rerun(call, false)),
  route("POST /actions/runs/{run}/rerun-failed-jobs", "actions: write", (call) => rerun(call, true)),

  route("POST /actions/runs/{run}/cancel", "actions: write", (call) => {
    const run = findRun(call);
    if (run.status === "completed") throw new Refusal(409, "Cannot cancel a workflow run that is completed.");
    run.finish("cancelled");
    call.github.recordWrite({ kind: "cancel", actor: call.viewer, run });
    return { status: 202, body: {} };
  }),
];
