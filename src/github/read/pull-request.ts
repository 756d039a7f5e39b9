import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
import { knownCommits, noFacts, type PullRequestRef, type Snapshot } from "../../model/snapshot/snapshot.ts";
import { digest } from "../../model/text/text.ts";
import { SECOND } from "../../model/time.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { badResponse } from "../client/failures.ts";
import { isTolerable, Tolerated } from "./commit.ts";
import { completeSnapshot, FirstPages, readingPurpose, type Scope, selectFirstPages } from "./complete-snapshot.ts";
import { isAboutPolicyFile, POLICY_COPIES, POLICY_FILES, policyFilesIn } from "./files.ts";
import { REPOSITORY, REPOSITORY_FIELDS, RepositoryNode, repositoryQuery } from "./paging.ts";
import { completeOrReuse, type Read } from "./quiet-poll.ts";
import { PULL_REQUESTS_OF_HEAD, PullRequestHeads, RECENT_PULL_REQUESTS, twinsAmong } from "./twins.ts";

const MAX_RESTARTS = 3;

const COPIES = `copies: commits(last: 1) { nodes { commit { oid ${POLICY_COPIES} } } }`;
const Copies = z.object({ nodes: z.array(z.object({ commit: z.looseObject({ oid: z.string() }) })) });

const Answer = z.object({
  tolerated: Tolerated,
  repository: RepositoryNode.loose().extend({
    recent: PullRequestHeads.optional(),
    pullRequest: FirstPages.extend({
      copies: Copies.optional(),
      own: z
        .object({ nodes: z.array(z.object({ commit: z.object({ associatedPullRequests: PullRequestHeads }) })) })
        .optional(),
    }),
  }),
});

/** One request, unless a list has more than 100 items. */
export async function readPullRequest(github: GitHub, ref: PullRequestRef, scope: Scope): Promise<Snapshot> {
  return (await pollPullRequest(github, ref, scope)).snapshot;
}

/** Given the previous read, one request whenever nothing has changed. */
export async function pollPullRequest(
  github: GitHub,
  ref: PullRequestRef,
  scope: Scope,
  previous?: Read<Snapshot>,
): Promise<Read<Snapshot>> {
  for (let restarts = 0; ; restarts++) {
    const read = await orError(readOnce(github, ref, scope, previous));
    if (read instanceof GateError) {
      if (read.reason !== "changed-while-reading" || restarts === MAX_RESTARTS) throw read;
      continue;
    }
    if (!predatesPush(read.snapshot, ref)) return read;
    const pause = SECOND * 2 ** restarts;
    if (restarts === MAX_RESTARTS || github.clock.now() + pause >= github.limits.deadline) {
      throw badResponse(readingPurpose(ref.repository, ref.number), "it lacks the push that started this run");
    }
    await github.clock.sleep(pause, github.limits.signal);
  }
}

/**
 * Whether a read still shows the head from before the push that started this run, whose review would then pass for the
 * new head's. If the branch was really reset to that head, the pushed commit is in its history.
 */
function predatesPush(snapshot: Snapshot, { push }: PullRequestRef): boolean {
  return snapshot.state === "open" && snapshot.head === push?.before && !knownCommits(snapshot).includes(push.after);
}

async function readOnce(
  github: GitHub,
  ref: PullRequestRef,
  scope: Scope,
  previous: Read<Snapshot> | undefined,
): Promise<Read<Snapshot>> {
  const answer = await github.query({
    purpose: readingPurpose(ref.repository, ref.number),
    document: (size) => {
      const [associated, recent] = scope.statusContext ? [PULL_REQUESTS_OF_HEAD, RECENT_PULL_REQUESTS] : ["", ""];
      const [files, copies] = scope.policyFile ? [POLICY_FILES, COPIES] : ["", ""];
      const fields = `${selectFirstPages(ref.number, { ...scope, size })} ${associated} ${copies}`;
      const pullRequest = `pullRequest(number: ${ref.number}) { ${fields} }`;
      return repositoryQuery("PullRequest", `${REPOSITORY} { ${REPOSITORY_FIELDS} ${files} ${pullRequest} ${recent} }`);
    },
    variables: ownerAndRepo(ref.repository),
    schema: Answer,
    tolerate: (problem) => isTolerable(problem, scope) || isAboutPolicyFile(problem),
  });
  const { pullRequest, recent, ...repository } = answer.repository;
  const { own, copies, ...node } = pullRequest;
  const sharesHeadWith = twinsAmong(
    [own?.nodes[0]?.commit.associatedPullRequests, recent],
    repository.nameWithOwner,
    node,
  );
  const firstAnswer = { repository, node, tolerated: answer.tolerated, sharesHeadWith };
  // Unless the last commit listed is the head, this answer says nothing about the head's checks.
  const showsChange = scope.checks !== "needed" || node.tip.nodes[0]?.commit.oid === node.headRefOid;
  return completeOrReuse(github, digest(firstAnswer), showsChange ? previous : undefined, async (readAt) => ({
    ...(await completeSnapshot(github, scope, firstAnswer, readAt)),
    facts: { ...noFacts(), files: policyFilesIn(repository, copies?.nodes[0]?.commit, answer.tolerated) },
  }));
}
