import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { type GateError, stopsEveryRead } from "../../model/errors.ts";
import { groupedBy } from "../../model/grouped-by.ts";
import { gitHubHolds } from "../../model/report/obstacle.ts";
import { blockingFindings } from "../../model/report/report.ts";
import { type GateStatus, hasChangedSince, noteOf } from "../../model/report/status.ts";
import type { Verdict } from "../../model/report/verdict.ts";
import { readStatusLink, type StatusNote } from "../../model/stored/status-link.ts";
import { digest } from "../../model/text/text.ts";
import { statusOf } from "../../render/status-text.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { type Evaluation, failedEvaluation, isNews, isOfPullRequest } from "../evaluate/evaluation.ts";
import type { Evaluator } from "../evaluate/evaluator.ts";
import { decidingEvaluation } from "../evaluate/related.ts";
import { CommentKeeper, type CommentMode } from "./comment-keeper.ts";
import { type Posting, StatusPoster, UNCONFIRMED } from "./status-poster.ts";
import { ThreadPoster } from "./thread-poster.ts";
import { type PublishingClients, type Unconfirmed, writeThenRead } from "./write-then-read.ts";

export interface PublisherOptions {
  host: Host;
  evaluator: Evaluator;
  failOn: readonly Verdict[];
  commentMode?: CommentMode | undefined;
  postThreads?: boolean | undefined;
  isSweep?: boolean | undefined;
  /** Its commit takes one status for all the evaluations, in place of their heads. */
  mergeGroup?: { sha: string } | undefined;
}

/** Fresh evaluations of the same subjects, and of any other that now shares a status with them. */
export type Reread = (evaluations: readonly Evaluation[]) => Promise<Evaluation[]>;

/** A commit, and the evaluations that decide its one status. */
interface Group {
  sha: string;
  members: [Evaluation, ...Evaluation[]];
}

/** All that one run writes about its verdicts: the status, the threads and the comment, each if it is asked for. */
export class Publisher {
  readonly #options: PublisherOptions;
  readonly #poster: StatusPoster | undefined;
  readonly #keeper: CommentKeeper | undefined;
  readonly #threads: ThreadPoster | undefined;
  /** The head on which this run has said that it waits. */
  #waitingOn: string | undefined;

  constructor(options: PublisherOptions) {
    const { host, evaluator, commentMode, mergeGroup, postThreads, failOn, isSweep = false } = options;
    const { statusContext } = evaluator.layers.run;
    this.#options = options;
    this.#poster = statusContext ? new StatusPoster(statusContext, host.runUrl) : undefined;
    // A merge group's result is not that of any one pull request.
    this.#keeper = commentMode && !mergeGroup ? new CommentKeeper(host, commentMode, evaluator.layers) : undefined;
    // A thread can hold a merge, which a status that lets findings pass must not do.
    const mayHold = !statusContext || failOn.includes("findings");
    this.#threads = postThreads && mayHold && !mergeGroup ? new ThreadPoster(host, isSweep) : undefined;
  }

