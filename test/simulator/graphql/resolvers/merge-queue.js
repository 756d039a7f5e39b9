import { connection } from "../connection.js";
import { own } from "./fields.js";
import { repositories } from "./repositories.js";

/** A test sets `repository.mergeQueue` to `[pull request, its group's commit]` pairs, first in line first. */
export const mergeQueue = {
  Repository: {
    ...repositories.Repository,
    mergeQueue: (repository) => (repository.mergeQueue ? { repository } : null),
  },

  MergeQueue: {
    id: ({ repository }) => `MQ_${repository.id}`,

    entries({ repository }, page, context) {
      const entries = repository.mergeQueue.map(([pullRequest, commit], index) => ({
        position: index + 1,
        pullRequest,
        headCommit: commit ? repository.commit(commit) : null,
      }));
      return connection(entries, page, context);
    },
  },

  MergeQueueEntry: own("position", "pullRequest", "headCommit"),
};
