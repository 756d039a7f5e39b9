import type { GitHub } from "../github/client.ts";
import { type CommitRef, readCommit } from "../github/commit.ts";
import { pollPullRequest } from "../github/pull-request.ts";
import type { Read } from "../github/quiet.ts";
import type { Scope } from "../github/snapshot.ts";
import { checksDecide, type Policy } from "../model/policy.ts";
import type { AnySnapshot, CommitSnapshot, PullRequestRef, Snapshot } from "../model/snapshot.ts";
import { reviewersNamed } from "../reviewers/named.ts";
import { type Judgement, judge } from "../rules/verdict.ts";
import { FactFinder } from "./facts.ts";

export type Subject = PullRequestRef | CommitRef;

/** Reads one subject, poll after poll. A quick read may reuse the later pages of the one before. */
export type Reader = (github: GitHub, quick: boolean) => Promise<Read<AnySnapshot>>;

/** Reads and judges under one policy. */
export class Examiner {
  readonly policy: Policy;
  readonly scope: Scope;
  readonly #facts = new FactFinder();

  constructor(policy: Policy) {
    const provesByCheck = reviewersNamed(policy.reviewers).some((reviewer) => reviewer.readCheck);
    const shown = policy.checks === "off" ? "none" : "optional";
    this.policy = policy;
    this.scope = {
      checks: checksDecide(policy) || provesByCheck ? "needed" : shown,
      statusContext: policy.statusContext,
      // They show what an agent has marked as seen, and make every comment's answer longer.
      reactions: policy.verifyAuthors,
    };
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

  judge<S extends AnySnapshot>(github: GitHub, read: S): Promise<Judgement<S>> {
    return this.#facts.apply(github, read, (snapshot, lookups) => judge(snapshot, this.policy, lookups));
  }

  /** `amend` adds what this run knows and GitHub does not show. */
  async examine(github: GitHub, subject: Subject, amend: (read: AnySnapshot) => AnySnapshot): Promise<Judgement> {
    return this.judge(github, amend((await this.reader(subject)(github, false)).snapshot));
  }
}
