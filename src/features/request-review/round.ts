import type { Evaluator } from "../../gate/evaluate/evaluator.ts";
import { askForReview } from "../../gate/wait/ask-for-review.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readPullRequest } from "../../github/read/pull-request.ts";
import { readViewer } from "../../github/read/viewer.ts";
import { addComment } from "../../github/write/comments.ts";
import { readUntil, writeOnce } from "../../github/write/once.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import { AGENT_PREFIX } from "../../model/stored/answers-marker.ts";
import { listed } from "../../model/text/text.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { followUpOf } from "../../verdict/reviews/acknowledgement.ts";
import { showsRequest, whyNotAsk } from "../../verdict/reviews/requests.ts";
import type { ReviewerStanding } from "../../verdict/reviews/standing.ts";
import { isPullRequestAuthor } from "../../verdict/trust.ts";
import type { ReviewRequest } from "./report.ts";
import { skipSentence } from "./view.ts";

export interface Round {
  evaluator: Evaluator;
  force: boolean;
  /** Holds the token that makes the requests. */
  asking: GitHub;
}

/** Asks each reviewer in turn, unless that would be wasted. One failure does not stop the others. */
export async function requestRound(
  github: GitHub,
  ref: PullRequestRef,
  { evaluator, force, asking }: Round,
): Promise<{ head: string; requests: ReviewRequest[]; notices: string[] }> {
  const read = async (): Promise<Judgement<Snapshot>> =>
    evaluator.judge(github, await readPullRequest(github, ref, evaluator.scope));
  const judgement = await read();
  const { snapshot, standings } = judgement;
  const requests: ReviewRequest[] = [];
  const triggered: string[] = [];
  for (const standing of standings) {
    const { name: reviewer, label, triggers } = standing.reviewer;
    const skip = whyNotAsk(standing, judgement, force ? "forced" : "explicit");
    if (skip) {
      requests.push({ reviewer, outcome: "skipped", reason: skip, detail: skipSentence(skip, label) });
      continue;
    }
    const failure = await orError(
      standing.reviewer.findsOwnWork
        ? acknowledge(asking, standing, judgement, read)
        : ask(asking, standing, judgement, read),
    );
    if (failure) {
      requests.push({ reviewer, outcome: "failed", reason: failure.reason, detail: failure.message });
      continue;
    }
    const detail = `${label} is asked.`;
    const reason = whyNotAsk(standing, judgement, "explicit") ? "forced" : "uncovered";
    requests.push({ reviewer, outcome: "requested", reason, detail });
    if (triggers.length > 0) triggered.push(label);
  }
  return { head: snapshot.head, requests, notices: await botTokenNotices(asking, triggered) };
}

async function ask(
  github: GitHub,
  standing: ReviewerStanding,
  { snapshot, policy }: Judgement<Snapshot>,
  read: () => Promise<Judgement>,
): Promise<undefined> {
  const { reviewer } = standing;
  const shows = ({ standings }: Judgement): boolean =>
    standings.some((after) => after.reviewer.name === reviewer.name && showsRequest(standing, after));
  const isShown = async (): Promise<boolean> => shows(await readUntil(github, read, shows));
  await writeOnce(() => askForReview(github, standing, snapshot, policy), isShown);
  // A comment is its own proof. A review request can be accepted and dropped.
  if (reviewer.triggers.length > 0 || (await isShown())) return;
  throw new GateError(
    "refused",
    `GitHub took the request to ${reviewer.label} and does not show it, so check that the account of the token may ask for its reviews, or pass another as request-token.`,
  );
}

/** A queue's reviewer is asked by saying that its last review is addressed, which counts only from the author. */
async function acknowledge(
  github: GitHub,
  standing: ReviewerStanding,
  judgement: Judgement<Snapshot>,
  read: () => Promise<Judgement<Snapshot>>,
): Promise<undefined> {
  if (!isPullRequestAuthor(await readViewer(github), judgement)) {
    throw new GateError(
      "forbidden",
      `Only the pull request's author can tell ${standing.reviewer.label} that its review is addressed, so pass their token as request-token.`,
    );
  }
  const body = `${AGENT_PREFIX}All feedback addressed: ${followUpOf(standing, judgement)?.token}`;
  const shows = (after: Judgement<Snapshot>): boolean => after.snapshot.comments.some((it) => it.body === body);
  await writeOnce(
    () => addComment(github, judgement.snapshot, body),
    async () => shows(await readUntil(github, read, shows)),
  );
}

async function botTokenNotices(github: GitHub, triggered: readonly string[]): Promise<string[]> {
  const viewer = triggered.length > 0 ? await orError(readViewer(github)) : undefined;
  if (viewer instanceof GateError || viewer?.kind !== "bot") return [];
  return [
    `${listed(triggered)} may ignore a trigger that a bot posts, as this token does. If no review comes, pass a person's token as request-token.`,
  ];
}
