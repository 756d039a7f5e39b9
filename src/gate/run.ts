import type { GitHub } from "../github/client/client.ts";
import { GateError, orError } from "../model/errors.ts";
import type { Report } from "../model/report/report.ts";
import { listed } from "../model/text/text.ts";
import { formatDuration } from "../model/time.ts";
import { progressOf } from "../render/report-view.ts";
import { waitingStatus } from "../render/status-text.ts";
import type { Judgement } from "../verdict/judge.ts";
import { type Evaluation, isNews, withNotices } from "./evaluate/evaluation.ts";
import type { Subject } from "./evaluate/evaluator.ts";
import { mergeGroupResult, withTwinNotices } from "./evaluate/related.ts";
import { Publisher, type PublisherOptions } from "./publish/publisher.ts";
import { publishingClients } from "./publish/write-then-read.ts";
import { type Sighting, type SubjectOptions, SubjectReader } from "./subject-reader.ts";
import { afterWait, type Polled } from "./wait/poll.ts";
import { leftToWaiter, SharedWait } from "./wait/shared.ts";
import { type Timing, waitUntil } from "./wait/wait-until.ts";

export type GateOptions = SubjectOptions & PublisherOptions & { shareWait?: boolean | undefined };

export interface GateResult extends Evaluation {
  /** The subject and its twins, where the verdict is no longer what their status stood for. */
  changed: Report[];
  /** Why the status could not be posted. */
  statusFailure: GateError | undefined;
}

export const ONE_READ: Timing = { timeout: 0, interval: 0, settle: 0 };

/** The parts of one run. */
interface Run {
  github: GitHub;
  subject: Subject;
  options: GateOptions & { startedAt: number };
  reader: SubjectReader;
  publisher: Publisher;
  sharedWait: SharedWait | undefined;
}

/** How a wait ended. */
interface Waited {
  own: Evaluation;
  ending: Polled<unknown>["ending"] | "error";
  /** When the calls that follow it must end. */
  deadline: number;
  /** Whether `own` is too old to publish: the wait wrote after reading it, or was cancelled since. */
  isStale: boolean;
  /** The run that this one has left the waiting to. */
  waiter: number | undefined;
}

/** Reaches the verdict on one pull request or commit, and publishes it. It does not throw. */
export async function runGate(github: GitHub, subject: Subject, given: GateOptions): Promise<GateResult> {
  const { clock, limits } = github;
  const options = { ...given, startedAt: given.startedAt ?? clock.now() };
  const { host, evaluator, shareWait, startedAt, timeout, settle } = options;
  const sharedWait =
    shareWait && evaluator.layers.run.statusContext && host.caller ? new SharedWait(host.caller) : undefined;
  const run = {
    github,
    subject,
    options,
    sharedWait,
    reader: new SubjectReader(subject, options),
    publisher: new Publisher(options),
  };

  for (;;) {
    const waited = await wait(run);
    const { own, ending, waiter } = waited;
    if (waiter) return { ...own, report: leftToWaiter(own.report, waiter), changed: [], statusFailure: undefined };
    const [final = own, ...related] = await publishAndReadAgain(run, waited);
    // If that read found a new review, the wait goes on, since no other run may come to post how the review ends.
    const hasTime = ending === "done" && clock.now() + settle < startedAt + timeout && !limits.signal?.aborted;
    if (!run.reader.isReopened || !hasTime) return resultOf(run, final, related);
  }
}

