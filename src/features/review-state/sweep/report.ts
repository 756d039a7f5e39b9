import * as z from "zod";
import type { OpenPullRequest } from "../../../github/read/open-pull-requests.ts";
import { blankReport, Report } from "../../../model/report/report.ts";
import { Verdict, worst } from "../../../model/report/verdict.ts";
import { fullLogin, GHOST } from "../../../model/snapshot/account.ts";
import { count, listed } from "../../../model/text/text.ts";

export const SweepReport = Report.extend({
  pullRequests: z
    .array(Report.extend({ title: z.string(), author: z.string() }))
    .describe("Those that were refreshed. The outer verdict is the worst of theirs."),
  skipped: z.array(z.number()).describe("Left for the next sweep, with their statuses as they were."),
});
export type SweepReport = z.infer<typeof SweepReport>;

/** `outage` is the failure that stopped the sweep, if one did. */
export function sweepReport(
  repository: string,
  open: readonly OpenPullRequest[],
  reports: Report[],
  outage: Pick<Report, "reason" | "next"> | undefined,
): SweepReport {
  const listing = new Map<number | null, OpenPullRequest>(open.map((it) => [it.number, it]));
  const pullRequests = reports
    .map((report) => {
      const { title = "", author = GHOST } = listing.get(report.pullRequest) ?? {};
      return { ...report, title, author: fullLogin(author) };
    })
    .sort((a, b) => (a.pullRequest ?? 0) - (b.pullRequest ?? 0));
  const read = new Set(pullRequests.map((report) => report.pullRequest));
  const skipped = open.map(({ number }) => number).filter((number) => !read.has(number));
  const unread = skipped.length > 0 ? [{ verdict: "pending", reason: "in-progress" } as const] : [];
  const { verdict, reason } = worstOrNone([...pullRequests.filter(({ verdict }) => verdict !== "closed"), ...unread]);
  const tally = Verdict.options.flatMap((kind) => {
    const n = pullRequests.filter((report) => report.verdict === kind).length;
    return n > 0 ? [`${kind} (${n})`] : [];
  });
  const failure = pullRequests.find((report) => report.verdict === "error");
  const summary = tally.length > 0 ? `The verdicts are ${listed(tally)}.` : "No pull request was read.";
  const why = outage
    ? "GitHub could not be read"
    : "it was cancelled, the API budget ran low or GitHub took no more statuses";
  const left = `The sweep left ${count(skipped.length, "pull request")} for the next one, because ${why}.`;
  const header = outage
    ? ({ verdict: "error", reason: outage.reason, next: outage.next } as const)
    : { verdict, reason, next: failure?.next ?? summary };
  return {
    ...blankReport(header),
    repository,
    notices: skipped.length > 0 ? [left] : [],
    pullRequests,
    skipped,
  };
}

type Ruling = Pick<Report, "verdict" | "reason">;

/** The verdict on several open pull requests together. */
export function worstOrNone([first, ...others]: readonly Ruling[]): Ruling {
  return first ? worst(first, ...others) : { verdict: "closed", reason: "no-pull-request" };
}
