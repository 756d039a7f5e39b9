import { GateError } from "../../../../model/errors.ts";
import { POLICY_PATHS } from "../../../../model/snapshot/repository-files.ts";
import type { Snapshot } from "../../../../model/snapshot/snapshot.ts";
import { count, listed } from "../../../../model/text/text.ts";
import { HOUR } from "../../../../model/time.ts";
import type { FoundPolicy } from "../../../../policy/find.ts";
import type { Policy } from "../../../../policy/policy.ts";
import { copilot } from "../../../../reviewers/copilot/reviewer.ts";
import { reviewerNamed, reviewersNamed } from "../../../../reviewers/named.ts";
import { isAmong } from "../../../../reviewers/registry.ts";
import { needsChecks, type Reviewer } from "../../../../reviewers/reviewer.ts";
import { botsInUse, historyOf, isOfBot, pushReviews, type ReviewerHistory } from "../bot-history.ts";
import { flagOf, gatePolicy, gatesOf, type SetupFacts } from "../facts.ts";
import { REQUIRE_ANY, reviewersLine } from "../files.ts";
import { reviewOnPushCommand } from "../gh-commands.ts";
import { fail, type Observation, ok, pasteable, unknown, warn } from "../observation.ts";
import { indistinctWorkflows, undescribedBots } from "./unknown-bots.ts";

export function checkReviewers(facts: SetupFacts): Observation[] {
  const { policyFile, bots, recent } = facts;
  const policy = gatePolicy(facts, "reviewers", "require");
  if (typeof policy === "string") return [unknown(policy)];
  const mistyped = policy.reviewers.find((name) => !reviewerNamed(name, policy.bots));
  if (mistyped) {
    const text = `The workflow names the reviewer ${mistyped}, which is neither known nor described, so every run ends in an error.`;
    return [fail(text, pasteable(`${whereToSet("reviewers", facts)}:`, reviewersLine(namesOf(botsInUse(bots)))))];
  }
  const required = requiredHistories(policy, facts);
  const rules = policyFile instanceof GateError ? [] : policyFile.rules;
  const inRules = rules.flatMap((it) => it.values.reviewers ?? []);
  const named = reviewersNamed([...policy.reviewers, ...inRules], policy.bots);
  const extra = botsInUse(bots).filter(
    ({ reviewer }) => !named.some((it) => it === reviewer || (it.description && reviewer.is(it.description.account))),
  );
  const doubtAbout = (history: ReviewerHistory): string | undefined => whyAbsenceIsUnsure(history, policy, facts);
  const kept = required.filter((history) => history.isSeen || doubtAbout(history));
  const fix = reviewersFix(kept, extra, facts);
  const total = count(recent.snapshots.length, "recent pull request");
  const tally = ({ reviewer, reviewed }: ReviewerHistory): string =>
    `${reviewer.label} reviewed ${reviewed} of ${total}`;

  function ofRequired(history: ReviewerHistory, isAnyEnough: boolean): Observation {
    if (history.hasRefused && history.reviewed === 0) {
      return warn(
        `${history.reviewer.label} has only refused, on ${total}. Check its quota and its settings.`,
        pasteable("This shows on which merges:", `review-gate audit --repository ${facts.repository}`),
      );
    }
    if (history.isSeen) return ok(`${tally(history)}.`);
    const doubt = doubtAbout(history);
    if (doubt) return unknown(doubt);
    const absence = `${history.reviewer.label} is among the reviewers, and was not seen on ${total}.`;
    if (isAnyEnough) return warn(`${absence} Another one's review is enough, so nothing is blocked.`, fix);
    const needsCopilot = history.reviewer === copilot && botsInUse(bots).length === 0;
    return fail(
      `${absence} Until it is switched on here or taken off the list, every pull request waits for it.`,
      needsCopilot ? copilotFix(facts) : fix,
    );
  }

  const isAnyEnough = policy.require === "any" && required.some(({ isSeen }) => isSeen);
  return [
    ...(required.length === 0 ? [ok("No reviewer is required, so only findings and checks can block.")] : []),
    ...required.map((history) => ofRequired(history, isAnyEnough)),
    ...rules.flatMap((rule) => absentFromRule(rule, policy, facts)),
    ...(extra.length > 0 ? [warn(notRequired(extra, total), fix)] : []),
    ...undescribedBots(policy, named, recent.snapshots),
    ...indistinctWorkflows(named),
  ];
}

