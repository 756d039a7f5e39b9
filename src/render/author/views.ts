import type {
  AnswerResult,
  RequestReport,
  RespondReport,
  ReviewRequest,
  SkipReason,
} from "../../model/author/reports.ts";
import { count, listed } from "../../model/text.ts";
import { VERDICT_TONES } from "../headline.ts";
import { footer, noticesBlocks } from "../report.ts";
import { type Block, type Line, type Tone, table, type View } from "../view.ts";
import { tallyBlocks } from "./briefing.ts";

const MAX_ROWS = 100;

const TONES: Record<ReviewRequest["outcome"] | AnswerResult["result"], Tone> = {
  requested: "good",
  recorded: "good",
  "already-recorded": "neutral",
  skipped: "neutral",
  planned: "waiting",
  failed: "bad",
};

export function skipSentence(reason: SkipReason, who: string): string {
  const wayOn = "so a person should review or waive this commit, or pass force";
  const sentences: Record<SkipReason, string> = {
    closed: "The pull request is no longer open.",
    "in-flight": `${who} is already asked or at work, so wait with review-state.`,
    covered: `This commit needs no further review from ${who}.`,
    "round-limit": `${who} reached the limit on rounds, ${wayOn}.`,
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
  return [title, ...table(["Reviewer", "Outcome", "Why"], rows), ...ending(report)];
}

export function respondView(report: RespondReport): View {
  const { answers, hidden, dryRun, verdict, next } = report;
  const failed = answers.filter(({ result }) => result === "failed");
  const shown = [...failed, ...answers.filter(({ result }) => result !== "failed")].slice(0, MAX_ROWS);
  const problems = new Set(failed.flatMap(({ problem }) => (problem && problem !== next ? [problem] : [])));
  const lines: Line[] = [
    ...(answers.length > MAX_ROWS ? [`The report lists ${count(answers.length - MAX_ROWS, "more answer")}.`] : []),
    ...(hidden.length > 0 ? [`${dryRun ? "Would hide" : "Hid"} ${count(hidden.length, "trigger comment")}.`] : []),
    verdict === "error" ? next : [{ text: `Verdict: ${verdict}.`, tone: VERDICT_TONES[verdict] }, ` ${next}`],
    ...problems,
  ];
  return [
    { type: "title", tone: failed.length > 0 ? "bad" : dryRun ? "neutral" : "good", text: respondTitle(report) },
    ...table(["To", "Outcome", "Result", dryRun ? "Would write" : "Wrote"], shown.map(answerCells)),
    ...lines.map((line): Block => ({ type: "text", line })),
    ...tallyBlocks(report.tally),
    ...ending(report),
  ];
}

function respondTitle({ answers, dryRun }: RespondReport): string {
  const good = answers.filter(({ result }) => result !== "failed").length;
  const some = `${good < answers.length ? `${good} of ` : ""}${count(answers.length, "answer")}`;
  return dryRun ? `Dry run: ${some} can be recorded` : `Recorded ${some}`;
}

function answerCells({ id, url, outcome, result, writes }: AnswerResult): Line[] {
  const shown = { text: result.replace("-", " "), tone: TONES[result] };
  return [{ text: id, style: "code", href: url }, outcome, shown, writes.join(", ") || "nothing"];
}

function ending({ notices, cost, repository, pullRequest, head }: RequestReport | RespondReport): Block[] {
  const last = footer(cost, `${repository}#${pullRequest}`, head && `commit ${head.slice(0, 7)}`);
  return [...noticesBlocks(notices), last];
}
