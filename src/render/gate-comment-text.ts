import { verdictObstacles } from "../model/report/obstacle.ts";
import { blockingFindings, type CheckItem, type Report } from "../model/report/report.ts";
import type { GateStatus } from "../model/report/status.ts";
import { passes } from "../model/report/verdict.ts";
import { GATE_COMMENT } from "../model/stored/gate-comment.ts";
import { MAX_BODY_LENGTH, writeMarker } from "../model/stored/marker.ts";
import { REFRESH_COMMAND } from "../model/text/slash-command.ts";
import { capitalised, count } from "../model/text/text.ts";
import {
  answeredLines,
  blockingBlocks,
  type FindingsDisplay,
  leadBlocks,
  mostPressing,
  notBlocking,
  notBlockingBlocks,
  resolveAllBlocks,
} from "./finding-blocks.ts";
import { briefOf, VERDICT_TONES } from "./headline.ts";
import { toMarkdown } from "./markdown.ts";
import { lastResorts, stepsFor } from "./obstacles/advice.ts";
import { postedView } from "./posted.ts";
import { permitLines, stepBlocks, stepsOf } from "./report-view.ts";
import { type Block, type Line, list, section, type View } from "./view.ts";

/** How many findings to show, tried in turn until the comment fits. */
const SHOWN = [50, 30, 20, 10, 5, 0];
const MAX_LISTED = 20;

const CHECK_AGAIN = {
  box: "- [ ] **Check again**\n\n",
  "box-or-command": `- [ ] **Check again**, or comment \`${REFRESH_COMMAND}\`\n\n`,
  none: "",
};

/** A command that did nothing, or not all that it said. */
export interface FailedCommand {
  by: string;
  url: string;
  tookEffect: boolean;
  problem: string;
}

export interface GateCommentContent {
  report: Report;
  /** The status that goes with it. */
  status: GateStatus;
  failedCommands: readonly FailedCommand[];
  failedChecks: readonly CheckItem[];
  checkAgain: keyof typeof CHECK_AGAIN;
  /** The page "My pull request is blocked". Empty if it is not known where that is. */
  help: string;
}

/** The whole comment. It holds nothing that differs between two runs which read the same, or they would edit in turn. */
export function gateCommentText(content: GateCommentContent): string {
  const findings = shownIds(content.report);
  const marker = writeMarker(GATE_COMMENT, { help: content.help, ...(findings.length > 0 && { findings }) });
  const render = (view: View): string => toMarkdown(postedView(view));
  if (content.status.state === "success") return `${render(passView(content))}\n${marker}`;
  const ending = `${CHECK_AGAIN[content.checkAgain]}${render([helpFooter(content)])}\n${marker}`;
  let text = "";
  for (const most of SHOWN) {
    text = `${render(blockedView(content, { most, medium: "comment" }))}\n${ending}`;
    if (text.length <= MAX_BODY_LENGTH) break;
  }
  return text;
}

/** The blocking findings that the comment has room for. */
export function shownIds(report: Report): string[] {
  return mostPressing(blockingFindings(report))
    .slice(0, SHOWN[0])
    .map(({ id }) => id);
}

/** One line. Who let what through is folded under it. */
function passView({ report, status, failedCommands }: GateCommentContent): View {
  const line: Line = [
    { text: "review-gate", style: "strong", tone: VERDICT_TONES[report.verdict === "clean" ? "clean" : "exempt"] },
    ` ${status.description}`,
  ];
  const display = { most: MAX_LISTED, medium: "comment" } as const;
  const blocks = [
    ...list(capped([...permitLines(report), ...answeredLines(report, display)], display)),
    ...commandBlocks(failedCommands),
  ];
  return [blocks.length > 0 ? { type: "item", line, blocks } : { type: "text", line }];
}

/** A status belongs to a commit, so two pull requests with one head share it. */
const HELD_BY_TWIN: View = [
  { type: "title", tone: VERDICT_TONES.pending, text: "Another pull request on this commit holds up the status" },
  { type: "text", line: "Nothing blocks this one. Get the other to pass or close it, then tick Check again." },
];

function blockedView(
  { report, status, failedCommands, failedChecks }: GateCommentContent,
  display: FindingsDisplay,
): View {
  const answered = answeredLines(report, display);
  const others = notBlocking(report).length;
  const fold = (n: number, label: string, blocks: View): Block[] => (n > 0 ? [{ type: "folded", label, blocks }] : []);
  if (passes(report) && status.note?.except?.[String(report.pullRequest)]) return HELD_BY_TWIN;
  return [
    { type: "title", tone: VERDICT_TONES[report.verdict], text: capitalised(briefOf(report)) },
    ...stepBlocks(stepsOf({ ...report, steps: stepsFor(verdictObstacles(report), "comment") })),
    ...commandBlocks(failedCommands),
    ...permitLines(report).map((line): Block => ({ type: "text", line })),
    ...blockingBlocks(report, display),
    ...leadBlocks(report),
    ...section("Failed checks", list(capped(failedChecks.map(checkLine), display))),
    ...fold(
      others,
      `${count(others, "open finding")} that ${others === 1 ? "does" : "do"} not block`,
      notBlockingBlocks(report, display),
    ),
    ...fold(answered.length, count(answered.length, "closed finding"), list(capped(answered, display))),
    ...resolveAllBlocks(report),
    ...lastResorts(report.obstacles).flatMap((step) => stepBlocks([step])),
  ];
}

function commandBlocks(commands: readonly FailedCommand[]): Block[] {
  return commands.map(({ by, url, tookEffect, problem }) => ({
    type: "text",
    line: [
      { text: `A command from ${by}`, href: url, tone: "warning" },
      ` did ${tookEffect ? "only part of its work" : "nothing"}: ${problem}.`,
    ],
  }));
}

function checkLine({ name, state, url }: CheckItem): Line {
  return [{ text: name, href: url }, `: ${state}`];
}

function capped(lines: readonly Line[], { most }: FindingsDisplay): Line[] {
  const shown = lines.slice(0, Math.min(most, MAX_LISTED));
  return lines.length > shown.length ? [...shown, `${lines.length - shown.length} more`] : shown;
}

function helpFooter({ report: { head, policy }, help }: GateCommentContent): Block {
  const rule = policy.rule ? ` · rule "${policy.rule}"` : "";
  const link = help ? [" · ", { text: "My pull request is blocked", href: help }] : [];
  return { type: "footer", text: [`review-gate · commit ${head?.slice(0, 7)}${rule}`, ...link] };
}
