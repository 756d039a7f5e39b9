import { Refusal, rejectUnmodelled } from "../../errors.js";
import { COPILOT } from "../../model/accounts.js";
import { openThreads } from "../../model/threads.js";
import { findNode } from "./fields.js";
import { hasReacted } from "./posts.js";

const MAX_BODY = 65_536;
const POST_TYPES = ["IssueComment", "PullRequestReview", "PullRequestReviewComment"];

function checkLength(body) {
  if ([...body].length > MAX_BODY) {
    throw new Refusal("UNPROCESSABLE", `Body is too long (maximum is ${MAX_BODY} characters)`);
  }
}

function checkComment(body) {
  if (body.trim() === "") throw new Refusal("UNPROCESSABLE", "Body can't be blank");
  checkLength(body);
}

function record({ github, viewer }, kind, pullRequest, details) {
  github.recordWrite({ kind, actor: viewer, pullRequest: pullRequest.number, ...details });
}

const writes = {
  // A refusal is data in the payload, not an error.
  requestCopilotCodeReview({ pullRequestId, reviewEffort }, context) {
    const pullRequest = findNode(context, pullRequestId, "PullRequest");
    const failureReason = context.github.receiveReviewRequest(pullRequest, COPILOT, context.viewer, reviewEffort);
    const reviewRequest = failureReason ? null : (pullRequest.requestFor(COPILOT) ?? null);
    return { success: !failureReason, failureReason, pullRequest, reviewRequest };
  },

  addComment({ subjectId, body }, context) {
    const pullRequest = findNode(context, subjectId, "PullRequest");
    checkComment(body);
    const comment = pullRequest.addComment(context.viewer, body);
    record(context, "comment", pullRequest, { id: comment.id, body });
    return { commentEdge: { node: comment }, subject: pullRequest };
  },

  updateIssueComment({ id, body }, context) {
    const comment = findNode(context, id, "IssueComment");
    checkComment(body);
    comment.pullRequest.edit(comment, body, { editor: context.viewer });
    record(context, "edit-comment", comment.pullRequest, { id, body });
    return { issueComment: comment };
  },

  deleteIssueComment({ id }, context) {
    const { pullRequest } = findNode(context, id, "IssueComment");
    pullRequest.comments = pullRequest.comments.filter((comment) => comment.id !== id);
    context.github.world.nodes.delete(id);
    record(context, "delete-comment", pullRequest, { id });
    return {};
  },

  addPullRequestReviewThreadReply({ pullRequestReviewThreadId, body, ...others }, context) {
    rejectUnmodelled(others, (name) => `a reply with ${name}`);
    const thread = findNode(context, pullRequestReviewThreadId, "PullRequestReviewThread");
    checkComment(body);
    const comment = thread.pullRequest.addReply(thread, context.viewer, body);
    record(context, "reply", thread.pullRequest, { id: comment.id, thread: thread.id, body });
    return { comment };
  },

  addPullRequestReview({ pullRequestId, commitOID, event, threads, ...others }, context) {
    rejectUnmodelled({ ...others, event: event === "COMMENT" ? null : "" }, (name) => `a review with another ${name}`);
    const pullRequest = findNode(context, pullRequestId, "PullRequest");
    if (threads.some(({ line }) => line === undefined)) throw new Refusal("UNPROCESSABLE", "Line can't be blank");
    return { pullRequestReview: openThreads(context, pullRequest, commitOID, threads, "UNPROCESSABLE") };
  },

  deletePullRequestReviewComment({ id }, context) {
    const comment = findNode(context, id, "PullRequestReviewComment");
    comment.pullRequest.deleteReviewComment(comment);
    record(context, "delete-comment", comment.pullRequest, { id });
    return {};
  },

  addReaction({ subjectId, content }, context) {
    const subject = findNode(context, subjectId, ...POST_TYPES);
    if (!hasReacted(subject, context.viewer, content)) subject.reactions.push({ content, author: context.viewer });
    record(context, "reaction", subject.pullRequest, { subject: subjectId, content });
    return { subject, reaction: { content } };
  },

  resolveReviewThread({ threadId, resolutionReason }, context) {
    context.need("contents: write");
    if (resolutionReason && context.github.enterprise) {
      throw new Refusal(
        "UNPROCESSABLE",
        "InputObject 'ResolveReviewThreadInput' doesn't accept argument 'resolutionReason'",
      );
    }
    const thread = findNode(context, threadId, "PullRequestReviewThread");
    Object.assign(thread, { resolved: true, resolvedBy: context.viewer });
    record(context, "resolve", thread.pullRequest, { thread: threadId, resolutionReason });
    return { thread };
  },

  minimizeComment({ subjectId, classifier }, context) {
    const subject = findNode(context, subjectId, ...POST_TYPES);
    // The reason is read back in another spelling than it is written in.
    subject.minimizedReason = classifier.toLowerCase().replaceAll("_", "-");
    record(context, "minimize", subject.pullRequest, { subject: subjectId, classifier });
    return { minimizedComment: subject };
  },

  updatePullRequest({ pullRequestId, body, ...others }, context) {
    rejectUnmodelled(others, (name) => `updating the ${name} of a pull request`);
    const pullRequest = findNode(context, pullRequestId, "PullRequest");
    if (body == null) return { pullRequest };
    checkLength(body);
    pullRequest.body = body;
    record(context, "description", pullRequest, { body });
    return { pullRequest };
  },
};

function mutation(write) {
  return (_root, { input: { clientMutationId = null, ...input } }, context) => {
    context.need("pull-requests: write");
    return { clientMutationId, ...write(input, context) };
  };
}

export const mutations = {
  Mutation: Object.fromEntries(Object.entries(writes).map(([name, write]) => [name, mutation(write)])),
};
