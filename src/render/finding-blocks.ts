import { fenceFor } from "../model/fence.ts";
import { blockingFindings, type Finding, type Lead, type Report } from "../model/report.ts";
import { resolveCommand } from "../model/slash-command.ts";
import { clip, count, pathAndLine } from "../model/text.ts";
import { excerptOf } from "./excerpt.ts";
import { inertLine } from "./inert.ts";
import { type Annotation, type Block, list, type Span, section } from "./view.ts";

const MAX_SHOWN = 50;
/** The runner keeps this many annotations of a level from one step. */
const MAX_ANNOTATIONS = 10;

const SOURCES: Record<Finding["source"], string> = {
  thread: "thread",
  body: "in the review body, no thread",
  assessment: "approval withheld",
  unparsed: "could not be read",
};

export function findingsBlocks({ findings, leads }: Report): Block[] {
  const answered = findings.filter((finding) => !finding.open);
  const listedOnly = findings.filter((finding) => finding.open && !finding.blocking);
  return [
    ...section("Findings", entries(findings.filter((finding) => finding.blocking))),
    ...section("Why approval is withheld", leads.flatMap(leadEntry)),
    ...section("Open, but not blocking", entries(listedOnly)),
    ...section("Answered", list(answered.map(answerLine))),
  ];
}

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

function entries(findings: readonly Finding[]): Block[] {
  const left = findings.length - MAX_SHOWN;
  const rest: Block[] = left > 0 ? [{ type: "text", line: `The report lists ${count(left, "more finding")}.` }] : [];
  return [...findings.slice(0, MAX_SHOWN).flatMap(entry), ...rest];
}

function entry(finding: Finding, index: number): Block[] {
  const { severity, author, source, outdated, replies, id, proposedAnswer } = finding;
  const facts = [
    author,
    SOURCES[source],
    outdated && (source === "thread" ? "outdated" : "from an earlier commit"),
    proposedAnswer && `${proposedAnswer.outcome} by ${proposedAnswer.by}, which answers-by does not count`,
    replies.length > 0 && count(replies.length, "reply", "replies"),
  ];
  const rating: Span[] = severity === "unknown" ? [] : [{ text: " · " }, { text: severity, style: "strong" }];
  const about: Span = { text: ` · ${facts.filter(Boolean).join(" · ")}`, style: "dim" };
  const paste: Block[] =
    source === "thread" && !proposedAnswer ? [] : [{ type: "code", text: `${resolveCommand([id])} <reason>` }];
  return [
    { type: "text", line: [{ text: `${index + 1}.`, style: "strong" }, " ", placeOf(finding), ...rating, about] },
    { type: "quote", text: finding.plainText },
    ...suggestionBlocks(finding),
    ...paste,
  ];
}

function suggestionBlocks({ suggestion }: Finding): Block[] {
  if (suggestion === null) return [];
  const fence = fenceFor(suggestion, 3);
  return [
    {
      type: "quote",
      text: suggestion === "" ? "It suggests deleting these lines." : `It suggests:\n${fence}\n${suggestion}\n${fence}`,
    },
  ];
}

function leadEntry({ reviewer, text, url, outdated }: Lead): Block[] {
  const about: Span[] = outdated ? [{ text: " · from an earlier commit", style: "dim" }] : [];
  return [
    { type: "text", line: [{ text: reviewer, href: url }, ...about] },
    { type: "quote", text },
  ];
}

function answerLine(finding: Finding): Span[] {
  const { outcome, by, reason, url } = finding.answer ?? { outcome: "", by: "", reason: "", url: null };
  return [
    placeOf(finding),
    { text: " " },
    { text: `${outcome} by ${by}`, href: url },
    { text: `: ${clip(reason, 200)}` },
  ];
}

function placeOf({ path, line, url }: Finding): Span {
  if (path === null) return { text: "The whole change", href: url };
  return { text: pathAndLine(path, line), style: "code", href: url };
}
