import { isLeftToGitHub } from "../../model/report/obstacle.ts";
import { type Verdict, worst } from "../../model/report/verdict.ts";
import { type Evaluation, withNotices } from "./evaluation.ts";

// Pull requests are related when one status answers for them all: they have one head, or are in one merge group.

/** Twins are open pull requests with one head. */
export function twinsOf({ snapshot }: Evaluation): number[] {
  return snapshot?.subject === "pull-request" && snapshot.state === "open" ? snapshot.sharesHeadWith : [];
}

/** Adds those that `relatedTo` names, then those that it names for them, and so on. */
export async function withRelated(
  known: readonly Evaluation[],
  relatedTo: (evaluation: Evaluation) => readonly number[],
  evaluate: (numbers: number[]) => Promise<Evaluation[]>,
): Promise<Evaluation[]> {
  const isKnown = (number: number): boolean => known.some(({ report }) => report.pullRequest === number);
  const missing = [...new Set(known.flatMap(relatedTo))].filter((number) => !isKnown(number));
  return missing.length === 0 ? [...known] : withRelated([...known, ...(await evaluate(missing))], relatedTo, evaluate);
}

/** A pull request keeps its own verdict, and says why its status may be worse. */
export function withTwinNotices(own: Evaluation, others: readonly Evaluation[]): Evaluation {
  const notices = others
    .map(({ report }) => report)
    .filter(({ head, verdict }) => head === own.report.head && verdict !== "closed")
    .map(
      ({ pullRequest, verdict }) =>
        `Pull request ${pullRequest} has the same head and is ${verdict}. The status shows the worse verdict.`,
    );
  return withNotices(own, notices);
}

/** A merge group has the worst verdict of its pull requests. One that has left the queue by merging has no say. */
export function mergeGroupResult(
  own: Evaluation,
  ahead: readonly Evaluation[],
  failOn: readonly Verdict[],
): Evaluation {
  const [first = own, ...others] = [own, ...ahead].filter(({ report }) => report.verdict !== "closed");
  const decider = decidingEvaluation([first, ...others], failOn);
  if (decider === own || decider.report.verdict === own.report.verdict) return own;
  const notice = `This is the verdict on pull request ${decider.report.pullRequest}, which is ahead of ${own.report.pullRequest} in the merge queue and so is part of its group.`;
  return withNotices(decider, [notice]);
}

/** The worst of those that block, or else of all. Among equals it is the lowest number, so that all runs agree. */
export function decidingEvaluation(
  members: readonly [Evaluation, ...Evaluation[]],
  failOn: readonly Verdict[],
): Evaluation {
  const ranked = members
    .map((evaluation) => ({ evaluation, verdict: evaluation.report.verdict }))
    .sort((a, b) => (a.evaluation.report.pullRequest ?? 0) - (b.evaluation.report.pullRequest ?? 0));
  const blocking = ranked.filter(
    ({ verdict, evaluation }) => failOn.includes(verdict) && !isLeftToGitHub(evaluation.report),
  );
  const [first, ...others] = blocking.length > 0 ? blocking : ranked;
  return first ? worst(first, ...others).evaluation : members[0];
}
