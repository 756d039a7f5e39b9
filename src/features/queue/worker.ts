import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readCanWrite } from "../../github/read/facts.ts";
import { readPullRequest } from "../../github/read/pull-request.ts";
import { assertLogin, readViewer } from "../../github/read/viewer.ts";
import { addComment, editComment, minimizeComment } from "../../github/write/comments.ts";
import { readUntil, writeOnce } from "../../github/write/once.ts";
import { GateError, orError } from "../../model/errors.ts";
import { type Account, fullLogin } from "../../model/snapshot/account.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { type ClaimRecord, WITHDRAWN } from "../../model/stored/queue-records.ts";
import { lastChanged } from "../../model/time.ts";
import type { Policy, Rules } from "../../policy/policy.ts";
import type { PolicyLayers } from "../../policy/resolve.ts";
import { type Claim, isBy, type QueueLog, readLog, staleAt } from "../../reviewers/queue/log.ts";
import { isAmong } from "../../reviewers/registry.ts";
import { hasAuthority } from "../../verdict/trust.ts";
import { QUEUE_SCOPE } from "./api.ts";
import { claimComment } from "./comments.ts";
import { type Candidate, candidateOf } from "./rules/candidate.ts";
import { clutterIn } from "./rules/claims.ts";
import { type Evidence, evidenceOf } from "./rules/evidence.ts";

/** One read of a pull request. */
export interface QueueRead {
  snapshot: Snapshot;
  candidate: Candidate;
  log: QueueLog;
}

export interface Identity {
  worker: string;
  expectLogin: string | undefined;
}

export function eventOf(claim: Claim, event: "renew" | "release"): ClaimRecord {
  return { ...claim, event, abandons: null, renewals: undefined };
}

/** One named worker on one repository: how it reads the log of a pull request, and adds to it. */
export class Worker {
  readonly name: string;
  readonly account: Account;
  readonly repository: string;
  readonly evaluator: Evaluator;
  /** What holds for the whole queue. */
  readonly policy: Policy;
  readonly notices = new Set<string>();

  private constructor(name: string, account: Account, repository: string, evaluator: Evaluator, policy: Policy) {
    this.name = name;
    this.account = account;
    this.repository = repository;
    this.evaluator = evaluator;
    this.policy = policy;
  }

  /** Refuses a token whose claims and verdicts no one would count. */
  static async start(github: GitHub, repository: string, identity: Identity, layers: PolicyLayers): Promise<Worker> {
    const account = await readViewer(github);
    assertLogin(account, identity.expectLogin);
    const preset: Partial<Rules> = { ...layers.preset, reviewers: [`queue:${fullLogin(account)}`], coverage: "head" };
    const evaluator = new Evaluator({ ...layers, preset, run: { ...layers.run, excludesMatrix: true } });
    const policy = await evaluator.repositoryPolicy(github, repository);
    const isTrusted =
      isAmong(account, policy.trustedAuthors) ||
      (account.kind === "human" && (await readCanWrite(github, repository, account.login)));
    if (isTrusted) return new Worker(identity.worker, account, repository, evaluator, policy);
    const other = account.kind === "human" ? ` or give it write permission on ${repository}` : "";
    throw new GateError(
      "forbidden",
      `The claims and verdicts of ${fullLogin(account)} would not count, so add it to trusted-authors for every worker${other}.`,
    );
  }

  logOf(github: GitHub, candidate: Candidate): Promise<QueueLog> {
    return this.evaluator.apply(github, candidate, (context) =>
      readLog(context.snapshot, (account) => hasAuthority(account, context)),
    );
  }

  async read(github: GitHub, number: number): Promise<QueueRead> {
    const snapshot = await readPullRequest(github, { repository: this.repository, number }, QUEUE_SCOPE);
    const candidate = candidateOf(snapshot);
    return { snapshot, candidate, log: await this.logOf(github, candidate) };
  }

