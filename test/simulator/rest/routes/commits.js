import { Refusal } from "../../errors.js";
import { found, paged, route, userJson } from "../route.js";

const MAX_FILES = 300;
const MAX_DESCRIPTION = 140;
const MAX_STATUSES = 1000;
const STATES = ["pending", "success", "failure", "error"];

const commitJson = (commit) => ({
  sha: commit.oid,
  html_url: commit.url,
  author: userJson(commit.author),
  committer: userJson(commit.committer),
  commit: { author: { date: commit.committedAt }, committer: { date: commit.committedAt } },
  parents: commit.parent ? [{ sha: commit.parent.oid }] : [],
});

const statusJson = (status) => ({
  id: status.databaseId,
  context: status.context,
  state: status.state,
  description: status.description,
  target_url: status.targetUrl,
  creator: userJson(status.creator),
  created_at: status.createdAt,
  updated_at: status.createdAt,
});

function existing(commit, ref) {
  if (!commit) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return commit;
}

function statusProblem(commit, { state, context, description, targetUrl }) {
  if (!STATES.includes(state)) return "state is not included in the list";
  if (description?.length > MAX_DESCRIPTION)
    return `description is too long (maximum is ${MAX_DESCRIPTION} characters)`;
  if (/[\u{10000}-\u{10ffff}]/u.test(`${context}${description}`)) return "description doesn't accept 4-byte Unicode";
  if (targetUrl && !/^https?:\/\//.test(targetUrl)) return "target_url must use http(s) scheme";
  if (commit.statusesOf(context).length >= MAX_STATUSES) {
    return "This SHA and context has reached the maximum number of statuses.";
  }
  return undefined;
}

function compare(base, head) {
  const [baseHistory, headHistory] = [new Set(base.history), new Set(head.history)];
  const ahead = [...headHistory].filter((commit) => !baseHistory.has(commit)).reverse();
  const behind = [...baseHistory].filter((commit) => !headHistory.has(commit));
  const [ifLevel, ifBehind] = ahead.length > 0 ? ["ahead", "diverged"] : ["identical", "behind"];
  // Nothing in the answer says that the list of files was cut.
  const files = found(head.changedFiles).slice(0, MAX_FILES);
  return {
    status: behind.length > 0 ? ifBehind : ifLevel,
    ahead_by: ahead.length,
    behind_by: behind.length,
    total_commits: ahead.length,
    base_commit: commitJson(base),
    merge_base_commit: commitJson([...headHistory].find((commit) => baseHistory.has(commit)) ?? base),
    commits: ahead.map(commitJson),
    files,
  };
}

export const commitRoutes = [
  route("POST /statuses/{sha}", "statuses: write", ({ github, viewer, repository, params: { sha }, body }) => {
    const commit = existing(repository.commits.get(sha), sha);
    const { state, context = "default", description = null, target_url: targetUrl = null } = body;
    const fields = { state, context, description, targetUrl };
    const problem = statusProblem(commit, fields);
    if (problem) throw new Refusal(422, `Validation Failed: ${problem}`);
    const status = commit.addStatus({ ...fields, creator: viewer, at: github.ago(0) });
    github.recordWrite({ kind: "status", actor: viewer, commit: sha, ...fields });
    return { status: 201, body: statusJson(status) };
  }),

  route("GET /commits/{ref*}/status", "statuses: read", (call) => {
    const commit = found(call.repository.findCommit(call.params.ref));
    const { body, headers } = paged(call, commit.latestStatuses.map(statusJson), "statuses");
    return { body: { sha: commit.oid, state: commit.combinedStatus, ...body }, headers };
  }),

  // A ref may hold slashes, so the sub-resources that are not modelled must not be taken for part of one.
  route(
    "GET /commits/{ref*}(?<!/statuses|/check-runs|/check-suites|/pulls|/comments)",
    "contents: read",
    ({ repository, params: { ref } }) => ({ body: commitJson(existing(repository.findCommit(ref), ref)) }),
  ),

  route("GET /compare/{base*}...{head*}", "contents: read", ({ repository, params, query }) => {
    const { files, ...comparison } = compare(
      found(repository.findCommit(params.base)),
      found(repository.findCommit(params.head)),
    );
    // Pages divide the commits; the files come only with the first.
    return { body: Number(query.page) > 1 ? comparison : { ...comparison, files } };
  }),
];
