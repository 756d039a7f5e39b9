import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readChangedFiles } from "../../github/read/facts.ts";
import {
  addReply,
  deleteThreadComment,
  type NewThread,
  openFileThread,
  openLineThreads,
} from "../../github/write/threads.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { ThreadPlace } from "../../model/snapshot/patch.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { SECOND } from "../../model/time.ts";
import { restatedText, type ThreadItem, threadText } from "../../render/thread-text.ts";
import { isDormant, placeFor, planThreads, type ThreadPlan } from "../../verdict/findings/thread-plan.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { BestEffort } from "./best-effort.ts";

/** How long a new thread is given to show in reads. */
const LAG = 2 * SECOND;
/** When this many writes in a row fail, the next would fare no better. */
const OUTAGE = 3;

/** A write whose answer was `lost` may have landed. */
type Result = "sent" | "lost" | "refused";
type Step = "send" | "wait";

/** What follows a finding's first write, one step for each read that does not show it. Nothing follows a second. */
const STEPS_AFTER: Record<Result, readonly Step[]> = { sent: ["wait"], lost: ["wait", "send"], refused: [] };

/** The findings of one thread, and where it goes. */
interface Placed {
  items: readonly ThreadItem[];
  place: ThreadPlace;
}

/** The `post-threads` input. A failure is a warning and never thrown, since the finding blocks without its thread too. */
export class ThreadPoster {
  readonly #host: Host;
  readonly #isSweep: boolean;
  readonly #writes: BestEffort;
  /** By `keyOf`, the steps left for each finding that this run has tried to post. */
  readonly #stepsLeft = new Map<string, readonly Step[]>();
  /** The ids of the duplicates that this run has tried to delete. */
  readonly #deleted = new Set<string>();
  #failuresInARow = 0;

  constructor(host: Host, isSweep: boolean) {
    this.#host = host;
    this.#isSweep = isSweep;
    this.#writes = new BestEffort(host);
  }

  /** Whether the pull request lacks a thread or a note that this run has not given up on. */
  isDue(judgement: Judgement<Snapshot>): boolean {
    return itemsIn(this.#plan(judgement)).some((item) => this.#nextStep(judgement.snapshot, item));
  }

  /** Writes what is due, and deletes what a race has doubled. Returns whether that needs a read after it. */
  async sync(github: GitHub, judgement: Judgement<Snapshot>): Promise<boolean> {
    const { snapshot } = judgement;
    const plan = this.#plan(judgement);
    const isToSend = (item: ThreadItem): boolean => this.#nextStep(snapshot, item) === "send";
    const notes = plan.notes.filter(({ items }) => items.some(isToSend));
    const threads = plan.threads.map((items) => items.filter(isToSend)).filter((items) => items.length > 0);
    const awaited = itemsIn(plan).filter((item) => this.#nextStep(snapshot, item) === "wait");
    return [
      // Notes go first, since a Resolve that comes between the read and a note is taken to cover it.
      await this.#addNotes(github, snapshot, notes),
      await this.#openThreads(github, snapshot, threads),
      await this.#deleteDuplicates(github, plan.duplicates),
      await this.#waitFor(github, snapshot, awaited),
    ].includes(true);
  }

  #plan(judgement: Judgement<Snapshot>): ThreadPlan {
    const isLeftAlone = this.#writes.hasGivenUp || (this.#isSweep && isDormant(judgement.snapshot));
    return isLeftAlone ? { threads: [], notes: [], duplicates: [] } : planThreads(judgement);
  }

  async #addNotes(github: GitHub, snapshot: Snapshot, notes: ThreadPlan["notes"]): Promise<boolean> {
    const results: Result[] = [];
    for (const { thread, items } of notes) {
      const result = await this.#send(() => addReply(github, snapshot, thread, restatedText(this.#host.redact(items))));
      this.#record(snapshot, items, result);
      results.push(result);
    }
    return results.some(mayHaveLanded);
  }