  get writesAnything(): boolean {
    return Boolean(this.#poster || this.#keeper || this.#threads);
  }

  /** Why a status could not be posted. */
  get statusFailure(): GateError | undefined {
    return this.#poster?.failure;
  }

  /** Whether GitHub takes no statuses for now. */
  get isHeldUp(): boolean {
    return this.#poster?.isHeldUp ?? false;
  }

  /** Whether a verdict differs from what its head's status stood for, leaving aside what this run posted. */
  hasChanged({ report, snapshot }: Evaluation): boolean {
    if (!this.#poster) return true;
    // It gets no status, so it would count as a change on every run.
    if (report.verdict === "closed") return false;
    const found = this.#poster.foundOn(report.head ?? "") ?? [snapshot?.status];
    return found.some((status) => !status || hasChangedSince(status, report));
  }

  /**
   * Shows the `pending` of a wait, whose next poll is the read after this write. Returns whether it may have written.
   * A commit takes 1,000 statuses of one name, so new wording alone is posted only if it `isUrgent`.
   */
  async showWaiting(github: GitHub, judgement: Judgement, status: GateStatus, isUrgent: boolean): Promise<boolean> {
    const { head, status: shown } = judgement.snapshot;
    const commenting = withHalfTheTime(github);
    const isRestored = await this.#keeper?.restore(commenting, judgement, status);
    const isDue = this.#waitingOn !== head || shown?.state !== "pending" || isUrgent || isRestored;
    this.#waitingOn = head;
    // A write that a cancellation cut off could land after the last read.
    const writing = github.within({ signal: github.limits.cutoff });
    const posting = this.#postingOf({ sha: head, members: [judgement] }, judgement, status);
    const isPosted = isDue && (await this.#poster?.post(writing, posting));
    const isEdited = await this.#keeper?.update(commenting, judgement, status);
    return Boolean(isRestored || isPosted || isEdited);
  }

  /** Makes GitHub show the evaluations, by the rule of `writeThenRead`. Returns them as they finally stand. */
  async publish(clients: PublishingClients, evaluations: readonly Evaluation[], reread: Reread): Promise<Evaluation[]> {
    const final = new Map(evaluations.map((evaluation) => [evaluation.report.pullRequest, evaluation]));
    const { writing } = clients;
    const commenting = withHalfTheTime(clients.commenting);

    const withdrawn = await writeThenRead(writing, this.#groupsOf(evaluations), {
      poster: this.#poster,
      failOn: this.#options.failOn,
      placeOf: (group) => this.#placeOf(group),
      write: (group, isCorrection) => this.#write({ writing, commenting }, group, isCorrection),
      reread: async (written) => {
        // GitHub has said to wait, so a read that a rate limit stopped is not repeated.
        const asked = written.flatMap(({ members }) => members).filter(({ report }) => !stopsEveryRead(report));
        const fresh = asked.length > 0 ? await reread(asked) : [];
        for (const evaluation of fresh) {
          const { pullRequest } = evaluation.report;
          if (evaluation.snapshot && isNews(evaluation, final.get(pullRequest))) final.set(pullRequest, evaluation);
        }
        return splitByFailure(this.#groupsOf(fresh));
      },
    });

    const overtime = writing.overtime();
    for (const { target, error } of withdrawn) {
      for (const { report } of target.members) {
        const failed = failedEvaluation(error, report);
        final.set(report.pullRequest, failed);
        await this.#keeper?.update(overtime, failed, UNCONFIRMED);
      }
    }
    return [...final.values()];
  }

  /** The one place where verdicts become writes. Returns whether any may have landed, and so needs a read after it. */
  async #write(
    { writing, commenting }: Omit<PublishingClients, "reading">,
    group: Group,
    isCorrection: boolean,
  ): Promise<boolean> {
    const { failOn } = this.#options;
    const decider = decidingEvaluation(group.members, failOn);
    const status = this.#statusOf(group, decider);
    const postStatus = async (): Promise<boolean> =>
      (await this.#poster?.post(writing, this.#postingOf(group, decider, status), isCorrection)) ?? false;

    const pullRequests = group.members.filter(isOfPullRequest);
    const lacksThreads = pullRequests.some((member) => this.#threads?.isDue(member));
    // Threads take time. An older `success` must not stand meanwhile, and a new one must not come before them.
    const wroteFirst = lacksThreads && status.state !== "success" && (await postStatus());
    const wroteThreads = await writeEach(pullRequests, (member) => this.#threads?.sync(commenting, member));
    // The read after them may show that the status passes, and that no comment is needed.
    if (lacksThreads && wroteThreads) return true;

    // The status links to the comment, so a new comment comes first.
    const isCreated = await writeEach(group.members, (member) =>
      this.#keeper?.create(commenting, member, statusOf(member.report, failOn)),
    );
    const isPosted = await postStatus();
    const isEdited = await this.#updateComments(commenting, group, status, isCorrection && !isPosted);
    return wroteFirst || wroteThreads || isCreated || isPosted || isEdited;
  }

  #statusOf({ members }: Group, { report }: Evaluation): GateStatus {
    const { failOn, mergeGroup } = this.#options;
    const status = statusOf(report, failOn);
    // Nothing refreshes a merge group, so a pending status would hold the queue until it times out.
    if (mergeGroup && status.state === "pending") status.state = "failure";
    const reports = mergeGroup ? [] : members.map((member) => member.report);
    return { ...status, note: noteOf(status, report.verdict, reports) };
  }

  /** A comment says that a pull request passes only if its status does. Returns whether to read again. */
  async #updateComments(github: GitHub, group: Group, status: GateStatus, isCorrection: boolean): Promise<boolean> {
    const passes = status.state === "success";
    const unposted = passes && this.#poster?.failureOn(group.sha);
    if (unposted) {
      for (const { report } of group.members) {
        await this.#keeper?.update(github, failedEvaluation(unposted, report), UNCONFIRMED);
      }
      return false;
    }
    return writeEach(group.members, (member) => {
      const shown = passes || !this.#poster ? statusOf(member.report, this.#options.failOn) : status;
      return this.#keeper?.update(github, member, shown, isCorrection);
    });
  }

  /** A status leads to the comment. Without one it leads to the run's summary, or else to the pull request. */
  #postingOf(group: Group, decider: Evaluation, status: GateStatus): Posting {
    const { runUrl } = this.#options.host;
    const ids = blockingFindings(decider.report).map(({ id }) => id);
    // A summary is only current while the findings stay the same. Its anchor has the status posted again when they change.
    const anchor = ids.length > 0 && status.state !== "pending" ? `#findings-${digest(ids.sort()).slice(0, 8)}` : "";
    const link = this.#keeper?.find(decider)?.url ?? (runUrl ? runUrl + anchor : (decider.report.url ?? undefined));
    const note = { ...status.note, threads: this.#threadsNote(decider) };
    const linked = { ...status, anchor: readStatusLink(link).anchor, note: link ? note : undefined };
    return { ...this.#placeOf(group), link, status: linked };
  }

  /** A run without `post-threads` keeps the note that it finds. A pass that was taken back stays so on that commit. */
  #threadsNote({ report, snapshot }: Evaluation): StatusNote["threads"] {
    const noted = snapshot?.status?.note?.threads;
    if (this.#options.mergeGroup || !(noted || this.#threads)) return undefined;
    return noted === "taken-back" || gitHubHolds(report.obstacles) === false ? "taken-back" : "posted";
  }

  #placeOf({ sha, members }: Group): Omit<Posting, "status"> {
    const shown = this.#options.mergeGroup ? undefined : members.at(-1)?.snapshot?.status;
    return { repository: members[0].report.repository ?? "", sha, shown };
  }

  /** A status belongs to a commit, so open pull requests with one head have one status. A closed one gets none. */
  #groupsOf(evaluations: readonly Evaluation[]): Group[] {
    const shaOf = ({ report }: Evaluation): string => this.#options.mergeGroup?.sha ?? report.head ?? "";
    const open = evaluations.filter((it) => shaOf(it) && it.report.verdict !== "closed");
    return [...groupedBy(open, shaOf)].map(([sha, members]) => ({ sha, members }));
  }
}

/** Writes for each in turn. Returns whether any of them needs a read after it. */
async function writeEach<T>(all: readonly T[], write: (one: T) => Promise<boolean> | undefined): Promise<boolean> {
  let needsRead = false;
  for (const one of all) if (await write(one)) needsRead = true;
  return needsRead;
}

function splitByFailure(groups: readonly Group[]): { fresh: Group[]; failed: Unconfirmed<Group>[] } {
  const fresh: Group[] = [];
  const failed: Unconfirmed<Group>[] = [];
  for (const group of groups) {
    const error = group.members.find((member) => member.error)?.error;
    if (error) failed.push({ target: group, error });
    else fresh.push(group);
  }
  return { fresh, failed };
}

/** Comments that hang must leave time for the status, and for the read that confirms it. */
function withHalfTheTime(github: GitHub): GitHub {
  return github.within({ deadline: (github.clock.now() + github.limits.deadline) / 2 });
}
