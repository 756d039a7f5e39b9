import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { GateError } from "../../../model/errors.ts";
import { count, listed } from "../../../model/text/text.ts";
import { type FoundPolicy, NO_POLICY } from "../../../policy/find.ts";
import { checksDecide } from "../../../policy/policy.ts";
import { policyWithoutFile } from "../../../policy/resolve.ts";
import { copilot } from "../../../reviewers/copilot/reviewer.ts";
import { reviewersNamed } from "../../../reviewers/named.ts";
import { KNOWN_BOTS } from "../../../reviewers/registry.ts";
import type { Reviewer } from "../../../reviewers/reviewer.ts";
import { botHistories, botsInUse, historyOf, isOfBot, pushReviews, type ReviewerHistory } from "./bot-history.ts";
import { requirementOf } from "./facts.ts";
import {
  type ActionHome,
  MAIN_WORKFLOW,
  POLICY_SECRET,
  RELAY_WORKFLOW,
  reviewersLine,
  type SetupChoices,
  SWEEP_WORKFLOW,
} from "./files.ts";
import {
  RESOLVE_THREADS_ADVICE,
  requireCheckCommand,
  resolveThreadsCommand,
  reviewOnPushCommand,
  workflowCommand,
} from "./gh-commands.ts";
import { forkCount, type PolicySurvey, type RepositoryOverview, type RepositorySurvey } from "./survey.ts";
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
  /** The path of the checkout's policy file, which stays as it is. */
  keptPolicy: string | undefined;
}

export interface SetupPlan {
  choices: SetupChoices;
  /** What was found, and what was made of it. */
  reasons: string[];
  /** What the user has to put right before merging. */
  notices: string[];
  steps: NextStep[];
}

/** What `init` has read. The policy is the checkout's, or else the organization's, and `NO_POLICY` if there is neither. */
export interface InitFacts extends RepositorySurvey, PolicySurvey {
  overview: RepositoryOverview;
}

export function planSetup(facts: InitFacts, options: InitOptions): SetupPlan {
  const { overview, recent } = facts;
  const policy = facts.policyFile instanceof GateError ? NO_POLICY : facts.policyFile;
  const named = options.reviewers ?? policy.values.reviewers;
  const inUse = botsInUse(botHistories(recent.snapshots)).map(({ reviewer }) => reviewer.name);
  const reviewers = named ?? (inUse.length > 0 ? inUse : [copilot.name]);
  // A policy file that stays decides who is awaited, whatever was typed or found.
  const awaited = options.keptPolicy ? (policy.values.reviewers ?? [copilot.name]) : reviewers;
  const required = reviewersNamed(reviewers, policy.bots).map((it) => historyOf(it, recent.snapshots));
  const bots = required.filter(isOfBot);
  const reviewingPushes = bots.filter((bot) => ["by-ruleset", "seen"].includes(pushReviews(bot, facts)));
  // One review is enough, and Copilot is the only bot that `GITHUB_TOKEN` can ask.
  const mustAskCopilot =
    reviewingPushes.length === 0 && bots.some((bot) => bot.reviewer === copilot && pushReviews(bot, facts) === "no");
  const choices: SetupChoices = {
    action: options.action,
    reviewers,
    forks: options.forks ?? (options.hasRelay || !overview.isPrivate || forkCount(recent) > 0),
    listens: canListen([...reviewers, ...awaited], policy),
    // GitHub bills a bot's request to the organization, and a person's repository has none.
    request: mustAskCopilot && overview.isInOrganization,
    policyToken: facts.extendsPrivate,
  };
  const needsRuleset = mustAskCopilot && !choices.request;
  const reasons = [
    ...aboutPolicy(policy, options),
    aboutReviewers(
      required,
      options.reviewers ? "As you asked" : named && "As the policy says",
      recent.snapshots.length,
    ),
    ...(choices.listens && bots.length > 0
      ? ["The bot's own event starts the gate, so no runner waits for its review."]
      : []),
    ...(bots.length > 0 ? [needsRuleset ? NOBODY_TO_BILL : aboutPushes(bots, reviewingPushes, choices)] : []),
    aboutForks(forkCount(recent), choices, overview),
    overview.hasMergeQueue
      ? "There is a merge queue, and the gate runs in it too."
      : "There is no merge queue. The gate is ready for one.",
  ];
  const notices = [
    ...policyNotices(facts, options, isDeepStrictEqual(reviewers, awaited) ? undefined : reviewers),
    ...workflowNotices(overview, options, choices),
  ];
  return { choices, reasons, notices, steps: [...preparations(facts, policy, needsRuleset), ...nextSteps(facts)] };
}

