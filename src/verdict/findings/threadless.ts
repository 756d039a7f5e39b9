import type { Finding } from "../../model/report.ts";
import { isAtLeast } from "../../model/severity.ts";
import { digest } from "../../model/text.ts";
import { reviewsIn, type Statement } from "../../reviewers/activity.ts";
import type { RuleContext } from "../context.ts";
import { conversationAnswers } from "../conversation/replies.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { remarkOf } from "../trust.ts";
import { answerTo, offeredAnswers } from "./answers.ts";

type ActiveReviewer = Pick<ReviewerStanding, "reviewer" | "activity">;

const ID_PREFIX = { body: "b", assessment: "a", unparsed: "u" } as const;

/** People paste this into comments that must keep their meaning, so the recipe never changes. */
function threadlessId(reviewer: string, { source, path, gist }: Pick<Statement, "source" | "path" | "gist">): string {
  return `${ID_PREFIX[source]}-${digest([reviewer.toLowerCase(), path, gist]).slice(0, 8)}`;
}

/** The findings without a thread from all of the reviewers' reviews, answered ones too. */
export function threadlessFindings(standings: readonly ActiveReviewer[], context: RuleContext): Finding[] {
  const { policy, snapshot } = context;
  const offered = offeredAnswers(context);
  const recorded = conversationAnswers(context);
  const findings = new Map<string, { newest: Statement; statedAt: number[] }>();
  for (const standing of standings) {
    for (const statement of standing.activity.statements) {
      if (statement.source === "assessment" && !isAssessing(statement, standing, context)) continue;
      const id = threadlessId(standing.reviewer.name, statement);
      findings.set(id, { newest: statement, statedAt: [...(findings.get(id)?.statedAt ?? []), statement.at] });
    }
  }
  return [...findings].map(([id, { newest, statedAt }]) => {
    const { source, author, text, path, line, severity } = newest;
    const answer = newest.withdrawal ?? answerTo(id, statedAt, offered, context);
    const blocks = (source === "assessment" ? policy.assessments : policy.bodyFindings) === "block";
    return {
      id,
      source,
      ...remarkOf({ author, body: text, url: newest.url ?? snapshot.url }, context),
      path,
      line,
      severity,
      outdated: newest.commit !== null && newest.commit !== snapshot.head,
      open: !answer,
      blocking: !answer && blocks && isAtLeast(severity, policy.minSeverity),
      replies: [],
      awaitsReply: !answer && !recorded.get(id)?.some(({ at }) => at >= newest.at),
      answer,
    };
  });
}

/** Only the newest review's lead counts, and only if that review has no threads to say what it means. */
function isAssessing(statement: Statement, { activity }: ActiveReviewer, { snapshot }: RuleContext): boolean {
  const newest = reviewsIn(activity).at(-1);
  if (newest?.url !== statement.url) return false;
  return !snapshot.threads.some(({ opening }) => newest.nodeId !== null && opening.reviewNodeId === newest.nodeId);
}
