import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { minimizeComment } from "../../github/write/comments.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Comment } from "../../model/snapshot/snapshot.ts";
import { count } from "../../model/text/text.ts";
import { perform } from "./perform.ts";
import type { Prepared } from "./prepare.ts";
import type { AnswerResult, WriteKind } from "./report.ts";
import { originOf } from "./rules/answer-targets.ts";
import { DRAFT_REVIEW, type Write } from "./rules/plan.ts";

const PROGRESS_EVERY = 20;

/** What became of a plan. */
export interface Recording {
  done: Write[];
  /** Why an answer is not wholly recorded, by id. */
  failures: Map<string, GateError>;
  warnings: Set<string>;
}

/** A dry run takes every write as done. */
export function recordDryRun({ writes, refusals }: Prepared): Recording {
  return { done: writes, failures: refusals, warnings: new Set() };
}

/** Writes one thing at a time. An answer stops at its first failure, so no thread is resolved without its reply. */
export async function record(github: GitHub, { writes, refusals, snapshot }: Prepared, host: Host): Promise<Recording> {
  const recording: Recording = { done: [], failures: new Map(refusals), warnings: new Set() };
  const { done, failures, warnings } = recording;
  const lasting = new Map<WriteKind | "all", GateError>();
  for (const [index, write] of writes.entries()) {
    const ids = write.answers.map(({ id }) => id);
    if (write.kind !== "description" && ids.some((id) => failures.has(id))) continue;
    // A long list takes minutes, since writes are paced.
    if (index % PROGRESS_EVERY === 0)
      host.progress(`Recording answers: ${count(writes.length - index, "write")} to go`);
    const failure = lasting.get("all") ?? lasting.get(write.kind) ?? (await orError(perform(github, write, snapshot)));
    if (!(failure instanceof GateError)) {
      done.push(write);
      continue;
    }
    if (failure.reason === "forbidden" || failure === DRAFT_REVIEW) lasting.set(write.kind, failure);
    else if (endsRun(failure)) lasting.set("all", failure);
    // A thumb is feedback for the bot, and must not keep its thread open.
    if (write.kind === "reaction" && write.reaction !== "EYES" && !endsRun(failure)) warnings.add(failure.message);
    else for (const id of ids) failures.set(id, failures.get(id) ?? failure);
  }
  return recording;
}

/** Returns those that it hid. A failure is only a warning, and the next run tries again. */
export async function hide(github: GitHub, comments: readonly Comment[], { warnings }: Recording): Promise<Comment[]> {
  const hidden: Comment[] = [];
  for (const comment of comments) {
    const failure = await orError(minimizeComment(github, comment, "RESOLVED"));
    if (!(failure instanceof GateError)) {
      hidden.push(comment);
      continue;
    }
    warnings.add(failure.message);
    if (endsRun(failure)) break;
  }
  return hidden;
}

export function resultsOf({ answers }: Prepared, { done, failures }: Recording, dryRun: boolean): AnswerResult[] {
  return answers.map((answer) => {
    const { id, outcome, target } = answer;
    const writes = done.filter((write) => write.answers.includes(answer)).map((write) => write.kind);
    const problem = failures.get(id)?.message ?? null;
    const written = dryRun ? "planned" : "recorded";
    const result = problem ? "failed" : writes.length > 0 ? written : "already-recorded";
    return { id, outcome, url: originOf(target).url, result, writes, problem };
  });
}

/** Whether every later write would fail in the same way. */
function endsRun({ reason }: GateError): boolean {
  return ["cancelled", "rate-limited", "unauthorized", "network", "timeout"].includes(reason);
}
