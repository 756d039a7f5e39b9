import type { Answer, Finding, Report } from "../../../model/report/report.ts";
import { type Account, fullLogin } from "../../../model/snapshot/account.ts";
import type { Thread } from "../../../model/snapshot/snapshot.ts";
import { isClosing, recordedIn } from "../../../model/stored/answers-marker.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { isAgentPost } from "../../../verdict/conversation/replies.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import type { Exception } from "../report.ts";

type Unplaced = Omit<Exception, "repository" | "pullRequest">;

/** Who let something through, and why. `context` is that of the report. */
export function exceptionsIn(report: Report, context: RuleContext): Unplaced[] {
  const permits = (["waiver", "override"] as const).flatMap((type) => {
    const permit = report[type];
    return permit ? [{ type, by: permit.by, reason: permit.reason, url: permit.url, findings: [] }] : [];
  });
  const answers = new Map<string, Unplaced>();
  for (const [id, { by, reason, url }] of answersIn(report, context)) {
    const key = `${url} ${reason}`;
    answers.set(key, { type: "answer", by, reason, url, findings: [...(answers.get(key)?.findings ?? []), id] });
  }
  return [...permits, ...answers.values()];
}

/** By the id of the finding that each closed. */
function answersIn({ findings }: Report, context: RuleContext): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  // A report does not list resolved threads.
  for (const thread of context.snapshot.threads) {
    const answer = thread.resolved && thread.opening.author.kind === "bot" && recordedAnswer(thread, context);
    if (answer && answer.outcome !== "fixed") answers.set(threadId(thread), answer);
  }
  for (const finding of findings) {
    const { id, answer, repeatOf } = finding;
    // Nobody let it through if the code changed or the reviewer took it back, and a repeat only follows its original.
    if (!answer || repeatOf || answer.outcome === "changed" || answer.by === fullLogin(authorOf(finding))) continue;
    answers.set(id, answer);
  }
  return answers;
}

/** The newest answer with which `respond` closed a thread. */
export function recordedAnswer({ replies }: Thread, context: RuleContext): Answer | undefined {
  return replies
    .filter((reply) => isAgentPost(reply, context))
    .flatMap(({ author, body, url }) =>
      recordedIn(body).flatMap(({ outcome, reason }) =>
        isClosing(outcome) ? [{ by: fullLogin(author), outcome, reason, url }] : [],
      ),
    )
    .at(-1);
}

export function authorOf({ author, authorKind }: Finding): Account {
  return { kind: authorKind, login: author, id: null };
}
