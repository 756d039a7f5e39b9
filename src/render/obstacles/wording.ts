import {
  type ChecksObstacle,
  MISSING_FOR,
  type Obstacle,
  type ObstacleOf,
  RUNNING_FOR,
} from "../../model/report/obstacle.ts";
import { REQUEST_REFUSALS } from "../../model/report/request-refusal.ts";
import { capitalised, count, listed, plain } from "../../model/text/text.ts";
import { formatDuration } from "../../model/time.ts";
import { findingsNext, findingsStep } from "./findings.ts";
import { howToAsk, labelsOf, neededFrom, type Phrases, sentences } from "./phrases.ts";

interface Wording<K extends Obstacle["kind"]> {
  /** Who does what next, without the last full stop. People paste it into scripts: no quotes, no text from the pull request. */
  next(obstacle: ObstacleOf<K>, phrases: Phrases): string;
  /** In place of `next` in a view, which may name people and speaks to its reader. */
  step?(obstacle: ObstacleOf<K>, phrases: Phrases): string;
  /** Completes "Waiting for", while nobody need act. */
  awaited?(obstacle: ObstacleOf<K>): string;
}

const WORDING: { [K in Obstacle["kind"]]: Wording<K> } = {
  "open-findings": { next: findingsNext, step: findingsStep },
  "changes-requested": {
    next: (_, { refresh }) =>
      `The author should make the requested changes, and whoever asked should then approve or dismiss the review${refresh && `, and ${refresh}`}`,
    step: ({ by }, { refresh }) =>
      sentences(
        `Make the changes that ${listed(by)} requested, and ask for an approval.`,
        refresh && `Then ${refresh}.`,
      ),
  },
  conflict: {
    next: () => "The author should resolve the conflict with the base branch, since no checks run until then",
  },
  "conflict-unknown": {
    next: ({ actor }) =>
      actor === "nobody"
        ? "Wait for GitHub to say whether the branch conflicts"
        : "GitHub does not say whether the branch conflicts, so a person should look at the merge box",
    awaited: () => "GitHub to say whether it conflicts",
  },
  behind: { next: () => "The author should bring the branch up to date with its base" },
  dequeued: {
    next: ({ reason }) =>
      `The merge queue removed the pull request (${plain(reason)}), so the author should fix the cause and push`,
  },
  "review-blocks": {
    next: () =>
      "GitHub counts a change request, so its author should approve, or a person with write permission dismiss it",
  },
  "unresolved-threads": {
    next: (it, { actor }) =>
      `The base branch requires resolved conversations, so ${actor} should resolve ${count(it.count, "thread")}`,
  },
  settling: {
    next: ({ milliseconds }, { thenAgain }) =>
      `Nothing blocks so far, so wait ${formatDuration(milliseconds)} for late arrivals${thenAgain}`,
    awaited: () => "late threads or checks",
  },

  draft: {
    next: () => "The author should mark the pull request ready for review",
    step: () => "Mark the pull request ready for review.",
  },
  "in-progress": {
    next: (it, { thenAgain }) => `Wait for ${labelsOf(it)} to finish${thenAgain}`,
    // A run is usually waiting for this review, and then nobody need do anything.
    step: (it, { refresh }) =>
      sentences(
        `Wait for ${labelsOf(it)} to finish.`,
        refresh && `If the status does not change after that, ${refresh}.`,
      ),
    awaited: (it) => `the review by ${labelsOf(it)}`,
  },
  "not-requested": {
    next: (it) => `The author should request a review from ${neededFrom(it)}`,
    awaited: (it) => `${labelsOf(it)} to start`,
    step: (it) => `${capitalised(howToAsk(it))}.`,
  },
  "not-started": {
    next: (it) => `Wait for ${labelsOf(it)}, which cannot be asked, to take this commit`,
    awaited: (it) => `${labelsOf(it)} to start`,
  },
  "awaits-acknowledgement": {
    next: (it) => `The author should comment that all is addressed and wait for ${labelsOf(it)} to take this commit`,
    awaited: (it) => `${labelsOf(it)} to start`,
  },
  unanswered: {
    next: (it) => `${labelsOf(it)} left ${count(it.requests, "request")} unanswered, so a person should find out why`,
    step: (it) => `${labelsOf(it)} left ${count(it.requests, "request")} unanswered. To try again, ${howToAsk(it)}.`,
  },
  "only-nits": {
    next: (it) =>
      `${labelsOf(it)} found only minor things in the last two rounds, so a person should decide whether to run request-review --force`,
  },
  "round-limit": {
    next: (it) => `${labelsOf(it)} reached the limit on rounds, so a person should review this commit`,
    step: (it) => `${labelsOf(it)} reviewed as many commits as max-rounds allows. Ask a person to review this one.`,
  },
  limited: {
    next: (it, { actor }) =>
      `${labelsOf(it)} hit a usage limit, so ${actor} should request a review once it lifts${it.retryAt ? ` at ${it.retryAt}` : ""}`,
    awaited: (it) => `the limit of ${labelsOf(it)} to lift at ${it.retryAt}`,
    step: (it) =>
      `${labelsOf(it)} hit a usage limit. Once it lifts${it.retryAt ? ` at ${it.retryAt}` : ""}, ${howToAsk(it)}.`,
  },
  "request-refused": {
    next({ refusal = "unexplained" }) {
      const { cause, remedy } = REQUEST_REFUSALS[refusal];
      return `${capitalised(cause)}, so ${remedy}`;
    },
  },
  failed: {
    next: (it, { actor }) => `${labelsOf(it)} failed, so ${actor} should request another review`,
    step: (it) => `${labelsOf(it)} failed. To try again, ${howToAsk(it)}.`,
  },
  blocked: { next: (it) => `The author should remove what blocked ${labelsOf(it)} and push` },
  "run-without-review": {
    next: (it, { actor }) => `The workflow of ${labelsOf(it)} ended without a review, so ${actor} should re-run it`,
    step: (it) => `The workflow of ${labelsOf(it)} ended without a review. Read its log, and re-run it.`,
  },
  "only-threads": {
    next: (it, { actor }) =>
      `${labelsOf(it)} left only threads, which do not show that it finished, so ${actor} should describe it under bots in the policy file, with claude[bot] as the account and its file as the workflow, and name that in reviewers`,
  },
  "too-large": {
    next: (it) => `The change is too large for ${labelsOf(it)}, so the author should split it`,
    step: (it) => `The change is too large for ${labelsOf(it)}, so split it.`,
  },
  skipped: {
    next: (it, { actor }) => `${labelsOf(it)} skipped this commit, so ${actor} should request a review`,
    step: (it) => `${labelsOf(it)} skipped this commit, so ${howToAsk(it)}.`,
  },
  paused: {
    next: (it, { actor }) => `${labelsOf(it)} paused reviews, so ${actor} should request one`,
    step: (it) => `${labelsOf(it)} paused reviews, so ${howToAsk(it)}.`,
  },
  unrecognized: {
    next: (it, { actor }) =>
      `${labelsOf(it)} posted something that is not a known kind of review, so ${actor} should request another`,
    step: (it) => `${labelsOf(it)} posted something that is not a known kind of review, so ${howToAsk(it)}.`,
  },

  "checks-failed": {
    next: (it, { thenAgain }) => `The author should fix or re-run ${count(it.count, "failed check")}${thenAgain}`,
    step: (it, { thenAgain }) => `Fix or re-run ${count(it.count, "failed check")}${thenAgain}.`,
  },
  "checks-skipped": {
    next: (it, { thenAgain }) =>
      `The author should remove what skipped ${count(it.count, "check")} in must-run-checks${thenAgain}`,
  },
  "checks-stuck": {
    next: (it, { thenAgain }) =>
      `A finished run left ${count(it.count, "job")} stuck, so the author should re-run it or use rerun-checks${thenAgain}`,
  },
  "checks-running": {
    next: (it, { thenAgain }) => `Wait for ${count(it.count, "check")} to finish${thenAgain}`,
    awaited: (it) => count(it.count, "check"),
  },
  "checks-overdue": {
    next: (it, { thenAgain }) =>
      `A person should look at ${count(it.count, "check")} pending for over ${formatDuration(RUNNING_FOR)}${thenAgain}`,
  },
  "checks-unapproved": {
    next: (it, { thenAgain }) => `A maintainer should approve ${count(it.count, "workflow run")}${thenAgain}`,
  },
  "checks-missing": {
    next: (it, { thenAgain }) =>
      it.actor === "nobody"
        ? `Wait for ${count(it.count, "expected check")}${namesOf(it)} to report, or start CI${thenAgain}`
        : `No report has come from ${count(it.count, "expected check")}${namesOf(it)} in ${formatDuration(MISSING_FOR)}, so a person should start CI${thenAgain}`,
    awaited: (it) => `${count(it.count, "required check")}${namesOf(it)} to report`,
  },
  "checks-unknown": {
    next: (_, { thenAgain }) => `The gate could not tell which checks count, so wait a moment${thenAgain}`,
    awaited: () => "the checks",
  },
  "checks-superseded": {
    next: (it) => `A person should re-run ${count(it.count, "cancelled run")} whose checks GitHub still requires`,
  },
  "checks-interrupted": {
    next: (it) =>
      `Wait for the run of ${count(it.count, "check")} that met an infrastructure fault to finish, and re-run it`,
    awaited: (it) => `the run of ${count(it.count, "check")} that met an infrastructure fault to finish`,
  },
  "checks-exhausted": {
    next: (it) =>
      `Re-runs have not mended ${count(it.count, "check")} in which the code is not at fault, so a person should look`,
  },
  "checks-unpaid": {
    next: (it) =>
      `Billing kept ${count(it.count, "job")} from starting, so the owner of the account should see to that and re-run CI`,
  },
  "ci-not-dispatched": {
    next: (_, { actor }) => `No CI has run on this stacked branch, so ${actor} should start it, or set allow-no-checks`,
    awaited: () => "CI to start",
  },
  "skipped-as-draft": {
    next: () =>
      "CI skipped the draft, so the author should mark it ready and start CI again, by a push or with ready_for_review among its triggers",
  },
  "none-required": {
    next: () => "No check is required, so set checks to all, or set allow-no-checks if this commit needs none",
  },
  "no-checks": {
    next: () =>
      "No check has reported, so wait for CI to start. If it does not, start CI by hand, or set allow-no-checks if this commit needs none",
    awaited: () => "CI to report",
  },
};

function namesOf({ names }: ChecksObstacle): string {
  return names ? ` (${listed(names.map(plain), "and", 3)})` : "";
}

export function wordingOf<K extends Obstacle["kind"]>({ kind }: { kind: K }): Wording<K> {
  return WORDING[kind];
}
