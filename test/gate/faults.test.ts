import fc from "fast-check";
import { expect, test } from "vitest";
import { CLEAN, QUOTA, withHidden } from "../fixtures/copilot.js";
import { events, propertyRuns, startWorld } from "../harness.js";
import { AUTHOR, DEPENDABOT, faults, MAINTAINER, OUTSIDER, oid } from "../simulator/index.js";

const times = (n, make) => Array.from({ length: n }, (_, index) => make(index));
const HIDDEN = withHidden([{ path: "a.ts", line: 1, text: "The handle leaks." }]);

/** Each hides its one blocker where a partial read would miss it, and stays blocked after any push. */
const BLOCKED = {
  "a thread on a later page": (pr) => times(130, (i) => pr.addThread({ resolved: i !== 120 })),
  "a body finding on a later page": (pr) => times(110, (i) => pr.addReview(i === 105 ? HIDDEN : CLEAN)),
  "an outsider's answer": (pr) => [pr.addReview(HIDDEN), pr.addComment(OUTSIDER, "/review-gate resolve all Fine.")],
  "a change request": (pr) => [
    pr.addReview(CLEAN),
    pr.addReview("No.", { author: MAINTAINER, state: "CHANGES_REQUESTED" }),
  ],
  "a review of another patch": (pr) => [pr.addReview(CLEAN), pr.push(), pr.addRun({ jobs: { test: "success" } })],
  "a change of base on a later page": (pr) => [
    pr.addReview(CLEAN),
    times(101, () => pr.removeRequest()),
    pr.changeBase("next"),
  ],
  "an outsider's waiver": (pr) => [pr.addReview(QUOTA), pr.addComment(OUTSIDER, `/review-gate waive ${pr.head} Fine.`)],
  "a person's commit on a later page": (pr) => {
    pr.author = DEPENDABOT;
    pr.push({ force: true });
    times(120, (i) => pr.push({ author: i === 110 ? AUTHOR : DEPENDABOT }));
    pr.addRun({ jobs: { test: "success" } });
  },
  "a failed check on a later page": (pr) => {
    pr.addReview(CLEAN);
    pr.addRun({
      workflow: "Shards",
      jobs: Object.fromEntries(times(130, (i) => [`shard ${i}`, i === 120 ? "failure" : "success"])),
    });
  },
  "a run with no jobs yet": (pr) => [pr.addReview(CLEAN), pr.addRun({ workflow: "Late" })],
  "a required check that never reported": (pr) => [
    pr.addReview(CLEAN),
    pr.repository.requireChecks({ classic: ["e2e"] }),
  ],
};

const FIELDS = [
  "reviews",
  "reviewThreads",
  "comments",
  "commits",
  "commit",
  "author",
  "timelineItems",
  "nodes",
  "body",
];
const CHECK_FIELDS = ["statusCheckRollup", "contexts", "checkSuites", "workflowRun"];
const fault = fc.oneof(
  fc.constantFrom(
    faults.serverError(500),
    faults.cut(),
    faults.stall(),
    faults.hang(),
    faults.reset(),
    faults.garbage(),
    faults.lostReply(),
    faults.rateLimit({ retryAfter: 5 }),
    faults.repeatedCursor(),
    "push",
  ),
  fc
    .constantFrom("", {}, { data: null }, { data: {} }, { data: { repository: null } })
    .map((body) => faults.answer({ body })),
  fc.constantFrom(...FIELDS, ...CHECK_FIELDS).map((field) => faults.partial(field)),
);

/** It strikes one request, or that one and all after it. */
const strike = fc.record({ at: fc.integer({ min: 1, max: 5 }), lasts: fc.boolean(), fault });

const RUNS = {
  "one read": (pr) => [{}, events.pullRequest(pr)],
  "a wait": (pr) => [{ timeout: "1m" }, events.comment(pr)],
  "a sweep": () => [{}, events.schedule()],
  "a merge group": (pr) => [{}, events.mergeGroup(pr, oid("group"))],
};

test("no fault at any request passes a blocked pull request", { timeout: 3_600_000 }, async () => {
  const scenario = fc.record({
    blocker: fc.constantFrom(...Object.keys(BLOCKED)),
    run: fc.constantFrom(...Object.keys(RUNS)),
    strikes: fc.array(strike, { maxLength: 3 }),
  });
  const property = fc.asyncProperty(scenario, async ({ blocker, run, strikes }) => {
    const { github, pr, step, stop } = await startWorld();
    try {
      pr.addRun({ jobs: { test: "success" } });
      BLOCKED[blocker](pr);
      github.intercept = ({ index }) => {
        const struck = strikes.find(({ at, lasts }) => index === at || (lasts && index > at))?.fault;
        if (struck === "push") pr.push();
        return struck === "push" ? undefined : struck;
      };
      const [inputs, event] = RUNS[run](pr);
      const { report } = await step(
        "review-state",
        { "status-context": "gate", checks: "all", threads: "all", ...inputs },
        event,
      );
      expect(["findings", "pending", "unavailable", "error"]).toContain(report.verdict);
      expect(report.reason).not.toBe("internal");
      expect(github.requests.filter((request) => request.body?.state === "success")).toEqual([]);
    } finally {
      await stop();
    }
  });
  await fc.assert(property, propertyRuns(150));
});
