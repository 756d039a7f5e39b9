import { type MissingReview, type Obstacle, type WayOut, wayOutOf } from "../../model/report/obstacle.ts";
import type { Report, Step } from "../../model/report/report.ts";
import type { Decision, Reason } from "../../model/report/verdict.ts";
import { overrideCommand, REFRESH_COMMAND, resolveCommand, waiveCommand } from "../../model/text/slash-command.ts";
import { capitalised, listed, plain, shortCommit } from "../../model/text/text.ts";
import { CIRCLES, type Medium, neededFrom, phrasesOf, sentences } from "./phrases.ts";
import { wordingOf } from "./wording.ts";

/** Most ids in one line to paste. */
const MAX_PASTED = 20;

type Advice = Pick<Report, "next" | "steps" | "wayOut">;

/** Names every step at once, so that nobody takes one only to be told of the next. */
export function adviceFor(obstacles: readonly Obstacle[]): Advice {
  // One waiver excuses every reviewer, so it is offered once, after all the ways to get a review.
  const waiver = permissionIn(obstacles, "waive");
  const override = permissionIn(obstacles, "override");
  const nexts = obstacles.map((obstacle) =>
    sentences(
      choiceBefore(obstacle, obstacles),
      nextOf(obstacle, "summary", obstacle === waiver?.obstacle ? `, or ${whoCanComment(waiver)}` : ""),
    ),
  );
  const ways = obstacles.flatMap(({ waysOut }) => waysOut).filter(({ type }) => type !== "override");
  return {
    next: [
      ...nexts,
      ...relabelling(obstacles),
      ...(override ? [`In an emergency, ${whoCanComment(override)}.`] : []),
    ].join(" "),
    steps: [...stepsFor(obstacles, "summary"), ...lastResorts(obstacles)],
    wayOut: [...new Set([...ways, ...(override ? [override.way] : [])].flatMap(linesToPaste))],
  };
}

/** What to do about each obstacle, spoken to a reader who sees the findings and their own lines to paste. */
export function stepsFor(obstacles: readonly Obstacle[], medium: Medium): Step[] {
  const steps = obstacles.map((obstacle) => {
    // Steps about findings and reviews spell the refresh out, and the comment has its box.
    const offersRefresh = medium === "summary" && obstacle.kind !== "open-findings" && !("reviewers" in obstacle);
    const ways = obstacle.waysOut.filter(({ type }) => type === "trigger" || (type === "refresh" && offersRefresh));
    const text = wordingOf(obstacle).step?.(obstacle, phrasesOf(obstacle, medium)) ?? nextOf(obstacle, medium);
    return { text: sentences(choiceBefore(obstacle, obstacles), text), paste: ways.flatMap(linesToPaste) };
  });
  return [...steps, ...relabelling(obstacles).map((text) => ({ text, paste: [] }))];
}

/** Under `require: any`, the missing reviews of which one is enough. Empty where there is no choice. */
export function alternativesIn(obstacles: readonly Obstacle[]): MissingReview[] {
  const missing = obstacles.filter((it) => "reviewers" in it).filter(({ require }) => require === "any");
  return missing.length > 1 && missing.every(({ kind }) => kind !== "draft") ? missing : [];
}

/** Opens a run of alternatives, which would otherwise read as steps that must all be taken. */
function choiceBefore(obstacle: Obstacle, obstacles: readonly Obstacle[]): string | false {
  const alternatives = alternativesIn(obstacles);
  const reviewers = alternatives.flatMap((it) => it.reviewers);
  return obstacle === alternatives[0] && `One review is enough, from ${neededFrom({ reviewers, require: "any" })}.`;
}

function relabelling(obstacles: readonly Obstacle[]): string[] {
  const [way] = obstacles.flatMap((it) => wayOutOf(it, "relabel") ?? []);
  if (!way) return [];
  return [
    `The label ${plain(way.label)} exempted earlier code, so to exempt this too, ${CIRCLES.writers} can remove it and apply it again.`,
  ];
}

const LAST_RESORTS = {
  waive: (who: string) => `Failing a review, ${who} can waive it with this comment`,
  override: (who: string) => `In an emergency, ${who} can override the gate with this comment`,
};

