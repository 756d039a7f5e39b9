import type { Finding } from "../model/report/report.ts";
import type { ThreadPlace } from "../model/snapshot/patch.ts";
import { MAX_BODY_LENGTH, type MarkerFormat, writeMarker } from "../model/stored/marker.ts";
import { type ListedFinding, RESTATED_MARKER, THREAD_MARKER } from "../model/stored/thread-marker.ts";
import { fenceFor } from "../model/text/fence.ts";
import { count, listed, pathAndLine } from "../model/text/text.ts";
import { excerptOf, type Room } from "./excerpt.ts";
import { afterTitle, byFile, ratingOf, rowOf, titleOf } from "./finding-blocks.ts";
import { inertText } from "./inert.ts";
import { toMarkdown } from "./markdown.ts";
import { postedCode, postedQuote, postedView } from "./posted.ts";
import { type Block, type Line, list, type Span, type View } from "./view.ts";

/** A finding that is to be shown in a thread. */
export interface ThreadItem {
  finding: Finding;
  listed: ListedFinding;
  repeats: ThreadItem[];
  /** Its lines, as they were when it was stated. */
  linesUrl: Span["href"];
  /** The resolved thread that it had before it was raised again. */
  earlierThread: string | undefined;
}

/** The most of a finding that its thread shows. The link leads to the rest. */
const WORDS: Room = { characters: 6000, codeLines: 100 };
const MAX_SUGGESTION = 5000;
const MAX_REPEATS = 10;

/** The opening of a thread, as a reviewer would have written it. */
export function threadText(items: readonly ThreadItem[], place: ThreadPlace): string {
  const [item] = items;
  if (!item || items.length > 1) return sharedThreadText(items);
  const { finding, repeats, earlierThread } = item;
  const heading: View = [{ type: "text", line: headingOf(finding) }, ...whereItBelongs(item, place)];
  const again: Line = [
    { text: "An earlier thread", href: earlierThread },
    " was resolved, and this was raised again. If it needs no fix, reply why before you resolve, and it stays closed.",
  ];
  const context: View = [
    ...list(repeats.slice(0, MAX_REPEATS).map((repeat) => ["Also said as: ", ...linkedTitle(repeat.finding)])),
    ...(earlierThread ? [{ type: "text", line: again } as const] : []),
    {
      type: "footer",
      text: ["From ", reviewLink(finding), `. ${WHAT_TO_DO[item.listed.asksForPerson ? "look" : item.listed.source]}`],
    },
  ];
  return joined(
    render(heading),
    ...wordsOf(finding),
    suggestionOf(finding, place),
    render(context),
    marker(THREAD_MARKER, items),
  );
}

const WHAT_TO_DO: Record<ListedFinding["source"] | "look", string> = {
  body: "Fix it or decide that it needs no fix, then resolve this conversation.",
  assessment: "It is an overall assessment, and names no line. Resolve this conversation once you have weighed it.",
  look: "It asks only that a person look. Resolve this conversation once someone has.",
  unparsed: "This part of it could not be read, and may hold findings. Read it there, then resolve this conversation.",
};

/** The thread for the findings past the limit. Their words are folded, or left to the links if they would not fit. */
export function sharedThreadText(items: readonly ThreadItem[]): string {
  const findings = items.map(({ finding }) => finding);
  const authors = listed([...new Set(findings.map(({ authorName }) => authorName))]);
  const opening: Block = {
    type: "text",
    line: [
      { text: `${count(items.length, "more finding")} from ${authors}.`, style: "strong" },
      " They share this conversation, so resolve it once you have dealt with them all.",
    ],
  };
  const textWith = (rows: (ofFile: readonly Finding[]) => Block[]): string =>
    joined(render([opening, ...byFile(findings, rows)]), marker(THREAD_MARKER, items));
  const whole = textWith((ofFile) => ofFile.map(foldedRow));
  if (whole.length <= MAX_BODY_LENGTH) return whole;
  return textWith((ofFile) => list(ofFile.map((finding) => [...ratingOf(finding), ...linkedTitle(finding)])));
}

function foldedRow(finding: Finding): Block {
  const text = afterTitle(finding);
  const link: Block = { type: "text", line: reviewLink(finding) };
  return { type: "item", line: rowOf(finding), blocks: text ? [{ type: "quote", text }, link] : [link] };
}

/** The reply that says that a later review has stated a thread's findings again. */
export function restatedText(items: readonly ThreadItem[]): string {
  const view = list(
    items.map(({ finding }) => [
      `${finding.authorName} raised this again in `,
      { text: "a later review", href: finding.url },
      ": ",
      ...titleOf(finding),
    ]),
  );
  return joined(
    render(view),
    marker(
      RESTATED_MARKER,
      items.map((item) => ({ ...item, repeats: [] })),
    ),
  );
}

function headingOf(finding: Finding): Line {
  return [{ text: finding.authorName, style: "strong" }, " · ", ...ratingOf(finding), ...titleOf(finding)];
}

/** Nothing where the thread stands on the finding's own line. */
function whereItBelongs({ finding, linesUrl }: ThreadItem, place: ThreadPlace): Block[] {
  const { path, line, outdated } = finding;
  if (place.lines || (path === place.path && line === null)) return [];
  if (path === null) return [{ type: "footer", text: "This is about the whole change, and not only this file." }];
  const where: Span = { text: pathAndLine(path, line), style: "code", href: linesUrl };
  return [{ type: "footer", text: ["This is about ", where, outdated ? ", as it was in an earlier commit." : "."] }];
}

function wordsOf(finding: Finding): string[] {
  return excerptOf(afterTitle(finding), WORDS).map((passage) =>
    passage.type === "code" ? postedCode(passage.text) : render([{ type: "text", line: passage.spans }]),
  );
}

/** GitHub can commit a suggestion only where the thread is on exactly its lines. It must hold no invisible character. */
function suggestionOf({ suggestion, line, endLine }: Finding, { lines }: ThreadPlace): string {
  if (suggestion === null || suggestion.length > MAX_SUGGESTION) return "";
  const isOnItsLines = lines?.[0] === line && lines[1] === (endLine ?? line);
  if (isOnItsLines && postedQuote(suggestion) === suggestion && inertText(suggestion) === suggestion) {
    const fence = fenceFor(suggestion, 3);
    return `${fence}suggestion\n${suggestion && `${suggestion}\n`}${fence}`;
  }
  return suggestion === "" ? "It suggests deleting those lines." : `It suggests:\n\n${postedCode(suggestion)}`;
}

function linkedTitle(finding: Finding): Span[] {
  return [{ text: finding.title.replaceAll("`", ""), href: finding.url }];
}

function reviewLink({ authorName, url }: Finding): Span {
  return { text: `${authorName}'s review`, href: url };
}

function marker(format: MarkerFormat<ListedFinding[]>, items: readonly ThreadItem[]): string {
  const all = items.flatMap((item) => [item, ...item.repeats.slice(0, MAX_REPEATS)]);
  return writeMarker(
    format,
    all.map(({ listed }) => ({ ...listed, title: postedQuote(listed.title) })),
  );
}

function render(view: View): string {
  return toMarkdown(postedView(view)).trim();
}

function joined(...parts: readonly string[]): string {
  return parts.filter(Boolean).join("\n\n");
}
