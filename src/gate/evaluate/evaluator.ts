import type { GitHub } from "../../github/client/client.ts";
import { cancellation } from "../../github/client/failures.ts";
import { type CommitRef, readCommit } from "../../github/read/commit.ts";
import type { Scope } from "../../github/read/complete-snapshot.ts";
import { readAhead } from "../../github/read/merge-queue.ts";
import { pollPullRequest, readPullRequest } from "../../github/read/pull-request.ts";
import { type Reader, readerOf } from "../../github/read/quiet-poll.ts";
import { GateError } from "../../model/errors.ts";
import type { MergeGroup } from "../../model/inputs/workflow-event.ts";
import { worst } from "../../model/report/verdict.ts";
import {
  type AnySnapshot,
  type CommitSnapshot,
  noFacts,
  type PullRequestRef,
  type Snapshot,
} from "../../model/snapshot/snapshot.ts";
import { type FoundPolicy, findPolicy, type ParsedFiles, policySubjectOf } from "../../policy/find.ts";
import { checksDecide, type Policy } from "../../policy/policy.ts";
import { type PolicyLayers, policyWithoutFile, positionOfRule, resolvePolicy } from "../../policy/resolve.ts";
import { reviewersNamed } from "../../reviewers/named.ts";
import { ReadingCache } from "../../reviewers/reading-cache.ts";
import { needsChecks } from "../../reviewers/reviewer.ts";
import type { RuleContext } from "../../verdict/context.ts";
import { type Judgement, judge } from "../../verdict/judge.ts";
import { FactFinder } from "./fact-finder.ts";
import type { ReadableLayers } from "./policy-layers.ts";

export interface CommitSubject extends CommitRef {
  /** The merge group whose commit it is, and the pull request that the group was made for. */
  group?: (MergeGroup & { pullRequest: number }) | undefined;
}

export type Subject = PullRequestRef | CommitSubject;

/** Reads snapshots of one repository, resolves the policy of each, and applies rules to it. */
export class Evaluator {
  readonly layers: PolicyLayers;
  #scope: Scope;
  #readings = new ReadingCache();
  readonly #facts: FactFinder;
  readonly #policyFiles: ParsedFiles = new Map();

  constructor(layers: PolicyLayers & Partial<ReadableLayers>) {
    this.layers = layers;
    this.#facts = new FactFinder(layers.shared);
    this.#scope = { ...scopeOf(policyWithoutFile(layers)), policyFile: layers.source.kind === "repository" };
  }

  /** What a read must take in, as far as is known. The policy file can turn out to need more. */
  get scope(): Scope {
    return this.#scope;
  }

  /** Kept from poll to poll, so that no body is parsed twice. */
  get readings(): ReadingCache {
    return this.#readings;
  }

  /** Set if a verdict may be stricter than it should be, because a fact could not be fetched. */
  get failedLookup(): GateError | undefined {
    return this.#facts.failedLookup;
  }

