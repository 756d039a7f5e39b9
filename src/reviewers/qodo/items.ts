import type { Severity } from "../../model/report/severity.ts";
import { bodyFinding } from "../body/findings.ts";
import { type BodyLine, firstMatch, hasContent, titleOf, without } from "../body/line.ts";
import { NOWHERE, placeAt } from "../body/places.ts";
import { type Body, readBody } from "../body/read.ts";
import { detailsIn, linesOf, type Section, splitAt } from "../body/sections.ts";
import { wordingOf } from "../body/wording.ts";
import type { BodyFinding, ThreadReading } from "../reading.ts";

const GROUPS = new Map<string, Severity>([
  ["action required", "high"],
  ["remediation recommended", "medium"],
  ["review recommended", "medium"],
  ["informational", "low"],
  ["advisory comments", "low"],
]);
const NUMBER = /^\d+\. /;
/** The categories after a title, such as `` `🐞 Bug` ``. */
const TAGS = /(?: `\P{ASCII}[^`]{0,40}`){1,8}$/u;
/** `path[R12-14]` */
const PLACE = /^\[?([^\s[]+)\[[RL]?(\d{1,9})(?:-(\d{1,9}))?\]/;
const BUTTONS = /^\[Dismiss ↗\].*/;

/** Qodo sets prose in `<pre>`, and code in bold italics. */
export function readQodoBody(source: string): Body {
  return readBody(source.replace(/<(\/?)pre>/g, "<$1div>").replace(/<b><i>([^<]*)<\/i><\/b>/g, "<code>$1</code>"));
}

export function readThread(source: string): ThreadReading {
  const { lines } = readQodoBody(source);
  const [title, ...rest] = lines.filter(hasContent);
  const severity = lines.map(groupSeverity).find(Boolean) ?? "unknown";
  return { severity, ...wordingOf(title ? [bareTitle(title), ...rest] : [], BUTTONS) };
}

/** The numbered folds, each rated by the last badge above it. `listed` includes those that Qodo has struck out. */
export function itemsIn(lines: readonly BodyLine[]): { open: BodyFinding[]; listed: number; rest: BodyLine[] } {
  const { loose, sections } = splitAt(lines, (line) => line.kind === "summary" && NUMBER.test(line.text));
  const open = new Map(sections.filter(({ title }) => !/^\d+\. <s>/.test(title.text)).map((it) => [it.title, it]));
  let severity: Severity = "unknown";
  const findings = lines.flatMap((line) => {
    severity = groupSeverity(line) ?? severity;
    const section = open.get(line);
    return section ? [item(section, severity)] : [];
  });
  return { open: findings, listed: sections.length, rest: loose };
}

function item(section: Section, severity: Severity): BodyFinding {
  const description = detailsIn(section.lines).sections.find(({ title }) => titleOf(title) === "description");
  const wording = wordingOf([bareTitle(section.title), ...(description ?? section).lines], BUTTONS);
  const [, path, first, last] =
    firstMatch(
      section.lines.map(({ text }) => text),
      PLACE,
    ) ?? [];
  const place = path ? placeAt(path, first, last) : NOWHERE;
  // Qodo renumbers its findings and rewords their descriptions, and keeps their titles.
  return { ...bodyFinding(place, severity, linesOf(section), wording.title, wording), threadBy: "title" };
}

function bareTitle(line: BodyLine): BodyLine {
  return { ...without(TAGS, without(NUMBER, line)), kind: "heading" };
}

function groupSeverity({ badges }: BodyLine): Severity | undefined {
  return badges.map((badge) => GROUPS.get(badge.toLowerCase())).find(Boolean);
}
