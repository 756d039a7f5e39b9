import { blockingFindings, type Report } from "../model/report.ts";
import { excerptOf } from "./excerpt.ts";
import { inertLine } from "./inert.ts";
import type { Annotation } from "./view.ts";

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
