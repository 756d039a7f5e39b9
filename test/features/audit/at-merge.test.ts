import { expect, test } from "vitest";
import { AuditReport } from "../../../src/features/audit/report.ts";
import { HIDDEN } from "../../fixtures/author.js";
import * as coderabbit from "../../fixtures/coderabbit.js";
import { CLEAN, NO_FILES, QUOTA, withThreads } from "../../fixtures/copilot.js";
import { merged } from "../../fixtures/month.js";
import { world } from "../../harness.js";
import { AUTHOR, CODERABBIT, COPILOT, DEPENDABOT, faults, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

/** The audit of one merge, an hour ago. */
async function audited(story, flags, fields) {
  const w = await world();
  merged(w.repository, 60, (pr, before) => story(pr, before, w), fields);
  const { code, report } = await w.cli("audit", flags);
  expect([code, w.github.writes], report.next).toEqual([0, []]);
  return { ...AuditReport.parse(report).merges[0], report };
}

const diff = (line) => [{ filename: "a.ts", status: "modified", patch: `@@ -1 +1 @@\n+${line}` }];
const command =
  (verb, minutes, by = MAINTAINER) =>
  (pr, before) =>
    pr.addComment(by, `/review-gate ${verb} ${pr.head} It is urgent.`, before(minutes));
const pushAfterReview = (line) => (pr, before) => {
  pr.repository.setDiff(pr.head, diff("one"));
  pr.addReview(CLEAN, before(90));
  pr.repository.setDiff(pr.push({ force: true, ...before(30) }), diff(line));
};
const rabbit = (before, minutes) => ({ author: CODERABBIT, ...before(minutes) });
const BOTH = { reviewers: "copilot,coderabbit" };

test.each([
  ["a review in the second of the merge", "reviewed", false, (pr, before) => pr.addReview(CLEAN, before(0))],
  ["a review of the same diff before a rebase", "reviewed", false, pushAfterReview("one")],
  ["a review of another diff", "stale", true, pushAfterReview("two")],
  ["a review after the merge", "late", true, (pr, before) => pr.addReview(CLEAN, before(-1))],
  ["a refusal", "refused", true, (pr, before) => pr.addReview(QUOTA, before(9))],
  ["a refusal after the merge", "absent", true, (pr, before) => pr.addReview(QUOTA, before(-9))],
  ["nothing to review", "exempt", false, (pr, before) => pr.addReview(NO_FILES, before(9))],
  ["a waiver", "waived", false, command("waive", 5)],
  ["a waiver after the merge", "absent", true, command("waive", -5)],
  ["an outsider's waiver", "absent", true, command("waive", 5, OUTSIDER)],
  ["an override", "overridden", false, command("override", 5), { "overrides-by": "writers" }],
  ["no required reviewer", "exempt", false, () => {}, { reviewers: "none" }],
  ["one of two reviews", "absent", true, (pr, before) => pr.addReview(CLEAN, before(9)), BOTH],
  [
    "one of two, where any will do",
    "reviewed",
    false,
    (pr, before) => pr.addReview(CLEAN, before(9)),
    { ...BOTH, require: "any" },
  ],
  [
    "a second review that was under way",
    "reviewed",
    true,
    (pr, before) => [pr.addReview(CLEAN, before(50)), pr.requestReview(before(2))],
  ],
  [
    "a request after the merge",
    "reviewed",
    false,
    (pr, before) => [pr.addReview(CLEAN, before(50)), pr.requestReview(before(-2))],
  ],
  [
    "a refusal, and a review after the merge",
    "late",
    true,
    (pr, before) => [pr.addReview(QUOTA, before(50)), pr.addReview(CLEAN, before(-2))],
  ],
  [
    "an approval that was dismissed after the merge",
    "reviewed",
    false,
    (pr, before) => pr.dismiss(pr.addReview("", { author: MAINTAINER, state: "approved", ...before(9) }), before(-9)),
    { reviewers: "@maintainer" },
  ],
])("%s is %s", async (_, review, wouldBlock, story, flags = {}) => {
  expect(await audited(story, flags)).toMatchObject({ review, wouldBlock, uncertain: false });
});

test("an exempt author's branch that a person only updated is exempt", async () => {
  const story = (pr, before) => {
    pr.repository.setDiff(pr.head, diff("one"));
    pr.repository.setDiff(pr.push({ author: MAINTAINER, ...before(9) }), diff("one"));
  };
  expect(await audited(story, {}, { author: DEPENDABOT })).toMatchObject({ review: "exempt", wouldBlock: false });
});

test("the threads of a review that was submitted after the merge were not open at it, and are open now", async () => {
  const { openFindings, report } = await audited((pr, before) =>
    pr.addThread({ review: pr.addReview(withThreads(1), before(-2)), ...before(1) }),
  );
  expect([openFindings, report.findings.map(({ late }) => late)]).toEqual([0, [true]]);
});

test("a finding that was answered after the merge was open at it, and is no exception", async () => {
  const { openFindings, wouldBlock, report } = await audited((pr, before) => {
    pr.addReview(HIDDEN, before(50));
    pr.addComment(AUTHOR, "/review-gate resolve all Guarded.", before(-5));
  });
  expect([openFindings, wouldBlock, report.findings, report.exceptions]).toEqual([1, true, [], []]);
});

test.each([
  ["rebutted", 1],
  ["deferred", 1],
  ["fixed", 0],
])("a thread that respond closed as %s makes %i exceptions", async (outcome, exceptions) => {
  const { github, pr, cli } = await world();
  pr.addReview(withThreads(1));
  pr.addThread();
  const [{ id }] = (await cli(`review-state ${pr.number}`)).report.findings;
  const answer = { id, outcome, reason: "It is guarded.", ...(outcome === "fixed" && { commit: pr.head }) };
  await cli(`respond ${pr.number}`, { answers: JSON.stringify([answer]) });
  pr.merge(github.ago(0));
  const { report } = await cli("audit");
  expect(report.reviewers[0].endings[outcome]).toBe(1);
  expect(report.exceptions).toMatchObject(
    Array(exceptions).fill({ type: "answer", reason: "It is guarded.", findings: [id] }),
  );
});

test("a repeat counts once, with the finding that it restates", async () => {
  const { openFindings, report } = await audited(
    (pr, before) => {
      pr.addReview(withThreads(1), before(50));
      pr.addThread({ path: "src/cart.ts", line: 88, body: "The discount is applied twice." });
      pr.addReview(HIDDEN, before(40));
    },
    { repeats: "merge" },
  );
  expect([openFindings, report.totals.stillOpen, report.reviewers[0].findings]).toEqual([1, 1, 1]);
});

test("a finding that a change closed is nobody's exception", async () => {
  const fileWith = (line) => ({ "src/cart.ts": `${"step();\n".repeat(87)}${line}\n` });
  const story = (pr, before) => {
    pr.repository.setFiles(fileWith("twice();"), pr.head);
    pr.addReview(HIDDEN, before(50));
    pr.repository.setFiles(fileWith("once();"), pr.push(before(40)));
    pr.addReview(CLEAN, before(30));
  };
  const { wouldBlock, report } = await audited(story, { "changed-findings": "close" });
  expect([wouldBlock, report.exceptions, report.reviewers[0].endings.changed]).toEqual([false, [], 1]);
});

test("a merge that only another bot reviewed is absent, and a notice says so", async () => {
  const { review, report } = await audited((pr, before) => pr.addReview(coderabbit.review(0), rabbit(before, 9)), {
    reviewers: "copilot",
  });
  expect([review, report.notices]).toEqual(["absent", [expect.stringContaining("CodeRabbit reviewed 1 merge that")]]);
});

test("an overridden finding was open, and the override is an exception", async () => {
  const story = (pr, before) => [pr.addReview(HIDDEN, before(50)), command("override", 5)(pr, before)];
  const { openFindings, report } = await audited(story, { "overrides-by": "writers" });
  expect(openFindings).toBe(1);
  expect(report.exceptions).toMatchObject([{ type: "override", by: "maintainer", reason: "It is urgent." }]);
});

test.each([
  ["bots", 0],
  ["all", 1],
])("with threads: %s, a person's open thread counts %i", async (threads, openFindings) => {
  const story = (pr, before) => pr.addThread({ author: MAINTAINER, ...before(9) });
  expect(await audited(story, { threads })).toMatchObject({ openFindings });
});

test.each([
  ["nothing happened later", [], () => {}],
  ["someone else commented later", [], (pr, _, later) => pr.addComment(OUTSIDER, "Thanks.", later)],
  ["it got a reply later", ["threads"], (pr, thread, later) => pr.addReply(thread, MAINTAINER, "Done.", later)],
  ["its resolver came back", ["threads"], (pr, _, later) => pr.addComment(AUTHOR, "Tidied up.", later)],
])("a resolved thread is taken as resolved where %s", async (_, doubts, after) => {
  const merge = await audited((pr, before) => {
    pr.addReview(withThreads(1), before(50));
    after(pr, pr.addThread({ resolved: true }), before(-9));
  });
  expect(merge).toMatchObject({ wouldBlock: false, doubts, uncertain: doubts.length > 0 });
});

test("a summary that was edited after the merge proves no review before it", async () => {
  const story = (pr, before) => {
    const summary = pr.addComment(CODERABBIT, coderabbit.summary(), before(50));
    pr.edit(summary, coderabbit.summary(coderabbit.cleanRun(pr.head)), before(-2));
  };
  expect(await audited(story, { reviewers: "coderabbit" })).toMatchObject({ review: "late", doubts: ["edits"] });
});

test("a waiver cannot be edited into the past", async () => {
  const story = (pr, before) =>
    pr.edit(pr.addComment(MAINTAINER, "Merging.", before(5)), `/review-gate waive ${pr.head} Urgent.`, before(-5));
  expect(await audited(story)).toMatchObject({ review: "absent", doubts: ["edits"] });
});

test("an edit of a review after the merge does not reopen what was answered", async () => {
  const merge = await audited((pr, before) => {
    pr.edit(pr.addReview(HIDDEN, before(50)), HIDDEN, before(-5));
    pr.addComment(AUTHOR, "/review-gate resolve all Guarded.", before(5));
  });
  expect(merge).toMatchObject({ wouldBlock: false, doubts: ["edits"] });
});

test.each([
  [
    "a run that the merge started",
    "checks-passed",
    [],
    (pr, before) => pr.addRun({ workflow: "Deploy", jobs: { deploy: "failure" }, ...before(-1) }),
  ],
  [
    "a job that ended after the merge",
    "checks-pending",
    [],
    (pr, before) => pr.addRun({ workflow: "Slow", jobs: { slow: null }, ...before(9) }).finish(),
  ],
  [
    "a status that changed after the merge",
    "checks-pending",
    ["checks"],
    (pr, before) => pr.addStatus({ context: "ci", ...before(-1) }),
  ],
  [
    "a run that was repeated after the merge",
    "checks-pending",
    ["checks"],
    (pr, before) => {
      const run = pr.addRun({ workflow: "Flaky", jobs: { flaky: "failure" }, ...before(9) });
      run.rerun();
      run.finish();
    },
  ],
])("%s leaves %s", async (_, reason, doubts, later) => {
  const story = (pr, before) => [pr.addRun({ jobs: { test: "success" }, ...before(50) }), later(pr, before)];
  expect(await audited(story, { reviewers: "none", checks: "all" })).toMatchObject({ reason, doubts });
});

test("a merge into a branch that has been deleted is held to the default branch's checks", async () => {
  const story = (pr, before, { github }) => {
    pr.addRun({ jobs: { test: "success" }, ...before(50) });
    github.intercept = ({ path }) =>
      path.endsWith("/branches/stacked")
        ? faults.answer({ status: 404, body: { message: "Branch not found" } })
        : undefined;
  };
  const merge = await audited(story, { reviewers: "none", checks: "all" }, { base: "stacked" });
  expect(merge).toMatchObject({ wouldBlock: false, doubts: ["checks"] });
});

test.each([
  [5, { review: "exempt", doubts: [] }],
  [-5, { review: "absent", doubts: ["labels"] }],
])("a label that was applied %i minutes before the merge gives %j", async (minutes, expected) => {
  const merge = await audited((pr, before) => {
    pr.repository.setPolicy("rules:\n  - if: { labels: hotfix }\n    exempt: true\n");
    pr.addLabel("hotfix", before(minutes));
  });
  expect(merge).toMatchObject(expected);
});

test("a bot that is not required has its figures, and is suggested where the required one is never seen", async () => {
  const { report } = await audited(
    (pr, before) => {
      pr.addComment(AUTHOR, "@coderabbitai review", before(54));
      pr.addReview(coderabbit.review(2), rabbit(before, 50));
      for (const resolved of [true, false]) pr.addThread({ author: CODERABBIT, resolved });
    },
    { reviewers: "copilot" },
  );
  expect(report.reviewers).toMatchObject([
    { name: "copilot", required: true, coverage: 0, medianSecondsToReview: null },
    {
      name: "coderabbit",
      required: false,
      coverage: 1,
      medianSecondsToReview: 240,
      findings: 2,
      endings: { resolved: 1, open: 1 },
    },
  ]);
  expect(report.next).toBe("Copilot reviewed none of these, so run this again with reviewers set to coderabbit.");
});

const resolvedThread = (fields, reply) => (pr, before) => {
  pr.addReview(withThreads(1), before(50));
  const thread = pr.addThread({ resolved: true, ...fields });
  if (reply) pr.addReply(thread, reply.by ?? AUTHOR, reply.text, before(20));
};

test.each([
  ["in silence", resolvedThread({}), 0, ["resolve author"]],
  ["in silence by a maintainer", resolvedThread({ resolvedBy: MAINTAINER }), 0, ["resolve maintainer"]],
  ["after only the bot's own follow-up", resolvedThread({}, { by: COPILOT, text: "Still so." }), 0, ["resolve author"]],
  ["after its lines changed", resolvedThread({ outdated: true }), 1, []],
  ["as fixed", resolvedThread({}, { text: "Fixed in the caller." }), 1, []],
  ["with a reason", resolvedThread({}, { text: "The caller checks it." }), 0, ["answer author"]],
  ["with a maintainer's reason", resolvedThread({}, { by: MAINTAINER, text: "By design." }), 0, ["answer maintainer"]],
  ["with a word on its changed lines", resolvedThread({ outdated: true }, { text: "It uses a map now." }), 1, []],
  ["by the bot", resolvedThread({ resolvedBy: COPILOT }), 0, []],
])("a thread that was resolved %s", async (_, story, actedOn, exceptions) => {
  const { report } = await audited(story);
  expect(report.reviewers).toMatchObject([{ findings: 1, actedOn }]);
  expect(report.exceptions.map(({ type, by }) => `${type} ${by}`)).toEqual(exceptions);
});

test("a resolve that answers-by does not accept let nothing through", async () => {
  const { wouldBlock, report } = await audited(resolvedThread({}), { "answers-by": "others" });
  expect({ wouldBlock, exceptions: report.exceptions }).toEqual({ wouldBlock: true, exceptions: [] });
});

test.each([
  ["once();", 1],
  ["twice();", 0],
])("a finding without a thread whose line ends as %s has actedOn %d, under any policy", async (line, actedOn) => {
  const fileWith = (text) => ({ "src/cart.ts": `${"step();\n".repeat(87)}${text}\n` });
  const { report } = await audited((pr, before) => {
    pr.repository.setFiles(fileWith("twice();"), pr.head);
    pr.addReview(HIDDEN, before(50));
    pr.repository.setFiles(fileWith(line), pr.push(before(40)));
  });
  expect(report.reviewers).toMatchObject([{ actedOn, endings: { open: 1 } }]);
});

const DAY = 24 * 60;
const REQUIRED = { checks: "required" };
const passed = (name) => (pr, before) => pr.addStatus({ context: name, state: "success", ...before(40) });

test.each([
  ["a required check that is gone", 100 * DAY, REQUIRED, undefined, ["expired"]],
  ["the same under a short retention", 10 * DAY, REQUIRED, undefined, ["expired"]],
  ["a pass for want of any check", 100 * DAY, { checks: "all", "allow-no-checks": true }, undefined, ["expired"]],
  ["a bot that may have shown only in a check", 100 * DAY, { reviewers: "bugbot" }, undefined, ["expired"]],
  ["a check that was missing an hour ago", 60, REQUIRED, undefined, []],
  ["a check that is missing beside one that was kept", 10 * DAY, REQUIRED, passed("lint"), []],
  ["a check that was kept", 100 * DAY, REQUIRED, passed("test"), []],
  ["checks that decide nothing", 100 * DAY, {}, undefined, []],
])("deleted checks: %s", async (_, minutes, flags, story, doubts) => {
  const { repository, cli } = await world();
  repository.requireChecks({ ruleset: ["test"] });
  merged(repository, minutes, (pr, before) => [pr.addReview(CLEAN, before(30)), story?.(pr, before)]);
  const { report } = await cli("audit", { since: "180d", ...flags });
  expect(report.merges).toMatchObject([{ doubts, uncertain: doubts.length > 0 }]);
});
