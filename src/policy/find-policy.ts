import type { Lookups } from "../model/lookups.ts";
import { DEFAULT_BRANCH, POLICY_PATHS, type PolicySource } from "../model/repository-files.ts";
import type { AnySnapshot, Snapshot } from "../model/snapshot.ts";
import { plain } from "../model/text.ts";
import { touchesAny, touchesOnly } from "./conditions.ts";
import type { PolicyValues } from "./policy.ts";
import { isExempting, type PolicyFile, parsePolicyFile } from "./policy-file.ts";
import { PolicyError } from "./yaml-reader.ts";

/** A policy file, joined with the one that it extends. */
export interface FoundPolicy extends Omit<PolicyFile, "extends"> {
  /** The path of the file. Null when there is none. */
  source: string | null;
  notices: string[];
}

export const NO_POLICY: FoundPolicy = { source: null, values: {}, rules: [], notices: [] };

/** All that finding a policy needs. Without a pull request, there is no copy of its own to weigh. */
export interface PolicySubject {
  repository: string;
  pullRequest: Snapshot | undefined;
  lookups: Lookups;
}

export function policySubjectOf(snapshot: AnySnapshot, lookups: Lookups): PolicySubject {
  return {
    repository: snapshot.repository,
    pullRequest: snapshot.subject === "commit" ? undefined : snapshot,
    lookups,
  };
}

/** Throws a `PolicyError` if the file is wrong, and also while `lookups` lacks one that it needs. */
export function findPolicy(source: PolicySource, subject: PolicySubject): FoundPolicy {
  const { repository, pullRequest, lookups } = subject;
  if (source.kind === "local")
    return withExtended(source.path, parsePolicyFile(plain(source.path), source.text), lookups);
  if (source.kind === "none") return NO_POLICY;

  const policy = attempt(() => policyAt(repository, DEFAULT_BRANCH, lookups));
  if (!(policy instanceof PolicyError))
    return { ...policy, notices: pullRequest ? breakageNotices(pullRequest, lookups) : [] };
  const mended = pullRequest && lookups.needs.length === 0 ? mendedPolicy(pullRequest, lookups) : undefined;
  if (!mended) throw policy;
  return { ...mended, notices: [`${policy.message} This pull request mends that, so its own copy applies.`] };
}

/** Otherwise a broken file would block the very pull request that mends it. Its author's copy exempts nothing. */
function mendedPolicy({ repository, head }: Snapshot, lookups: Lookups): FoundPolicy | undefined {
  const changed = lookups.changedFiles();
  const own =
    changed && touchesOnly(changed, POLICY_PATHS) ? attempt(() => policyAt(repository, head, lookups)) : undefined;
  if (!own || own instanceof PolicyError) return undefined;
  const withoutExemptions = ({ reviewers, ...values }: Partial<PolicyValues>): Partial<PolicyValues> => ({
    ...values,
    ...(reviewers?.length ? { reviewers } : {}),
    exemptAuthors: [],
  });
  const rules = own.rules.filter((rule) => !isExempting(rule));
  return {
    ...own,
    values: withoutExemptions(own.values),
    rules: rules.map((rule) => ({ ...rule, values: withoutExemptions(rule.values) })),
  };
}

/** A notice is worth no request for every pull request, so it is given only where the read brought the copy along. */
function breakageNotices({ repository, head, state }: Snapshot, lookups: Lookups): string[] {
  if (state !== "open" || !POLICY_PATHS.every((path) => lookups.hasFile({ repository, revision: head, path })))
    return [];
  const own = attempt(() => policyAt(repository, head, lookups));
  if (!(own instanceof PolicyError) || lookups.needs.length > 0) return [];
  // A branch can merely be older than the last repair.
  const changed = lookups.changedFiles();
  return changed && touchesAny(changed, POLICY_PATHS)
    ? [`Merging this would break the policy file. ${own.message}`]
    : [];
}

function policyAt(repository: string, revision: string, lookups: Lookups): FoundPolicy {
  const found = fileAt(repository, revision, "", lookups);
  return found ? withExtended(found.path, found.file, lookups) : NO_POLICY;
}

function withExtended(source: string, file: PolicyFile, lookups: Lookups): FoundPolicy {
  const { extends: other, values, rules } = file;
  if (!other) return { source, values, rules, notices: [] };
  const base = fileAt(other, DEFAULT_BRANCH, ` of ${other}`, lookups)?.file;
  const opening = `${plain(source)} extends ${other}`;
  if (!base) {
    const remedy = "add one there, or pass a token that can read it: GITHUB_TOKEN reads only public repositories";
    throw new PolicyError(`${opening}, where no ${POLICY_PATHS[0]} was found, so ${remedy}.`);
  }
  if (base.extends) throw new PolicyError(`${opening}, whose file has extends too, so remove one of the two.`);
  return { source, values: { ...base.values, ...values }, rules: [...rules, ...base.rules], notices: [] };
}

/** `where` follows the file's name in errors. */
function fileAt(
  repository: string,
  revision: string,
  where: string,
  lookups: Lookups,
): { path: string; file: PolicyFile } | undefined {
  const candidates = POLICY_PATHS.map((path) => ({ path, content: lookups.file({ repository, revision, path }) }));
  if (candidates.some(({ content }) => content === undefined)) throw lacksFacts();
  const [found, second] = candidates.filter(({ content }) => content !== "missing");
  if (!found) return undefined;
  const { path, content } = found;
  if (second) throw new PolicyError(`Both ${path} and ${second.path}${where} exist, so delete one.`);
  if (typeof content !== "object")
    throw new PolicyError(`${path}${where} is not a small text file, so save it as UTF-8.`);
  return { path, file: parsePolicyFile(path + where, content.text) };
}

/** A live run fetches what is lacking and tries again, so only a replay ever shows this. */
export function lacksFacts(): PolicyError {
  return new PolicyError(
    "This policy needs facts that the snapshot does not hold, so save it again under this policy.",
  );
}

export function attempt<T>(work: () => T): T | PolicyError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PolicyError) return error;
    throw error;
  }
}
