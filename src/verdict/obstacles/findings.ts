import { type OpenFindings, type WayOut, wayOutOf } from "../../model/report/obstacle.ts";
import { type Finding, isPersonsThread, openThreadOf } from "../../model/report/report.ts";
import { wouldMerge } from "../../model/snapshot/snapshot.ts";
import type { RuleContext } from "../context.ts";
import { isSevere } from "../findings/closures.ts";
import { gateStatusOf } from "../gate-status.ts";
import { roundsOf } from "../reviews/standing.ts";
import { override, refresh, refreshAfterCommand, reviewersOf, type Situation } from "./situation.ts";

export function findingObstacles(situation: Situation): OpenFindings[] {
  const { blocking, standings, policy } = situation;
  if (blocking.length === 0) return [];
  const byCommand = blocking.filter((finding) => !openThreadOf(finding));
  const allowsAll = byCommand.every(({ source }) => source !== "thread");
  const ids = byCommand.map(({ id }) => id);
  const command: WayOut[] = ids.length > 0 ? [{ type: "resolve", ids, allowsAll }] : [];
  const needs = needsOf(situation);
  // Neither resolving a thread nor approving starts a workflow.
  const after = ids.length === 0 || needs === "approval" ? refresh(situation) : refreshAfterCommand(situation);
  return [
    {
      kind: "open-findings",
      actor: needs === "fix" ? "author" : "writer",
      waysOut: [...command, ...after, ...override(situation)],
      count: blocking.length,
      threads: new Set(blocking.flatMap((finding) => openThreadOf(finding) ?? [])).size,
      answered: blocking.filter(({ proposedAnswer }) => proposedAnswer).length,
      // `answers-by` does not say who may resolve a person's thread.
      closedBy: blocking.every(isPersonsThread) ? "author" : policy.answersBy,
      needs,
      closesByItself: blocking.some((finding) => canCloseByItself(finding, situation)),
      atRoundLimit: standings.some(({ activity }) => roundsOf([activity]) >= policy.maxRounds),
      gitHubHolds: null,
      reviewOfFix: needs === "fix" ? reviewOfFix(situation) : null,
    },
  ];
}

/**
 * Resolving a thread starts no workflow, so a red status would outlive the last Resolve. GitHub's own rule frees the
 * merge at once, so findings that are the only obstacle are left to it where a read proves that it holds them.
 */
export function leftToGitHub(obstacle: OpenFindings, situation: Situation & RuleContext): OpenFindings {
  const { snapshot, policy, lookups } = situation;
  const noted = gateStatusOf(situation)?.note?.threads;
  // A run without the input follows the status that the gate has posted, or it would undo that.
  const mayLeave = policy.leavesThreadsToGitHub ?? noted !== undefined;
  const isInThreads = !wayOutOf(obstacle, "resolve") && policy.answersBy === "author";
  if (!mayLeave || !isInThreads || !lookups.requiresResolvedThreads({ isOptional: true })) return obstacle;
  // The red status then blocks the merge itself, so only its note tells that the rule did not.
  if (noted === "taken-back" || wouldMerge(snapshot)) return { ...obstacle, gitHubHolds: false };
  return { ...obstacle, gitHubHolds: true, waysOut: [] };
}

function needsOf({ blocking, standings }: Situation): OpenFindings["needs"] {
  const statements = standings.flatMap(({ activity }) => activity.statements);
  const faults = blocking.filter(
    ({ source, url }) => source !== "assessment" || !statements.some((it) => it.asksForPerson && it.url === url),
  );
  if (faults.length === 0) return "approval";
  return faults.every(({ proposedAnswer }) => proposedAnswer) ? "check" : "fix";
}

/** What covers the head will not cover a fix. Where nothing covers it, another obstacle asks for a review. */
function reviewOfFix(situation: Situation): OpenFindings["reviewOfFix"] {
  const { review, standings, policy } = situation;
  const reason = review?.decision.reason;
  const isCovered = reason === "reviewed" || reason === "same-patch" || reason === "waived";
  if (!isCovered || policy.coverage === "once") return null;
  const startsByItself = standings.every(({ reviewer }) => reviewer.findsOwnWork);
  return { ...reviewersOf(standings, situation), startsByItself };
}

function canCloseByItself(finding: Finding, { standings, policy }: Situation): boolean {
  const { source, path, severity, authorName } = finding;
  const isOfBot = standings.some(({ reviewer }) => reviewer.label === authorName && !reviewer.findsOwnWork);
  return (
    policy.changedFindings === "close" &&
    !finding.thread &&
    source === "body" &&
    path !== null &&
    !isSevere(severity) &&
    isOfBot
  );
}
