import type { Cost, Report, ReportHeader, ReportSubject, ReviewerRow, Step } from "../model/report/report.ts";
import type { Unread } from "../model/report/unread.ts";
import { clip, count, listed, oneLine } from "../model/text/text.ts";
import { briefingBlocks } from "./briefing-blocks.ts";
import { checksBlocks } from "./check-blocks.ts";
import {
  answeredLines,
  blockingBlocks,
  IN_SUMMARY,
  leadBlocks,
  notBlockingBlocks,
  resolveAllBlocks,
} from "./finding-blocks.ts";
import { briefOf, headlineOf, phraseFor, VERDICT_TONES } from "./headline.ts";
import { type Block, type Line, list, section, type Tone, table, type View } from "./view.ts";

const REVIEWER_TONES: Record<ReviewerRow["state"], Tone> = {
  reviewed: "good",
  pending: "waiting",
  unavailable: "warning",
  exempt: "neutral",
};

const PROOFS = new Map([
  ["reviewed", "it reviewed this commit"],
  ["same-patch", "it reviewed the same changes"],
  ["reviewed-once", "it reviewed an earlier commit"],
]);

/** The verdict and who does what next, and then the evidence. */
export function reportView(report: Report): View {
  const { repository, pullRequest, head, rounds, policy } = report;
  const subject = [
    pullRequest ? `${repository}#${pullRequest}` : repository,
    head && `commit ${head.slice(0, 7)}`,
    rounds > 0 && count(rounds, "round"),
    policy.source && `${policy.source}${policy.rule ? `, rule "${policy.rule}"` : ""}`,
  ];
  return [
    { type: "title", tone: VERDICT_TONES[report.verdict], text: headlineOf(report) },
    ...stepBlocks(stepsOf(report)),
    ...section("Findings", [...blockingBlocks(report, IN_SUMMARY), ...leadBlocks(report), ...resolveAllBlocks(report)]),
    ...section("Open, but not blocking", notBlockingBlocks(report, IN_SUMMARY)),
    ...section("Answered", list([...permitLines(report), ...answeredLines(report, IN_SUMMARY)])),
    ...section("Reviewers", table(["Reviewer", "State", "Why", "Commit"], report.reviewers.map(reviewerCells))),
    ...checksBlocks(report.checks),
    ...briefingBlocks(report),
    ...noticesBlocks(report.notices),
    footer(report.cost, ...subject),
  ];
}

export function stepsOf({ steps, next }: Report): Step[] {
  return steps.length > 0 ? steps : [{ text: next, paste: [] }];
}

/** A numbered list, which each step's lines to paste interrupt. */
export function stepBlocks(steps: readonly Step[]): Block[] {
  const blocks: Block[] = [];
  for (const [index, { text, paste }] of steps.entries()) {
    const last = blocks.at(-1);
    if (steps.length === 1) blocks.push({ type: "text", line: text });
    else if (last?.type === "list") last.items = [...last.items, text];
    else blocks.push({ type: "list", items: [text], from: index + 1 });
    blocks.push(...paste.map((line): Block => ({ type: "paste", text: line })));
  }
  return blocks;
}

/** Who waived or overrode, and why. */
export function permitLines({ waiver, override }: Report): Line[] {
  return [
    { permit: waiver, did: "waived the review" },
    { permit: override, did: "overrode the gate" },
  ].flatMap(({ permit, did }): Line[] =>
    permit ? [[{ text: `${permit.by} ${did}`, href: permit.url }, `: ${clip(oneLine(permit.reason), 200)}`]] : [],
  );
}

export function errorView({ reason, next }: Pick<ReportHeader, "reason" | "next">): View {
  return [
    { type: "title", tone: "bad", text: reason === "usage" ? "Usage error" : `Error: ${phraseFor(reason)}` },
    { type: "text", line: next },
  ];
}

/** What a wait is waiting for. */
export function progressOf(report: Report): string {
  const reviewers = report.reviewers.filter((reviewer) => reviewer.state === "pending");
  if (reviewers[0])
    return `Waiting for ${listed(reviewers.map(({ name }) => name))}: ${phraseFor(reviewers[0].reason)}`;
  return `Waiting: ${briefOf(report)}`;
}

export function noticesBlocks(notices: readonly string[]): Block[] {
  return section("Notices", list(notices));
}

/** The last line of every view: what it is about, and what it cost. */
export function footer(cost: Cost | undefined, ...facts: readonly (string | false | null)[]): Block {
  const spent = cost && `${count(cost.requests, "request")}, ${count(cost.points, "API point")}`;
  return { type: "footer", text: [...facts, spent].filter(Boolean).join(" · ") };
}

function reviewerCells({ name, state, reason, commit, url }: ReviewerRow): Line[] {
  return [
    name,
    { text: state, tone: REVIEWER_TONES[state] },
    { text: PROOFS.get(reason) ?? phraseFor(reason), href: url },
    commit ? { text: commit.slice(0, 7), style: "code" } : "",
  ];
}

/** The notices and the footer of a view about one pull request. */
export function closingBlocks({ notices, cost, repository, pullRequest, head }: ReportSubject): Block[] {
  const last = footer(cost, `${repository}#${pullRequest}`, head && `commit ${head.slice(0, 7)}`);
  return [...noticesBlocks(notices), last];
}

/** What a read of many repositories passed over, after the place that it is about. */
export function unreadLine({ repository, pullRequest, message }: Unread): string {
  return repository ? `${repository}${pullRequest ? `#${pullRequest}` : ""}: ${message}` : message;
}
