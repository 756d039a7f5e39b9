import type { GitHub } from "../github/client.ts";
import type { Scope } from "../github/complete-snapshot.ts";
import type { Read } from "../github/quiet-poll.ts";
import { type CommitRef, readCommit } from "../github/read-commit.ts";
import { pollPullRequest } from "../github/read-pull-request.ts";
import type { AnySnapshot, CommitSnapshot, PullRequestRef, Snapshot } from "../model/snapshot.ts";
import { checksDecide, type Policy } from "../policy/policy.ts";
import { type PolicyLayers, resolvePolicy } from "../policy/resolve.ts";
import { reviewersNamed } from "../reviewers/named.ts";
import { ReadingCache } from "../reviewers/reading-cache.ts";
import type { RuleContext } from "../verdict/context.ts";
import { type Judgement, judge } from "../verdict/judge.ts";
import { FactFinder } from "./fact-finder.ts";

export type Subject = PullRequestRef | CommitRef;

/** Reads one subject, poll after poll. A quick read may reuse the later pages of the one before. */
export type Reader = (github: GitHub, quick: boolean) => Promise<Read<AnySnapshot>>;

/** Reads snapshots of one repository, resolves the policy of each, and applies rules to it. */
export class Evaluator {
  readonly layers: PolicyLayers;
  /** What a read must take in. */
  readonly scope: Scope;
  /** Kept from poll to poll, so that no body is parsed twice. */
  readonly readings = new ReadingCache();
  readonly #facts = new FactFinder();

  constructor(layers: PolicyLayers) {
    this.layers = layers;
    this.scope = scopeOf(resolvePolicy(layers));
  }

  reader(subject: Subject): Reader {
    let commit: Read<CommitSnapshot> | undefined;
    let pullRequest: Read<Snapshot> | undefined;
    return async (github, quick) => {
      if ("sha" in subject) {
        commit = await readCommit(github, subject, this.scope, quick ? commit : undefined);
        return commit;
      }
      pullRequest = await pollPullRequest(github, subject, this.scope, quick ? pullRequest : undefined);
      return pullRequest;
    };
  }

  /** Applies a pure rule under the snapshot's policy, with whatever facts it turns out to need. */
  apply<S extends AnySnapshot, T>(github: GitHub, read: S, rule: (context: RuleContext<S>) => T): Promise<T> {
    return this.#facts.apply(github, read, (snapshot, lookups) =>
      rule({ snapshot, policy: resolvePolicy(this.layers), lookups, readings: this.readings }),
    );
  }

  judge<S extends AnySnapshot>(github: GitHub, read: S): Promise<Judgement<S>> {
    return this.apply(github, read, ({ snapshot, policy, lookups }) => judge(snapshot, policy, lookups, this.readings));
  }

  /** `amend` adds what this run knows and GitHub does not show. */
  async evaluate(github: GitHub, subject: Subject, amend: (read: AnySnapshot) => AnySnapshot): Promise<Judgement> {
    return this.judge(github, amend((await this.reader(subject)(github, false)).snapshot));
  }
}

function scopeOf(policy: Policy): Scope {
  const provesByCheck = reviewersNamed(policy.reviewers).some((reviewer) => reviewer.readCheck);
  const shown = policy.checks === "off" ? "none" : "optional";
  return {
    checks: checksDecide(policy) || provesByCheck ? "needed" : shown,
    statusContext: policy.statusContext,
    // They show what an agent has marked as seen, and make every comment's answer longer.
    reactions: policy.verifyAuthors,
  };
}
