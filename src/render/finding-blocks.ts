import { claimsFix } from "../model/report/fix-claims.ts";
import { type Answer, blockingFindings, type Finding, openThreadOf, type Report } from "../model/report/report.ts";
import { worstFirst } from "../model/report/severity.ts";
import { fenceFor } from "../model/text/fence.ts";
import { resolveCommand } from "../model/text/slash-command.ts";
import { capitalised, clip, count, oneLine, pathAndLine } from "../model/text/text.ts";
import { excerptOf, spansIn } from "./excerpt.ts";
import { inertLine } from "./inert.ts";
import { byTopic, type Topic } from "./topics.ts";
import { type Annotation, type Block, type Line, list, type Span } from "./view.ts";

export interface FindingsDisplay {
  /** How many of each kind are shown with their text. */
  most: number;
  /** In a comment, the reader is on the pull request and has no report to turn to. */
  medium: "summary" | "comment";
}

export const IN_SUMMARY: FindingsDisplay = { most: 50, medium: "summary" };

const MAX_REPEATS = 10;

/** Most findings are in a review's body, so only the others are marked. */
const MARKS: Record<Finding["source"], string> = {
  body: "",
  thread: "has a thread",
  assessment: "overall assessment",
  unparsed: "could not be read",
};
const TO_BE_CHECKED = "answered, to be checked";

const ANSWERED: Record<Answer["outcome"], string> = {
  resolved: "dismissed by",
  rebutted: "rebutted by",
  deferred: "deferred by",
  approved: "approved by",
  fixed: "fixed by",
  changed: "changed, and not raised again by",
};

/** What blocks, worst first, a line each with its text folded. */
export function blockingBlocks(report: Report, display: FindingsDisplay): Block[] {
  return items(blockingFindings(report), report, display);
}

export function leadBlocks({ leads, reviewers }: Report): Block[] {
  const labelOf = (reviewer: string): string => reviewers.find(({ name }) => name === reviewer)?.label ?? reviewer;
  return leads.flatMap(({ reviewer, text, url, outdated }): Block[] => [
    {
      type: "text",
      line: [{ text: labelOf(reviewer), href: url }, ` withholds approval${outdated ? " of an earlier commit" : ""}:`],
    },
    { type: "quote", text },
  ]);
}

export function notBlockingBlocks(report: Report, display: FindingsDisplay): Block[] {
  return items(notBlocking(report), report, display);
}

export function notBlocking({ findings }: Report): Finding[] {
  return findings.filter(({ open, blocking, repeatOf }) => open && !blocking && !repeatOf);
}

/** Who closed what, and why. Only a summary, which shows every id, lists the repeats too. */
export function answeredLines(report: Report, { medium }: FindingsDisplay): Line[] {
  return report.findings.flatMap((finding): Line[] => {
    if (finding.open || !finding.answer || (finding.repeatOf && medium === "comment")) return [];
    return [[...idIn(medium, finding), ...titleOf(finding), " · ", ...answerSpans(finding.answer)]];
  });
}

function answerSpans(answer: Answer): (string | Span)[] {
  const { by, reason, url } = answer;
  const outcome = claimsFix(answer) ? "fixed" : answer.outcome;
  return [{ text: `${ANSWERED[outcome]} ${by}`, href: url }, reason ? `: ${clip(oneLine(reason), 200)}` : ""];
}

/** It comes last, so that it is not the first thing that people learn to type. */
export function resolveAllBlocks(report: Report): Block[] {
  const blocking = blockingFindings(report);
  const threadless = blocking.filter(({ source, thread }) => source !== "thread" && !thread).length;
  if (threadless < 2) return [];
  const which = threadless < blocking.length ? "that have no thread" : "findings";
  return [
    { type: "text", line: `If you have read all ${threadless} ${which}, and one reason fits them all:` },
    { type: "paste", text: `${resolveCommand("all")} <reason>` },
  ];
}

