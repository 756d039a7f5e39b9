import type { Account } from "../../model/snapshot/account.ts";
import {
  CLAIM,
  type ClaimRecord,
  type QueueItem,
  tokenOf,
  VERDICT,
  VERDICT_FOOTER,
  type VerdictRecord,
} from "../../model/stored/queue-records.ts";
import { type PullRequestIdentity, seal } from "../../model/stored/seal.ts";
import { count, pathAndLine, shortCommit } from "../../model/text/text.ts";
import { codeSpan } from "../../render/escape.ts";
import { postedText } from "../../render/posted.ts";
import type { VerdictReport } from "./reports.ts";
import type { WorkerReview } from "./review-input.ts";

export function claimComment(place: PullRequestIdentity, author: Account, record: ClaimRecord): string {
  const work = record.trigger === "gate" ? "re-reading the checks and threads of" : "reviewing";
  const doing = { claim: `is ${work}`, renew: `is still ${work}`, release: `has stopped ${work}` }[record.event];
  return seal(CLAIM, place, author, record, `Worker ${code(record.worker)} ${doing} ${shortCommit(record.head)}.`);
}

export type GateState = Pick<VerdictReport, "checks" | "threads" | "mergeable">;

/** Without a review, it is the short comment of a gate-only pass. */
export function verdictComment(
  place: PullRequestIdentity,
  author: Account,
  record: VerdictRecord,
  gate: GateState & { isLastWord: boolean },
  review: WorkerReview | undefined,
): string {
  const { cycle, head, worker } = record;
  const parts = [
    ...(review ? reviewParts(review, record) : [`The review of ${shortCommit(head)} stands as ${record.status}.`]),
    gateSentence(gate),
    ...(review && review.status !== "merge-ready" ? [invitation(record, gate.isLastWord)] : []),
    `${VERDICT_FOOTER}${cycle} · ${shortCommit(head)} · worker ${code(worker)} · Editing this comment voids it.</sub>`,
  ];
  // Some bots look for their trigger in a comment's source, so the marker's copy of the text is made inert as well.
  const inert = (items: readonly QueueItem[]): QueueItem[] =>
    items.map((item) => ({ ...item, text: postedText(item.text) }));
  const prior = record.prior.map((it) => ({ ...it, reason: it.reason && postedText(it.reason) }));
  const stored = { ...record, blocking: inert(record.blocking), nonBlocking: inert(record.nonBlocking), prior };
  return seal(VERDICT, place, author, stored, parts.join("\n\n"));
}

function invitation(record: VerdictRecord, isLastWord: boolean): string {
  const when = isLastWord
    ? "This commit will not be reviewed again, so ask a person to settle what is disputed. After pushing a fix"
    : "Once all of this is answered, or fixed and pushed";
  return `${when}, comment with this word, as plain text: ${tokenOf(record)}`;
}

export function gateSentence({ checks, threads, mergeable }: GateState): string {
  const blocking = threads.filter((thread) => thread.blocking).length;
  return `Checks: ${checks.state}. Blocking threads: ${blocking || "none"}. Mergeable: ${mergeable ? "yes" : "no"}.`;
}

function reviewParts(review: WorkerReview, { status, blocking, nonBlocking, prior }: VerdictRecord): string[] {
  const opening = {
    "merge-ready": ["No issues to fix."],
    "needs-work": [`**Needs work:** ${count(blocking.length, "blocker")}.`],
    blocked: ["**Blocked:** the review could not be completed.", postedText(review.blockedReason ?? "")],
  }[status];
  const dispositions = prior
    .map(({ id, disposition, reason }) => `- ${code(id)}: ${disposition}${reason ? `\n\n${postedText(reason)}\n` : ""}`)
    .join("\n")
    .trimEnd();
  const section = (title: string, parts: string[]): string[] => (parts.some(Boolean) ? [`### ${title}`, ...parts] : []);
  return [
    ...opening,
    postedText(review.summary),
    ...section("Earlier findings", [dispositions]),
    ...section("Blocking", blocking.flatMap(itemParts)),
    ...section("Not blocking", nonBlocking.flatMap(itemParts)),
  ];
}

/** The text stands at the top level, where `postedText` can tell that its code blocks are closed. */
function itemParts({ id, path, line, text, category }: QueueItem): string[] {
  const place = path && pathAndLine(path, line);
  return [`#### ${[id, place, category].flatMap((fact) => (fact ? [code(fact)] : [])).join(" · ")}`, postedText(text)];
}

function code(text: string): string {
  return postedText(codeSpan(text));
}