  evidence(github: GitHub, { snapshot }: QueueRead, statusContext = this.policy.statusContext): Promise<Evidence> {
    return this.evaluator.apply(github, snapshot, ({ snapshot: read, policy, lookups, readings }) =>
      evidenceOf(read, { ...policy, statusContext }, lookups, readings),
    );
  }

  /** This worker's claim of that id, if it still holds. */
  held({ log: { holder } }: QueueRead, claimId: string): Claim | undefined {
    return holder?.claimId === claimId && isBy(holder, this.name, this.account) ? holder : undefined;
  }

  record(github: GitHub, before: QueueRead, record: ClaimRecord): Promise<QueueRead> {
    return this.append(github, before, claimComment(before.snapshot, this.account, record));
  }

  /** Returns a read that shows whether the claim still holds. */
  async renew(github: GitHub, before: QueueRead, claim: Claim): Promise<QueueRead> {
    const { snapshot } = before;
    const deadline = staleAt(claim, claim.staleAfter);
    let after = before;
    if (Date.parse(snapshot.readAt) < deadline) {
      const renewals = (claim.renewals ?? 0) + 1;
      const renewed = ({ log }: QueueRead): Claim | undefined =>
        log.claims.find((it) => it.claimId === claim.claimId && it.renewals === renewals);
      const read = (): Promise<QueueRead> =>
        readUntil(
          github,
          () => this.read(github, snapshot.number),
          (latest) => renewed(latest) !== undefined,
        );
      await writeOnce(
        () => editComment(github, claim.comment, claimComment(snapshot, this.account, { ...claim, renewals })),
        async () => renewed(await read()) !== undefined,
      );
      after = await read();
      const edited = renewed(after)?.comment;
      if ((edited && lastChanged(edited) < deadline) || !this.held(after, claim.claimId)) return after;
    }
    // A rival may be taking a stale claim over. Only a comment has a place in the order that decides who was first.
    return this.record(github, after, eventOf(claim, "renew"));
  }

  /** Posts a comment once, and returns a read that holds it, and so everything that came before it. */
  async append(github: GitHub, { snapshot }: QueueRead, body: string): Promise<QueueRead> {
    const old = new Set(snapshot.comments.map(({ id }) => id));
    const isIt = (comment: Comment): boolean => !old.has(comment.id) && comment.body.trim() === body;
    const shows = (latest: QueueRead): boolean => latest.snapshot.comments.some(isIt);
    const read = (): Promise<QueueRead> => readUntil(github, () => this.read(github, snapshot.number), shows);
    await writeOnce(
      () => addComment(github, snapshot, body),
      async () => shows(await read()),
    );
    const after = await read();
    if (shows(after)) return after;
    throw new GateError("bad-response", "GitHub does not show the comment that it just accepted, so run this again.");
  }

  /** Clears up after every worker, since one that crashed will not. Nothing depends on it, so a failure is a notice. */
  async hideClutter(github: GitHub, { log }: QueueRead): Promise<void> {
    const work = async (): Promise<void> => {
      for (const comment of log.duplicates) await editComment(github, comment, WITHDRAWN);
      for (const comment of clutterIn(log)) await minimizeComment(github, comment, "OUTDATED");
    };
    const failure = await orError(work());
    if (failure instanceof GateError) this.notices.add(failure.message);
  }

  /** Why `held` found nothing. */
  lost({ log, snapshot }: QueueRead, claimId: string): GateError {
    const claim = log.claims.find((it) => it.claimId === claimId);
    const fail = (cause: string, remedy: string): GateError =>
      new GateError("lost-claim", `The claim ${claimId} on pull request ${snapshot.number} ${cause}, so ${remedy}.`);
    if (!claim) return fail("does not exist", "pass the id that claim-review gave");
    if (!isBy(claim, this.name, this.account))
      return fail("is another worker's", "pass the worker and token that made it");
    return fail("has ended or was taken over", "discard the work and run claim-review again");
  }
}
