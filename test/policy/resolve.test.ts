import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLEAN, withHidden } from "../fixtures/copilot.js";
import { governed, rule } from "../fixtures/governed.js";
import { events, ruling } from "../harness.js";
import { ACTIONS, AUTHOR, CODERABBIT, DEPENDABOT, faults, MAINTAINER, OUTSIDER, oid } from "../simulator/index.js";

const FILE = ".github/review-gate.yml";
const HIDDEN = withHidden([{ path: "a.ts", line: 1, text: "The handle leaks." }]);

describe("precedence", () => {
  test("is input, rule, file, extended file, profile", async () => {
    const { github, pr, repository, verdict, state } = await governed("extends: octo/.github\n");
    pr.addReview(withHidden([{ path: "a.ts", line: 1, text: "[nitpick] Rename it." }]));
    const shared = github.addRepository("octo/.github");
    const verdicts = [];
    const under = async (target, text) => {
      target.setPolicy(text);
      verdicts.push((await verdict()).split("/")[0]);
    };
    await under(shared, "profile: balanced");
    await under(shared, "profile: balanced\nmin-severity: nit");
    await under(repository, "extends: octo/.github\nmin-severity: low");
    await under(shared, rule("base: main", "min-severity: nit"));
    await under(repository, `extends: octo/.github\n${rule("base: m*", "min-severity: high")}`);
    expect(verdicts).toEqual(["clean", "findings", "clean", "findings", "clean"]);
    expect(await state({ "min-severity": "nit" })).toMatchObject({
      verdict: "findings",
      policy: { source: FILE, rule: "special" },
      notices: ["The input min-severity overrides the policy file."],
    });
    expect((await state({ "min-severity": "HIGH" })).notices).toEqual([]);
  });

  test("lets no file switch off wait-for-checks, though its check filters apply", async () => {
    const { pr, cli } = await governed(`checks: off\nignore-checks: docs\n${rule("base: main")}`);
    const run = pr.addRun({ jobs: { test: "success", docs: "failure" } });
    const wait = async (words) => ruling((await cli(`wait-for-checks ${words} --timeout 0`)).report);
    expect([await wait("1"), await wait(`--sha ${pr.head}`)]).toEqual(["clean/checks-passed", "clean/checks-passed"]);
    run.addJob("lint", "failure");
    expect(await wait("1")).toBe("findings/checks-failed");
  });

  test("takes the default branch's file, and neither the base's nor the pull request's", async () => {
    const { pr, repository, verdict } = await governed("threads: all");
    pr.changeBase("release");
    for (const commit of [pr.head, pr.baseCommit.oid]) repository.setFiles({ [FILE]: "reviewers: none" }, commit);
    expect(await verdict()).toBe("pending/not-requested");
  });
});

describe("a condition", () => {
  const renamed = { filename: "docs/a.ts", previous_filename: "pay/a.ts", status: "renamed" };
  const many = (n) => Array.from({ length: n }, (_, index) => `docs/${index}.md`);

  test.each([
    ["only-paths: docs/**", ["docs/a.md", "docs/.b"], true],
    ["only-paths: docs/**", ["docs/a.md", "src/a.ts"], false],
    ["only-paths: docs/**", [renamed], false],
    ["only-paths: docs/**", [], false],
    ["only-paths: docs/**", many(400), true],
    ["only-paths: docs/**", [...many(400), "src/a.ts"], false],
    ["only-paths: docs/**", many(3001), false],
    ["paths: pay/**", [renamed], true],
    ["paths: pay/**", many(400), false],
    ["paths: pay/**", many(3001), true],
    ["max-lines: 4", ["a", "b"], true],
    ["max-lines: 3", ["a", "b"], false],
    ["max-lines: 4", [{ filename: "a.png", patch: undefined }], false],
    ["max-lines: 4, base: other", ["a"], false],
    [`authors: [someone, ${AUTHOR.login}]`, ["a"], true],
    ["authors: someone", ["a"], false],
  ])("case %#, %s", async (condition, files, holds) => {
    const { touch, state } = await governed(rule(condition, "threads: all"));
    touch(files);
    expect((await state()).policy.rule).toBe(holds ? "special" : null);
  });

  test("on the branch never holds for a fork", async () => {
    const { pr, verdict } = await governed(rule("branch: change-*"));
    expect(await verdict()).toBe("exempt/rule");
    pr.fork = true;
    expect(await verdict()).toBe("pending/not-requested");
  });

  test("on a label goes by who applied it last, also within one wait", async () => {
    const { github, pr, verdict } = await governed(rule("labels: Hotfix"));
    const verdicts = [];
    for (const actor of [undefined, OUTSIDER, ACTIONS, DEPENDABOT]) {
      pr.addLabel("hotfix", { actor });
      verdicts.push((await verdict()).split("/")[0]);
    }
    expect(verdicts).toEqual(["exempt", "pending", "exempt", "pending"]);
    github.after(30_000, () => pr.addLabel("hotfix"));
    expect(await verdict({ timeout: "2m" })).toBe("exempt/rule");
    pr.labels = [];
    expect(await verdict()).toBe("pending/not-requested");
  });
});