  async #openThreads(github: GitHub, snapshot: Snapshot, threads: ThreadPlan["threads"]): Promise<boolean> {
    if (threads.length === 0) return false;
    const placed = await orError(placeAll(github, snapshot, threads));
    if (placed instanceof GateError) {
      this.#writes.warn(placed.message);
      this.#record(snapshot, threads.flat(), "refused");
      return false;
    }
    const onLines = placed.filter(({ place }) => place.lines);
    const drafts = onLines.map((thread) => this.#draft(thread));
    const ofLines = drafts.length > 0 ? await this.#send(() => openLineThreads(github, snapshot, drafts)) : "refused";
    const results = [ofLines];
    for (const { items, place } of placed) {
      // One line that GitHub does not take fails the whole review. Its threads then go on their files.
      const result =
        place.lines && mayHaveLanded(ofLines)
          ? ofLines
          : await this.#send(() =>
              openFileThread(github, snapshot, this.#draft({ items, place: { path: place.path } })),
            );
      this.#record(snapshot, items, result);
      results.push(result);
    }
    return results.some(mayHaveLanded);
  }

  #draft({ items, place }: Placed): NewThread {
    return { ...place, body: threadText(this.#host.redact(items), place) };
  }

  async #deleteDuplicates(github: GitHub, duplicates: readonly Comment[]): Promise<boolean> {
    let hasDeleted = false;
    for (const post of duplicates.filter(({ id }) => !this.#deleted.has(id))) {
      this.#deleted.add(post.id);
      const failure = await this.#writes.try(() => deleteThreadComment(github, post));
      if (!failure) hasDeleted = true;
    }
    return hasDeleted;
  }

  async #waitFor(github: GitHub, snapshot: Snapshot, awaited: readonly ThreadItem[]): Promise<boolean> {
    if (awaited.length === 0) return false;
    for (const key of new Set(awaited.map((item) => keyOf(snapshot, item)))) {
      this.#stepsLeft.set(key, this.#stepsLeft.get(key)?.slice(1) ?? []);
    }
    await github.clock.sleep(LAG, github.limits.signal);
    return true;
  }

  async #send(write: () => Promise<void>): Promise<Result> {
    const failure = await this.#writes.try(write);
    const isLost = failure instanceof GateError && failure.isTransient;
    this.#failuresInARow = isLost ? this.#failuresInARow + 1 : 0;
    if (this.#failuresInARow >= OUTAGE) this.#writes.giveUp();
    if (!failure) return "sent";
    // GitHub also answers so to a token that may not write.
    if (failure.reason === "not-found") this.#writes.warn(failure.message);
    return isLost ? "lost" : "refused";
  }

  #record(snapshot: Snapshot, items: readonly ThreadItem[], result: Result): void {
    for (const key of items.map((item) => keyOf(snapshot, item))) {
      this.#stepsLeft.set(key, this.#stepsLeft.has(key) ? [] : STEPS_AFTER[result]);
    }
  }

  #nextStep(snapshot: Snapshot, item: ThreadItem): Step | undefined {
    const left = this.#stepsLeft.get(keyOf(snapshot, item));
    return left ? left[0] : "send";
  }
}

async function placeAll(github: GitHub, snapshot: Snapshot, threads: ThreadPlan["threads"]): Promise<Placed[]> {
  const diff = await readChangedFiles(github, snapshot);
  return threads.map((items) => {
    const place = placeFor(items, snapshot.head, diff);
    if (!place) throw new GateError("refused", "Cannot open a review thread: the pull request changes no file.");
    return { items, place };
  });
}

function mayHaveLanded(result: Result): boolean {
  return result !== "refused";
}

function itemsIn({ threads, notes }: ThreadPlan): ThreadItem[] {
  return [...threads.flat(), ...notes.flatMap(({ items }) => items)];
}

/** One finding of one pull request, as it was last stated. */
function keyOf({ number }: Snapshot, { listed: { id, at } }: ThreadItem): string {
  return `${number} ${id} ${at}`;
}
