import { isSameAccount, person, restLogin } from "../../model/accounts.js";
import { oid, oldestFirst } from "../../model/world.js";
import { connection, ordered } from "../connection.js";
import { rollupOf } from "./checks.js";
import { needs, own, toEnum } from "./fields.js";
import { isVisible } from "./posts.js";
import { timelineItems } from "./timeline.js";

const MERGEABLE = { DIRTY: "CONFLICTING", UNKNOWN: "UNKNOWN" };

function linkedIssue({ repository }, issue) {
  const { number, title = `Issue ${number}`, ...fields } = typeof issue === "number" ? { number: issue } : issue;
  return { number, title, body: "", url: `${repository.url}/issues/${number}`, ...fields };
}

const wrote = (login, { author }) => author !== null && [author.login, restLogin(author)].includes(login);

export const pullRequests = {
  PullRequest: {
    ...own("id", "number", "url", "title", "body", "state", "createdAt", "updatedAt", "author"),
    ...own("mergedAt", "mergedBy", "repository", "headRepository"),
    fullDatabaseId: (pr) => String(pr.databaseId),
    viewerDidAuthor: (pr, _args, { viewer }) => isSameAccount(pr.author, viewer),
    isDraft: (pr) => pr.draft,
    merged: (pr) => pr.state === "MERGED",
    closed: (pr) => pr.state !== "OPEN",
    headRefOid: (pr) => pr.head,
    headRefName: (pr) => pr.headRef,
    baseRefName: (pr) => pr.base,
    baseRefOid: (pr) => pr.baseCommit.oid,
    baseRepository: (pr) => pr.repository,
    headRepositoryOwner: (pr) => person(pr.headRepository.owner),
    isCrossRepository: (pr) => Boolean(pr.fork),
    mergeable: (pr) => MERGEABLE[toEnum(pr.mergeState)] ?? "MERGEABLE",
    mergeStateStatus: (pr) => toEnum(pr.mergeStateStatus),
    reviewDecision: (pr) => pr.reviewDecision,
    mergeCommit: (pr) => (pr.state === "MERGED" ? pr.repository.commit(oid(`${pr.url} merge`)) : null),
    autoMergeRequest: (pr) => (pr.autoMerge ? pr : null),
    stack: (pr) => (pr.stackBase ? { baseRefName: pr.stackBase } : null),
    statusCheckRollup: (pr) => rollupOf(pr.repository.commit(pr.head)),
    timelineItems,

    closingIssuesReferences(pr, { userLinkedOnly, excludeUserLinked, ...page }, context) {
      const issues = pr.linkedIssues.map((issue) => linkedIssue(pr, issue));
      const filters = { userLinkedOnly: userLinkedOnly || null, excludeUserLinked: excludeUserLinked || null };
      return connection(issues, { ...page, ...filters }, context);
    },

    commits(pr, page, context) {
      const commits = pr.commits.map((id) => ({ commit: pr.repository.commit(id) }));
      return connection(commits, page, context);
    },

    reviews(pr, { states, author, ...page }, context) {
      const matching = pr.reviews.filter(
        (review) =>
          isVisible(review, context) && (states?.includes(review.state) ?? true) && (!author || wrote(author, review)),
      );
      return connection(oldestFirst(matching), page, context);
    },

    reviewThreads(pr, page, context) {
      const visible = pr.threads.filter(
        ({ comments }) => comments.length === 0 || isVisible(comments[0].review, context),
      );
      return connection(visible, page, context);
    },

    labels: (pr, { orderBy: _, ...page }, context) =>
      connection(
        pr.labels.map((name) => ({ name })),
        page,
        context,
      ),
    reviewRequests: (pr, page, context) => connection(pr.reviewRequests, page, context),
    comments: (pr, { orderBy, ...page }, context) => connection(ordered(pr.comments, orderBy), page, context),
  },

  AutoMergeRequest: {
    mergeMethod: (pr) => (pr.autoMerge === true ? "SQUASH" : toEnum(pr.autoMerge)),
    enabledAt: (pr) => pr.createdAt,
    enabledBy: (pr) => pr.author,
  },
  Label: own("name"),
  Issue: own("number", "title", "body", "url"),
  PullRequestCommit: { commit: needs("contents: read", ({ commit }) => commit) },
  PullRequestStack: own("baseRefName"),
  ReviewRequest: { requestedReviewer: (request) => request.reviewer, asCodeOwner: () => false },
};
