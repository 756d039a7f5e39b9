import { GateError } from "../../../model/errors.ts";
import { POLICY_PATHS } from "../../../model/repository-files.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import { count, listed } from "../../../model/text.ts";
import { HOUR } from "../../../model/time.ts";
import type { Policy } from "../../../policy/policy.ts";
import { copilot } from "../../../reviewers/copilot/copilot.ts";
import { reviewersNamed } from "../../../reviewers/named.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import { needsChecks, type Reviewer } from "../../../reviewers/reviewer.ts";
import { botsInUse, historyOf, isOfBot, type ReviewerHistory } from "./bot-history.ts";
import { type Examination, flagOf, gatePolicy, gatesOf } from "./examination.ts";
import { reviewOnPushLine } from "./gh-lines.ts";
import { fail, type Observation, ok, pasteable, unknown, unread, warn } from "./observation.ts";
import { pushReviews } from "./pushes.ts";
import { REQUIRE_ANY, yamlName } from "./setup-files.ts";

export function checkReviewers(examination: Examination): Observation[] {
  const { policyFile, bots, recent } = examination;
  const policy = gatePolicy(examination, "reviewers", "require");
  if (typeof policy === "string") return [unknown(policy)];
  const required = requiredHistories(policy, examination);
  const inRules = policyFile instanceof GateError ? [] : policyFile.rules.flatMap((it) => it.values.reviewers ?? []);
  const named = reviewersNamed([...policy.reviewers, ...inRules]);
  const extra = botsInUse(bots).filter(({ reviewer }) => !named.some(({ label }) => label === reviewer.label));
  const doubtAbout = (history: ReviewerHistory): string | undefined => whyNotSeen(history, policy, examination);
  const kept = required.filter((history) => history.isSeen || doubtAbout(history));
  const fix = reviewersFix(kept, extra, examination);
  const total = count(recent.snapshots.length, "recent pull request");
  const tally = ({ reviewer, reviewed }: ReviewerHistory): string =>
    `${reviewer.label} reviewed ${reviewed} of ${total}`;

  function ofRequired(history: ReviewerHistory, isAnyEnough: boolean): Observation {
    if (history.isSeen) return ok(`${tally(history)}.`);
    const doubt = doubtAbout(history);
    if (doubt) return unknown(doubt);
    const absence = `${history.reviewer.label} is among the reviewers, and was not seen on ${total}.`;
    if (isAnyEnough) return warn(`${absence} Another one's review is enough, so nothing is blocked.`, fix);
    const needsCopilot = history.reviewer === copilot && botsInUse(bots).length === 0;
    return fail(
      `${absence} Until it is switched on here or taken off the list, every pull request waits for it.`,
      needsCopilot ? copilotFix(examination) : fix,
    );
  }

  const isAnyEnough = policy.require === "any" && required.some(({ isSeen }) => isSeen);
  return [
    ...(required.length === 0 ? [ok("No reviewer is required, so only findings and checks can block.")] : []),
    ...required.map((history) => ofRequired(history, isAnyEnough)),
    ...extra.map((history) => warn(`${tally(history)} and is not required, so a merge does not wait for it.`, fix)),
  ];
}

function reviewersFix(
  kept: readonly ReviewerHistory[],
  extra: readonly ReviewerHistory[],
  examination: Examination,
): string {
  const names = [...kept, ...extra].map(({ reviewer }) => yamlName(reviewer.name));
  // A bot that reviews only now and then would hold up the rest. Whoever lists several has already chosen.
  const isFirstPair = names.length > 1 && kept.length < 2;
  return pasteable(
    `${whereToSet("reviewers", examination)}:`,
    `reviewers: ${names.length > 0 ? `[${names.join(", ")}]` : "none"}`,
    ...(isFirstPair ? [REQUIRE_ANY] : []),
  );
}

function copilotFix({ repository }: Examination): string {
  return pasteable("Have an admin make Copilot review each push. Each review is billed:", reviewOnPushLine(repository));
}

/** Why a reviewer's absence proves nothing, if it does not. */
function whyNotSeen(
  { reviewer, wasAsked }: ReviewerHistory,
  policy: Policy,
  examination: Examination,
): string | undefined {
  const { recent, bots, copilotRule } = examination;
  const { label } = reviewer;
  const [failure] = recent.failures;
  if (failure) return `${label} was not seen, but some pull requests were not read. ${failure.message}`;
  const due = recent.snapshots.filter((snapshot) => wasDueReview(snapshot, policy));
  if (due.length === 0) return `${label} is required, and there is no pull request yet that it should have reviewed.`;
  if (needsChecks(reviewer) && due.some(({ checks }) => !checks)) {
    return `${label} was not seen, but it may show only in checks, which could not be read.`;
  }
  const hasRule = reviewer === copilot && (copilotRule === "on-opening" || copilotRule === "on-push");
  const isNew = (hasRule || isAskedByWorkflow(reviewer, examination)) && !wasAsked && botsInUse(bots).length === 0;
  return isNew
    ? `${label} is set up to be asked, and has not been yet. Open a pull request, then run this again.`
    : undefined;
}

