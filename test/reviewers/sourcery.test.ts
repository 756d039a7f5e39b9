import { expect, test } from "vitest";
import { sourcery } from "../../src/reviewers/sourcery.ts";
import { sourcery as made } from "../fixtures/more-bots.js";
import { findingsOf, meanings, outlines } from "./readings.ts";

const read = (body: string) => sourcery.readReview?.(body);
const NEEDS_PERSON = made.assessment("**Needs a human reviewer.** Refunds cannot be undone.");

test.each([
  [made.CLEAN, ["review"]],
  ["Hey there - I've reviewed your changes and they look great!", ["review"]],
  [made.assessment("**Approved.**"), ["blank"]],
  [made.LIMITED, ["limited"]],
  [made.TOO_LARGE, ["too-large"]],
  ["Sorry, we are unable to review this pull request\n\nDiffs exceeding 9 lines cannot be fetched", ["too-large"]],
  ["Sorry, we are unable to review this pull request", ["failed"]],
  ["## Reviewer's Guide\n\nHey - I've found 1 issue", []],
])("%j means %j", (body, expected) => expect(meanings(read(body))).toEqual(expected));

test("each bullet of feedback is a finding, and a security issue is one of the threads", () => {
  const opening = "found 1 security issue, 2 other issues, and left some high level feedback:";
  const readings = read(
    made.review(opening, made.SECURITY, "**General comments**:", "- Round once.\n- Name the limit."),
  );
  expect(findingsOf(readings).map(({ text }) => text)).toEqual(["Round once.", "Name the limit."]);
  expect(readings).toMatchObject([{ declaredThreads: 3 }]);
});

test.each([
  ["feedback that is no list", made.review("left some high level feedback:", "Round once."), ["unparsed"]],
  ["only a security issue", made.review("found 1 security issue", made.SECURITY), []],
  ["an approving assessment", `${made.CLEAN}\n\n${made.assessment("**Approved.**")}`, []],
  ["an assessment that asks for a person", `${made.CLEAN}\n\n${NEEDS_PERSON}`, ["assessment"]],
])("a review with %s leaves %j", (_, body, expected) => expect(outlines(read(body))).toEqual(expected));

test("beside feedback, an assessment is only the lead", () => {
  const readings = read(made.review("left some high level feedback:", "- Round once.", NEEDS_PERSON));
  expect(readings).toMatchObject([
    { findings: [{ source: "body" }], lead: "Needs a human reviewer. Refunds cannot be undone." },
  ]);
});

test.each([
  ["running", "", ["working"]],
  ["success", "", []],
  ["skipped", `Review skipped\n${made.LIMITED}`, ["limited"]],
  ["skipped", "", ["skipped"]],
])("a %s check that says %j means %j", (outcome, text, expected) => {
  expect(meanings(sourcery.readCheck?.({ name: "Sourcery review", outcome, text }))).toEqual(expected);
});

test.each([
  ["**nitpick (typo):**", "nit"],
  ["**🚨 issue (security):**", "unknown"],
])("a thread labelled %s is rated %s", (label, severity) => {
  expect(sourcery.readThread?.(`${label} A cent is lost.`)).toMatchObject({ severity, plainText: "A cent is lost." });
});
