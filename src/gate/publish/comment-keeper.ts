import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readViewer } from "../../github/read/viewer.ts";
import {
  addComment,
  addReaction,
  deleteComment,
  editComment,
  editListedComment,
  type ListedComment,
  listComments,
} from "../../github/write/comments.ts";
import { GateError } from "../../model/errors.ts";
import type { GateStatus } from "../../model/report/status.ts";
import { isSameAccount } from "../../model/snapshot/account.ts";
import type { PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import { hasGateMarker, readGateComment } from "../../model/stored/gate-comment.ts";
import { MAX_BODY_LENGTH } from "../../model/stored/marker.ts";
import { SECOND } from "../../model/time.ts";
import { type PolicyLayers, policyWithoutFile } from "../../policy/resolve.ts";
import { type GateCommentContent, gateCommentText } from "../../render/gate-comment-text.ts";
import { isAmong } from "../../reviewers/registry.ts";
import {
  callsForPerson,
  dueReactions,
  failedChecksOf,
  failedCommandsOf,
  gateCommentsOf,
  hidesNews,
} from "../../verdict/conversation/gate-comment-rules.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { type Evaluation, isOfPullRequest } from "../evaluate/evaluation.ts";
import { BestEffort } from "./best-effort.ts";

const REQUEST_TIMEOUT = 10 * SECOND;
/** How long a new comment can be missing from reads. After that, someone has deleted it. */
const LAG = 10 * SECOND;

/** `existing`: keep the comment true if there is one, and start none. */
export type CommentMode = "keep" | "existing";

/** The gate's comment on one pull request, as this run last knew it. */
interface Known {
  comment: ListedComment;
  /** Until this time of GitHub's, a read that lacks the comment is taken to lag behind its creation. */
  newUntil: number;
}

/** Keeps the gate's one comment on each pull request of a run. A failure is a warning, and never thrown. */
export class CommentKeeper {
  readonly #host: Host;
  readonly #mode: CommentMode;
  readonly #layers: PolicyLayers;
  readonly #requests: BestEffort;
  /** By pull request. */
  readonly #known = new Map<number, Known>();
  /** By comment id, the body that this run last sent, or null if that may not have arrived. */
  readonly #written = new Map<string, string | null>();
  /** The ids of comments that GitHub has said are gone. */
  readonly #deleted = new Set<string>();
  /** What this run does only once. */
  readonly #done = new Set<string>();

  constructor(host: Host, mode: CommentMode, layers: PolicyLayers) {
    this.#host = host;
    this.#mode = mode;
    this.#layers = layers;
    this.#requests = new BestEffort(host);
  }

  /** The comment, going by a read. There is none if the read failed. */
  find(evaluation: Evaluation): ListedComment | undefined {
    if (!isOfPullRequest(evaluation)) return undefined;
    const { number, readAt } = evaluation.snapshot;
    const shown = gateCommentsOf(evaluation).find((it) => !this.#deleted.has(it.id) && !hidesNews(it, evaluation));
    if (shown) this.#known.set(number, { comment: shown, newUntil: 0 });
    const known = this.#known.get(number);
    const isNew = known && Date.parse(readAt) < known.newUntil && !this.#deleted.has(known.comment.id);
    return isNew ? known.comment : shown;
  }

  /** Posts the comment if a person has something to do. Returns whether that needs a read after it. */
  async create(github: GitHub, evaluation: Evaluation, status: GateStatus): Promise<boolean> {
    const isDue = isOfPullRequest(evaluation) && status.state !== "success" && callsForPerson(evaluation);
    return isDue && this.#post(github, evaluation, status);
  }

  /** Posts it again if it was deleted during this run. Returns whether that needs a read after it. */
  async restore(github: GitHub, evaluation: Evaluation, status: GateStatus): Promise<boolean> {
    const wasThere = isOfPullRequest(evaluation) && this.#known.has(evaluation.snapshot.number);
    return wasThere && this.#post(github, evaluation, status);
  }

  /**
   * Brings the comment up to date, and reacts to commands. Returns whether that needs a read after it.
   * `isCorrection`: the read was made to check this run's last write.
   */
  async update(github: GitHub, evaluation: Evaluation, status: GateStatus, isCorrection = false): Promise<boolean> {
    if (!isOfPullRequest(evaluation)) return this.#showFailure(github, evaluation, status);
    const shown = this.find(evaluation);
    const isEdited =
      shown && (await this.#edit(github, shown, this.#text(evaluation, status, shown), editComment, isCorrection));
    for (const extra of gateCommentsOf(evaluation).filter(({ id, mine }) => mine && id !== shown?.id)) {
      if (this.#isFirst(`delete ${extra.id}`)) await this.#try(github, (it) => deleteComment(it, extra));
    }
    for (const { comment, reaction } of this.#mode === "keep" ? dueReactions(evaluation) : []) {
      if (this.#isFirst(`react ${comment.id}`)) await this.#try(github, (it) => addReaction(it, comment, reaction));
    }
    return isEdited ?? false;
  }

  /** The read failed, perhaps because GraphQL is down or its budget is spent. So this uses REST, as the status does. */
  async #showFailure(github: GitHub, evaluation: Evaluation, status: GateStatus): Promise<boolean> {
    const { repository, pullRequest: number } = evaluation.report;
    if (!repository || !number) return false;
    const shown = this.#known.get(number)?.comment ?? (await this.#search(github, { repository, number }));
    if (!shown || this.#deleted.has(shown.id)) return false;
    const edit = (bounded: GitHub, comment: ListedComment, body: string): Promise<void> =>
      editListedComment(bounded, repository, comment, body);
    return this.#edit(github, shown, this.#text(evaluation, status, shown), edit);
  }

  /** Without a read there is no policy file, so only the inputs say whose comments are trusted. */
  async #search(github: GitHub, ref: PullRequestRef): Promise<ListedComment | undefined> {
    const { trustedAuthors } = policyWithoutFile(this.#layers);
    const found = await this.#try(github.within({ retries: 0 }), async (bounded) => {
      const marked = (await listComments(bounded, ref)).filter(hasGateMarker);
      const trusted = marked.find(({ author }) => isAmong(author, trustedAuthors));
      if (trusted || marked.length === 0) return trusted;
      const viewer = await readViewer(bounded);
      return marked.find(({ author }) => isSameAccount(author, viewer));
    });
    return found instanceof GateError ? undefined : found;
  }

  async #post(github: GitHub, judgement: Judgement<Snapshot>, status: GateStatus): Promise<boolean> {
    if (this.#mode !== "keep" || this.find(judgement)) return false;
    const { snapshot } = judgement;
    const body = this.#text(judgement, status);
    const comment = await this.#try(github, (bounded) => addComment(bounded, snapshot, body));
    if (comment instanceof GateError) return comment.isTransient && this.#isFirst(`post ${snapshot.number} ${body}`);
    this.#known.set(snapshot.number, { comment, newUntil: github.meter.now() + LAG });
    this.#written.set(comment.id, body);
    return true;
  }

  async #edit(
    github: GitHub,
    shown: ListedComment,
    body: string,
    edit: (github: GitHub, comment: ListedComment, body: string) => Promise<void>,
    isCorrection = false,
  ): Promise<boolean> {
    const own = this.#written.get(shown.id);
    // If a read differs from this run's write, either it lags, or another run wrote later and checks its own write.
    if (isCorrection && own === body) return false;
    if (isSameText(shown.body, body) && (own === undefined || own === body)) return false;
    const failure = await this.#try(github, (bounded) => edit(bounded, shown, body));
    if (!failure) this.#written.set(shown.id, body);
    else if (failure.reason === "not-found") this.#deleted.add(shown.id);
    else if (failure.isTransient) this.#written.set(shown.id, null);
    else return false;
    // An edit that fails gets one more try. More would only delay the run.
    return !failure || this.#isFirst(`edit ${shown.id} ${body}`);
  }

  /** What someone typed below the marker stays there, if it fits. */
  #text(evaluation: Evaluation, status: GateStatus, shown?: ListedComment): string {
    const known = shown && readGateComment(shown.body);
    const help = this.#host.manualUrl ? `${this.#host.manualUrl}/blocked.md` : (known?.help ?? "");
    const judgement = isOfPullRequest(evaluation) ? evaluation : undefined;
    const content = {
      report: evaluation.report,
      status,
      failedCommands: judgement ? failedCommandsOf(judgement) : [],
      failedChecks: judgement ? failedChecksOf(judgement) : [],
      checkAgain: this.#checkAgain(judgement),
      help,
    };
    const text = gateCommentText(this.#host.redact(content));
    const whole = known?.note ? `${text}\n\n${known.note}` : text;
    return whole.length <= MAX_BODY_LENGTH ? whole : text;
  }

  /**
   * Where the job itself is the gate, neither the box nor the command refreshes anything. With threads the command is
   * kept out of sight, except on a fork, whose author may not tick the box.
   */
  #checkAgain(judgement: Judgement<Snapshot> | undefined): GateCommentContent["checkAgain"] {
    const { caller, statusContext, leavesThreadsToGitHub } = this.#layers.run;
    if (caller && !statusContext) return "none";
    const hasThreads = judgement?.snapshot.status?.note?.threads ?? leavesThreadsToGitHub;
    return hasThreads && judgement?.snapshot.fork === false ? "box" : "box-or-command";
  }

  #isFirst(key: string): boolean {
    const isFirst = !this.#done.has(key);
    this.#done.add(key);
    return isFirst;
  }

  #try<T>(github: GitHub, request: (github: GitHub) => Promise<T>): Promise<T | GateError> {
    const deadline = Math.min(github.limits.deadline, github.clock.now() + REQUEST_TIMEOUT);
    return this.#requests.try(() => request(github.within({ deadline })));
  }
}

/** A browser saves a comment with CRLF. */
function isSameText(a: string, b: string): boolean {
  return a.replaceAll("\r\n", "\n").trim() === b.trim();
}
