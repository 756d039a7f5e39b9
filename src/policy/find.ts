import type { Lookups } from "../model/snapshot/lookups.ts";
import { DEFAULT_BRANCH, POLICY_PATHS, type PolicySource } from "../model/snapshot/repository-files.ts";
import type { AnySnapshot, Snapshot } from "../model/snapshot/snapshot.ts";
import { plain } from "../model/text/text.ts";
import { descriptionNamed } from "../reviewers/named.ts";
import { touchesAny, touchesOnly } from "./conditions.ts";
import { lacksFacts, orPolicyError, PolicyError } from "./error.ts";
import { isExempting, type PolicyFile, parsePolicyFile } from "./file.ts";
import type { PolicyValues } from "./policy.ts";

/** A policy file, joined with the one that it extends. */
export interface FoundPolicy extends Pick<PolicyFile, "extends" | "values" | "rules" | "bots"> {
  /** The path of the file. Null when there is none. */
  source: string | null;
  notices: string[];
}

export const NO_POLICY: FoundPolicy = {
  source: null,
  extends: undefined,
  values: {},
  rules: [],
  bots: [],
  notices: [],
};

/** Where policy files come from. */
interface PolicyFiles {
  lookups: Lookups;
  parsed: ParsedFiles;
}

/** By name and text. A long file takes a tenth of a second to parse, and a sweep needs it for every pull request. */
export type ParsedFiles = Map<string, PolicyFile | PolicyError>;

/** All that finding a policy needs. */
export interface PolicySubject extends PolicyFiles {
  repository: string;
  /** The commit that is judged. Undefined for the repository as a whole. */
  head: string | undefined;
  pullRequest: Snapshot | undefined;
  /** For a merge group's commit, the position of the rule that applies. */
  groupRule: number | undefined;
}

export function policySubjectOf(
  snapshot: AnySnapshot,
  lookups: Lookups,
  parsed: ParsedFiles = new Map(),
): PolicySubject {
  return {
    repository: snapshot.repository,
    head: snapshot.head || undefined,
    pullRequest: snapshot.subject === "commit" ? undefined : snapshot,
    groupRule: snapshot.groupRules?.[0] ?? undefined,
    lookups,
    parsed,
  };
}

/** Throws a `PolicyError` if the file is wrong, and also while `lookups` lacks one that it needs. */
export function findPolicy(source: PolicySource, subject: PolicySubject): FoundPolicy {
  const { repository, pullRequest, lookups } = subject;
  if (source.kind === "local")
    return withExtended(source.path, parseOnce(plain(source.path), source.text, subject), subject);
  if (source.kind === "none") return NO_POLICY;

  const policy = orPolicyError(() => policyAt(repository, DEFAULT_BRANCH, subject));
  if (lookups.needs.length > 0) throw lacksFacts();
  if (policy instanceof PolicyError) return mendedPolicy(policy, subject);
  return { ...policy, notices: pullRequest ? breakageNotices(pullRequest, subject) : [] };
}

/**
 * When the policy file is broken, a change to nothing but that file is judged by its own copy, or the repair could
 * never be merged. Throws for any other change.
 */
function mendedPolicy(broken: PolicyError, subject: PolicySubject): FoundPolicy {
  const { repository, head, lookups } = subject;
  if (!head) {
    const source = POLICY_PATHS.find(
      (path) => lookups.file({ repository, revision: DEFAULT_BRANCH, path }) !== "missing",
    );
    throw new PolicyError(broken.message, { source });
  }
  const changed = lookups.changedFiles();
  if (!changed || !touchesOnly(changed, POLICY_PATHS)) {
    throw new PolicyError(
      `${broken.message} Mend it in a pull request that changes no other file, then run this again.`,
    );
  }
  const own = orPolicyError(() => policyAt(repository, head, subject));
  if (own instanceof PolicyError) {
    // Only the line is given, since the error's message would quote text from the pull request.
    const where = own.line ? `, at line ${own.line}` : "";
    throw new PolicyError(`${broken.message} The copy in this change is wrong too${where}, so correct it and push.`);
  }
  const rules = own.rules.filter((rule) => !isExempting(rule));
  return {
    source: own.source,
    extends: own.extends,
    values: withoutExemptions(own.values),
    rules: rules.map((rule) => ({ ...rule, values: withoutExemptions(rule.values) })),
    // A description says what counts as a review, so an author's own proves nothing.
    bots: own.bots.map(({ name, account }) => ({
      name,
      account,
      reviewed: [],
      refusals: [],
      clean: [],
      severities: {},
    })),
    notices: [`${broken.message} This change mends that, so its own copy applies.`],
  };
}

