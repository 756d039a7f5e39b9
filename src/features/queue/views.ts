import type { Finding } from "../../model/report/report.ts";
import { capitalised, clip, count, oneLine, pathAndLine } from "../../model/text/text.ts";
import { checksBlocks } from "../../render/check-blocks.ts";
import { footer, noticesBlocks } from "../../render/report-view.ts";
import { type Block, type Line, list, section, type Tone, table, type View } from "../../render/view.ts";
import { gateSentence } from "./comments.ts";
import type { ClaimReport, OtherFinding, QueueAnswer, QueueFinding, VerdictReport } from "./reports.ts";

const CLAIMED = { "full-review": "a full review", "follow-up": "a follow-up", "gate-only": "a gate-only pass" };

export function claimView(report: ClaimReport): View {
  const { decision, pullRequest, claimId, head, reviewedHead, staleAt, linkedIssues } = report;
  const facts: [string, string | null][] = [
    ["Claim id", claimId],
    ["Head", head],
    ["Last reviewed", reviewedHead],
    ["Stale at", staleAt],
  ];
  const rows = facts.flatMap(([name, text]): Line[][] => (claimId && text ? [[name, { text, style: "code" }]] : []));
  const issues = (linkedIssues ?? []).map(
    ({ number, title, url }): Line => [{ text: `#${number}`, href: url }, ` ${title}`],
  );
  return [
    decision === "none"
      ? { type: "title", tone: "neutral", text: "No claim" }
      : { type: "title", tone: "good", text: `Claimed #${pullRequest} for ${CLAIMED[decision]}` },
    { type: "text", line: report.next },
    ...table(["Claim", "Value"], rows),
    ...section("Linked issues", list(issues)),
    ...section("Answers", table(["Author", "To", "Answer"], report.answers.map(answerCells))),
    ...section("Other reviewers", table(["State", "Author", "Where", "Finding"], report.otherFindings.map(otherCells))),
    ...evidenceBlocks("Earlier findings", report),
  ];
}

export function verdictView(report: VerdictReport): View {
  const { outcome, status, mergeable, commentUrl } = report;
  const isCurrent = outcome === "posted" || outcome === "already-posted";
  const tone: Tone = mergeable ? "good" : status === "merge-ready" ? "waiting" : "bad";
  const how = capitalised(outcome.replace("-", " "));
  const link: Block = {
    type: "text",
    line: { text: isCurrent ? gateSentence(report) : "The verdict", href: commentUrl },
  };
  return [
    isCurrent ? { type: "title", tone, text: `${how}: ${status}` } : { type: "title", tone: "warning", text: how },
    { type: "text", line: report.next },
    ...(commentUrl ? [link] : []),
    ...evidenceBlocks("Findings", report),
  ];
}

function evidenceBlocks(heading: string, report: ClaimReport | VerdictReport): Block[] {
  const { repository, pullRequest, cycle } = report;
  return [
    ...section(heading, table(["State", "Id", "Where", "Finding"], report.findings.map(findingCells))),
    ...section("Open threads", table(["State", "Author", "Where", "Replies"], report.threads.map(threadCells))),
    ...checksBlocks(report.checks),
    ...noticesBlocks(report.notices),
    footer(report.cost, pullRequest ? `${repository}#${pullRequest}` : repository, cycle !== null && `cycle ${cycle}`),
  ];
}

function findingCells(finding: QueueFinding): Line[] {
  const { id, text, blocking, open, disposition } = finding;
  const tone = !open ? "good" : blocking ? "bad" : "neutral";
  const state = disposition ?? (blocking ? "blocking" : "not blocking");
  return [{ text: state, tone }, { text: id, style: "code" }, placeOf(finding), clip(oneLine(text), 100)];
}

function answerCells({ author, url, findings, text }: QueueAnswer): Line[] {
  return [{ text: author, href: url }, findings.join(", "), clip(oneLine(text), 100)];
}

function otherCells(finding: OtherFinding): Line[] {
  const { open, author, url, text } = finding;
  return [open ? "open" : "closed", { text: author, href: url }, placeOf(finding), clip(oneLine(text), 100)];
}

function threadCells(thread: Finding): Line[] {
  const { blocking, author, url, replies } = thread;
  const state: Line = blocking ? { text: "blocking", tone: "bad" } : { text: "not blocking", tone: "neutral" };
  return [state, { text: author, href: url }, placeOf(thread), count(replies.length, "reply", "replies")];
}

function placeOf({ path, line }: Pick<Finding, "path" | "line">): Line {
  return path === null ? "" : { text: pathAndLine(path, line), style: "code" };
}
