import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readChangedFiles } from "../../github/read/facts.ts";
import { isLockedOut } from "../../github/write/comments.ts";
import {
  addReply,
  deleteThreadComment,
  type NewThread,
  openFileThread,
  openLineThreads,
} from "../../github/write/threads.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import type { ThreadPlace } from "../../model/snapshot/patch.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { SECOND } from "../../model/time.ts";
import { restatedText, type ThreadItem, threadText } from "../../render/thread-text.ts";
import { isDormant, placeFor, planThreads, type ThreadPlan } from "../../verdict/findings/thread-plan.ts";
import type { Judgement } from "../../verdict/judge.ts";

/** How long a new thread is given to show in reads. */
const LAG = 2 * SECOND;
/** A write whose answer was lost may have landed. It is made once more if no read shows it after `LAG`. */
const MAX_ATTEMPTS = 2;
/** When this many writes in a row fail, the next would fare no better. */
const OUTAGE = 3;

/** What this run has sent for one finding, as it was last stated. */
interface Attempt {
  count: number;
  isLost: boolean;
  hasWaited: boolean;
}

/** The `post-threads` input. A failure is a warning and never thrown, since the finding blocks without its thread too. */
export class ThreadPoster {
  readonly #host: Host;
  readonly #isSweep: boolean;
  readonly #attempts = new Map<string, Attempt>();
  readonly #deleted = new Set<string>();
  readonly #warnings = new Set<string>();
  #failuresInARow = 0;
  #isRefused = false;

  constructor(host: Host, isSweep: boolean) {
    this.#host = host;
    this.#isSweep = isSweep;
  }

  /** Whether the pull request lacks a thread or a note that this run has not given up on. */
  isDue(judgement: Judgement<Snapshot>): boolean {
    return itemsIn(this.#plan(judgement)).some((item) => this.#step(judgement, item) !== "done");
  }

  /** Writes what is due, and deletes what a race has doubled. Returns whether that needs a read after it. */
  async sync(github: GitHub, judgement: Judgement<Snapshot>): Promise<boolean> {
    const { snapshot } = judgement;
    const plan = this.#plan(judgement);
    const isAt =
      (step: Step) =>
      (item: ThreadItem): boolean =>
        this.#step(judgement, item) === step;
    const awaited = itemsIn(plan).filter(isAt("wait"));
    const notes = plan.notes.filter(({ items }) => items.some(isAt("send")));
    const threads = plan.threads.map((items) => items.filter(isAt("send"))).filter((items) => items.length > 0);

    let needsRead = await this.#open(github, snapshot, threads);
    for (const { thread, items } of notes) {
      const text = restatedText(this.#host.redact(items));
      if (await this.#send(snapshot, items, () => addReply(github, snapshot, thread, text))) needsRead = true;
    }
    for (const post of plan.duplicates.filter(({ id }) => !this.#deleted.has(id))) {
      this.#deleted.add(post.id);
      if (await this.#try(() => deleteThreadComment(github, post))) continue;
      needsRead = true;
    }
    if (awaited.length === 0) return needsRead;
    for (const item of awaited) Object.assign(this.#attempts.get(keyOf(snapshot, item)) ?? {}, { hasWaited: true });
    await github.clock.sleep(LAG, github.limits.signal);
    return true;
  }

  #plan(judgement: Judgement<Snapshot>): ThreadPlan {
    const isLeftAlone = this.#isRefused || (this.#isSweep && isDormant(judgement.snapshot));
    return isLeftAlone ? { threads: [], notes: [], duplicates: [] } : planThreads(judgement);
  }

  #step({ snapshot }: Judgement<Snapshot>, item: ThreadItem): Step {
    const attempt = this.#attempts.get(keyOf(snapshot, item));
    if (!attempt) return "send";
    if (attempt.count === MAX_ATTEMPTS) return "done";
    if (!attempt.hasWaited) return "wait";
    return attempt.isLost ? "send" : "done";
  }

  async #open(github: GitHub, snapshot: Snapshot, threads: readonly ThreadItem[][]): Promise<boolean> {
    if (threads.length === 0) return false;
    const diff = await orError(readChangedFiles(github, snapshot));
    const placed = threads.flatMap((items) => {
      const place = diff instanceof GateError ? undefined : placeFor(items, snapshot.head, diff);
      return place ? [{ items, place }] : [];
    });
    if (placed.length === 0) {
      this.#warn(
        diff instanceof GateError ? diff.message : "Cannot open a review thread: the pull request changes no file.",
      );
      this.#note(snapshot, threads.flat(), "refused");
      return false;
    }
    const drafted = (items: readonly ThreadItem[], place: ThreadPlace): NewThread => ({
      ...place,
      body: threadText(this.#host.redact(items), place),
    });

    const onLines = placed.filter(({ place }) => place.lines);
    const drafts = onLines.map(({ items, place }) => drafted(items, place));
    const items = onLines.flatMap((it) => it.items);
    const hasLines =
      drafts.length > 0 && (await this.#send(snapshot, items, () => openLineThreads(github, snapshot, drafts)));
    let hasAny = hasLines;
    // One line that GitHub does not take fails the whole review, and the files are still good.
    for (const { items, place } of placed.filter(({ place }) => !place.lines || !hasLines)) {
      const thread = drafted(items, { path: place.path });
      if (await this.#send(snapshot, items, () => openFileThread(github, snapshot, thread))) hasAny = true;
    }
    return hasAny;
  }

  /** Returns whether the write may have landed. */
  async #send(snapshot: Snapshot, items: readonly ThreadItem[], write: () => Promise<void>): Promise<boolean> {
    const failure = await this.#try(write);
    const result = !failure ? "sent" : failure.isTransient ? "lost" : "refused";
    this.#note(snapshot, items, result);
    return result !== "refused";
  }

  #note(snapshot: Snapshot, items: readonly ThreadItem[], result: "sent" | "lost" | "refused"): void {
    for (const key of items.map((item) => keyOf(snapshot, item))) {
      const count =
        result === "refused" ? MAX_ATTEMPTS : Math.min(MAX_ATTEMPTS, (this.#attempts.get(key)?.count ?? 0) + 1);
      this.#attempts.set(key, { count, isLost: result === "lost", hasWaited: false });
    }
  }

  async #try(write: () => Promise<void>): Promise<GateError | undefined> {
    if (this.#isRefused) return new GateError("refused", "An earlier write was refused.");
    const failure = await orError(write());
    this.#failuresInARow = failure instanceof GateError && failure.isTransient ? this.#failuresInARow + 1 : 0;
    // A racing run may have deleted the same duplicate.
    if (!failure || failure.reason === "not-found") return failure || undefined;
    this.#isRefused =
      this.#failuresInARow >= OUTAGE ||
      stopsEveryRead(failure) ||
      (failure.reason === "forbidden" && !isLockedOut(failure));
    this.#warn(failure.message);
    return failure;
  }

  #warn(message: string): void {
    if (!this.#warnings.has(message)) this.#host.warn(message);
    this.#warnings.add(message);
  }
}

type Step = "send" | "wait" | "done";

function itemsIn({ threads, notes }: ThreadPlan): ThreadItem[] {
  return [...threads.flat(), ...notes.flatMap(({ items }) => items)];
}

function keyOf({ number }: Snapshot, { listed: { id, at } }: ThreadItem): string {
  return `${number} ${id} ${at}`;
}