/** The author wrote this copy, so it may not exempt them or allow an override. Waivers work without any file. */
function withoutExemptions({ reviewers, ...values }: Partial<PolicyValues>): Partial<PolicyValues> {
  return { ...values, ...(reviewers?.length ? { reviewers } : {}), exemptAuthors: [], overridesBy: "none" };
}

/** Warns if the change would break the policy file, but only if its copy has been fetched anyway. */
function breakageNotices({ repository, head, state }: Snapshot, files: PolicyFiles): string[] {
  const { lookups } = files;
  if (state !== "open" || !POLICY_PATHS.every((path) => lookups.hasFile({ repository, revision: head, path })))
    return [];
  const own = orPolicyError(() => policyAt(repository, head, files));
  if (!(own instanceof PolicyError) || lookups.needs.length > 0) return [];
  // A branch that did not touch the file may just predate its repair.
  const changed = lookups.changedFiles();
  return changed && touchesAny(changed, POLICY_PATHS)
    ? [`Merging this would break the policy file. ${own.message}`]
    : [];
}

function policyAt(repository: string, revision: string, files: PolicyFiles): FoundPolicy {
  const found = fileAt(repository, revision, "", files);
  return found ? withExtended(found.path, found.file, files) : NO_POLICY;
}

function withExtended(source: string, file: PolicyFile, files: PolicyFiles): FoundPolicy {
  const base = file.extends ? extendedFile(source, file.extends, files) : undefined;
  // The first description of a name counts.
  const bots = [...file.bots, ...(base?.bots ?? [])].filter((bot, _, all) => bot === descriptionNamed(bot.name, all));
  const unknown = [...file.unknownReviewers, ...(base?.unknownReviewers ?? [])].find(
    ({ name }) => !descriptionNamed(name, bots),
  );
  if (unknown) throw unknown.error;
  const rules = [...file.rules, ...(base?.rules ?? [])];
  return { source, extends: file.extends, values: { ...base?.values, ...file.values }, rules, bots, notices: [] };
}

function extendedFile(source: string, other: string, files: PolicyFiles): PolicyFile {
  const base = fileAt(other, DEFAULT_BRANCH, ` of ${other}`, files)?.file;
  const opening = `${plain(source)} extends ${other}`;
  if (!base) {
    const remedy =
      "add one there, or pass a policy-token that can read it: GITHUB_TOKEN reads only public repositories";
    throw new PolicyError(`${opening}, where no ${POLICY_PATHS[0]} was found, so ${remedy}.`);
  }
  if (base.extends) throw new PolicyError(`${opening}, whose file has extends too, so remove one of the two.`);
  return base;
}

/** `where` follows the file's name in errors. */
function fileAt(
  repository: string,
  revision: string,
  where: string,
  files: PolicyFiles,
): { path: string; file: PolicyFile } | undefined {
  const candidates = POLICY_PATHS.map((path) => ({
    path,
    content: files.lookups.file({ repository, revision, path }),
  }));
  if (candidates.some(({ content }) => content === undefined)) throw lacksFacts();
  const [found, second] = candidates.filter(({ content }) => content !== "missing");
  if (!found) return undefined;
  const { path, content } = found;
  if (second) throw new PolicyError(`Both ${path} and ${second.path}${where} exist, so delete one.`);
  if (typeof content !== "object")
    throw new PolicyError(`${path}${where} is not a small text file, so save it as UTF-8.`);
  return { path, file: parseOnce(path + where, content.text, files) };
}

function parseOnce(name: string, text: string, { parsed }: PolicyFiles): PolicyFile {
  const key = `${name}\n${text}`;
  const file = parsed.get(key) ?? orPolicyError(() => parsePolicyFile(name, text));
  parsed.set(key, file);
  if (file instanceof PolicyError) throw file;
  return file;
}
