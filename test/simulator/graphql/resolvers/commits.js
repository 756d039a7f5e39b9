import { Refusal } from "../../errors.js";
import { connection, ordered } from "../connection.js";
import { rollupOf } from "./checks.js";
import { needs, own, toEnum } from "./fields.js";

export const commits = {
  Commit: {
    ...own("id", "oid", "url", "repository"),
    abbreviatedOid: (commit) => commit.oid.slice(0, 7),
    committedDate: (commit) => commit.committedAt,
    authoredDate: (commit) => commit.committedAt,
    author: (commit) => ({ account: commit.author, date: commit.committedAt }),
    committer: (commit) => ({ account: commit.committer, date: commit.committedAt }),
    parents: (commit, page, context) => connection(commit.parent ? [commit.parent] : [], page, context),
    status: needs("statuses: read", (commit) => (commit.statuses.length > 0 ? commit : null)),
    statusCheckRollup: rollupOf,

    file(commit, { path }) {
      const object = commit.blobAt(path);
      if (object) return { object };
      throw new Refusal("NOT_FOUND", `Could not resolve file for path '${path}'.`);
    },

    checkSuites: needs("checks: read", (commit, { filterBy, ...page }, context) => {
      const { appId, checkName } = filterBy ?? {};
      const matching = commit.suites.filter(
        ({ app, jobs }) =>
          (!appId || app.appId === appId) && (!checkName || jobs.some((job) => job.name === checkName)),
      );
      return connection(matching, page, context);
    }),

    // GitHub does not associate a fork's commits with their pull request.
    associatedPullRequests: needs("pull-requests: read", (commit, { orderBy, ...page }, context) => {
      const all = [...commit.repository.pullRequests.values()];
      const associated = all.filter((pr) => !pr.fork && pr.commits.includes(commit.oid));
      return connection(ordered(associated, orderBy), page, context);
    }),
  },

  Tree: own("entries"),
  TreeEntry: own("name", "object"),
  Blob: own("text", "isTruncated"),

  Status: {
    state: (commit) => toEnum(commit.combinedStatus),
    context: (commit, { name }) => commit.statusesOf(name).at(-1) ?? null,
    contexts: (commit) => commit.latestStatuses,
  },
};
