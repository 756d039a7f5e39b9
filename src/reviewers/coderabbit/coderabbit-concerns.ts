import { bodyFinding, unparsed } from "../body/body-findings.ts";
import { severityAmong } from "../body/labels.ts";
import { type BodyLine, hasContent, titleOf } from "../body/line.ts";
import { NOWHERE } from "../body/places.ts";
import { splitAt } from "../body/sections.ts";
import { wordingOf } from "../body/wording.ts";
import type { BodyFinding } from "../reviewer.ts";

const TITLE = /^retained concerns?(?: \(\d+\))?:?$/;
/** `**Low · reliability · inferred:**` */
const LABEL = /^\*\*[^*]+:\*\*/;
const NONE = /^[_*]*(?:None\b|No (?:[\w-]+ ){0,3}concerns\b)/;

/** The `Retained concerns` of the summary's architecture review, with their title. */
export function concernLines(lines: readonly BodyLine[]): BodyLine[] {
  const start = lines.findIndex((line) => TITLE.test(titleOf(line)));
  const title = lines[start];
  if (!title) return [];
  const depth = title.depth + Number(title.kind === "summary");
  const endsList = ({ kind, prose, depth: own }: BodyLine) =>
    own < depth || ["summary", "heading", "marker", "rule"].includes(kind) || /^\*\*[^*]+\*\*$/.test(prose);
  const end = lines.findIndex((line, index) => index > start && endsList(line));
  return lines.slice(start, end === -1 ? undefined : end);
}

export function retainedConcerns([title, ...lines]: readonly BodyLine[]): BodyFinding[] {
  const { loose, sections } = splitAt(lines, (line) => line.kind === "bullet");
  const concerns = sections
    .filter((concern) => !NONE.test(concern.title.prose))
    .map(({ title: first, lines: rest }) => {
      const content: BodyLine[] = [{ ...first, kind: "text" }, ...rest];
      const severity = severityAmong(LABEL.exec(first.prose)?.[0].split(/\W+/) ?? []);
      const wording = wordingOf(content, LABEL);
      return bodyFinding(NOWHERE, severity, content, wording.plainText, wording);
    });
  const isUnread = concerns.length === 0 && loose.some((line) => hasContent(line) && !NONE.test(line.prose));
  return title && isUnread ? [unparsed("This section could not be read as items.", [title, ...lines])] : concerns;
}
