import { type Kind, optional, type Values } from "../model/inputs/input.ts";
import * as kinds from "../model/inputs/kinds.ts";
import type { ChangedFiles } from "../model/snapshot/repository-files.ts";
import { isAmong } from "../reviewers/registry.ts";
import { globMatcher, globs } from "./globs.ts";
import { type ConditionContext, trustedLabellings } from "./labels.ts";

/** An empty list would be a condition that can never hold, or that always does. */
function some<T>(kind: Kind<T[]>): Kind<T[]> {
  return {
    ...kind,
    allowed: kind.allowed.replace("; or none", ""),
    schema: kind.schema.refine((list) => list.length > 0),
  };
}

/** What may stand under a rule's `if`. */
export const conditionKeys = {
  paths: optional(some(globs), "Any changed file matches."),
  onlyPaths: optional(some(globs), "Every changed file matches."),
  authors: optional(some(kinds.listOf(kinds.login)), "One of these opened the pull request."),
  base: optional(some(globs), "The base branch matches."),
  branch: optional(some(globs), "The pull request's own branch matches, and is not a fork's."),
  labels: optional(
    some(kinds.listOf(kinds.text("label", "label names"))),
    "It has one of these labels, from a person with write permission or one of `trusted-authors`. It exempts only the diff that it was applied to.",
  ),
  maxLines: optional(kinds.integer(0), "It adds and removes at most this many lines in all."),
};

export type Conditions = Partial<Values<typeof conditionKeys>>;

/** Conditions that cost no request are tried first. One that needs a fact not yet fetched is false until it is. */
export function allHold(conditions: Conditions, context: ConditionContext): boolean {
  const { authors, base, branch, labels, paths, onlyPaths, maxLines } = conditions;
  const { snapshot, lookups } = context;
  if (authors && !isAmong(snapshot.author, authors)) return false;
  if (base && !globMatcher(base)(snapshot.baseBranch)) return false;
  if (branch && (snapshot.fork || !globMatcher(branch)(snapshot.headBranch))) return false;
  if (labels && trustedLabellings(labels, context).length === 0) return false;
  if (!paths && !onlyPaths && maxLines === undefined) return true;
  const changed = lookups.changedFiles();
  if (!changed) return false;
  return (
    (!paths || touchesAny(changed, paths)) &&
    (!onlyPaths || touchesOnly(changed, onlyPaths)) &&
    (maxLines === undefined || hasAtMost(changed, maxLines))
  );
}

export function touchesAny({ files, isCut }: ChangedFiles, patterns: readonly string[]): boolean {
  const matches = globMatcher(patterns);
  return isCut || files.some(({ paths }) => paths.some(matches));
}

export function touchesOnly({ files, isCut }: ChangedFiles, patterns: readonly string[]): boolean {
  const matches = globMatcher(patterns);
  return !isCut && files.length > 0 && files.every(({ paths }) => paths.every(matches));
}

function hasAtMost({ files, isCut }: ChangedFiles, most: number): boolean {
  const total = files.reduce((sum, { lines }) => sum + (lines ?? Number.POSITIVE_INFINITY), 0);
  return !isCut && files.length > 0 && total <= most;
}
