import type { Account } from "../../model/snapshot/account.ts";
import { type CommitRun, isFailure } from "../../model/snapshot/checks.ts";
import { cameAfter } from "../../model/snapshot/history.ts";
import { type Comment, knownCommits, type Snapshot } from "../../model/snapshot/snapshot.ts";
import { isReviewGatePost } from "../../model/stored/marker.ts";
import { lastChanged, latest } from "../../model/time.ts";
import { type ReviewerActivity, reviewsIn, type Statement } from "../../reviewers/activity.ts";
import { NOWHERE } from "../../reviewers/body/places.ts";
import { plainWording } from "../../reviewers/body/wording.ts";
import { allBots } from "../../reviewers/named.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";
import { activityOf } from "../../reviewers/signals.ts";
import { callingJobMatcher } from "../checks/counted.ts";
import { stateOf } from "../checks/results.ts";
import type { RuleContext } from "../context.ts";
import { hasAuthority, isInOwnWords } from "../trust.ts";

/** How many earlier commits are searched for the run that posted a review. */
const MAX_SEARCHED = 20;

/** All that a reviewer has said. For one that the policy requires, this can cost requests. */
export function activityIn(context: RuleContext, reviewer: Reviewer): ReviewerActivity {
  const trusts = (account: Account): boolean => hasAuthority(account, context);
  const { policy, readings } = context;
  const bots = allBots(policy.bots);
  if (!policy.reviewers.includes(reviewer.name))
    return activityOf(reviewer, context.snapshot, trusts, readings, { bots });

  const { snapshot, lost } = withOwnWords(reviewer, { ...context, snapshot: withOwnRunEnded(context) });
  // A workflow's post links no run, so it may be the work of an earlier commit's.
  const byHeadRuns = reviewer.workflow ? undefined : activityOf(reviewer, snapshot, trusts, readings, { bots });
  const isSettled = byHeadRuns && reviewsIn(byHeadRuns).some(({ commit }) => commit === snapshot.head);
  const { signals, statements } = isSettled
    ? byHeadRuns
    : activityOf(reviewer, snapshot, trusts, readings, { bots, earlierRuns: () => earlierRuns(reviewer, context) });
  return { signals, statements: [...statements, ...lost.map(lostText)] };
}

/** The gate can be a job of the workflow that reviews. That run cannot end before the gate, so its other jobs speak for it. */
function withOwnRunEnded({ snapshot, policy }: RuleContext): Snapshot {
  const { checks } = snapshot;
  const run = checks?.runs.find(({ id }) => id === policy.caller?.runId);
  if (!checks || !run || run.status === "completed") return snapshot;
  const isCallingJob = callingJobMatcher(checks, policy);
  const jobs = checks.checkRuns.filter((job) => job.runId === run.id && !isCallingJob(job, run));
  const ends = jobs.flatMap(({ completedAt }) => (completedAt ? [Date.parse(completedAt)] : []));
  if (ends.length === 0 || jobs.some((job) => stateOf(job) === "pending")) return snapshot;
  const conclusion = jobs.map(stateOf).some(isFailure) ? "failure" : "success";
  const ended = { ...run, status: "completed", conclusion, updatedAt: new Date(latest(ends)).toISOString() };
  return { ...snapshot, checks: { ...checks, runs: checks.runs.map((it) => (it === run ? ended : it)) } };
}

/** Any writer can edit a bot's post, so its own last text is put back. One whose text is `lost` is left empty. */
function withOwnWords(reviewer: Reviewer, { snapshot, lookups }: RuleContext): { snapshot: Snapshot; lost: Comment[] } {
  const lost: Comment[] = [];
  function restored<T extends Comment>(post: T): T {
    if (isInOwnWords(post) || !reviewer.is(post.author)) return post;
    const own = lookups.ownVersion(post);
    if (!own) lost.push(post);
    const isEdit = own && Date.parse(own.at) > Date.parse(post.createdAt);
    return { ...post, body: own?.body ?? "", editedAt: isEdit ? own.at : null };
  }
  const reviews = reviewer.readReview ? snapshot.reviews.map(restored) : snapshot.reviews;
  // People tick boxes in the gate's own comment, whose account a workflow that reviews shares.
  const isGates = (post: Comment): boolean => reviewer.description !== undefined && isReviewGatePost(post);
  const comments = snapshot.comments.map((post) => (reviewer.readComment && !isGates(post) ? restored(post) : post));
  return { snapshot: { ...snapshot, reviews, comments }, lost };
}

function lostText({ author, url, id, createdAt }: Comment): Statement {
  const text =
    "Someone edited this post, and its author's own text is not in the edit history. It may have held findings.";
  return {
    source: "unparsed",
    ...NOWHERE,
    severity: "unknown",
    text,
    gist: `edited post ${id}`,
    wording: plainWording(text),
    author,
    at: Date.parse(createdAt),
    commit: null,
    url,
    body: null,
  };
}

/** The runs of the commits that the reviewer could have seen, apart from the head. */
function earlierRuns(reviewer: Reviewer, { snapshot, lookups }: RuleContext): CommitRun[] {
  const posts = [...snapshot.comments, ...snapshot.reviews].filter(({ author }) => reviewer.is(author));
  const lastPostAt = latest(posts.filter((post) => !isReviewGatePost(post)).map(lastChanged));
  const commits = knownCommits(snapshot).filter(
    (oid) => oid !== snapshot.head && !cameAfter(oid, lastPostAt, snapshot),
  );
  return commits.length > 0 ? (lookups.runsOn(commits.slice(-MAX_SEARCHED), lastPostAt) ?? []) : [];
}
