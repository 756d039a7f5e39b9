import type { Closing } from "../../model/author/answers.ts";
import { recordedIn } from "../../model/author/markers.ts";
import type { Finding, Report, Tally } from "../../model/report.ts";
import type { Case } from "../case.ts";
import { threadId } from "../threads.ts";
import { conversationAnswers, isAgentPost } from "./replies.ts";

/** Each finding or comment counts once, under its newest answer. */
export function tallyOf({ rounds, findings }: Pick<Report, "rounds" | "findings">, given: Case): Tally {
  const open = findings.filter((finding) => finding.open);
  const remaining = new Set(open.filter((finding) => !isHumanThread(finding)).map((finding) => finding.id));
  const inThreads = given.snapshot.threads.map((thread) => {
    const replies = thread.replies.filter((reply) => isAgentPost(reply, given));
    return [threadId(thread), replies.flatMap((reply) => recordedIn(reply.body))] as const;
  });
  const outcomes = new Map<string, string | undefined>([
    ...[...inThreads, ...conversationAnswers(given)].map(([id, answers]) => [id, answers.at(-1)?.outcome] as const),
    ...findings.flatMap(({ id, answer }) => (answer ? [[id, answer.outcome] as const] : [])),
  ]);
  const settled = (closing: Closing): number =>
    [...outcomes].filter(([id, outcome]) => outcome === closing && !remaining.has(id)).length;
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
