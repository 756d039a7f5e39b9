import type { Obstacle } from "../../model/report/obstacle.ts";
import { fullLogin } from "../../model/snapshot/account.ts";
import { checkObstacles } from "./checks.ts";
import { findingObstacles, leftToGitHub } from "./findings.ts";
import { mergeObstacles } from "./merge.ts";
import { reviewObstacles } from "./reviews.ts";
import { type OfPullRequest, override, refresh, type Situation } from "./situation.ts";

/** All that holds an open pull request or a commit, the cause of its verdict first. */
export function obstaclesOf(situation: Situation): Obstacle[] {
  const { snapshot } = situation;
  if (snapshot.subject === "commit") return checkObstacles(situation);
  if (snapshot.state !== "open") return [];
  const ofVerdict = obstaclesToPassing({ ...situation, snapshot });
  return [...ofVerdict, ...mergeObstacles({ ...situation, snapshot }, ofVerdict)];
}

function obstaclesToPassing(situation: OfPullRequest): Obstacle[] {
  const ofChecks = checkObstacles(situation);
  const ofFindings = findingObstacles(situation);
  const open = [...ofFindings, ...objections(situation)];
  const ofReview = reviewObstacles(situation);
  if (situation.asker === "gate" && open.length + ofReview.length + ofChecks.length === ofFindings.length) {
    return ofFindings.map((obstacle) => leftToGitHub(obstacle, situation));
  }
  const checksDecide = open.length === 0 && situation.checks.decision?.verdict === "findings";
  return [...open, ...(checksDecide ? [...ofChecks, ...ofReview] : [...ofReview, ...ofChecks])];
}

function objections(situation: Situation): Obstacle[] {
  const by = situation.objectors.map(fullLogin);
  const waysOut = [...refresh(situation), ...override(situation)];
  return by.length > 0 ? [{ kind: "changes-requested", actor: "author", waysOut, by }] : [];
}
