import * as z from "zod";
import { bodyFinding, damageIn, unexpectedIn } from "./body/findings.ts";
import { badgeSeverity, openingBadgeSeverity } from "./body/labels.ts";
import { type BodyLine, findMarker, findProse, firstMatch, hasContent, openingOf, titleOf } from "./body/line.ts";
import { blobLinkIn, NOWHERE } from "./body/places.ts";
import { type Body, readBody } from "./body/read.ts";
import { COMMIT, type Refusals, refusalBy, remarks } from "./body/readings.ts";
import { linesOf, type Section, splitAt } from "./body/sections.ts";
import { threadReader } from "./body/thread-reader.ts";
import { type BodyFinding, type Reading, reviewReading } from "./reading.ts";
import { botIdentity, type Reviewer } from "./reviewer.ts";

export const codex: Reviewer = {
  name: "codex",
  label: "Codex",
  is: botIdentity(199175422, "chatgpt-codex-connector"),
  appId: 1144995,
  triggers: ["@codex review"],
  readReview: (source) => read(readBody(source), "review"),
  readComment: (source) => read(readBody(source), "comment"),
  readThread: threadReader(openingBadgeSeverity),
};

const LIMITED = "(?:You have reached your Codex usage limits|Codex usage limits have been reached)";
const REFUSALS: Refusals = [
  [new RegExp(`^${LIMITED}`), "limited"],
  [/^Codex Review: Something went wrong/, "failed"],
  [/^To use Codex here, /, "failed"],
];
const OTHER_LEG_LIMITED = new RegExp(`^${LIMITED} for security reviews`);
const RESULT = /^[^a-z]*Codex Review(?:$|: Didn['’]t find any major issues)/i;
const SECURITY_REVIEW = /^[^a-z]*Codex Security Review/i;
const SUGGESTIONS = /^Here are some automated review suggestions/;
const REVIEWED_COMMIT = new RegExp(`Reviewed commit: ${COMMIT}`);

function read(body: Body, where: "review" | "comment"): Reading[] {
  const { lines } = body;
  if (isSummary(lines)) return readSummary(lines);
  const opening = openingOf(lines);
  // A task's report can quote anything, a review included.
  const isTaskReply = lines.findLast(hasContent)?.text.endsWith("View task →");
  if (isTaskReply || OTHER_LEG_LIMITED.test(opening)) return [{ kind: "chatter" }];
  const refusal = refusalBy(REFUSALS, opening);
  if (refusal) return [refusal];

  const { loose, sections } = splitAt(withoutAbout(lines), isFindingLead);
  const found = sections.map(finding);
  const findings = [...found, ...unexpectedIn(loose), ...damageIn(body)];
  // It is no code review, and can be of another commit.
  if (SECURITY_REVIEW.test(opening)) return [{ kind: "remarks", findings }];
  if (!RESULT.test(opening)) return remarks(found.filter(({ severity }) => severity !== "unknown"));

  const texts = lines.filter((line) => line.prose.includes("Reviewed commit:")).map(({ text }) => text);
  // A review whose findings are all in its body names its commit only in their links.
  const linked = where === "comment" && sections[0] ? blobLinkIn(sections[0].title)?.commit : undefined;
  return [
    reviewReading({
      commit: firstMatch(texts, REVIEWED_COMMIT)?.[1] ?? linked?.match(`^${COMMIT}$`)?.[1],
      findings,
      declaredThreads: where === "review" && found.length === 0 && findProse(lines, SUGGESTIONS) ? 1 : 0,
    }),
  ];
}

function withoutAbout(lines: readonly BodyLine[]): BodyLine[] {
  return splitAt(lines, (line) => line.kind === "summary" && titleOf(line) === "about codex in github").loose;
}

/** A bare URL of some lines of a file. */
function isFindingLead(line: BodyLine): boolean {
  return line.prose.startsWith("http") && blobLinkIn(line) !== undefined;
}

function finding(section: Section): BodyFinding {
  const content = section.lines.filter((line) => hasContent(line) && !REVIEWED_COMMIT.test(line.text));
  const severity = badgeSeverity(section.lines);
  return bodyFinding(
    blobLinkIn(section.title)?.place ?? NOWHERE,
    severity,
    content.length > 0 ? content : linesOf(section),
  );
}

const WHOLE_COMMIT = new RegExp(`^${COMMIT}$`);

const Leg = z.object({
  commit_sha: z.string().regex(WHOLE_COMMIT),
  status: z.string(),
  // It describes the whole pull request. So does `has_unresolved_findings`, which can outlast a clean round.
  has_any_findings: z.boolean().nullish(),
});
type Leg = z.infer<typeof Leg>;

const State = z.object({ code_review: Leg, security_review: Leg.optional().catch(undefined) });
type State = z.infer<typeof State>;

function isSummary(lines: readonly BodyLine[]): boolean {
  return findMarker(lines, /^codex-pull-request-review-summary$/) !== undefined;
}

/** The summary is edited in place, and tracks a code review and a security review apart. */
function readSummary(lines: readonly BodyLine[]): Reading[] {
  const state = markedState(lines) ?? tabledState(lines);
  if (!state) return [];
  const { commit_sha: commit, status, has_any_findings: hasFindings } = state.code_review;
  const isSecurityRunning = state.security_review?.status === "running" && state.security_review.commit_sha === commit;
  if (status === "running" || isSecurityRunning) return [{ kind: "working", commit }];
  if (status === "completed") return [reviewReading({ commit, declaredThreads: hasFindings ? 1 : 0 })];
  return /^(?:fail|error|cancel)/.test(status) ? [{ kind: "refusal", reason: "failed", commit }] : [];
}

function markedState(lines: readonly BodyLine[]): State | undefined {
  const json = findMarker(lines, /^codex-review-state:v1 (.*)/s)?.[1];
  try {
    return json ? State.safeParse(JSON.parse(json)).data : undefined;
  } catch {
    // The table says the same.
    return undefined;
  }
}

/** Older summaries have only the table. */
function tabledState(lines: readonly BodyLine[]): State | undefined {
  const rows = lines.filter((line) => line.kind === "row").map(({ text }) => text.toLowerCase().split("|"));
  const leg = (name: string): Partial<Leg> => {
    const [, , status, commit] = rows.find(([, review]) => review?.trim().endsWith(name)) ?? [];
    return { commit_sha: commit?.trim(), status: status?.match(/[a-z]+/)?.[0] };
  };
  return State.safeParse({ code_review: leg("code review"), security_review: leg("security review") }).data;
}
