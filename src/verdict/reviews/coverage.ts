import type { Reason } from "../../model/report/verdict.ts";
import { baseChangeTime } from "../../model/snapshot/history.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { isAnswer, type Signal } from "../../reviewers/activity.ts";
import type { RuleContext } from "../context.ts";

/** How many earlier commits are compared with the head. Each costs a request, and the newest nearly always decides. */
export const MAX_COMPARED = 10;

export interface Carried<T> {
  evidence: T;
  reason: Extract<Reason<"clean">, "same-patch" | "reviewed-once">;
}

/** The newest evidence about an earlier commit that `coverage` lets stand for the head. */
export function carry<T extends { commit: string | null }>(
  oldestFirst: readonly T[],
  { snapshot, policy, lookups }: RuleContext,
): Carried<T> | undefined {
  const earlier = oldestFirst.filter((evidence) => evidence.commit !== snapshot.head).reverse();
  if (policy.coverage === "head" || !earlier[0]) return undefined;
  if (policy.coverage === "once") return { evidence: earlier[0], reason: "reviewed-once" };
  const commits = new Set(earlier.map((evidence) => evidence.commit).filter((commit) => commit !== null));
  for (const commit of [...commits].slice(0, MAX_COMPARED)) {
    const patch = lookups.patchOf(snapshot.base, snapshot.head);
    if (!patch) return undefined;
    const other = lookups.patchOf(snapshot.base, commit);
    // This patch is not fetched yet. Stopping here means that older ones are fetched only if it differs.
    if (other === undefined) return undefined;
    const evidence = earlier.find((it) => it.commit === commit);
    if (other === patch && evidence) return { evidence, reason: "same-patch" };
  }
  return undefined;
}

/** What was said before a person changed the base branch was about another diff. */
export function sinceBaseChange(signals: readonly Signal[], snapshot: Snapshot): Signal[] {
  const since = baseChangeTime(snapshot);
  const later = signals.filter((signal) => signal.at > since || (signal.at === since && !isAnswer(signal)));
  // Any edit makes a bot's summary new, though it may still name the commit that it reviewed against the old base.
  const mayBeOld = ({ postedAt, commit, at }: Signal): boolean =>
    postedAt !== undefined &&
    postedAt <= since &&
    !snapshot.commits.some(({ oid, committedAt }) => oid === commit && Date.parse(committedAt) > since) &&
    !later.some((request) => request.kind === "request" && request.at <= at);
  return later.filter((signal) => signal.kind !== "review" || !mayBeOld(signal));
}
