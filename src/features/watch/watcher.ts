import * as z from "zod";
import { FactFinder } from "../../gate/evaluate/fact-finder.ts";
import type { GitHub } from "../../github/client/client.ts";
import { PAGE_SIZE } from "../../github/nodes/list.ts";
import { type BatchQuery, BatchReader } from "../../github/read/batch-reader.ts";
import { completeSnapshot, FirstPages, selectFirstPages } from "../../github/read/complete-snapshot.ts";
import { REPOSITORY_FIELDS, RepositoryNode } from "../../github/read/paging.ts";
import { BATCH_SIZE } from "../../github/read/snapshot-batches.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import { Lookups } from "../../model/snapshot/lookups.ts";
import type { PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import { PROBE_FRAGMENT, ProbeNode, toProbe } from "./probe-node.ts";
import type { Change, Condition } from "./report.ts";
import {
  baselineOf,
  changesSince,
  lastingConditions,
  needsFullRead,
  type Update,
  type WatchPolicy,
} from "./rules/changes.ts";
import { type ChecksFound, findChecks } from "./rules/check-changes.ts";
import type { WatchedPullRequest } from "./rules/memory.ts";
import type { Probe, ProbedSnapshot } from "./rules/probe.ts";

/** Two requests of this size cost four points. */
const PROBES_A_REQUEST = 25;
/** GitHub charges for the threads that are asked for, so those of one request share this many. The rest are paged. */
const THREADS_A_REQUEST = 500;
const SCOPE = { checks: "needed" } as const;

const ProbeAnswer = z.object({ probe: ProbeNode });
const FullAnswer = RepositoryNode.extend({ probe: ProbeNode, pullRequest: FirstPages });

const selectProbe = ({ number }: PullRequestRef): string => `probe: pullRequest(number: ${number}) { ...Probe }`;

const PROBE_QUERY: BatchQuery<WatchedPullRequest, z.infer<typeof ProbeAnswer>, Probe> = {
  name: "Probe",
  size: PROBES_A_REQUEST,
  select: selectProbe,
  fragments: PROBE_FRAGMENT,
  schema: ProbeAnswer,
  finish: async (_, { probe }, { at }) => toProbe(probe, at),
};

/** The probe comes in the same request and before the rest, so whatever the read misses changes the next probe. */
const FULL_QUERY: BatchQuery<WatchedPullRequest, z.infer<typeof FullAnswer>, ProbedSnapshot> = {
  name: "Watched",
  size: BATCH_SIZE,
  select(ref, among, size) {
    const threads = Math.min(PAGE_SIZE, Math.floor(THREADS_A_REQUEST / among));
    const pages = selectFirstPages(ref.number, { ...SCOPE, size }, threads);
    return `${selectProbe(ref)} ${REPOSITORY_FIELDS} pullRequest(number: ${ref.number}) { ${pages} }`;
  },
  fragments: PROBE_FRAGMENT,
  schema: FullAnswer,
  async finish(github, { probe, pullRequest: node, ...repository }, { at }) {
    if (probe.headRefOid !== node.headRefOid) {
      throw new GateError("changed-while-reading", "The pull request changed while it was read, so try again.");
    }
    const first = { repository, node, tolerated: [], sharesHeadWith: [] };
    const snapshot = await completeSnapshot(github, SCOPE, first, new Date(at).toISOString());
    return { probe: toProbe(probe, at), snapshot };
  },
};

/** What a watcher has to say beside its changes. */
export interface Listener {
  /** A pull request has been read for the first time in this watch. */
  onStart(ref: PullRequestRef, conditions: readonly Condition[]): void;
  /** Its checks passed, and whether any that is required is missing could not be read. */
  onUnproved(ref: PullRequestRef, error: GateError): void;
}

/** Polls a set of pull requests. Its memory of one is updated only when the changes are returned, so none is lost. */
export class Watcher {
  readonly watched: readonly WatchedPullRequest[];
  /** Those that the last poll could not read. */
  readonly unreadable = new Map<WatchedPullRequest, GateError>();
  readonly #policy: WatchPolicy;
  readonly #listener: Listener;
  readonly #probes = new BatchReader(PROBE_QUERY);
  readonly #reads = new BatchReader(FULL_QUERY);
  readonly #facts = new Map<string, FactFinder>();
  readonly #started = new Set<WatchedPullRequest>();
  #hasPolled = false;

  constructor(watched: readonly WatchedPullRequest[], policy: WatchPolicy, listener: Listener) {
    this.watched = watched.map((each) => ({ ...each }));
    this.#policy = policy;
    this.#listener = listener;
  }

  /** One poll, in the order watched. It throws if it could read none, and never when it has a change to report. */
  async poll(github: GitHub): Promise<[PullRequestRef, Change][]> {
    const seen = new Map<WatchedPullRequest, Change[] | GateError>();
    // A pull request that was never read has nothing to compare a probe with, so it is read in full at once.
    const stale = this.watched.filter(({ memory }) => !memory && !this.#hasPolled);
    const probed = this.watched.filter((each) => !stale.includes(each));
    this.#hasPolled = true;

    for await (const [each, probe] of this.#probes.each(github, probed)) {
      if (probe instanceof GateError) seen.set(each, probe);
      else if (!each.memory || needsFullRead(each.memory, probe, this.#policy)) stale.push(each);
      else seen.set(each, this.#keep(each, changesSince(each.memory, probe, undefined, this.#policy)));
    }
    for await (const [each, read] of this.#reads.each(github, stale)) {
      seen.set(each, read instanceof GateError ? read : await orError(this.#applyRead(github, each, read)));
    }
    return this.#conclude(seen);
  }

  #conclude(seen: ReadonlyMap<WatchedPullRequest, Change[] | GateError>): [PullRequestRef, Change][] {
    const changes = this.watched.flatMap((each) => {
      const result = seen.get(each) ?? [];
      return result instanceof GateError ? [] : result.map((change): [WatchedPullRequest, Change] => [each, change]);
    });
    const errors = [...seen.values()].filter((result) => result instanceof GateError);
    for (const [each, result] of seen) {
      if (!(result instanceof GateError)) this.unreadable.delete(each);
      else if (result.reason !== "cancelled") this.unreadable.set(each, result);
    }
    const ofAll = errors.length === seen.size ? (errors.find((error) => error.isTransient) ?? errors[0]) : undefined;
    const failure = errors.find(stopsEveryRead) ?? ofAll;
    if (failure && changes.length === 0) throw failure;
    return changes;
  }

  async #applyRead(github: GitHub, each: WatchedPullRequest, { probe, snapshot }: ProbedSnapshot): Promise<Change[]> {
    const { found, error } = await this.#findChecks(github, snapshot);
    const full = { snapshot, found };
    const update: Update & { conditions?: Condition[] } = each.memory
      ? changesSince(each.memory, probe, full, this.#policy)
      : baselineOf(probe, full, this.#policy);
    const read = error?.isTransient ? null : update.memory.read;
    const changes = this.#keep(each, { ...update, memory: { ...update.memory, read } }, update.conditions);
    if (error) this.#listener.onUnproved(each, error);
    return changes;
  }

  /** Only green depends on the list of required checks, so every other event is reported without it. */
  async #findChecks(github: GitHub, read: Snapshot): Promise<{ found: ChecksFound; error?: GateError }> {
    const facts = this.#facts.get(read.repository) ?? new FactFinder();
    this.#facts.set(read.repository, facts);
    const rule = (snapshot: Snapshot, lookups: Lookups): ChecksFound =>
      findChecks(snapshot, this.#policy.checks, lookups);
    const found = await orError(facts.apply(github, read, rule));
    if (!(found instanceof GateError)) return { found };
    if (stopsEveryRead(found)) throw found;
    return { found: rule(read, new Lookups(read)), error: found };
  }

  #keep(each: WatchedPullRequest, { changes, memory }: Update, conditions?: readonly Condition[]): Change[] {
    if (!this.#started.has(each)) {
      this.#listener.onStart(each, conditions ?? (changes.length > 0 ? [] : lastingConditions(memory)));
    }
    this.#started.add(each);
    each.memory = memory;
    return changes;
  }
}