  reader(subject: Subject): Reader<AnySnapshot> {
    if (!("sha" in subject)) {
      return readerOf<Snapshot>((github, previous) => pollPullRequest(github, subject, this.scope, previous));
    }
    let members: Snapshot[] | undefined;
    return readerOf<CommitSnapshot>(async (github, previous) => {
      const read = await readCommit(github, subject, this.scope, previous);
      const { snapshot } = read;
      if (!subject.group || (await this.#policyFileOf(github, snapshot)).rules.length === 0) return read;
      members ??= await readMembers(github, subject.repository, subject.group);
      return { ...read, snapshot: { ...snapshot, groupRules: await this.#rulesOf(github, members, snapshot) } };
    });
  }

  /** The rules that some pull requests match, in the policy file that came with `read`. */
  async #rulesOf(github: GitHub, members: readonly Snapshot[], read: CommitSnapshot): Promise<(number | null)[]> {
    const positions = new Set<number | null>();
    for (const member of members) {
      const position = await this.apply(github, { ...member, facts: read.facts }, ({ snapshot, lookups }) =>
        positionOfRule(this.layers, policySubjectOf(snapshot, lookups, this.#policyFiles)),
      );
      positions.add(position);
    }
    return [...positions];
  }

  /** Applies a pure rule under the snapshot's policy, with whatever facts the two turn out to need. */
  async apply<S extends AnySnapshot, T>(github: GitHub, read: S, rule: (context: RuleContext<S>) => T): Promise<T> {
    if (read.subject === "pull-request") await parseInSlices(github, this.readings.fill(read));
    const result = await this.#facts.apply(github, read, (snapshot, lookups) => {
      const policy = resolvePolicy(this.layers, policySubjectOf(snapshot, lookups, this.#policyFiles));
      return policy instanceof GateError
        ? policy
        : { value: rule({ snapshot, policy, lookups, readings: this.readings }) };
    });
    if (result instanceof GateError) throw result;
    return result.value;
  }

  /** The policy apart from any pull request, and so from the file's rules. */
  repositoryPolicy(github: GitHub, repository: string): Promise<Policy> {
    return this.apply(github, blankSnapshot(repository), ({ policy }) => policy);
  }

  /** The policy file as it is written, rules included, and joined with the one that it extends. */
  policyFile(github: GitHub, repository: string): Promise<FoundPolicy> {
    return this.#policyFileOf(github, blankSnapshot(repository));
  }

  #policyFileOf(github: GitHub, read: CommitSnapshot): Promise<FoundPolicy> {
    return this.apply(github, read, ({ snapshot, lookups }) =>
      findPolicy(this.layers.source, policySubjectOf(snapshot, lookups, this.#policyFiles)),
    );
  }

  /** A merge group's commit must pass under the rule of each pull request in it. */
  async judge<S extends AnySnapshot>(github: GitHub, read: S): Promise<Judgement<S>> {
    const [first, ...others] = read.groupRules ?? [];
    if (first !== undefined && others.length > 0) {
      const one = await this.judge(github, { ...read, groupRules: [first] });
      const rest = await this.judge(github, { ...read, groupRules: others });
      return worst(one.report, rest.report) === one.report ? one : rest;
    }
    const judgement = await this.apply(github, read, ({ snapshot, policy, lookups }) =>
      judge(snapshot, policy, lookups, this.readings),
    );
    if (scopeOf(judgement.policy).checks !== "needed") return judgement;
    this.#scope = { ...this.#scope, checks: "needed" };
    // The policy file turned out to need the checks. A read under the new scope has them, or fails.
    return read.checks ? judgement : this.judge(github, await readAgain(github, read, this.#scope));
  }

  /** For a caller that goes through many pull requests, and does not come back to any. */
  forgetPullRequests(): void {
    this.#readings = new ReadingCache();
    this.#facts.forgetPullRequests();
  }
}

function scopeOf(policy: Policy): Scope {
  const provesByCheck = reviewersNamed(policy.reviewers, policy.bots).some(needsChecks);
  const shown = policy.checks === "off" ? "none" : "optional";
  return {
    checks: checksDecide(policy) || provesByCheck ? "needed" : shown,
    statusContext: policy.statusContext,
    // Reactions show what has been marked as seen. They enlarge every response, so they are read only when needed.
    reactions: policy.verifyAuthors || policy.reacts,
  };
}

/** The group's own pull request, and those ahead of it in the queue that have yet to merge. */
async function readMembers(
  github: GitHub,
  repository: string,
  group: MergeGroup & { pullRequest: number },
): Promise<Snapshot[]> {
  const own = { repository, number: group.pullRequest };
  const members = [await readPullRequest(github, own, { checks: "none" })];
  for (const number of await readAhead(github, own, group)) {
    const ahead = await readPullRequest(github, { repository, number }, { checks: "none" });
    if (ahead.state === "open") members.push(ahead);
  }
  return members;
}

function readAgain<S extends AnySnapshot>(github: GitHub, snapshot: S, scope: Scope): Promise<S>;
async function readAgain(github: GitHub, snapshot: AnySnapshot, scope: Scope): Promise<AnySnapshot> {
  const { repository, head: sha, awaitsMerge, rulesBranch } = snapshot;
  if (snapshot.subject === "pull-request") return readPullRequest(github, snapshot, scope);
  return (await readCommit(github, { repository, sha, branch: awaitsMerge ? rulesBranch : undefined }, scope)).snapshot;
}

/** A snapshot of no commit. It only tells `Lookups` which repository to ask about. */
function blankSnapshot(repository: string): CommitSnapshot {
  const nothing = { readAt: "", head: "", rulesBranch: "", checks: null, checksProblem: null, status: null };
  return { subject: "commit", repository, ...nothing, awaitsMerge: false, facts: noFacts() };
}

/** How long work may keep the process from its timers and signals, in milliseconds. */
const SLICE = 100;

/** Runs the steps of parsing a pull request, which can take many seconds, within the client's deadline and signal. */
export async function parseInSlices({ clock, limits }: GitHub, steps: Iterable<unknown>): Promise<void> {
  let pausedAt = clock.now();
  for (const _ of steps) {
    if (clock.now() - pausedAt < SLICE) continue;
    await clock.sleep(0, limits.signal);
    pausedAt = clock.now();
    if (limits.signal?.aborted) throw cancellation({ to: "parse the reviews", needs: "" });
    if (pausedAt >= limits.deadline) {
      throw new GateError("timeout", "Cannot parse the reviews: they are too long for the timeout, so raise it.");
    }
  }
}
