import { accounts } from "./accounts.js";
import { checks } from "./checks.js";
import { commits } from "./commits.js";
import { mergeQueue } from "./merge-queue.js";
import { mutations } from "./mutations.js";
import { posts } from "./posts.js";
import { pullRequests } from "./pull-requests.js";
import { repositories } from "./repositories.js";
import { timeline } from "./timeline.js";

/** Type name, then field name, to `(source, args, context) => value`. A field that is not here is not modelled. */
export const resolvers = {
  ...accounts,
  ...checks,
  ...commits,
  ...mutations,
  ...posts,
  ...pullRequests,
  ...repositories,
  ...mergeQueue,
  ...timeline,
};