/** The waiver and the override. A view shows them after all else, so that they are not what people learn first. */
export function lastResorts(obstacles: readonly Obstacle[]): Step[] {
  return (["waive", "override"] as const).flatMap((type) => {
    const permission = permissionIn(obstacles, type);
    if (!permission) return [];
    const { way, obstacle } = permission;
    const text = `${LAST_RESORTS[type](CIRCLES[way.by])}${phrasesOf(obstacle, "summary").afterComment}:`;
    return [{ text, paste: linesToPaste(way) }];
  });
}

function nextOf(obstacle: Obstacle, medium: Medium, otherwise = ""): string {
  return `${wordingOf(obstacle).next(obstacle, phrasesOf(obstacle, medium))}${otherwise}.`;
}

interface Permission {
  way: WayOut & { type: "waive" | "override" };
  /** The last that it would excuse. */
  obstacle: Obstacle;
}

function permissionIn(obstacles: readonly Obstacle[], type: "waive" | "override"): Permission | undefined {
  const obstacle = obstacles.findLast((it) => wayOutOf(it, type));
  const way = obstacle && wayOutOf(obstacle, type);
  return way && { way, obstacle };
}

function whoCanComment({ way, obstacle }: Permission): string {
  return `${CIRCLES[way.by]} can comment ${commandFor(way)} followed by a reason${phrasesOf(obstacle, "summary").afterComment}`;
}

function commandFor({ type, commit }: Permission["way"]): string {
  return (type === "waive" ? waiveCommand : overrideCommand)(shortCommit(commit));
}

function linesToPaste(way: WayOut): string[] {
  switch (way.type) {
    case "trigger":
      return [way.comment];
    case "relabel":
      return [];
    case "refresh":
      return way.by === "comment" ? [REFRESH_COMMAND] : [];
    case "waive":
    case "override":
      return [`${commandFor(way)} <reason>`];
    case "resolve": {
      const { ids, allowsAll } = way;
      if (ids.length > MAX_PASTED && allowsAll) return [`${resolveCommand("all")} <reason>`];
      return Array.from({ length: Math.ceil(ids.length / MAX_PASTED) }, (_, line) => {
        return `${resolveCommand(ids.slice(line * MAX_PASTED, (line + 1) * MAX_PASTED))} <reason>`;
      });
    }
  }
}

/** Completes "Waiting for". */
export function awaitedIn(obstacles: readonly Obstacle[]): string {
  const awaited = obstacles.filter(({ actor }) => actor === "nobody");
  return listed(awaited.flatMap((obstacle) => wordingOf(obstacle).awaited?.(obstacle) ?? []));
}

const NOTHING_TO_DO: Record<Reason<"clean" | "exempt" | "closed">, (who: string) => string> = {
  reviewed: (who) => `${who} reviewed this commit and nothing blocking is open`,
  "same-patch": (who) => `${who} reviewed the same changes in an earlier commit and nothing blocking is open`,
  "reviewed-once": (who) => `${who} reviewed an earlier commit and nothing blocking is open`,
  "checks-passed": () => "the checks passed",
  "no-findings": () => "no review is asked for and nothing blocking is open",
  author: () => "this passes without a review, because its author is exempt",
  rule: () => "this passes without a review, because a rule of the policy file exempts it",
  waived: () => "this passes without a review, because a person with write permission waived it",
  overridden: () => "this commit passes, because a person with write permission overrode the gate",
  "nothing-to-review": (who) => `this passes without a review, because ${who} found no file that it reviews`,
  merged: () => "the pull request is merged",
  closed: () => "the pull request is closed",
  "no-pull-request": () => "this event has no open pull request",
};

/** A decision and its obstacles, with all that a report says of them. `reviewers` are those that a pass rests on. */
export function advised(
  decision: Decision,
  obstacles: Obstacle[],
  reviewers: readonly string[] = [],
): Advice & Pick<Report, "verdict" | "reason" | "obstacles"> {
  if (decision.verdict === "clean" || decision.verdict === "exempt" || decision.verdict === "closed") {
    const why = NOTHING_TO_DO[decision.reason](listed(reviewers));
    const advice = adviceFor(obstacles);
    const next = obstacles.length > 0 ? `${capitalised(why)}. ${advice.next}` : `Nothing to do: ${why}.`;
    return { ...decision, obstacles, ...advice, next };
  }
  return { ...decision, obstacles, ...adviceFor(obstacles) };
}