/** A draft, an exempt author's pull request, or one that has only just been opened, shows nothing by having no review. */
function wasDueReview({ draft, author, state, createdAt, readAt }: Snapshot, { exemptAuthors }: Policy): boolean {
  return (
    !draft &&
    !isAmong(author, exemptAuthors) &&
    (state === "merged" || Date.parse(readAt) - Date.parse(createdAt) > HOUR)
  );
}

export function checkReviewOnPush(examination: Examination): Observation[] {
  const policy = gatePolicy(examination, "reviewers", "require", "coverage");
  if (typeof policy === "string") return [unknown(policy)];
  if (policy.coverage === "once") return [ok("With coverage: once, a later push needs no new review.")];
  const bots = requiredHistories(policy, examination).filter(isOfBot);
  if (bots.length === 0) return [ok("No review bot is required, so none has to be asked.")];
  const observations = bots.map((history) => onPush(history, examination));
  const covered = observations.filter(({ state }) => state === "ok");
  return policy.require === "any" && covered.length > 0 ? covered : observations;
}

function onPush(history: ReviewerHistory, examination: Examination): Observation {
  const { reviewer, reviewedAgain, fellBehind } = history;
  const { label, triggers } = reviewer;
  const pushes = pushReviews(history, examination);
  if (pushes === "by-ruleset") return ok(`A ruleset asks ${label} to review each push.`);
  if (isAskedByWorkflow(reviewer, examination)) return ok(`A workflow asks ${label} for the reviews that are missing.`);
  if (pushes === "seen") return ok(`${label} reviewed a later push on ${count(reviewedAgain, "recent pull request")}.`);
  if (pushes === "unknown")
    return unknown(`The recent pull requests do not show whether ${label} reviews later pushes.`);
  if (reviewer === copilot) {
    return warn(
      "Nothing asks Copilot for a review after the first push, so each later one stays pending until someone does.",
      copilotFix(examination),
    );
  }
  const asking = triggers[0] ? `comments "${triggers[0]}"` : "asks for one";
  return warn(
    `${label} did not review the later pushes of ${count(fellBehind, "recent pull request")}. Such a push stays pending until someone ${asking}. Switch on reviews of each push in ${label}'s settings, or let its first review count.`,
    pasteable(`${whereToSet("coverage", examination)}. Later pushes then merge unreviewed:`, "coverage: once"),
  );
}

/** Bots that are asked by a comment ignore one from `GITHUB_TOKEN`. */
function isAskedByWorkflow(reviewer: Reviewer, { overview }: Examination): boolean {
  const steps = overview instanceof GateError ? [] : overview.scan.steps;
  return steps
    .filter((step) => step.onlyRequests || flagOf(step, "request") !== false)
    .some(({ inputs }) => reviewer.request || inputs["request-token"] || inputs.token);
}

export function checkFormats(examination: Examination): Observation[] {
  const { bots, recent, repository } = examination;
  const policy = gatePolicy(examination, "reviewers");
  const required = typeof policy === "string" ? [] : reviewersNamed(policy.reviewers).map(({ label }) => label);
  // Some bots' accounts also work as coding agents, and what those write is no review.
  const reviewing = bots.filter(({ reviewer, reviewed }) => reviewed > 0 || required.includes(reviewer.label));
  const failures = reviewing.flatMap(({ reviewer, unreadable }) => {
    const [first] = unreadable;
    if (first === undefined) return [];
    return fail(
      `A review by ${reviewer.label} could not be read, on ${listed(
        unreadable.map((it) => `#${it}`),
        "and",
        5,
      )}. The gate does not take such a review for a clean one, so a person has to answer or waive it.`,
      pasteable(
        "Upgrade review-gate. If that does not help, report it with this snapshot, less any private text in it:",
        `review-gate review-state ${repository}#${first} --save-snapshot snapshot.json`,
      ),
    );
  });
  if (failures.length > 0) return failures;
  if (recent.failures[0]) return unread(recent.failures[0]);
  const labels = botsInUse(bots).map(({ reviewer }) => reviewer.label);
  return [
    labels.length > 0
      ? ok(`Every recent review by ${listed(labels)} could be read.`)
      : unknown("There is no review by a bot to try yet."),
  ];
}

function requiredHistories(policy: Policy, { bots, recent }: Examination): ReviewerHistory[] {
  return reviewersNamed(policy.reviewers).map(
    (reviewer) => bots.find((it) => it.reviewer === reviewer) ?? historyOf(reviewer, recent.snapshots),
  );
}

/** An input outranks the policy file, so a value has to be changed where it is set. */
function whereToSet(name: string, examination: Examination): string {
  const { policyFile } = examination;
  const gate = gatesOf(examination).find(({ inputs }) => inputs[name]);
  if (gate) return `Delete the input ${name} from ${gate.path}, and put this in ${POLICY_PATHS[0]}`;
  return `In ${(policyFile instanceof GateError ? undefined : policyFile.source) ?? POLICY_PATHS[0]}`;
}