describe("an exemption", () => {
  test("excuses the review, and neither findings nor checks", async () => {
    const { pr, verdict, shell } = await governed(rule("base: main"));
    expect((await shell("review-state 1")).stdout).toMatch(/the rule "special" exempts it/);
    pr.addRun({ jobs: { test: "failure" } });
    expect(await verdict({ checks: "all" })).toBe("findings/checks-failed");
    pr.addReview(HIDDEN);
    expect(await verdict()).toBe("findings/open-findings");
  });

  test.each(["exempt: true", "reviewers: none"])("by %s is not for a change to the policy file", async (effect) => {
    const { touch, verdict } = await governed(rule("base: main", effect));
    touch([{ filename: "old.yml", previous_filename: FILE }]);
    expect(await verdict()).toBe("pending/not-requested");
  });
});

test("a rule's exempt-authors does not cover a change to the policy file, and its other values still do", async () => {
  const effect = `exempt-authors: ${AUTHOR.login}\n    threads: all`;
  const { pr, touch, verdict } = await governed(rule("base: main", effect));
  expect(await verdict()).toBe("exempt/author");
  touch([FILE]);
  expect(await verdict()).toBe("pending/not-requested");
  pr.addThread({ author: OUTSIDER });
  expect(await verdict()).toBe("findings/open-findings");
});

describe("a bad file", () => {
  test("is not mended by a copy that is wrong too, whose line is named and whose text is not", async () => {
    const { pr, repository, touch, state } = await governed("threads: some");
    touch([FILE]);
    repository.setFiles({ [FILE]: "threads: all\n\nplanted: words" }, pr.head);
    const { next } = await state();
    expect([/line 1: .*wrong too, at line 3/.test(next), next.includes("planted")]).toEqual([true, false]);
  });

  test("cannot be mended by a copy that allows its own override", async () => {
    const { pr, repository, touch, verdict } = await governed("threads: some");
    touch([FILE]);
    repository.setFiles({ [FILE]: "overrides-by: writers" }, pr.head);
    pr.addReview(HIDDEN);
    pr.addComment(MAINTAINER, `/review-gate override ${pr.head} In a hurry.`);
    expect(await verdict()).toBe("findings/open-findings");
  });

  test.each([
    ["in the merge queue", (pr) => events.mergeGroup(pr, pr.head)],
    ["on a push", (pr) => events.push(pr.head, "feature")],
  ])("does not hold up the checks of the commit that mends it, %s", async (_, eventOf) => {
    const { pr, repository, touch, step } = await governed("threads: some");
    const event = eventOf(pr);
    pr.addRun({ jobs: { test: "success" }, event: event.name });
    repository.setFiles({ [FILE]: "threads: all" }, pr.head);
    const verdict = async () => ruling((await step("wait-for-checks", { timeout: 0 }, event)).report);
    touch([FILE]);
    expect(await verdict()).toBe("clean/checks-passed");
    touch([FILE, "src/a.ts"]);
    expect(await verdict()).toBe("error/policy");
  });

  test.each([
    ["threads: some", /review-gate.yml, line 1: threads cannot be some/],
    [null, /save it as UTF-8/],
    ["extends: octo/private", /extends octo\/private, where no .* was found/],
    ["extends: octo/widgets", /has extends too/],
  ])("%j is an error, which fail-on can let pass, and which a pull request can mend", async (text, message) => {
    const { pr, repository, touch, state, step, verdict } = await governed(text);
    expect(await state()).toMatchObject({ verdict: "error", reason: "policy", next: expect.stringMatching(message) });
    await step("review-state", { "status-context": "gate" });
    await step("review-state", { "status-context": "gate", "fail-on": "none" }, events.schedule());
    expect(repository.statusesOf(pr.head, "gate").map((status) => status.state)).toEqual(["error", "success"]);

    touch([FILE]);
    const own = `reviewers: none\nexempt-authors: ${AUTHOR.login}\n${rule("base: main")}`;
    repository.setFiles({ [FILE]: own }, pr.head);
    expect(await verdict()).toBe("pending/not-requested");
    pr.addReview(CLEAN);
    expect(await verdict()).toBe("clean/reviewed");
    repository.setFiles({ [FILE]: "still: wrong" }, pr.head);
    expect(await verdict()).toBe("error/policy");
    repository.setFiles({ [FILE]: own }, pr.head);
    touch([FILE, "src/a.ts"]);
    expect(await verdict()).toBe("error/policy");
  });

  test("under both names is an error, and under the other name is read", async () => {
    const { repository, state } = await governed("threads: all");
    repository.setFiles({ ".github/review-gate.yaml": "threads: all" });
    expect((await state()).next).toMatch(/^Both/);
    repository.setPolicy(undefined);
    expect((await state()).policy.source).toBe(".github/review-gate.yaml");
  });

  test("that cannot be read is not an absent one", async () => {
    const { github, pr, state } = await governed("reviewers: coderabbit");
    pr.addReview(CLEAN);
    github.intercept = () => faults.partial("Repository.object", "FORBIDDEN");
    expect(await state()).toMatchObject({
      verdict: "error",
      next: expect.stringMatching(/policy file.*contents: read/),
    });
  });

  test.each(["threads: all", undefined])(
    "in a pull request gets a notice, with %j on the default branch",
    async (text) => {
      const { pr, repository, touch, state } = await governed(text);
      repository.setFiles({ [FILE]: "thread: all" }, pr.head);
      expect((await state()).notices).toEqual([]);
      touch([FILE]);
      expect((await state()).notices).toEqual([expect.stringMatching(/would break.*line 1.*nearest is threads/)]);
    },
  );
});

