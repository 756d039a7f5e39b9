import { damageIn, proseAssessment, templatedIn } from "./body/findings.ts";
import { openingBadgeSeverity } from "./body/labels.ts";
import { type BodyLine, findProse, openingOf, titleOf } from "./body/line.ts";
import { readBody } from "./body/read.ts";
import { type Refusals, refusalsBy } from "./body/readings.ts";
import { threadReader } from "./body/thread-reader.ts";
import { type Reading, reviewReading } from "./reading.ts";
import { botIdentity, type Reviewer } from "./reviewer.ts";

export const gemini: Reviewer = {
  name: "gemini",
  label: "Gemini",
  is: botIdentity(176961590, "gemini-code-assist"),
  appId: 956858,
  triggers: ["/gemini review"],
  readReview,
  readComment: (source) => outsideReview(readBody(source).lines),
  readThread: threadReader(openingBadgeSeverity),
};

const REFUSALS: Refusals = [
  [/^[*_]*(?:You have reached your daily quota limit|Review limit reached)/, "limited"],
  // Not `is being sunset`, which is a banner on real reviews.
  [/^The consumer version of Gemini Code Assist on GitHub has been sunset/, "limited"],
  // Real code can be of an unsupported type, so this is not the same as having nothing to review.
  [/^Gemini is unable to generate a review for this pull request due to the file types/, "skipped"],
];

/** Its prose restates its threads, and now and then names a defect that has none. Nothing tells the two apart. */
const NOT_SEARCHED =
  "Gemini's review body was not searched for findings. Read it, since it can name one that has no thread.";

/** A sentence that reports feedback: "Feedback suggests…", "A review comment notes…", "I've left a suggestion". */
const FEEDBACK =
  /(?:^|[.!] )(?:(?:(?:The|My|Key|Review|The review) )?feedback|(?:(?:The|A|One|My) )?review comments?|(?:The|My) review(?:er)?|I(?:['’]ve| have) (?:left|added|provided))\b(?![^.]{0,40}\b(?:no|not|nothing)\b) /i;

/** The wording of a clean review varies. One that reports feedback is an assessment, which its threads replace. */
function readReview(source: string): Reading[] {
  const body = readBody(source);
  const other = outsideReview(body.lines);
  if (other.length > 0) return other;
  const heading = body.lines.find((line) => line.kind === "heading");
  if (!heading || titleOf(heading) !== "code review") return [];
  const feedback = findProse(body.lines, FEEDBACK) ? [proseAssessment(body.lines)] : [];
  const findings = [...templatedIn(body.lines), ...damageIn(body), ...feedback];
  return [reviewReading({ findings, notices: [NOT_SEARCHED] })];
}

/** A notice, or its summary of the change. */
function outsideReview(lines: readonly BodyLine[]): Reading[] {
  const notice = refusalsBy(REFUSALS, openingOf(lines.filter((line) => line.kind !== "heading")));
  const heading = lines.find((line) => line.kind === "heading");
  return notice.length === 0 && heading && titleOf(heading) === "summary of changes" ? [{ kind: "chatter" }] : notice;
}