function notRequired(bots: readonly ReviewerHistory[], total: string): string {
  const tallies = listed(bots.map(({ reviewer, reviewed }) => `${reviewer.label} reviewed ${reviewed}`));
  return bots.length === 1
    ? `${tallies} of ${total} and is not required, so a merge does not wait for it.`
    : `Of ${total}, ${tallies}. They are not required, so a merge does not wait for them.`;
}

/** The bots that only a rule requires. A person who has not reviewed lately may just have had no such pull request. */
function absentFromRule(
  { name, values }: FoundPolicy["rules"][number],
  policy: Policy,
  facts: SetupFacts,
): Observation[] {
  const { reviewers = [], require = policy.require } = values;
  const histories = requiredHistories({ ...policy, reviewers }, facts);
  const observe = require === "any" && histories.some(({ isSeen }) => isSeen) ? warn : fail;
  return histories
    .filter((it) => isOfBot(it) && !it.isSeen && !policy.reviewers.includes(it.reviewer.name))
    .map((history) => {
      const doubt = whyAbsenceIsUnsure(history, policy, facts);
      if (doubt) return unknown(doubt);
      const others = histories.filter(({ isSeen }) => isSeen);
      return observe(
        `The rule "${name}" names ${history.reviewer.label}, which was not seen on ${count(facts.recent.snapshots.length, "recent pull request")}. Switch it on here, or take it out of the rule.`,
        pasteable(`In the rule "${name}" of the policy file:`, reviewersLine(namesOf(others))),
      );
    });
}

function namesOf(histories: readonly ReviewerHistory[]): string[] {
  return histories.map(({ reviewer }) => reviewer.name);
}

function reviewersFix(kept: readonly ReviewerHistory[], extra: readonly ReviewerHistory[], facts: SetupFacts): string {
  const all = [...kept, ...extra];
  // Under require: all, a bot that reviews only now and then would block. A policy with several bots has chosen already.
  const isFirstPair = all.length > 1 && kept.length < 2;
  return pasteable(
    `${whereToSet("reviewers", facts)}:`,
    reviewersLine(namesOf(all)),
    ...(isFirstPair ? [REQUIRE_ANY] : []),
  );
}

function copilotFix({ repository }: SetupFacts): string {
  return pasteable(
    "Have an admin make Copilot review each push. Each review is billed:",
    reviewOnPushCommand(repository),
  );
}

/** Why a reviewer that was not seen may be at work all the same. Undefined if it surely is not. */
function whyAbsenceIsUnsure(
  { reviewer, wasAsked }: ReviewerHistory,
  policy: Policy,
  facts: SetupFacts,
): string | undefined {
  const { recent, bots, copilotRule } = facts;
  const { label } = reviewer;
  const [failure] = recent.failures;
  if (failure) return `${label} was not seen, but some pull requests were not read. ${failure.message}`;
  const due = recent.snapshots.filter((snapshot) => wasDueReview(snapshot, policy));
  if (due.length === 0) return `${label} is required, and there is no pull request yet that it should have reviewed.`;
  if (needsChecks(reviewer) && due.some(({ checks }) => !checks)) {
    return `${label} was not seen, but it may show only in checks, which could not be read.`;
  }
  const hasRule = reviewer === copilot && (copilotRule === "on-opening" || copilotRule === "on-push");
  const isNew = (hasRule || isAskedByWorkflow(reviewer, facts)) && !wasAsked && botsInUse(bots).length === 0;
  return isNew
    ? `${label} is set up to be asked, and has not been yet. Open a pull request, then run this again.`
    : undefined;
}

