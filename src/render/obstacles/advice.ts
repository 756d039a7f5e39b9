import { type Obstacle, type WayOut, wayOutOf } from "../../model/report/obstacle.ts";
import type { Report, Step } from "../../model/report/report.ts";
import type { Decision, Reason } from "../../model/report/verdict.ts";
import { overrideCommand, REFRESH_COMMAND, resolveCommand, waiveCommand } from "../../model/text/slash-command.ts";
import { listed, plain, shortCommit } from "../../model/text/text.ts";
import { CIRCLES, type Medium, phrasesOf } from "./phrases.ts";
import { wordingOf } from "./wording.ts";

/** Most ids in one line to paste. */
const MAX_PASTED = 20;

type Advice = Pick<Report, "next" | "steps" | "wayOut">;

/** Names every step at once, so that nobody takes one only to be told of the next. */
export function adviceFor(obstacles: readonly Obstacle[], medium: Medium = "summary"): Advice {
  const lastWaivable = obstacles.findLast((obstacle) => wayOutOf(obstacle, "waive"));
  const parts = obstacles.map((obstacle) => {
    const wording = wordingOf(obstacle);
    const phrases = phrasesOf(obstacle, medium);
    const waiver = wayOutOf(obstacle, "waive");
    // One waiver excuses every reviewer, so it is offered once, after all the ways to get a review.
    const offer = obstacle === lastWaivable && waiver;
    const ending = offer ? `, or ${whoCanComment(offer)} ${phrases.afterCommand}.` : waiver ? "." : "";
    const next = wording.next(obstacle, phrases) + ending;
    const ways = obstacle.waysOut.filter(({ type }) => type !== "override" && (type !== "waive" || offer));
    const wayOut = ways.flatMap(linesToPaste);
    const text = wording.step?.(obstacle, phrases);
    const paste = medium === "comment" ? ways.filter(({ type }) => type !== "refresh").flatMap(linesToPaste) : wayOut;
    return { next, wayOut, step: text ? { text, paste: [] } : { text: next, paste } };
  });
  const all = [...parts, ...relabelling(obstacles), ...lastResort(obstacles)];
  return {
    next: all.map(({ next }) => next).join(" "),
    steps: all.map(({ step }) => step),
    wayOut: [...new Set(all.flatMap(({ wayOut }) => wayOut))],
  };
}

interface Part {
  next: string;
  wayOut: string[];
  step: Step;
}

function relabelling(obstacles: readonly Obstacle[]): Part[] {
  const [way] = obstacles.flatMap((it) => wayOutOf(it, "relabel") ?? []);
  if (!way) return [];
  const next = `The label ${plain(way.label)} exempted earlier code, so to exempt this too, ${CIRCLES.writers} can remove it and apply it again.`;
  return [{ next, wayOut: [], step: { text: next, paste: [] } }];
}

function lastResort(obstacles: readonly Obstacle[]): Part[] {
  const obstacle = obstacles.find((it) => wayOutOf(it, "override"));
  const override = obstacle && wayOutOf(obstacle, "override");
  if (!override) return [];
  const next = `In an emergency, ${whoCanComment(override)} ${phrasesOf(obstacle, "summary").afterCommand}.`;
  const paste = linesToPaste(override);
  return [{ next, wayOut: paste, step: { text: next, paste } }];
}

type Permission = WayOut & { type: "waive" | "override" };

function whoCanComment(way: Permission): string {
  return `${CIRCLES[way.by]} can comment ${commandFor(way)}`;
}

function commandFor({ type, commit }: Permission): string {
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
    const next = `Nothing to do: ${NOTHING_TO_DO[decision.reason](listed(reviewers))}.`;
    return { ...decision, obstacles, next, steps: [], wayOut: [] };
  }
  return { ...decision, obstacles, ...adviceFor(obstacles) };
}
