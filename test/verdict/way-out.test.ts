import { expect, test } from "vitest";
import { REASONS } from "../../src/model/verdict.ts";
import { CLEAN, FAILED, QUOTA, TOO_LARGE, withHidden } from "../fixtures/copilot.js";
import { events, world } from "../harness.js";
import { AUTHOR, CODERABBIT, MAINTAINER } from "../simulator/index.js";

const RABBIT = { reviewers: "coderabbit" };
const CHECKS = { checks: "all" };
const rabbitSays = (pr, description, at?) =>
  pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description, at });

/** A way into each blocking reason. */
const WAYS_IN = {
  "open-findings": [
    {},
    (pr) => [pr.addReview(withHidden([{ path: "a.ts", line: 1, text: "Leaks." }])), pr.addThread()],
  ],
  "changes-requested": [
    { threads: "all" },
    (pr) => [pr.addReview(CLEAN), pr.addReview("No.", { author: MAINTAINER, state: "CHANGES_REQUESTED" })],
  ],
  "checks-failed": [CHECKS, (pr) => [pr.addReview(CLEAN), pr.addRun({ jobs: { test: "failure" } })]],
  conflict: [CHECKS, (pr) => [pr.addReview(CLEAN), Object.assign(pr, { mergeState: "DIRTY" })]],
  "in-progress": [{}, (pr) => pr.requestReview()],
  "not-requested": [{}, () => {}],
  "round-limit": [{ "max-rounds": 1 }, (pr) => [pr.addReview(CLEAN), pr.push()]],
  draft: [{}, (pr) => Object.assign(pr, { draft: true })],
  "checks-pending": [CHECKS, (pr) => [pr.addReview(CLEAN), pr.addRun({ jobs: { test: null } })]],
  "no-checks": [CHECKS, (pr) => pr.addReview(CLEAN)],
  limited: [{}, (pr) => pr.addReview(QUOTA)],
  failed: [{}, (pr) => pr.addReview(FAILED)],
  "too-large": [{}, (pr) => pr.addReview(TOO_LARGE)],
  skipped: [RABBIT, (pr) => rabbitSays(pr, "Review skipped")],
  paused: [RABBIT, (pr) => rabbitSays(pr, "Review paused")],
  unrecognized: [{}, (pr) => pr.addReview("Back soon.")],
};

const paste = (pr, author, line) => pr.addComment(author, line.replace("<reason>", "Checked by hand."));
const pasteable = (report, verb) => report.wayOut.find((line) => line.startsWith(`/review-gate ${verb}`));
const passChecks = (pr) => pr.addRun({ jobs: { test: "success" }, at: pr.repository.world.now() });

/** What people and bots do on reading `next`. They know nothing but its words and the lines to paste. */
const STEPS: [RegExp, (pr, report, now) => unknown][] = [
  [
    /resolve (\d+ threads?|its thread|their threads)/,
    (pr) => pr.threads.map((it) => Object.assign(it, { resolved: true })),
  ],
  [/comment \/review-gate resolve/, (pr, report) => paste(pr, AUTHOR, pasteable(report, "resolve"))],
  [/approve or dismiss/, (pr, _, at) => pr.addReview("", { author: MAINTAINER, state: "APPROVED", at })],
  [/re-run \d+ failed|wait for CI to start/, passChecks],
  [/resolve the conflict/, (pr) => passChecks(Object.assign(pr, { mergeState: "CLEAN" }))],
  [/Wait for \d+ checks? to finish/, (pr) => [...pr.repository.runs.values()].map((run) => run.finish())],
  [/Wait for Copilot to finish/, (pr, _, at) => pr.addReview(CLEAN, { at })],
  [/Wait for CodeRabbit to finish/, (pr, _, at) => rabbitSays(pr, "Review completed", at)],
  [/mark the pull request ready/, (pr) => Object.assign(pr, { draft: false })],
];
const REQUEST: (typeof STEPS)[number] = [
  /should request/,
  (pr, { wayOut: [first] }) => (first.startsWith("@") ? paste(pr, AUTHOR, first) : pr.requestReview()),
];
const WAIVE: (typeof STEPS)[number] = [
  /comment \/review-gate waive/,
  (pr, report) => paste(pr, MAINTAINER, pasteable(report, "waive")),
];

const BLOCKING = [...REASONS.findings, ...REASONS.pending, ...REASONS.unavailable];

test.each(
  BLOCKING.flatMap((reason) => [
    [reason, "a review"],
    [reason, "a waiver"],
  ]),
)("%s has a way out by its own advice, where people prefer %s", async (reason, preference) => {
  const { github, clock, pr, repository, step } = await world();
  const [inputs, arrange] = WAYS_IN[reason];
  arrange(pr);
  const { head } = pr;
  const refresh = async () =>
    (await step("review-state", { ...inputs, "status-context": "gate" }, events.comment(pr))).report;
  const status = () => repository.statusesOf(head, "gate").at(-1).state;

  let report = await refresh();
  expect([report.reason, status() === "success"]).toEqual([reason, false]);
  for (let turn = 0; turn < 3 && status() !== "success"; turn++) {
    expect(report.next).toMatch(/^[^"'`$<>\n]+\.$/);
    clock.advance(60_000);
    const isAdvised = ([words]) => words.test(report.next);
    const choice = (preference === "a review" ? [REQUEST, WAIVE] : [WAIVE, REQUEST]).filter(isAdvised).slice(0, 1);
    for (const [, act] of [...STEPS.filter(isAdvised), ...choice]) act(pr, report, github.ago(0));
    report = await refresh();
  }
  expect([status(), pr.head]).toEqual(["success", head]);
});

test("where the job is the gate, the way out is to run it again, since a comment would start nothing", async () => {
  const { pr, step } = await world();
  const advice = async () => (await step("review-state")).report;
  expect((await advice()).next).toMatch(/waive \w+ followed by a reason, then re-run this job\.$/);
  pr.addThread();
  expect(await advice()).toMatchObject({
    next: expect.stringMatching(/its thread, and re-run this job\. A pushed fix /),
    wayOut: [],
  });
});
