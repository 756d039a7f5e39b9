import { COPILOT, isSameAccount, restLogin } from "../../model/accounts.js";
import { connection } from "../connection.js";
import { needs, own, toEnum } from "./fields.js";

const REACTIONS = ["THUMBS_UP", "THUMBS_DOWN", "LAUGH", "HOORAY", "CONFUSED", "HEART", "ROCKET", "EYES"];

/** Only its author sees an unsubmitted review. */
export const isVisible = (review, { viewer }) => review.state !== "PENDING" || isSameAccount(review.author, viewer);

export const hasReacted = (post, account, content) =>
  post.reactions.some((reaction) => reaction.content === content && isSameAccount(reaction.author, account));

/** A collaborator who can only read has the same association as one who can write. */
function authorAssociation({ association, author, pullRequest: { repository } }) {
  if (association) return association;
  return author?.type === "User" && repository.permissionOf(author.login) !== "none" ? "COLLABORATOR" : "NONE";
}

const commitOf = ({ commit, pullRequest }) => commit && pullRequest.repository.commit(commit);
const currentLine = (thread) => (thread.outdated ? null : thread.line);
const isCopilotCodeReview = ({ author }) => isSameAccount(author, COPILOT);

/** What reviews, review comments and conversation comments have in common. */
const post = {
  ...own("id", "databaseId", "url", "author", "body", "pullRequest"),
  ...own("createdAt", "updatedAt", "lastEditedAt", "editor", "minimizedReason"),
  authorAssociation,
  userContentEdits: ({ versions = [] }, page, context) => connection(versions, page, context),
  fullDatabaseId: ({ databaseId }) => String(databaseId),
  isMinimized: ({ minimizedReason }) => minimizedReason !== null,
  viewerDidAuthor: ({ author }, _args, { viewer }) => isSameAccount(author, viewer),
  viewerCanMinimize: (_post, _args, { can }) => can("pull-requests: write"),
  reactionGroups: (subject, _args, { viewer }) =>
    REACTIONS.map((content) => ({ content, viewerHasReacted: hasReacted(subject, viewer, content) })),
};

export const posts = {
  UserContentEdit: {
    ...own("editor", "editedAt"),
    deletedAt: ({ deletedAt = null }) => deletedAt,
    diff: ({ body, deletedAt }) => (deletedAt ? null : body),
  },

  IssueComment: post,

  PullRequestReview: {
    ...post,
    ...own("state"),
    isCopilotCodeReview,
    submittedAt: (review) => (review.state === "PENDING" ? null : review.createdAt),
    commit: needs("contents: read", commitOf),
    authorCanPushToRepository: ({ author, pullRequest }) => pullRequest.repository.canPush(author),
    comments: (review, page, context) => connection(review.comments, page, context),
  },

  PullRequestReviewComment: {
    ...post,
    isCopilotCodeReview,
    state: ({ review }) => (review.state === "PENDING" ? "PENDING" : "SUBMITTED"),
    pullRequestReview: ({ review }) => review,
    replyTo: (comment) => (comment.thread.comments[0] === comment ? null : comment.thread.comments[0]),
    copilotCodeReviewSeverity: ({ severity }) => toEnum(severity),
    path: ({ thread }) => thread.path,
    line: ({ thread }) => currentLine(thread),
    originalLine: ({ thread }) => thread.line,
    outdated: ({ thread }) => thread.outdated,
    originalCommit: needs("contents: read", ({ thread }) => commitOf(thread.comments[0].review)),
  },

  PullRequestReviewThread: {
    ...own("id", "path", "pullRequest"),
    isResolved: (thread) => thread.resolved,
    // The field is typed `User`, so a bot appears as one.
    resolvedBy: ({ resolved, resolvedBy: by }) =>
      resolved && by ? { ...by, type: "User", login: restLogin(by) } : null,
    isOutdated: (thread) => thread.outdated,
    line: currentLine,
    originalLine: (thread) => thread.line,
    startLine: (thread) => (thread.outdated ? null : thread.startLine),
    originalStartLine: (thread) => thread.startLine,
    subjectType: (thread) => (thread.line === null ? "FILE" : "LINE"),
    viewerCanReply: (_thread, _args, { can }) => can("pull-requests: write"),
    viewerCanResolve: (thread, _args, { can }) =>
      !thread.resolved && can("pull-requests: write") && can("contents: write"),
    comments(thread, page, context) {
      const visible = thread.comments.filter(({ review }) => isVisible(review, context));
      return connection(visible, page, context);
    },
  },
};