/** Reads until the verdict is decided, and shows `pending` meanwhile. */
async function wait({ github, subject, options, reader, publisher, sharedWait }: Run): Promise<Waited> {
  const { evaluator, requester, timeout } = options;
  let waiter: number | undefined;
  let wroteAfter: Judgement | undefined;

  async function onUndecided(polling: GitHub, { judgement }: Sighting): Promise<"wait" | "leave"> {
    reader.noteTwins(judgement);
    waiter = await sharedWait?.findWaiter(polling, judgement);
    if (waiter) return "leave";
    const plain = waitingStatus(judgement.report);
    const { status, isNews } = sharedWait?.announce(polling, judgement, plain) ?? { status: plain, isNews: false };
    if (await publisher.showWaiting(polling, judgement, status, isNews)) wroteAfter = judgement;
    return "wait";
  }

  const polled = await orError(
    waitUntil(github, {
      ...options,
      read: evaluator.reader(subject),
      judge: (polling, snapshot) => reader.judgePoll(polling, snapshot),
      isDone: ({ isDecided }) => isDecided,
      progressOf: ({ judgement }) => progressOf(judgement.report),
      request: requester && {
        isDue: ({ judgement }) => requester.due(judgement).length > 0,
        send: (polling, { judgement }) => requester.ask(judgement, polling.limits.deadline),
        confirm: ({ judgement }) => requester.confirm(judgement),
      },
      onUndecided,
    }),
  );
  if (polled instanceof GateError) {
    const closing = afterWait(github, timeout, "error");
    const own = await reader.failure(closing, polled);
    return { own, ending: "error", deadline: closing.limits.deadline, isStale: false, waiter };
  }
  const { value, ending } = polled;
  const own = withEnding(value.judgement, ending, timeout);
  const { deadline } = afterWait(github, timeout, ending).limits;
  return { own, ending, deadline, isStale: ending === "cancelled" || value.judgement === wroteAfter, waiter };
}

/** The last judgement of a wait, with how the wait ended in its report. */
function withEnding(judgement: Judgement, ending: Polled<unknown>["ending"], timeout: number): Judgement {
  const notices = [...judgement.report.notices, ...endingNotices(judgement, ending, timeout)];
  return { ...judgement, report: { ...judgement.report, timedOut: ending === "timeout", notices } };
}

function endingNotices({ standings, checks }: Judgement, ending: Polled<unknown>["ending"], timeout: number): string[] {
  if (ending === "done") return [];
  const reviewers = standings
    .filter(({ decision }) => decision.verdict === "pending")
    .map(({ reviewer }) => reviewer.label);
  const unfinished = checks.decision
    ? checks.deciding.filter(({ state }) => state === "pending" || state === "missing")
    : [];
  const awaited = listed([...reviewers, ...unfinished.map(({ name }) => `"${name}"`)]);
  const how = ending === "timeout" ? `The wait timed out after ${formatDuration(timeout)}` : "The wait was cancelled";
  const deadlock = "A check that waits for this gate never finishes first: list it in ignore-checks.";
  return [awaited ? `${how}, still waiting for ${awaited}.` : `${how}.`, ...(unfinished.length > 0 ? [deadlock] : [])];
}

/** Returns the subject's evaluation as it finally stands, and then those of the related pull requests. */
async function publishAndReadAgain(run: Run, { own, deadline, isStale }: Waited): Promise<Evaluation[]> {
  const { github, options, reader, publisher } = run;
  if (!publisher.writesAnything) return options.mergeGroup ? reader.withRelated(github, own) : [own];
  // A run that was cancelled before it read anything knows less than the status that is there.
  if (isCancelled(own)) return [own];
  // A wrong input writes nothing, even one that could be told only from the policy file.
  if (own.error?.reason === "usage") return [own];

  // Threads are posted a second apart, so they may use what the wait has left of its time.
  const unused = options.postThreads ? options.startedAt + options.timeout : 0;
  const clients = publishingClients(github, Math.max(deadline, unused));
  // What has just failed is tried once more, and not through all its retries again.
  const reread = (): Promise<Evaluation[]> => reader.reread(clients.reading.within(own.error ? { retries: 0 } : {}));
  const current = isStale ? await reread() : await reader.withRelated(clients.reading, own);
  if (current.some((evaluation) => isCancelled(evaluation) || (isStale && evaluation.error))) return [own];

  const [final = own, ...related] = await publisher.publish(clients, current, reread);
  // The wait's own report also says how it ended.
  return [isNews(final, own) ? final : own, ...related];
}

function resultOf({ options, publisher }: Run, own: Evaluation, related: readonly Evaluation[]): GateResult {
  const { mergeGroup, failOn, requester } = options;
  const whole = mergeGroup ? mergeGroupResult(own, related, failOn) : withTwinNotices(own, related);
  const changed = (mergeGroup ? [whole] : [own, ...related]).filter((it) => publisher.hasChanged(it));
  return {
    ...withNotices(whole, requester?.notices ?? []),
    changed: changed.map(({ report }) => report),
    statusFailure: publisher.statusFailure,
  };
}

function isCancelled({ error }: Evaluation): boolean {
  return error?.reason === "cancelled";
}
