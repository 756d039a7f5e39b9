import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { addComment, addReaction, deleteComment, editComment, isLockedOut } from "../../github/write/comments.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import type { GateStatus } from "../../model/report/status.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { GATE_COMMENT } from "../../model/stored/gate-comment.ts";
import { readMarker } from "../../model/stored/marker.ts";
import { SECOND } from "../../model/time.ts";
import { gateCommentText } from "../../render/gate-comment-text.ts";
import {
  callsForPerson,
  dueReactions,
  failedChecksOf,
  failedCommandsOf,
  gateCommentsOf,
} from "../../verdict/conversation/gate-comment-rules.ts";
import type { Judgement } from "../../verdict/judge.ts";

/** A write that hangs must leave time for the status. */
const WRITE_TIMEOUT = 10 * SECOND;
/** For a host that does not know which copy of the action it is. */
const DEFAULT_MANUAL = "https://github.com/OWNER/review-gate/blob/v1/docs";

/** `existing`: keep the comment true if there is one, and start none. */
export type CommentMode = "keep" | "existing";

/** Undefined unless the run is to keep a comment. */
export function commentKeeperFor(github: GitHub, host: Host, mode: CommentMode | undefined): CommentKeeper | undefined {
  return mode && new CommentKeeper(github, host, mode);
}

/** Keeps the gate's one comment on each pull request of a run. A failure is a warning, and never thrown. */
export class CommentKeeper {
  readonly #github: GitHub;
  readonly #host: Host;
  readonly #mode: CommentMode;
  /** By pull request, the comment as this run left it. A read may not show that yet. */
  readonly #written = new Map<number, Comment>();
  /** The reactions and deletions that this run has sent. */
  readonly #sent = new Set<string>();
  readonly #warnings = new Set<string>();
  #isRefused = false;

  constructor(github: GitHub, host: Host, mode: CommentMode) {
    this.#github = github;
    this.#host = host;
    this.#mode = mode;
  }

  find(judgement: Judgement<Snapshot>): Comment | undefined {
    return gateCommentsOf(judgement)[0] ?? this.#written.get(judgement.snapshot.number);
  }

  /** Posts the comment if it is due. This comes before the status, which links to it. Returns whether it may have landed. */
  async create(judgement: Judgement<Snapshot>, status: GateStatus, deadline: number): Promise<boolean> {
    const isDue = this.#mode === "keep" && status.state !== "success" && callsForPerson(judgement);
    if (!isDue || this.find(judgement)) return false;
    const { snapshot } = judgement;
    const posted = await this.#write(deadline, (github) => addComment(github, snapshot, this.#text(judgement, status)));
    if (!(posted instanceof GateError)) this.#written.set(snapshot.number, posted);
    return mayHaveLanded(posted);
  }

  /** Brings the comment up to date, and reacts to commands. Returns whether an edit may have landed. */
  async update(judgement: Judgement<Snapshot>, status: GateStatus, deadline: number): Promise<boolean> {
    const isEdited = await this.#edit(judgement, status, deadline);
    const [, ...duplicates] = gateCommentsOf(judgement);
    for (const extra of duplicates.filter(({ mine }) => mine)) {
      await this.#once(`delete ${extra.id}`, deadline, (github) => deleteComment(github, extra));
    }
    for (const { comment, reaction } of this.#mode === "keep" ? dueReactions(judgement) : []) {
      await this.#once(`react ${comment.id}`, deadline, (github) => addReaction(github, comment, reaction));
    }
    return isEdited;
  }

  async #edit(judgement: Judgement<Snapshot>, status: GateStatus, deadline: number): Promise<boolean> {
    const shown = this.find(judgement);
    if (!shown) return false;
    const { number } = judgement.snapshot;
    const body = this.#text(judgement, status, shown);
    // If another run has written since, it checks its own write.
    const own = this.#written.get(number);
    if (isSameText((own?.id === shown.id ? own : shown).body, body)) return false;
    const result = await this.#write(deadline, (github) => editComment(github, shown, body));
    if (!(result instanceof GateError)) this.#written.set(number, { ...shown, body });
    else if (result.isTransient) this.#written.set(number, { ...shown, body: "" });
    return mayHaveLanded(result);
  }

  #text(judgement: Judgement<Snapshot>, status: GateStatus, shown?: Comment): string {
    const known = shown && readMarker(GATE_COMMENT, shown.body)?.data.help;
    const help = this.#host.manualUrl
      ? `${this.#host.manualUrl}/blocked.md`
      : (known ?? `${DEFAULT_MANUAL}/blocked.md`);
    const content = {
      report: judgement.report,
      status,
      failedCommands: failedCommandsOf(judgement),
      failedChecks: failedChecksOf(judgement),
      help,
    };
    return gateCommentText(this.#host.redact(content));
  }

  async #once(key: string, deadline: number, write: (github: GitHub) => Promise<unknown>): Promise<void> {
    if (this.#sent.has(key)) return;
    this.#sent.add(key);
    await this.#write(deadline, write);
  }

  async #write<T>(deadline: number, write: (github: GitHub) => Promise<T>): Promise<T | GateError> {
    if (this.#isRefused) return new GateError("refused", "An earlier write was refused.");
    const now = this.#github.clock.now();
    const result = await orError(
      write(this.#github.within({ deadline: now + Math.min(WRITE_TIMEOUT, (deadline - now) / 2) })),
    );
    // A racing run may have deleted the comment.
    if (!(result instanceof GateError) || result.reason === "not-found") return result;
    this.#isRefused = stopsEveryRead(result) || (result.reason === "forbidden" && !isLockedOut(result));
    if (!this.#warnings.has(result.message)) this.#host.warn(result.message);
    this.#warnings.add(result.message);
    return result;
  }
}

function mayHaveLanded(result: unknown): boolean {
  return !(result instanceof GateError) || result.isTransient;
}

/** A browser saves a comment with CRLF. */
function isSameText(a: string, b: string): boolean {
  return a.replaceAll("\r\n", "\n").trim() === b.trim();
}