/** No review is expected of a draft, of an exempt author's pull request, or of one that has only just been opened. */
function wasDueReview({ draft, author, state, createdAt, readAt }: Snapshot, { exemptAuthors }: Policy): boolean {
  return (
    !draft &&
    !isAmong(author, exemptAuthors) &&
    (state === "merged" || Date.parse(readAt) - Date.parse(createdAt) > HOUR)
  );
}

/** Bots that are asked by a comment ignore one from `GITHUB_TOKEN`, and its request for Copilot needs an organization to bill. */
function isAskedByWorkflow(reviewer: Reviewer, { overview }: SetupFacts): boolean {
  if (overview instanceof GateError) return false;
  const takesAnyToken = reviewer.request && (reviewer !== copilot || overview.isInOrganization);
  return overview.scan.steps
    .filter((step) => step.onlyRequests || flagOf(step, "request") !== false)
    .some(({ inputs }) => takesAnyToken || inputs["request-token"] || inputs.token);
}

export function requiredHistories(
  policy: Pick<Policy, "reviewers" | "bots">,
  { bots, recent }: SetupFacts,
): ReviewerHistory[] {
  return reviewersNamed(policy.reviewers, policy.bots).map(
    (reviewer) => bots.find((it) => it.reviewer === reviewer) ?? historyOf(reviewer, recent.snapshots),
  );
}

/** An input outranks the policy file, so a value has to be changed where it is set. */
function whereToSet(name: string, facts: SetupFacts): string {
  const { policyFile } = facts;
  const gate = gatesOf(facts).find(({ inputs }) => inputs[name]);
  if (gate) return `Delete the input ${name} from ${gate.path}, and put this in ${POLICY_PATHS[0]}`;
  return `In ${(policyFile instanceof GateError ? undefined : policyFile.source) ?? POLICY_PATHS[0]}`;
}

export function checkReviewOnPush(facts: SetupFacts): Observation[] {
  const policy = gatePolicy(facts, "reviewers", "require", "coverage");
  if (typeof policy === "string") return [unknown(policy)];
  if (policy.coverage === "once") return [ok("With coverage: once, a later push needs no new review.")];
  const bots = requiredHistories(policy, facts).filter(isOfBot);
  if (bots.length === 0) return [ok("No review bot is required, so none has to be asked.")];
  const observations = bots.map((history) => onPush(history, facts));
  const covered = observations.filter(({ state }) => state === "ok");
  return policy.require === "any" && covered.length > 0 ? covered : observations;
}

function onPush(history: ReviewerHistory, facts: SetupFacts): Observation {
  const { reviewer, reviewedAgain, fellBehind } = history;
  const { label, triggers } = reviewer;
  const pushes = pushReviews(history, facts);
  if (pushes === "by-ruleset") return ok(`A ruleset asks ${label} to review each push.`);
  if (isAskedByWorkflow(reviewer, facts)) return ok(`A workflow asks ${label} for the reviews that are missing.`);
  if (pushes === "seen") return ok(`${label} reviewed a later push on ${count(reviewedAgain, "recent pull request")}.`);
  if (pushes === "unknown")
    return unknown(`The recent pull requests do not show whether ${label} reviews later pushes.`);
  if (reviewer === copilot) {
    return warn(
      "Nothing asks Copilot for a review after the first push, so each later one stays pending until someone does.",
      copilotFix(facts),
    );
  }
  const asking = triggers[0] ? `comments "${triggers[0]}"` : "asks for one";
  return warn(
    `${label} did not review the later pushes of ${count(fellBehind, "recent pull request")}. Such a push stays pending until someone ${asking}. Switch on reviews of each push in ${label}'s settings, or let its first review count.`,
    pasteable(`${whereToSet("coverage", facts)}. Later pushes then merge unreviewed:`, "coverage: once"),
  );
}
