import { damageIn } from "../body/body-findings.ts";
import { type BodyLine, findMarker, findProse } from "../body/line.ts";
import type { Body } from "../body/read.ts";
import { remarks } from "../body/readings.ts";
import { nameAndCount } from "../body/sections.ts";
import { type Reading, reviewReading } from "../reviewer.ts";
import { findingsIn } from "./coderabbit-sections.ts";

const ACTIONABLE = /^\*\*Actionable comments posted: (\d+)\*\*/;
const CONTINUED = /^\*\*Review continued from previous batch/;
const REVIEW_MARKER =
  /^(?:This is an auto-generated comment by CodeRabbit for review status|coderabbit-review-publication )/;
const BATCH = /^coderabbit-review-publication .* batch=(\d+)\/(\d+)/;

export function readReviewBody(body: Body): Reading[] {
  const { lines } = body;
  const found = findingsIn(lines);
  const actionable = findProse(lines, ACTIONABLE);
  const isMarked = actionable ?? findProse(lines, CONTINUED) ?? findMarker(lines, REVIEW_MARKER);
  if (!isMarked && !found.some(({ source }) => source === "body")) return [];

  const findings = [...found, ...damageIn(body)];
  const [, part, parts] = findMarker(lines, BATCH) ?? [];
  if (Number(part) < Number(parts)) return [{ kind: "working" }, ...remarks(findings)];

  // The count includes the comments that GitHub refused, which will never be threads.
  const declaredThreads = Math.max(0, Number(actionable?.[1] ?? 0) - countOf(lines, /^comments? failed to post$/));
  const isPartial = countOf(lines, /^files? not reviewed/) > 0;
  return [
    reviewReading({ findings, declaredThreads, notices: isPartial ? ["CodeRabbit left some files unread."] : [] }),
  ];
}

function countOf(lines: readonly BodyLine[], name: RegExp): number {
  const titles = lines.filter((line) => line.kind === "summary").map(nameAndCount);
  return titles.find((title) => name.test(title.name))?.count ?? 0;
}
