import type { Closing } from "../../model/answers-marker.ts";
import { recordedIn } from "../../model/answers-marker.ts";
import type { Finding, Report, Tally } from "../../model/report.ts";
import type { RuleContext } from "../context.ts";
import { threadId } from "../findings/threads.ts";
import { conversationAnswers, isAgentPost } from "./replies.ts";

/** Each finding or comment counts once, under its newest answer. A repeat counts with what it restates. */
export function tallyOf({ rounds, findings }: Pick<Report, "rounds" | "findings">, context: RuleContext): Tally {
  const repeats = new Set(findings.filter((finding) => finding.repeatOf).map((finding) => finding.id));
  const open = findings.filter((finding) => finding.open && !finding.repeatOf);
  const remaining = new Set(open.filter((finding) => !isHumanThread(finding)).map((finding) => finding.id));
  const inThreads = context.snapshot.threads.map((thread) => {
    const replies = thread.replies.filter((reply) => isAgentPost(reply, context));
    return [threadId(thread), replies.flatMap((reply) => recordedIn(reply.body))] as const;
  });
  const outcomes = new Map<string, string | undefined>([
    ...[...inThreads, ...conversationAnswers(context)].map(([id, answers]) => [id, answers.at(-1)?.outcome] as const),
    ...findings.flatMap(({ id, answer }) => (answer ? [[id, answer.outcome] as const] : [])),
  ]);
  const settled = (closing: Closing): number =>
    [...outcomes].filter(([id, outcome]) => outcome === closing && !remaining.has(id) && !repeats.has(id)).length;
  return {
    rounds,
    fixed: settled("fixed"),
    rebutted: settled("rebutted"),
    deferred: settled("deferred"),
    remaining: remaining.size,
    humanThreadsOpen: open.length - remaining.size,
  };
}

function isHumanThread({ source, authorKind }: Finding): boolean {
  return source === "thread" && authorKind === "human";
}
