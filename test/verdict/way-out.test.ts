import { expect, test } from "vitest";
import { REASONS } from "../../src/model/report/verdict.ts";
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
  ineligible: [{ request: true }, (_, github) => Object.assign(github, { refuseReviewRequests: "ACTOR_INELIGIBLE" })],
  failed: [{}, (pr) => pr.addReview(FAILED)],
  "too-large": [{}, (pr) => pr.addReview(TOO_LARGE)],
  skipped: [RABBIT, (pr) => rabbitSays(pr, "Review skipped")],
  paused: [RABBIT, (pr) => rabbitSays(pr, "Review paused")],
  unrecognized: [{}, (pr) => pr.addReview("Back soon.")],
};

const paste = (pr, author, line) => pr.addComment(author, line.replace("<reason>", "Checked by hand."));
const pasteable = (report, verb) => report.wayOut.filter((line) => line.startsWith(`/review-gate ${verb}`));
const closer = ({ next }) => (/with write permission[^.]* should then/.test(next) ? MAINTAINER : AUTHOR);
const passChecks = (pr) => pr.addRun({ jobs: { test: "success" }, at: pr.repository.world.now() });

/** What people and bots do on reading `next`. They know nothing but its words and the lines to paste. */
const STEPS: [RegExp, (pr, report, now) => unknown][] = [
  [
    /resolve (\d+ threads?|its thread|their threads)/,
    (pr, report) => pr.threads.map((it) => Object.assign(it, { resolved: true, resolvedBy: closer(report) })),
  ],
  [
    /comment \/review-gate resolve/,
    (pr, report) => pasteable(report, "resolve").map((line) => paste(pr, closer(report), line)),
  ],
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
  (pr, report) =>
    paste(pr, /other than the author can/.test(report.next) ? MAINTAINER : AUTHOR, pasteable(report, "waive")[0]),
];

const LEAKS = withHidden([{ path: "a.ts", line: 1, text: "Leaks." }]);
const OTHERS = { "answers-by": "others", "waivers-by": "others" };
const resolvedByAuthor = (pr, threads) => Array.from({ length: threads }, () => pr.addThread({ resolved: true }));

/** Further ways into those reasons, each with a way out of its own. */
const STRICTER_WAYS_IN = [
  ["open-findings", "findings that the author may not close", OTHERS, (pr) => [pr.addReview(LEAKS), pr.addThread()]],
  ["open-findings", "a thread that the author may not close", { "answers-by": "writers" }, (pr) => pr.addThread()],
  ["open-findings", "a thread that the author resolved", OTHERS, (pr) => resolvedByAuthor(pr, 1)],
  ["open-findings", "many threads that the author resolved", OTHERS, (pr) => resolvedByAuthor(pr, 45)],
  [
    "open-findings",
    "an answer by the author",
    OTHERS,
    (pr) => [pr.addReview(LEAKS), pr.addComment(AUTHOR, "/review-gate resolve all No.")],
  ],
  ["limited", "a review that the author may not waive", OTHERS, (pr) => pr.addReview(QUOTA)],
  ["open-findings", "findings and no review of the head", {}, (pr) => [pr.addReview(LEAKS), pr.push()]],
  [
    "changes-requested",
    "a required reviewer who objects",
    { reviewers: "@maintainer" },
    (pr) => pr.addReview("No.", { author: MAINTAINER, state: "CHANGES_REQUESTED" }),
  ],
];

const BLOCKING = [...REASONS.findings, ...REASONS.pending, ...REASONS.unavailable];

const ALL_WAYS_IN = [...BLOCKING.map((reason) => [reason, reason, ...WAYS_IN[reason]]), ...STRICTER_WAYS_IN];

test.each(
  ALL_WAYS_IN.flatMap(([reason, title, ...way]) => ["a review", "a waiver"].map((it) => [title, it, reason, ...way])),
)("%s has a way out by its own advice, where people prefer %s", async (_, preference, reason, inputs, arrange) => {
  const { github, clock, pr, repository, step } = await world();
  repository.permissions[AUTHOR.login] = "write";
  arrange(pr, github);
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

test("policy has a way out by its own advice, though the broken file blocks every pull request", async () => {
  const { pr, repository, step } = await world();
  const FILE = ".github/review-gate.yml";
  const refresh = async (it) => (await step("review-state", { "status-context": "gate" }, events.comment(it))).report;
  const status = (it) => repository.statusesOf(it.head, "gate").at(-1).state;
  repository.setPolicy("thread: all");
  pr.addReview(CLEAN);
  const { reason, next } = await refresh(pr);
  expect([reason, status(pr)]).toEqual(["policy", "error"]);
  expect(next).toMatch(
    /the nearest is threads\. Mend it in a pull request that changes no other file, then run this again/,
  );

  const mend = repository.openPullRequest();
  repository.setDiff(mend.head, [{ filename: FILE, patch: "@@\n-a\n+b" }]);
  repository.setFiles({ [FILE]: "threads: all" }, mend.head);
  paste(mend, MAINTAINER, pasteable(await refresh(mend), "waive")[0]);
  await refresh(mend);
  expect(status(mend)).toBe("success");

  repository.setPolicy("threads: all");
  await refresh(pr);
  expect(status(pr)).toBe("success");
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

test.each([
  ["the user who requested the review is ineligible", /may not ask Copilot.*Copilot licence/],
  ["there is no eligible user to bill", /can be billed.*Copilot plan/],
])("Copilot's refusal because %s is not called a limit that lifts", async (cause, advice) => {
  const { pr, state } = await world();
  pr.addReview(`Copilot was unable to review this pull request because ${cause}.`);
  expect(await state()).toMatchObject({ reason: "limited", next: expect.stringMatching(advice) });
});

test("next names every step at once, with a line to paste for each", async () => {
  const { pr, state } = await world();
  pr.addReview(LEAKS);
  expect((await state()).next).toMatch(/A pushed fix will need a new review from Copilot/);
  expect((await state({ coverage: "once" })).next).not.toMatch(/new review/);
  pr.push();
  pr.addRun({ jobs: { test: "failure" } });
  const { next, wayOut } = await state({ ...CHECKS, "overrides-by": "others" });
  expect(next).toMatch(/answer 1 finding.*request a review.*1 failed check.*In an emergency.*other than the author/);
  expect(wayOut.map((line) => line.split(" ")[1])).toEqual(["resolve", "waive", "refresh", "override"]);
});