describe("every command", () => {
  const BOTH = "reviewers: [copilot, coderabbit]";

  test("that judges follows the file", async () => {
    const { github, pr, repository, cli, step } = await governed(BOTH);
    pr.addReview(CLEAN);
    await cli("respond 1", { answers: [], "status-context": "gate" });
    expect(repository.statusesOf(pr.head, "gate").at(-1).state).toBe("pending");
    expect((await step("review-state", {}, events.schedule())).report.verdict).toBe("pending");
    repository.commit(oid("group"));
    expect((await step("review-state", {}, events.mergeGroup(pr, oid("group")))).report.verdict).toBe("pending");
    await cli("request-review 1");
    expect(github.writes.at(-1).body).toBe("@coderabbitai review");
    repository.setPolicy("trusted-authors: none");
    expect((await cli("claim-review", { worker: "a" })).report.next).toMatch(/add it to trusted-authors/);
  });

  test("reads the checks that the file turns out to need", async () => {
    const { github, pr, verdict } = await governed("reviewers: coderabbit");
    pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review completed" });
    expect(await verdict({ checks: "off" })).toBe("clean/reviewed");
    github.deny("checks");
    expect(await verdict()).toBe("error/forbidden");
  });

  test("can try a local file or none, and a snapshot keeps whichever it was", async () => {
    const { pr, dir, touch, cli, verdict } = await governed(rule("only-paths: docs/**", BOTH));
    pr.addReview(CLEAN);
    touch(["docs/a.md"]);
    writeFileSync(join(dir, "try.yml"), "checks: all");
    const expected = { "": "pending/not-requested", none: "clean/reviewed", "try.yml": "pending/no-checks" };
    for (const [policy, result] of Object.entries(expected)) {
      expect(await verdict({ policy, "save-snapshot": "read.json" })).toBe(result);
      expect(ruling((await cli("review-state", { snapshot: "read.json" })).report)).toBe(result);
    }
  });

  test("takes gate-status for no check, says when it disagrees, and posts nothing", async () => {
    const { github, pr, state } = await governed("gate-status: gate\nchecks: all");
    pr.addReview(CLEAN);
    pr.addRun({ jobs: { test: "success" } });
    pr.addStatus({ context: "Gate", state: "failure" });
    expect(await state()).toMatchObject({
      verdict: "clean",
      notices: [expect.stringContaining("/review-gate refresh")],
    });
    pr.addStatus({ context: "Gate", state: "success" });
    expect([(await state()).notices, github.writes]).toEqual([[], []]);
  });
});

test("a file costs no request, extends and a list of files one each, and a quiet poll stays at one point", async () => {
  const { github, pr, repository, state, cli } = await governed(rule("labels: hotfix"));
  expect((await state()).cost).toEqual({ requests: 1, points: 1 });
  github.addRepository("octo/.github").setPolicy(rule("only-paths: docs/**"));
  repository.setPolicy("extends: octo/.github");
  expect((await state()).cost.requests).toBe(3);
  pr.requestReview();
  github.requests.length = 0;
  await state({ timeout: "2m" });
  expect(new Set(github.requests.slice(3).map(({ operation, points }) => `${operation} ${points}`))).toEqual(
    new Set(["PullRequest 1"]),
  );

  for (let n = 0; n < 45; n++) repository.openPullRequest();
  github.requests.length = 0;
  await cli("review-state --all");
  expect(github.requests.filter(({ operation }) => operation === "Files")).toHaveLength(2);
});

test("a mistyped reviewer writes nothing, though only the policy file shows the mistake", async () => {
  const { github, cli } = await governed("threads: all");
  const { code } = await cli("review-state 1", { reviewers: "copilto", "status-context": "gate", comment: true });
  expect({ code, writes: github.writes }).toEqual({ code: 64, writes: [] });
});
