import { count } from "../../model/text.ts";
import { damageIn, unparsed } from "../body/body-findings.ts";
import { linkedThread } from "../body/labels.ts";
import { readBody } from "../body/read.ts";
import { remarks } from "../body/readings.ts";
import { type BodyFinding, botIdentity, type Reading, type Reviewer, reviewReading } from "../reviewer.ts";
import { commentsGenerated, fileCoverage, openTotal } from "./copilot-counts.ts";
import { formatOf, headlineFindings, withholdingLead } from "./copilot-headline.ts";
import { readThread } from "./copilot-items.ts";
import { degradedNotices, noFilesReason, refusalIn } from "./copilot-notices.ts";
import { type Contents, contentsOf } from "./copilot-sections.ts";

export const copilot: Reviewer = {
  name: "copilot",
  aliases: ["@copilot"],
  label: "Copilot",
  is: botIdentity(175728472, "copilot-pull-request-reviewer", "copilot"),
  triggers: [],
  request: { login: "copilot-pull-request-reviewer[bot]", mutation: "requestCopilotCodeReview" },
  readReview,
  // The coding agent's runs are `dynamic` too, and their workflow has a similar name.
  ownsRun: (run) => run.event === "dynamic" && /(?:^|\/)copilot-pull-request-reviewer(?:\/|$)/.test(run.workflowPath),
  readThread,
};

function readReview(source: string): Reading[] {
  const body = readBody(source);
  const contents = contentsOf(body.lines);
  const { narration, openThreads } = contents;
  const format = formatOf(body.lines);
  const refusal = refusalIn(narration);
  if (refusal === "unfamiliar") return [];

  const findings = [...contents.findings, ...unlistedThreads(contents), ...damageIn(body)];
  if (refusal) return [{ kind: "refusal", reason: refusal }, ...remarks(format ? findings : [])];
  if (!format) return [];

  const isItemised = openThreads.length > 0 || findings.some((finding) => finding.source === "body");
  const withheld = format.kind === "verdict" ? headlineFindings(format.headline, isItemised) : [];
  const declaredThreads =
    commentsGenerated(narration) || openThreads.filter(({ text }) => text.endsWith("· New")).length;
  const files = fileCoverage(narration);
  // Reading no files passes the gate, which a review that opens threads or withholds approval must not.
  if (files?.read === 0 && declaredThreads === 0 && withheld.length === 0) {
    return [{ kind: "refusal", reason: noFilesReason(narration) }, ...remarks(findings)];
  }

  const partial = files && files.read < files.changed ? [`Copilot read ${files.read} of ${files.changed} files.`] : [];
  return [
    reviewReading({
      findings: [...findings, ...withheld],
      declaredThreads,
      linkedThreads: openThreads.flatMap(linkedThread),
      lead: format.kind === "verdict" ? withholdingLead(format.headline) : undefined,
      notices: [...partial, ...degradedNotices(body.lines)],
    }),
  ];
}

/** A total above the list of open threads means that part of the list is missing. */
function unlistedThreads({ narration, openThreads }: Contents): BodyFinding[] {
  const total = narration.find((line) => line.depth === 0 && openTotal(line) > openThreads.length);
  if (!total) return [];
  const declared = count(openTotal(total), "open finding");
  return [unparsed(`This review declares ${declared}, but lists ${openThreads.length}.`, narration)];
}