function items(findings: readonly Finding[], report: Report, display: FindingsDisplay): Block[] {
  const sorted = mostPressing(findings);
  const [shown, rest] = [sorted.slice(0, display.most), sorted.slice(display.most)];
  if (display.medium === "comment") {
    const more: Block = { type: "text", line: `${count(rest.length, "more finding")} will show as these are closed.` };
    return [...byFile(shown, (ofFile) => rowsOf(ofFile, report, display)), ...(rest.length > 0 ? [more] : [])];
  }
  const whole = shown.map((finding) => item(finding, headingOf(finding, report), report, display));
  if (rest.length === 0) return whole;
  const lines = rest.map((finding) => [...idIn("summary", finding), ...headingOf(finding, report)]);
  return [...whole, { type: "text", line: `${count(rest.length, "more finding")}:` }, ...list(lines)];
}

/** Worst first, and among equals those that were stated about the head. */
export function mostPressing(findings: readonly Finding[]): Finding[] {
  return worstFirst(findings.toSorted((a, b) => Number(a.outdated) - Number(b.outdated)));
}

/** Under the path of each file, the file with the first finding first. */
export function byFile(findings: readonly Finding[], rows: (ofFile: readonly Finding[]) => Block[]): Block[] {
  return [...new Set(findings.map(({ path }) => path))].flatMap((path): Block[] => [
    {
      type: "text",
      line: path === null ? { text: "The whole change", style: "strong" } : { text: path, style: "code" },
    },
    ...rows(findings.filter((finding) => finding.path === path)),
  ]);
}

/** A finding in a thread is one line that leads there. Any other has its words and its command in a fold. */
function rowsOf(ofFile: readonly Finding[], report: Report, display: FindingsDisplay): Block[] {
  const threaded = byTopic(ofFile.filter(openThreadOf));
  const others = ofFile.filter((finding) => !openThreadOf(finding));
  // Rows below a closed fold would look like its contents.
  return [
    ...list(threaded.filter(({ phrase }) => !phrase).map(({ findings }) => threadRow(findings[0]))),
    ...threaded.filter(({ phrase }) => phrase).map(foldedTopic),
    ...others.map((it) => item(it, rowOf(it, placeOf(it, report).href), report, display)),
  ];
}

function threadRow(finding: Finding): Line {
  return [...rowOf(finding), " · ", { text: "thread", href: finding.thread?.url ?? finding.url }];
}

function foldedTopic({ phrase, findings }: Topic): Block {
  const line = [...rowOf(findings[0]), ` · and ${findings.length - 1} more about "${phrase}"`];
  return { type: "item", line, blocks: list(findings.map(threadRow)) };
}

/** For a list that is already by file. `href` leads to the line. */
export function rowOf(finding: Finding, href?: Span["href"]): (string | Span)[] {
  const { source, line, outdated, proposedAnswer } = finding;
  const marks = [outdated && "earlier commit", proposedAnswer ? TO_BE_CHECKED : source !== "thread" && MARKS[source]];
  return [
    ...ratingOf(finding),
    ...titleOf(finding),
    ...(line === null ? [] : [" · ", { text: `line ${line}`, href }]),
    ...marks.flatMap((mark) => (mark ? [` · ${mark}`] : [])),
  ];
}

function item(finding: Finding, heading: Line, report: Report, display: FindingsDisplay): Block {
  const { id, source, authorName, path, outdated, replies, proposedAnswer, url, thread } = finding;
  const isSummary = display.medium === "summary";
  const facts = [
    isSummary && path?.includes("/") && path,
    isSummary && outdated && (source === "thread" ? "outdated" : "from an earlier commit"),
    replies.length > 0 && count(replies.length, "reply", "replies"),
    isSummary && id,
  ].filter(Boolean);
  const origin: Line = [
    { text: `${authorName}'s ${source === "thread" ? "thread" : "review"}`, href: url, style: "dim" },
    ...(thread ? [" · ", { text: "its thread", href: thread.url, style: "dim" } as const] : []),
    { text: facts.map((fact) => ` · ${fact}`).join(""), style: "dim" },
  ];
  const repeats = report.findings.filter(({ repeatOf }) => repeatOf === id).slice(0, MAX_REPEATS);
  const isClosedByCommand = finding.blocking && !openThreadOf(finding);
  const text = afterTitle(finding);
  return {
    type: "item",
    line: heading,
    blocks: [
      ...(text ? [{ type: "quote", text } as const] : []),
      // Invisible characters would be added to it in a comment, and people would copy them into their code.
      ...(isSummary ? suggestionBlocks(finding) : []),
      { type: "text", line: origin },
      ...(proposedAnswer ? [{ type: "text", line: ["To be checked: ", ...answerSpans(proposedAnswer)] } as const] : []),
      ...list(
        repeats.map((it) => ["Said again: ", ...idIn(display.medium, it), ...titleOf(it), " · ", placeOf(it, report)]),
      ),
      ...(isClosedByCommand ? [{ type: "paste", text: `${resolveCommand([id])} <reason>` } as const] : []),
    ],
  };
}

