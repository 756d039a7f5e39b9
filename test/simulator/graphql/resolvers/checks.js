import { forbidden } from "../../access.js";
import { Refusal, rejectUnmodelled } from "../../errors.js";
import { connection } from "../connection.js";
import { githubSchema } from "../schema.js";
import { findNode, own, toEnum } from "./fields.js";

const isCopilotRun = ({ event, workflow }) => event === "dynamic" && /copilot/i.test(workflow.name + workflow.path);

/** Null until something reports. It keeps the jobs of superseded runs, and omits those of Copilot's own run. */
export function rollupOf(commit) {
  const jobs = commit.suites.filter((suite) => !isCopilotRun(suite)).flatMap((suite) => suite.latestJobs);
  const statuses = commit.latestStatuses;
  return jobs.length + statuses.length > 0 ? { commit, jobs, statuses } : null;
}

function rollupState({ commit, jobs, statuses }) {
  const combined = statuses.length > 0 ? commit.combinedStatus : "success";
  if (combined === "failure" || jobs.some((job) => job.conclusion && !job.passed)) return "FAILURE";
  return combined === "pending" || jobs.some((job) => !job.conclusion) ? "PENDING" : "SUCCESS";
}

/** GitHub lists every state, those with a count of zero too. */
function countsByState(enumName, states) {
  const known = githubSchema().getType(enumName).getValues();
  const counts = new Map(known.map(({ name }) => [name, 0]));
  for (const state of states.map(toEnum)) counts.set(state, (counts.get(state) ?? 0) + 1);
  return [...counts].map(([state, count]) => ({ state, count }));
}

function contexts({ jobs, statuses }, page, context) {
  // What the token may not read is still counted, and is a null with an error in the list.
  const guard = (permission, items) => (context.can(permission) ? items : items.map(forbidden));
  const jobStates = jobs.map((job) => job.conclusion ?? job.status);
  const statusStates = statuses.map((status) => status.state);
  return {
    ...connection([...guard("checks: read", jobs), ...guard("statuses: read", statuses)], page, context),
    checkRunCount: jobs.length,
    statusContextCount: statuses.length,
    checkRunCountsByState: countsByState("CheckRunState", jobStates),
    statusContextCountsByState: countsByState("StatusState", statusStates),
  };
}

function isRequired({ repository }, name, app, { pullRequestId, pullRequestNumber }, context) {
  const pr = pullRequestId
    ? findNode(context, pullRequestId, "PullRequest")
    : repository.pullRequests.get(pullRequestNumber);
  if (!pr) throw new Refusal("UNPROCESSABLE", "A pull request ID or pull request number is required.");
  const { ruleset, classic } = repository.requirementsOf(pr.stackBase ?? pr.base);
  return [...ruleset, ...classic].some(
    (check) => check.context === name && (!check.appId || check.appId === app?.appId),
  );
}

function checkRuns(suite, { filterBy, ...page }, context) {
  const { checkType, checkName, status, statuses = status && [status], conclusions, ...others } = filterBy ?? {};
  rejectUnmodelled(others, (name) => `the check run filter ${name}`);
  const jobs = checkType === "ALL" ? [...(suite.replacedJobs ?? []), ...suite.jobs] : suite.latestJobs;
  const matching = jobs.filter(
    (job) =>
      (checkName ?? job.name) === job.name &&
      (statuses?.includes(toEnum(job.status)) ?? true) &&
      (conclusions?.includes(toEnum(job.conclusion)) ?? true),
  );
  return connection(matching, page, context);
}

const unlessPrivate = (app) => (app?.isPrivate ? forbidden() : app);
const progress = { status: ({ status }) => toEnum(status), conclusion: ({ conclusion }) => toEnum(conclusion) };
const workflowUrl = ({ repository, file }) => `${repository.url}/actions/workflows/${file}`;

export const checks = {
  StatusCheckRollup: { ...own("commit"), state: rollupState, contexts },

  StatusContext: {
    ...own("id", "context", "description", "targetUrl", "createdAt", "commit"),
    creator: (status) => unlessPrivate(status.creator),
    updatedAt: (status) => status.createdAt,
    state: (status) => toEnum(status.state),
    isRequired: (status, args, context) => isRequired(status.commit, status.context, status.creator, args, context),
  },

  CheckRun: {
    ...own("name", "startedAt", "completedAt", "url", "title", "summary", "text"),
    ...progress,
    databaseId: (job) => job.id,
    detailsUrl: (job) => job.url,
    checkSuite: (job) => job.suite,
    isRequired: ({ suite, name }, args, context) => isRequired(suite.commit, name, suite.app, args, context),
  },

  CheckSuite: {
    ...own("createdAt", "updatedAt", "commit"),
    app: (suite) => unlessPrivate(suite.app),
    ...progress,
    checkRuns,
    databaseId: (suite) => suite.suiteId,
    workflowRun(suite, _args, { need }) {
      if (!suite.workflow) return null;
      need("actions: read");
      return suite;
    },
  },

  WorkflowRun: {
    ...own("event", "createdAt", "updatedAt", "url", "workflow"),
    databaseId: (run) => run.id,
    runAttempt: (run) => run.attempt,
    displayTitle: (run) => run.title,
    checkSuite: (run) => run,
    file: (run) => run.workflow,
  },

  WorkflowRunFile: own("path"),

  Workflow: {
    ...own("name"),
    databaseId: (workflow) => workflow.id,
    url: workflowUrl,
    resourcePath: (workflow) => new URL(workflowUrl(workflow)).pathname,
  },
};
