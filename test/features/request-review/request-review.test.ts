import { expect, test } from "vitest";
import { RequestReport } from "../../../src/features/request-review/report.ts";
import { takeWrites } from "../../fixtures/author.js";
import { CLEAN, QUOTA, withHidden, withThreads } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { MAINTAINER } from "../../simulator/index.js";

const told = ({ report }) => RequestReport.parse(report).requests.map(({ outcome, reason }) => `${outcome}/${reason}`);

/** Earlier rounds, each with resolved threads of these severities. */
const rounds =
  (...severities) =>
  (pr) => {
    for (const round of severities) {
      pr.addReview(withThreads(round.length));
      for (const severity of round) pr.addThread({ severity, resolved: true });
      pr.push();
    }
  };

function bodyNits(pr) {
  for (const text of ["Rename this.", "Reword that."]) {
    pr.addReview(withHidden([{ path: "a.ts", line: 1, text, severity: "nit" }]));
    pr.push();
  }
}

const waive = (pr) => pr.addComment(MAINTAINER, `/review-gate waive ${pr.head} Read it.`);

test.each([
  ["a new pull request", () => undefined, "requested/uncovered", "skipped/in-flight"],
  ["a request in flight", (pr) => pr.requestReview(), "skipped/in-flight", "skipped/in-flight"],
  ["a waived head in flight", (pr) => [waive(pr), pr.requestReview()], "skipped/in-flight", "skipped/in-flight"],
  ["a merged pull request", (pr) => Object.assign(pr, { state: "MERGED" }), "skipped/closed", "skipped/closed"],
  ["a reviewed head", (pr) => pr.addReview(CLEAN), "skipped/covered", "requested/forced"],
  ["a waived head", waive, "skipped/covered", "requested/forced"],
  ["a refused head", (pr) => pr.addReview(QUOTA), "skipped/refused", "requested/forced"],
  ["five rounds", rounds([], [], [], [], []), "skipped/round-limit", "requested/forced"],
  ["two rounds of minor threads", rounds(["high"], ["low"], ["low", "low"]), "skipped/only-nits", "requested/forced"],
  ["two rounds of nits in the body", bodyNits, "skipped/only-nits", "requested/forced"],
  ["one minor round", rounds(["low"]), "requested/uncovered", "skipped/in-flight"],
  ["a minor round and an empty one", rounds(["low"], []), "requested/uncovered", "skipped/in-flight"],
  ["a minor round and an unrated one", rounds(["low"], ["low", null]), "requested/uncovered", "skipped/in-flight"],
])("after %s, asking and then forcing sends at most one request", async (_, arrange, asked, forced) => {
  const { github, pr, cli } = await world();
  arrange(pr);
  const outcomes = [...told(await cli("request-review 1")), ...told(await cli("request-review 1 --force"))];
  expect(outcomes).toEqual([asked, forced]);
  expect(github.writes).toHaveLength(outcomes.filter((outcome) => outcome.startsWith("requested")).length);
});

const BOTH = { "review-effort": "max", "rereview-effort": "Lite" };
const refusedEarlier = (pr) => [pr.addReview(QUOTA), pr.push()];

test.each([
  ["a first review", {}, undefined, rounds()],
  ["a first review", BOTH, "MAX", rounds()],
  ["a first review", { "rereview-effort": "lite" }, undefined, rounds()],
  ["a first review after a refusal", BOTH, "MAX", refusedEarlier],
  ["a later review", BOTH, "LITE", rounds([])],
  ["a later review", { "review-effort": "adaptive" }, "ADAPTIVE", rounds([])],
])("%s under %j is asked for with the effort %s, by the gate too", async (_, inputs, effort, arrange) => {
  for (const words of ["request-review 1", "review-state 1 --request"]) {
    const { github, pr, cli } = await world();
    arrange(pr);
    await cli(words, inputs);
    expect(github.writes, words).toMatchObject([{ kind: "request", effort }]);
  }
});

test("a server that knows no effort is still asked", async () => {
  const { cli } = await world({ enterprise: true });
  expect(told(await cli("request-review 1", BOTH))).toEqual(["requested/uncovered"]);
});

test.each([{ dropReviewRequests: true }, { refuseReviewRequests: "NO_QUOTA_REMAINING" }])(
  "with %j Copilot's request fails, and the next reviewer is still asked",
  async (setting) => {
    const { github, cli } = await world();
    Object.assign(github, setting);
    const result = await cli("request-review 1", { reviewers: "copilot, gemini, queue:maintainer" });
    expect([result.code, told(result)]).toEqual([
      1,
      ["failed/refused", "requested/uncovered", "skipped/cannot-be-asked"],
    ]);
    expect(github.writes.map((write) => write.body ?? write.kind)).toEqual(["request", "/gemini review"]);
  },
);

test("a trigger from a bot's token comes with a warning, and one from a person's does not", async () => {
  const { github, step } = await world();
  const asBot = await step("request-review", { reviewers: "coderabbit" });
  expect(asBot.log).toContain("CodeRabbit may ignore a trigger that a bot posts");
  expect(asBot.outputs).toMatchObject({ "requested-count": 1, "failed-count": 0 });
  const asPerson = await step("request-review", { reviewers: "codex", "request-token": github.tokenFor(MAINTAINER) });
  expect([asPerson.report.notices, github.writes[1].actor]).toEqual([[], MAINTAINER]);
});

test("another account's token asks nobody", async () => {
  const { github, cli } = await world();
  const { code, report } = await cli("request-review 1", { "expect-login": "maintainer" });
  expect([code, report.reason, report.requests, takeWrites(github)]).toEqual([1, "wrong-login", [], []]);
});
