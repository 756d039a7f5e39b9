import { listed } from "../../model/text/text.ts";
import { closingBlocks } from "../../render/report-view.ts";
import { type Block, type Line, type Tone, table, type View } from "../../render/view.ts";
import type { SkipReason } from "../../verdict/reviews/requests.ts";
import type { RequestReport, ReviewRequest } from "./report.ts";

const TONES: Record<ReviewRequest["outcome"], Tone> = { requested: "good", skipped: "neutral", failed: "bad" };

export function skipSentence(reason: SkipReason, who: string): string {
  const wayOn = "so a person should review or waive this commit, or pass force";
  const sentences: Record<SkipReason, string> = {
    closed: "The pull request is no longer open.",
    "in-flight": `${who} is already asked or at work, so wait for it.`,
    covered: `This commit needs no further review from ${who}.`,
    "round-limit": `${who} reached the limit on rounds, ${wayOn}.`,
    draft: "The pull request is a draft.",
    "rate-limited": `${who} has hit a limit, and has said when it lifts.`,
    refused: `${who} refused this commit, so pass force once the cause is gone.`,
    "request-limit": `${who} has been asked about this commit often enough, ${wayOn}.`,
    "only-nits": `The last two rounds from ${who} found only minor things, ${wayOn}.`,
    "cannot-be-asked": `No request or trigger is known for ${who}, so wait for it or start it as it expects.`,
  };
  return sentences[reason];
}

export function requestView(report: RequestReport): View {
  const named = (outcome: ReviewRequest["outcome"]): string =>
    listed(report.requests.filter((request) => request.outcome === outcome).map(({ reviewer }) => reviewer));
  let title: Block = { type: "title", tone: "neutral", text: "No review was requested" };
  if (named("requested"))
    title = { type: "title", tone: "good", text: `Requested a review from ${named("requested")}` };
  if (named("failed"))
    title = { type: "title", tone: "bad", text: `Could not request a review from ${named("failed")}` };
  const rows = report.requests.map(({ reviewer, outcome, detail }): Line[] => [
    reviewer,
    { text: outcome, tone: TONES[outcome] },
    detail,
  ]);
  return [
    title,
    ...table(["Reviewer", "Outcome", "Why"], rows),
    { type: "text", line: report.next },
    ...closingBlocks(report),
  ];
}
