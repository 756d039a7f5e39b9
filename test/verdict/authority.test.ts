import { describe, expect, test } from "vitest";
import { CLEAN, QUOTA, withHidden } from "../fixtures/copilot.js";
import { events, ruling, world } from "../harness.js";
import { ACTIONS, AUTHOR, COPILOT, faults, GREPTILE, MAINTAINER, OUTSIDER } from "../simulator/index.js";

const LEAKS = withHidden([{ path: "a.ts", line: 1, text: "Leaks." }]);

async function withAuthorWho(permission) {
  const started = await world();
  started.repository.permissions[AUTHOR.login] = permission;
  return started;
}

test("a permission that GitHub spells maintain can waive", async () => {
  const { github, pr, state } = await world();
  pr.addComment(MAINTAINER, `/review-gate waive ${pr.head} Copilot is down.`);
  github.intercept = ({ path }) => path.endsWith("/permission") && faults.answer({ body: { permission: "maintain" } });
  expect((await state()).verdict).toBe("exempt");
});

describe("answers-by", () => {
  const CIRCLES = ["author", "writers", "others"];
  const passing = async (state) => {
    const reports = await Promise.all(CIRCLES.map((circle) => state({ "answers-by": circle })));
    return CIRCLES.filter((_, index) => reports[index].verdict === "clean");
  };
  const CLOSERS = [
    ["an author who can only read", AUTHOR, "read", ["author"]],
    ["an author who can write", AUTHOR, "write", ["author", "writers"]],
    ["a maintainer", MAINTAINER, "read", CIRCLES],
    ["one of trusted-authors", ACTIONS, "read", CIRCLES],
  ];

  test.each([...CLOSERS, ["a stranger", OUTSIDER, "read", []]])(
    "weighs an answer by %s",
    async (_, by, permission, circles) => {
      const { pr, state } = await withAuthorWho(permission);
      pr.addReview(LEAKS);
      pr.addComment(by, "/review-gate resolve all Guarded.");
      expect(await passing(state)).toEqual(circles);
    },
  );

  test.each([
    ...CLOSERS,
    ["its own bot", COPILOT, "read", CIRCLES],
    ["another bot", GREPTILE, "read", ["author"]],
    ["an account that GitHub does not name", null, "read", ["author"]],
  ])("weighs a thread resolved by %s", async (_, resolvedBy, permission, circles) => {
    const { pr, state } = await withAuthorWho(permission);
    pr.addReview(CLEAN);
    pr.addThread({ resolved: true, resolvedBy });
    expect(await passing(state)).toEqual(circles);
  });

  test("shows the author's answers as proposed, and a resolved thread closes only by name", async () => {
    const { pr, state } = await withAuthorWho("write");
    const read = () => state({ "answers-by": "others" });
    pr.addReview(LEAKS);
    pr.addThread({ resolved: true });
    pr.addComment(AUTHOR, "/review-gate resolve all Not real.");
    const { findings, next } = await read();
    const proposed = { blocking: true, awaitsReply: false, answer: null, proposedAnswer: { by: "author" } };
    expect([findings, next]).toMatchObject([[proposed, proposed], expect.stringMatching(/^The answers to 2 findings/)]);
    pr.addComment(MAINTAINER, "/review-gate resolve all Agreed.");
    expect((await read()).findings.filter((it) => it.open)).toMatchObject([{ source: "thread" }]);
    pr.addComment(MAINTAINER, `/review-gate resolve ${findings[0].id} Agreed.`);
    const closed = { open: false, answer: { by: "maintainer" } };
    expect(await read()).toMatchObject({ verdict: "clean", findings: [closed, closed] });
  });

  test("asks nothing of a person's thread, or of one that would not block", async () => {
    const { pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addThread({ resolved: true, severity: "low" });
    pr.addThread({ resolved: true, author: MAINTAINER });
    const report = await state({ "answers-by": "writers", threads: "all", "min-severity": "high" });
    expect(report).toMatchObject({ verdict: "clean", findings: [], cost: { requests: 1 } });
  });
});

test("with waivers-by: others, the author cannot waive, and is told who can", async () => {
  const { pr, state } = await withAuthorWho("write");
  pr.addReview(QUOTA);
  pr.addComment(AUTHOR, `/review-gate waive ${pr.head} In a hurry.`);
  expect(await state()).toMatchObject({ reason: "waived", waiver: { by: "author", reason: "In a hurry." } });
  const other = expect.stringContaining("other than the author");
  expect(await state({ "waivers-by": "others" })).toMatchObject({
    reason: "limited",
    waiver: null,
    next: other,
    notices: [other],
  });
});

describe("an override", () => {
  const ALLOWED = { "overrides-by": "writers" };
  const override = (pr, by = MAINTAINER) =>
    pr.addComment(by, `/review-gate override ${pr.head.slice(0, 12)} It is down.`);

  test("passes findings and a missing review without waiting, and the status says who gave it", async () => {
    const { pr, repository, step } = await world();
    pr.addReview(LEAKS);
    pr.push();
    pr.requestReview();
    override(pr);
    const inputs = { ...ALLOWED, "status-context": "gate", timeout: "10m" };
    const { report, elapsed } = await step("review-state", inputs, events.comment(pr));
    expect(report).toMatchObject({
      verdict: "exempt",
      reason: "overridden",
      override: { by: "maintainer", commit: pr.head, reason: "It is down." },
      findings: [{ open: true, blocking: false }],
    });
    expect(elapsed).toBeLessThan(60_000);
    expect(repository.statusesOf(pr.head, "gate").at(-1)).toMatchObject({
      state: "success",
      description: expect.stringMatching(/^OVERRIDDEN by maintainer/),
    });
  });

  test.each([
    ["while overrides are off", MAINTAINER, "none"],
    ["from the author, where it takes others", AUTHOR, "others"],
    ["from one of trusted-authors", ACTIONS, "writers"],
    ["from a stranger", OUTSIDER, "writers"],
  ])("%s does nothing, and says so", async (_, by, circle) => {
    const { pr, state } = await withAuthorWho("write");
    pr.addReview(LEAKS);
    override(pr, by);
    const notices = [expect.stringMatching(/override command .* did nothing/)];
    expect(await state({ "overrides-by": circle })).toMatchObject({ verdict: "findings", override: null, notices });
  });

  test.each([
    ["a rebase", (pr, { files }) => pr.repository.setDiff(pr.push({ force: true }), files)],
    ["a change of base", (pr) => pr.changeBase("release")],
  ])("ends with %s", async (_, change) => {
    const { clock, pr, repository, state } = await world();
    pr.addReview(LEAKS);
    override(pr);
    clock.advance(1000);
    change(pr, repository.commit(pr.head));
    expect(ruling(await state({ ...ALLOWED, coverage: "once" }))).toBe("findings/open-findings");
  });

  test("excuses no check, and is not claimed for a commit that passes without it", async () => {
    const { pr, state } = await world();
    override(pr);
    pr.addRun({ jobs: { test: "failure" } });
    expect(await state({ ...ALLOWED, checks: "all" })).toMatchObject({
      reason: "checks-failed",
      wayOut: ["/review-gate refresh"],
    });
    pr.addReview(CLEAN);
    expect(await state(ALLOWED)).toMatchObject({ reason: "reviewed", override: null });
  });
});
