import type { Finding, Report } from "../../../model/report/report.ts";
import { passes } from "../../../model/report/verdict.ts";
import { fullLogin } from "../../../model/snapshot/account.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import { type Judgement, judge } from "../../../verdict/judge.ts";
import type { Exception, Merge, MergedFinding } from "../report.ts";
import { doubtsAbout } from "./doubts.ts";
import { exceptionsIn } from "./exceptions.ts";
import { type Participation, participationsIn } from "./participation.ts";
import { reviewAtMerge } from "./review-at-merge.ts";

/** All that an audit keeps of one merge. It holds no body, so that thousands fit in memory. */
export interface MergeRecord {
  merge: Merge;
  exceptions: Exception[];
  findings: MergedFinding[];
  participations: Participation[];
  /** An input or the policy said who had to review it. */
  namesReviewers: boolean;
}

/** `context` holds the snapshot that was cut at the merge. */
export function recordOf(context: RuleContext, today: Judgement<Snapshot>): MergeRecord {
  const { snapshot, policy, lookups, readings } = context;
  const atMerge = judge(snapshot, policy, lookups, readings);
  const { report } = atMerge;
  const place = { repository: snapshot.repository, pullRequest: snapshot.number };
  const open = openIn(report);
  const doubts = doubtsAbout(atMerge, today.snapshot);
  const known = new Set([...report.findings.map(({ id }) => id), ...snapshot.threads.map(threadId)]);
  return {
    merge: {
      ...place,
      title: snapshot.title,
      url: snapshot.url,
      author: fullLogin(snapshot.author),
      mergedAt: snapshot.readAt,
      review: reviewAtMerge(atMerge, today),
      openFindings: open.length,
      blockingFindings: open.filter(({ blocking }) => blocking).length,
      verdict: report.verdict,
      reason: report.reason,
      wouldBlock: !passes(report),
      uncertain: doubts.length > 0,
      doubts,
    },
    exceptions: exceptionsIn(report, context, today.snapshot).map((exception) => ({ ...place, ...exception })),
    findings: openIn(today.report).map(({ id, author, title, path, line, severity, url, blocking }) => {
      return { ...place, id, author, title, path, line, severity, url, blocking, late: !known.has(id) };
    }),
    participations: participationsIn(atMerge, today, context),
    namesReviewers: policy.origin.namesReviewers,
  };
}

/** A repeat counts once. A person's thread often asks for nothing, so it counts only if it blocks. */
function openIn({ findings }: Report): Finding[] {
  return findings.filter(
    ({ open, repeatOf, blocking, source, authorKind }) =>
      open && !repeatOf && (blocking || source !== "thread" || authorKind === "bot"),
  );
}
