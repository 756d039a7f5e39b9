import * as z from "zod";
import { GateError } from "../../../model/errors.ts";
import { count, listed } from "../../../model/text/text.ts";
import { copilot } from "../../../reviewers/copilot/reviewer.ts";
import { reviewersNamed } from "../../../reviewers/named.ts";
import { botHistories, botsInUse, historyOf, isOfBot, pushReviews, type ReviewerHistory } from "./bot-history.ts";
import { requirementOf } from "./facts.ts";
import { type ActionHome, MAIN_WORKFLOW, RELAY_WORKFLOW, type SetupChoices, SWEEP_WORKFLOW } from "./files.ts";
import { requireCheckCommand, workflowCommand } from "./gh-commands.ts";
import { forkCount, type RepositoryOverview, type RepositorySurvey } from "./survey.ts";
import { DEFAULT_STATUS } from "./workflows/scan.ts";

export const NextStep = z.object({
  text: z.string(),
  commands: z.array(z.string()).describe("Ready to paste into a shell."),
});
export type NextStep = z.infer<typeof NextStep>;

/** What the user has settled. The rest is decided by what the survey found. */
export interface InitOptions {
  action: ActionHome;
  reviewers: string[] | undefined;
  forks: boolean | undefined;
  /** The checkout has the workflows for forks already. */
  hasRelay: boolean;
}

export interface SetupPlan {
  choices: SetupChoices;
  /** What was found, and what was made of it. */
  reasons: string[];
  /** What the user has to put right before merging. */
  notices: string[];
}

export function planSetup(survey: RepositorySurvey, overview: RepositoryOverview, options: InitOptions): SetupPlan {
  const { snapshots } = survey.recent;
  const inUse = botsInUse(botHistories(snapshots));
  const found = inUse.length > 0 ? inUse : [historyOf(copilot, snapshots)];
  const required = options.reviewers ? reviewersNamed(options.reviewers).map((it) => historyOf(it, snapshots)) : found;
  const bots = required.filter(isOfBot);
  const reviewingPushes = bots.filter((bot) => ["by-ruleset", "seen"].includes(pushReviews(bot, survey)));
  const choices = {
    action: options.action,
    reviewers: required.map(({ reviewer }) => reviewer.name),
    forks: options.forks ?? (options.hasRelay || forkCount(survey.recent) > 0),
    // One review is enough, and Copilot is the only bot that `GITHUB_TOKEN` can ask.
    request:
      reviewingPushes.length === 0 && bots.some((bot) => bot.reviewer === copilot && pushReviews(bot, survey) === "no"),
  };
  const reasons = [
    aboutReviewers(required, options, snapshots.length),
    ...(bots.length > 0 ? [aboutPushes(bots, reviewingPushes, choices)] : []),
    aboutForks(forkCount(survey.recent), choices, overview),
    overview.hasMergeQueue
      ? "There is a merge queue, and the gate runs in it too."
      : "There is no merge queue. The gate is ready for one.",
  ];
  return { choices, reasons, notices: noticesOf(overview, options, choices) };
}

function labelsOf(histories: readonly ReviewerHistory[], conjunction: "and" | "or"): string {
  return listed(
    histories.map(({ reviewer }) => reviewer.label),
    conjunction,
  );
}

function aboutReviewers(required: readonly ReviewerHistory[], options: InitOptions, total: number): string {
  if (required.length === 0) return "As you asked, the gate waits for no reviewer.";
  const waits = `the gate waits for ${labelsOf(required, "or")}`;
  if (options.reviewers) return `As you asked, ${waits}.`;
  if (botsInUse(required).length === 0)
    return `No bot has reviewed here lately, so ${waits}. To name another, pass --reviewers.`;
  const tallies = listed(required.map(({ reviewer, reviewed }) => `${reviewer.label} reviewed ${reviewed}`));
  return `Of ${count(total, "recent pull request")}, ${tallies}, so ${waits}.`;
}

function aboutPushes(
  bots: readonly ReviewerHistory[],
  reviewingPushes: readonly ReviewerHistory[],
  { request, forks }: SetupChoices,
): string {
  if (reviewingPushes.length > 0) return `Later pushes are reviewed too, by ${labelsOf(reviewingPushes, "and")}.`;
  if (request) {
    return `Nothing asks Copilot to review each push, so the gate does${forks ? ", except on forks" : ""}. Each review is billed. To stop that, delete "request" from the workflow.`;
  }
  return `No review of a later push was seen. Check that ${labelsOf(bots, "or")} is set to review each one, or it stays pending until someone asks.`;
}

function aboutForks(seen: number, { forks }: SetupChoices, { isPrivate }: RepositoryOverview): string {
  const found =
    seen > 0 ? `${count(seen, "recent pull request")} came from a fork` : "No recent pull request came from a fork";
  if (forks) return `${found}. The workflows serve forks, which takes three files.`;
  return seen > 0 || !isPrivate ? `${found}. To serve forks, run this again with --forks --force.` : `${found}.`;
}

function noticesOf({ scan }: RepositoryOverview, { hasRelay }: InitOptions, { forks }: SetupChoices): string[] {
  const ours = [MAIN_WORKFLOW, RELAY_WORKFLOW, SWEEP_WORKFLOW];
  const postingToo = scan.steps
    .filter(({ inputs }) => inputs["status-context"] === DEFAULT_STATUS)
    .map(({ workflow }) => workflow.path);
  return [
    ...[...new Set(postingToo)]
      .filter((path) => !ours.includes(path))
      .map((path) => `${path} posts the same status, so delete it.`),
    ...(hasRelay && !forks ? [`${RELAY_WORKFLOW} and ${SWEEP_WORKFLOW} are only for forks, so delete them.`] : []),
  ];
}

export function nextSteps(survey: RepositorySurvey): NextStep[] {
  const { repository, overview } = survey;
  const branch = (overview instanceof GateError ? undefined : overview.defaultBranch) ?? "the default branch";
  const merge = {
    text: `Commit these files and merge them into ${branch}. Then give the open pull requests their status, and check the set-up:`,
    commands: [workflowCommand("run", repository, MAIN_WORKFLOW), "review-gate doctor"],
  };
  if (requirementOf(DEFAULT_STATUS, survey)) return [merge];
  return [
    merge,
    {
      text: `Watch the status "${DEFAULT_STATUS}" for a week. It is not required, so it blocks nothing.`,
      commands: [],
    },
    { text: "See what it would have blocked:", commands: ["review-gate audit --since 7d"] },
    {
      text: `When you agree with it, have an admin require it. This also stops direct pushes to ${branch}:`,
      commands: [requireCheckCommand(repository, DEFAULT_STATUS)],
    },
  ];
}