/** Whether all that the gate would wait for starts the recipe for events: no Copilot, no bot that it does not name, no CI. */
function canListen(reviewers: readonly string[], { values, rules, bots }: FoundPolicy): boolean {
  const layers = [values, ...rules.map((rule) => rule.values)];
  const names = [...reviewers, ...rules.flatMap((rule) => rule.values.reviewers ?? [])];
  const sendsEvents = (reviewer: Reviewer): boolean =>
    reviewer.name.startsWith("@") || (KNOWN_BOTS.includes(reviewer) && reviewer !== copilot);
  const awaitsChecks = layers.some((typed) =>
    checksDecide(policyWithoutFile({ typed, preset: {}, source: { kind: "none" }, run: {} })),
  );
  return reviewersNamed(names, bots).every(sendsEvents) && !awaitsChecks;
}

const NOBODY_TO_BILL =
  "Nothing asks Copilot to review each push. In a person's repository the workflow's own token probably cannot, so a ruleset has to.";

function aboutPolicy(policy: FoundPolicy, { keptPolicy }: InitOptions): string[] {
  if (keptPolicy) return [`${keptPolicy} is there already, and stays as it is.`];
  return policy.extends ? [`${policy.extends} has a policy file, so this repository's extends it.`] : [];
}

function labelsOf(histories: readonly ReviewerHistory[], conjunction: "and" | "or"): string {
  return listed(
    histories.map(({ reviewer }) => reviewer.label),
    conjunction,
  );
}

/** `why` opens the sentence where the reviewers were given, and not found. */
function aboutReviewers(required: readonly ReviewerHistory[], why: string | undefined, total: number): string {
  if (why) return `${why}, the reviewers are: ${labelsOf(required, "and") || "none"}.`;
  const waits = `the gate waits for ${labelsOf(required, "or")}`;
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
  if (forks)
    return `${isPrivate || seen > 0 ? found : "The repository is public"}. The workflows serve forks, which takes three files.`;
  return seen > 0 || !isPrivate ? `${found}. To serve forks, run this again with --forks --force.` : `${found}.`;
}

/** `unlisted` are the reviewers that were typed or found, if a policy file that stays has others. */
function policyNotices(
  { policyFile }: InitFacts,
  { keptPolicy }: InitOptions,
  unlisted: string[] | undefined,
): string[] {
  if (policyFile instanceof GateError)
    return [keptPolicy ? policyFile.message : `The organization's policy was left out. ${policyFile.message}`];
  return unlisted
    ? [`${keptPolicy} decides who must review. To change that, put "${reviewersLine(unlisted)}" in it.`]
    : [];
}

function workflowNotices({ scan }: RepositoryOverview, { hasRelay }: InitOptions, { forks }: SetupChoices): string[] {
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

/** What must be in place before the gate first runs. */
function preparations(
  { repository, extendsPrivate }: InitFacts,
  policy: FoundPolicy,
  needsRuleset: boolean,
): NextStep[] {
  const secret = {
    text: `${policy.extends} is private, so give Actions and Dependabot a token that can read its contents. Secrets of the organization do as well:`,
    commands: ["actions", "dependabot"].map(
      (app) => `gh secret set ${POLICY_SECRET} --app ${app} --repo ${repository}`,
    ),
  };
  const ruleset = {
    text: "Have Copilot review each push, which is billed. Or add request to the workflow, with a token of yours as request-token:",
    commands: [reviewOnPushCommand(repository)],
  };
  return [...(extendsPrivate ? [secret] : []), ...(needsRuleset ? [ruleset] : [])];
}

function nextSteps(survey: RepositorySurvey): NextStep[] {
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
    ...(survey.requiresResolvedThreads === true
      ? []
      : [{ text: RESOLVE_THREADS_ADVICE, commands: [resolveThreadsCommand(repository)] }]),
    {
      text: `When you agree with the gate, have an admin require its status. This also stops direct pushes to ${branch}:`,
      commands: [requireCheckCommand(repository, DEFAULT_STATUS)],
    },
  ];
}
