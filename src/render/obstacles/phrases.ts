import {
  type Circle,
  type MissingReview,
  type Obstacle,
  type Refresh,
  type Reviewers,
  wayOutOf,
} from "../../model/report/obstacle.ts";
import { REFRESH_COMMAND } from "../../model/text/slash-command.ts";
import { listed } from "../../model/text/text.ts";

export const CIRCLES: Record<Circle | "none", string> = {
  author: "the author or a person with write permission",
  writers: "a person with write permission",
  others: "a person with write permission other than the author",
  none: "nobody",
};

/** Where the words are read. Only the gate's comment has a box to tick. */
export type Medium = "summary" | "comment";

/** `step` updates a status that stands, and `again` takes a new reading, wherever the gate was run. */
const REFRESHES: Record<Refresh | "box", { step: string; again: string }> = {
  comment: { step: `comment ${REFRESH_COMMAND}`, again: "run the gate again" },
  box: { step: "tick Check again", again: "tick Check again" },
  job: { step: "re-run this job", again: "re-run this job" },
  run: { step: "run the gate again", again: "run the gate again" },
};

/** Phrases for an obstacle's ways out. Each is empty where the obstacle has no such way. */
export interface Phrases {
  /** "comment /review-gate refresh" */
  refresh: string;
  /** ", then run the gate again" */
  thenAgain: string;
  /** ", then re-run this job", where a comment does not refresh the gate by itself. */
  afterComment: string;
  /** Who is to act, as a subject: "the author". */
  actor: string;
}

export function phrasesOf(obstacle: Obstacle, medium: Medium): Phrases {
  const by = wayOutOf(obstacle, "refresh")?.by;
  const words = by && REFRESHES[by === "comment" && medium === "comment" ? "box" : by];
  const thenAgain = words ? `, then ${words.again}` : "";
  return {
    refresh: words?.step ?? "",
    thenAgain,
    afterComment: by === "job" ? thenAgain : "",
    actor: obstacle.actor === "author" ? "the author" : "a person",
  };
}

/** "Copilot and CodeRabbit". */
export function labelsOf({ reviewers }: Reviewers, conjunction?: "or"): string {
  return listed(
    reviewers.map(({ label }) => label),
    conjunction,
  );
}

/** Whose review is needed: "Copilot or CodeRabbit", where one is enough. */
export function neededFrom(reviewers: Reviewers): string {
  return labelsOf(reviewers, reviewers.require === "any" ? "or" : undefined);
}

/** How a person asks for these reviews. A trigger is shown below these words, to paste. */
export function howToAsk(obstacle: MissingReview): string {
  const hasTrigger = (name: string): boolean =>
    obstacle.waysOut.some((it) => it.type === "trigger" && it.reviewer === name);
  const those = (byTrigger: boolean): string =>
    neededFrom({ ...obstacle, reviewers: obstacle.reviewers.filter(({ name }) => hasTrigger(name) === byTrigger) });
  const ways = [
    those(false) && `request a review from ${those(false)} under Reviewers`,
    those(true) && `ask ${those(true)} for a review with the comment below`,
  ];
  return ways.filter(Boolean).join(obstacle.require === "any" ? ", or " : ", and ");
}

export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
