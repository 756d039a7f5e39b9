import { resetSeconds } from "../../budget.js";
import { Refusal } from "../../errors.js";
import { person } from "../../model/accounts.js";
import { timestamp } from "../../model/world.js";
import { connection, ordered } from "../connection.js";
import { asUser } from "./accounts.js";
import { findNode, needs, own, toEnum } from "./fields.js";

function readNode(context, id) {
  const node = findNode(context, id);
  if (node.type === "PullRequest" || node.pullRequest) context.need("pull-requests: read");
  if (node.type === "Commit") context.need("contents: read");
  return node;
}

function refOf(repository, qualifiedName) {
  const target = repository.findBranch(qualifiedName);
  const refUpdateRule = repository.requiresConversationResolution ? repository : null;
  return target ? { name: qualifiedName.replace(/^refs\/heads\//, ""), target, refUpdateRule } : null;
}

export const repositories = {
  Query: {
    viewer: (_root, _args, { viewer }) => asUser(viewer),

    rateLimit(_root, _args, { github, cost, nodeCount }) {
      const { limit, remaining } = github.budget.graphql;
      const resetAt = timestamp(resetSeconds(github.budget.graphql) * 1000);
      return { cost, nodeCount, limit, remaining, used: limit - remaining, resetAt };
    },

    node: (_root, { id }, context) => readNode(context, id),

    nodes(_root, { ids }, context) {
      if (ids.length > 100) throw new Refusal("ARGUMENT_LIMIT", "You may not provide more than 100 node ids.");
      return ids.map((id) => {
        try {
          return readNode(context, id);
        } catch (error) {
          // graphql-js turns an error inside a list into a null at that index, as GitHub does.
          return error;
        }
      });
    },

    repositoryOwner(_root, { login }, { github }) {
      const all = [...github.world.repositories.values()];
      const owned = all.filter(({ owner }) => owner.toLowerCase() === login.toLowerCase());
      return owned.length > 0 ? { type: "Organization", owned } : null;
    },

    repository(_root, { owner, name }, { github, viewer }) {
      const repository = github.world.findRepository(owner, name);
      // With `onlyFor`, a repository does not exist for any other login.
      if (repository && (repository.onlyFor ?? viewer.login) === viewer.login) return repository;
      throw new Refusal("NOT_FOUND", `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },
  },

  Repository: {
    ...own("id", "databaseId", "name", "nameWithOwner", "url", "isPrivate", "isArchived", "isInOrganization"),
    owner: (repository) => person(repository.owner),

    viewerPermission(repository, _args, { viewer }) {
      if (viewer.type === "Bot") return null;
      return toEnum(repository.permissionOf(viewer.login).replace("none", "read"));
    },

    defaultBranchRef: needs("contents: read", (repository) => refOf(repository, repository.defaultBranch)),
    ref: needs("contents: read", (repository, { qualifiedName }) => refOf(repository, qualifiedName)),
    object: needs("contents: read", (repository, { oid, expression }) => {
      const [, revision, path] = /^([^:]*)(?::(.*))?$/s.exec(oid ?? expression);
      const commit = repository.findCommit(revision);
      return (path === undefined ? commit : commit?.objectAt(path)) ?? null;
    }),

    pullRequest: needs("pull-requests: read", (repository, { number }) => {
      const pullRequest = repository.pullRequests.get(number);
      if (pullRequest) return pullRequest;
      throw new Refusal("NOT_FOUND", `Could not resolve to a PullRequest with the number of ${number}.`);
    }),

    pullRequests: needs("pull-requests: read", (repository, args, context) => {
      const { states, headRefName, baseRefName, orderBy, ...page } = args;
      const matching = [...repository.pullRequests.values()].filter(
        ({ state, headRef, base }) =>
          (states?.includes(state) ?? true) && (headRefName ?? headRef) === headRef && (baseRefName ?? base) === base,
      );
      return connection(ordered(matching, orderBy), page, context);
    }),
  },

  Organization: {
    repositories: ({ owned }, { ownerAffiliations: _owner, orderBy, ...page }, context) =>
      connection(ordered(owned, orderBy), page, context),
  },

  Ref: own("name", "target", "refUpdateRule"),
  RefUpdateRule: own("requiresConversationResolution"),
};
