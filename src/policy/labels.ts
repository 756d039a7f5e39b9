import { baseChangeTime, forcePushes, headAt, ranOnlyAfter } from "../model/snapshot/history.ts";
import type { Lookups } from "../model/snapshot/lookups.ts";
import type { Labelling, Snapshot } from "../model/snapshot/snapshot.ts";
import { SECOND } from "../model/time.ts";
import { isAmong } from "../reviewers/registry.ts";
import type { Rules } from "./policy.ts";

/** All that the conditions of a rule are tested against. */
export interface ConditionContext {
  snapshot: Snapshot;
  lookups: Lookups;
  trustedAuthors: readonly string[];
}

/** A pull request can be opened with its label, and its first run then starts just after that. */
const RUN_DELAY = 15 * SECOND;
/** How many of its first commits show whether workflows run for a pull request. */
const MAX_SEARCHED = 20;

/**
 * When each of these labels that the pull request has was last applied. Triagers, issue forms and apps can all apply
 * one, so it counts only from a writer or a trusted author.
 */
export function trustedLabellings(labels: readonly string[], context: ConditionContext): Labelling[] {
  const { snapshot, lookups, trustedAuthors } = context;
  return labels.flatMap((label) => {
    const isIt = (name: string): boolean => name.toLowerCase() === label.toLowerCase();
    const last = snapshot.labels.some(isIt) && lookups.labellings()?.findLast((it) => isIt(it.label));
    const isTrusted = last && (isAmong(last.by, trustedAuthors) || lookups.canInsiderWrite(last.by) === true);
    return isTrusted ? [{ ...last, label }] : [];
  });
}

/** A label that exempts covers the diff that it was applied to, and carries to a later commit as a waiver does. */
export function coversHead({ at }: Labelling, coverage: Rules["coverage"], context: ConditionContext): boolean {
  const { snapshot, lookups } = context;
  const time = Date.parse(at);
  if (time < baseChangeTime(snapshot)) return false;
  if (coverage === "once" || wasHeadAt(time, context)) return true;
  // Only commit dates tell which commit was labelled, and the author of a fork can set those at will.
  const labelled = coverage === "patch" && !snapshot.fork && headAt(time, snapshot);
  if (!labelled || labelled === snapshot.head) return false;
  const patch = lookups.patchOf(snapshot.base, snapshot.head);
  return Boolean(patch && lookups.patchOf(snapshot.base, labelled) === patch);
}

/** GitHub does not say when a commit was pushed. Its runs show that better than its date does. */
function wasHeadAt(time: number, { snapshot, lookups }: ConditionContext): boolean {
  const { head, commits, checks } = snapshot;
  if (forcePushes(snapshot).some(({ at }) => Date.parse(at) > time)) return false;
  if (commits[0]?.oid === head || checks?.runs.some(({ createdAt }) => Date.parse(createdAt) <= time)) return true;
  if (headAt(time, snapshot) !== head || ranOnlyAfter(time + RUN_DELAY, snapshot)) return false;
  if (!snapshot.fork || checks?.runs.length) return true;
  // A fork can backdate a commit and keep it from running with [skip ci]. So its date counts only where nothing runs.
  return (
    lookups.runsOn(
      commits.slice(0, MAX_SEARCHED).map(({ oid }) => oid),
      time,
    )?.length === 0
  );
}