/** A title that is a whole sentence of the text is not shown twice. */
export function afterTitle({ title, plainText }: Finding): string {
  const rest = plainText.startsWith(title)
    ? /^[.!:]?(?:\s*\n|\s*$|(?<=[.!]) )([\s\S]*)/.exec(plainText.slice(title.length))
    : null;
  return (rest?.[1] ?? plainText).trim();
}

function headingOf(finding: Finding, report: Report): (string | Span)[] {
  const { severity, source, proposedAnswer } = finding;
  const mark = proposedAnswer ? TO_BE_CHECKED : MARKS[source];
  const rating: Span = { text: severity === "unknown" ? "Unrated" : capitalised(severity), style: "strong" };
  return [
    rating,
    " · ",
    ...titleOf(finding),
    " · ",
    placeOf(finding, report),
    { text: mark && ` · ${mark}`, style: "dim" },
  ];
}

/** Nothing for a finding that its reviewer did not rate, or whose title opens with its rating. */
export function ratingOf({ severity, title }: Finding): (string | Span)[] {
  if (severity === "unknown" || title.toLowerCase().startsWith(`${severity}:`)) return [];
  return [{ text: capitalised(severity), style: "strong" }, " · "];
}

/** A first word that may be a name in the code keeps its case. */
export function titleOf({ title }: Finding): Span[] {
  return spansIn(/^[a-z]+(?:-[a-z]+)* /.test(title) ? capitalised(title) : title);
}

function idIn(medium: FindingsDisplay["medium"], { id }: Finding): (string | Span)[] {
  return medium === "summary" ? [{ text: id, style: "code" }, " "] : [];
}

/** A thread shows its own lines. Any other finding links to them as they were when it was stated. */
export function placeOf(
  { source, path, line, endLine, commit, url }: Finding,
  { url: page, head }: Pick<Report, "url" | "head">,
): Span {
  if (path === null) return { text: "the whole change", href: url };
  const lines = line === null ? "" : `#L${line}${endLine ? `-L${endLine}` : ""}`;
  const file = `/blob/${commit ?? head}/${path.toWellFormed().split("/").map(encodeURIComponent).join("/")}${lines}`;
  const isPlainPath = !path.split("/").includes("..");
  const href = source !== "thread" && page && isPlainPath ? page.replace(/\/pull\/\d+$/, () => file) : url;
  return { text: pathAndLine(path.split("/").at(-1) ?? path, line), style: "code", href };
}

function suggestionBlocks({ suggestion }: Finding): Block[] {
  if (suggestion === null) return [];
  const fence = fenceFor(suggestion, 3);
  const text =
    suggestion === "" ? "It suggests deleting these lines." : `It suggests:\n${fence}\n${suggestion}\n${fence}`;
  return [{ type: "quote", text }];
}

/** The runner keeps this many annotations of a level from one step. */
const MAX_ANNOTATIONS = 10;

export function annotationsOf(report: Report): Annotation[] {
  const placed = blockingFindings(report).filter((finding) => finding.path !== null);
  return placed.slice(0, MAX_ANNOTATIONS).map(({ id, author, path, line, outdated, plainText }) => {
    const prose = excerptOf(plainText).flatMap((passage) => (passage.type === "prose" ? [passage.spans] : []));
    return {
      title: inertLine(`Finding ${id} from ${author}`),
      message: prose.map((spans) => spans.map((span) => span.text).join("")).join("\n"),
      path: inertLine(path ?? ""),
      // An outdated finding's line number belongs to an older commit.
      line: outdated ? null : line,
    };
  });
}
