import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as rabbit from "../../fixtures/coderabbit.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { CODERABBIT, faults } from "../../simulator/index.js";
import { bareWorld, edited, MAIN, POLICY, REVIEW_ON_PUSH, recipe } from "./setups.js";

const byRabbit = (pr) => pr.addReview(rabbit.review(0), { author: CODERABBIT });
const stepOf = (text) => Object.values(parse(text).jobs)[0].steps[0];
const everything = (dir) => readdirSync(join(dir, ".github"), { recursive: true }).sort();

async function privateWorld() {
  const started = await bareWorld();
  started.repository.isPrivate = true;
  return started;
}

function put(dir, path, text) {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), text);
}

test("it writes the recipe, with the profile moved to a policy file for the bots in use", async () => {
  const { github, merged, init } = await privateWorld();
  merged(byRabbit);
  const { code, files } = await init();
  expect([code, Object.keys(files), github.writes]).toEqual([0, [MAIN, POLICY], []]);
  expect(parse(files[MAIN])).toEqual(parse(edited((_workflow, _job, step) => delete step.with.profile, "bot-events")));
  expect(stepOf(files[MAIN]).with.comment).toBe(true);
  expect(parse(files[POLICY])).toEqual({
    "gate-status": "review-gate",
    profile: "balanced",
    reviewers: ["coderabbit"],
  });
});

test("with two bots, either one's review is enough", async () => {
  const { merged, init } = await privateWorld();
  merged(byRabbit);
  merged((pr) => pr.addReview(CLEAN));
  expect(parse((await init()).files[POLICY])).toMatchObject({ reviewers: ["copilot", "coderabbit"], require: "any" });
});

test("the gate asks Copilot only where no ruleset does, and it says that this is billed", async () => {
  const { repository, init } = await privateWorld();
  const { files, report } = await init();
  expect(stepOf(files[MAIN]).with.request).toContain("github.event_name == 'pull_request'");
  expect(report.reasons.join(" ")).toContain("billed");
  repository.rules = [REVIEW_ON_PUSH];
  expect(stepOf((await init({ force: true })).files[MAIN]).with.request).toBeUndefined();
});

test("a pull request from a fork brings the workflows for forks, whose pushes spend no review", async () => {
  const { merged, init } = await privateWorld();
  merged(undefined, { fork: true });
  const { files } = await init();
  expect(Object.keys(files)).toHaveLength(4);
  expect(Object.values(parse(files[".github/workflows/review-gate-sweep.yml"]).jobs)[0].uses).toBe(`./${MAIN}`);
  expect(Object.values(files).join("")).not.toContain("fork-status.yml");
  expect(stepOf(files[MAIN]).with.request).toContain("head_repository.full_name == github.repository");
});

test.each([
  [{}, false],
  [{}, true],
  [{ forks: true }, false],
  [{ forks: true }, true],
])("doctor finds nothing wrong with what %j writes (Copilot has reviewed: %s)", async (flags, isReviewed) => {
  const { repository, pr, merged, init, doctor } = await privateWorld();
  merged((it) => isReviewed && it.addReview(CLEAN), { fork: flags.forks });
  repository.mergeQueue = [];
  repository.setFiles((await init(flags)).files);
  repository.requireChecks({ ruleset: ["review-gate"] });
  pr.addStatus({ context: "review-gate" });
  expect((await doctor()).troubles).toEqual(isReviewed ? {} : { reviewers: "unknown", formats: "unknown" });
});

test("it prints the steps in order, and the last is doctor's line for requiring the status", async () => {
  const { repository, init, doctor, shell } = await privateWorld();
  const { report, files } = await init();
  repository.setFiles(files);
  expect((await doctor()).required.fix).toContain(report.steps.at(-1).commands[0]);
  expect((await shell("init --force")).stdout).toMatch(/1\. .*merge.*2\. .*week.*review-gate audit.*gh api/s);
});

test.each([
  ["is left out", ""],
  ["is the recipes' placeholder", "OWNER/review-gate@v1"],
])("it asks where the action lives when that %s, and writes nothing", async (_, action) => {
  const { github, dir, init } = await privateWorld();
  const { code, report } = await init({ action });
  expect([code, report.next]).toEqual([64, expect.stringMatching(/input action .*the account that really hosts it/)]);
  expect([existsSync(join(dir, ".github")), github.requests]).toEqual([false, []]);
});

test("a workflow that is replaced keeps the action that it named, unless that is the placeholder", async () => {
  const { dir, init } = await privateWorld();
  await init({ action: "acme/gate@v1.2.0" });
  const { files } = await init({ action: "", force: true, forks: true });
  expect(stepOf(files[MAIN]).uses).toBe("acme/gate/actions/review-state@v1.2.0");
  expect((await init({ action: "", force: true })).files[MAIN]).toBe(files[MAIN]);
  put(dir, MAIN, files[MAIN].replace("acme/", "OWNER/"));
  expect((await init({ action: "", force: true })).code).toBe(64);
});

test.each([
  [["acme/review-gate@v1"], "acme/review-gate/actions/review-state@v1"],
  [["actions/checkout@v5", '"acme/gate/actions/wait-for-copilot@v1.1.0"'], "acme/gate/actions/review-state@v1.1.0"],
  [["acme/review-gate/actions/audit@v1", "OWNER/review-gate@v1"], "acme/review-gate/actions/review-state@v1"],
  [["acme/review-gate@v1", "other/review-gate@v1"], undefined],
  [["other/code-review-gate@v1"], undefined],
])("where other workflows use %j, the action is %s", async (used, expected) => {
  const { dir, init } = await privateWorld();
  for (const [n, uses] of used.entries()) put(dir, `.github/workflows/${n}.yml`, `steps:\r\n  - uses: ${uses}\r\n`);
  const { code, files } = await init({ action: "" });
  expect({ code, uses: files[MAIN] && stepOf(files[MAIN]).uses }).toEqual({ code: expected ? 0 : 64, uses: expected });
});

test("it offers the rule on conversations only where that is missing", async () => {
  const { repository, init } = await privateWorld();
  const offers = async () => JSON.stringify((await init({ force: true })).report.steps).includes("thread_resolution");
  expect(await offers()).toBe(true);
  repository.requiresConversationResolution = true;
  expect(await offers()).toBe(false);
});

test("it names a workflow that would post the same status", async () => {
  const { repository, init } = await privateWorld();
  repository.setFiles({ ".github/workflows/old.yml": recipe("required-status") });
  expect((await init()).report.notices).toEqual([expect.stringContaining("old.yml")]);
});

test("with its workflow there, it writes nothing until forced", async () => {
  const path = MAIN;
  const { github, dir, init } = await privateWorld();
  put(dir, path, "# mine\n");
  const before = everything(dir);
  expect(await init()).toMatchObject({ code: 64, report: { next: expect.stringContaining(path) } });
  expect([everything(dir), readFileSync(join(dir, path), "utf8"), github.requests]).toEqual([before, "# mine\n", []]);
  expect((await init({ force: true })).files[path]).toContain("review-gate");
  expect(everything(dir)).toHaveLength(3);
});

test.each([POLICY, ".github/review-gate.yaml"])("%s is never replaced", async (path) => {
  const { dir, init } = await privateWorld();
  put(dir, path, "# ours\ncoverage: once\n");
  for (const force of [false, true]) expect(Object.keys((await init({ force })).files)).toEqual([MAIN]);
  expect(readFileSync(join(dir, path), "utf8")).toBe("# ours\ncoverage: once\n");
});

test.each([undefined, "# mine\n"])(
  "when the last file cannot be written, the first stays as it was: %j",
  async (old) => {
    const { dir, init } = await privateWorld();
    mkdirSync(join(dir, ".github/workflows/review-gate-sweep.yml"), { recursive: true });
    if (old) put(dir, MAIN, old);
    const before = everything(dir);
    expect(await init({ force: true, forks: true })).toMatchObject({ code: 1, report: { reason: "file" } });
    expect([everything(dir), old && readFileSync(join(dir, MAIN), "utf8")]).toEqual([before, old]);
  },
);

test("it does not guess from pull requests that it could not read", async () => {
  const { github, dir, init } = await privateWorld();
  github.intercept = ({ operation }) => (operation === "PullRequests" ? faults.serverError() : undefined);
  expect([(await init()).code, existsSync(join(dir, ".github"))]).toEqual([1, false]);
});

test("it needs a checkout", async () => {
  const { dir, init } = await privateWorld();
  rmSync(join(dir, ".git"), { recursive: true });
  expect(await init()).toMatchObject({ code: 64, report: { next: expect.stringContaining("no git checkout") } });
});

test.each(["review-gate", "acme/review-gate", "acme/review-gate@v1 # x"])("the action cannot be %j", async (action) => {
  const { init } = await privateWorld();
  expect((await init({ action })).code).toBe(64);
});

test("a public repository serves forks, unless told not to", async () => {
  const { init } = await bareWorld();
  expect(Object.keys((await init({ forks: false })).files)).toEqual([MAIN, POLICY]);
  expect(Object.keys((await init({ force: true })).files)).toHaveLength(3);
});

test.each([
  ["codex,@octocat", undefined, true],
  ["coderabbit,copilot", undefined, false],
  ["inhouse[bot]", undefined, false],
  [undefined, "reviewers: [bugbot]", true],
  [undefined, "reviewers: [bugbot]\nchecks: required", false],
  [undefined, "reviewers: [bugbot]\nrules: [{ if: { base: [main] }, reviewers: [copilot] }]", false],
  ["bugbot", "profile: strict", false],
])("with the reviewers %s and the policy %j, it listens for events: %s", async (reviewers, policy, listens) => {
  const { dir, init } = await privateWorld();
  if (policy) put(dir, POLICY, policy);
  const { files } = await init(reviewers && { reviewers });
  expect("status" in parse(files[MAIN]).on).toBe(listens);
});

test("where it listens for events in a public repository, the relay stands in for pull_request", async () => {
  const { repository, merged, init, doctor } = await bareWorld();
  merged(byRabbit, { fork: true });
  const { files } = await init();
  const { on } = parse(files[MAIN]);
  expect(Object.keys(on).join(" ")).toBe(
    "workflow_run status check_run pull_request_review issue_comment merge_group workflow_call workflow_dispatch",
  );
  repository.setFiles(files);
  expect((await doctor()).workflow.state).toBe("ok");
});

test.each([
  ["profile: strict\n", { reviewers: "codex" }, /put "reviewers: \[codex\]" in it/],
  ["coverage: most\n", {}, /line 1/],
])("a policy file of %j that stays gets a notice", async (text, flags, words) => {
  const { dir, init } = await privateWorld();
  put(dir, POLICY, text);
  expect(await init(flags)).toMatchObject({ code: 0, report: { notices: [expect.stringMatching(words)] } });
});

test.each([
  ["gate-status: review-gate\nreviewers: [codex]", {}, {}],
  ["profile: strict", {}, { "gate-status": "review-gate", reviewers: ["coderabbit"] }],
  ["gate-status: review-gate\nrequire: all", { reviewers: "codex,bugbot" }, { reviewers: ["codex", "bugbot"] }],
])("it extends the organization's %j, and adds only what that leaves open", async (shared, flags, own) => {
  const { github, merged, init } = await privateWorld();
  github.addRepository("octo/.github").setPolicy(shared);
  merged(byRabbit);
  const { files } = await init(flags);
  expect(parse(files[POLICY])).toEqual({ extends: "octo/.github", ...own });
  expect(files[MAIN]).not.toContain("policy-token");
});

test("it does not extend a policy that is wrong, and says so", async () => {
  const { github, init } = await privateWorld();
  github.addRepository("octo/.github").setPolicy("coverage: most");
  const { files, report } = await init();
  expect(parse(files[POLICY]).extends).toBeUndefined();
  expect(report.notices).toEqual([expect.stringContaining("left out")]);
});

test("a private policy of the organization brings policy-token, which doctor misses when it is gone", async () => {
  const { github, repository, init, doctor } = await bareWorld();
  Object.assign(github.addRepository("octo/.github"), { isPrivate: true }).setPolicy("profile: balanced");
  const { files, report } = await init();
  expect(report.steps[0].commands[0]).toContain("gh secret set REVIEW_GATE_POLICY_TOKEN");
  expect(Object.values(parse(files[".github/workflows/review-gate-sweep.yml"]).jobs)[0].secrets).toHaveProperty(
    "REVIEW_GATE_POLICY_TOKEN",
  );
  repository.setFiles(files);
  expect((await doctor()).policy.state).toBe("ok");
  repository.setFiles({ [MAIN]: files[MAIN].replace(/.*policy-token.*\n/, "") });
  expect((await doctor()).policy).toMatchObject({ state: "fail", fix: expect.stringContaining("policy-token") });
});

test("in a person's repository a ruleset asks Copilot, and doctor does not count on request", async () => {
  const { repository, init, doctor } = await privateWorld();
  repository.isInOrganization = false;
  const { files, report } = await init();
  expect(stepOf(files[MAIN]).with.request).toBeUndefined();
  expect(report.steps[0]).toMatchObject({
    text: expect.stringContaining("request-token"),
    commands: [expect.stringContaining("copilot_code_review")],
  });
  repository.setFiles({ [MAIN]: edited((_workflow, _job, step) => Object.assign(step.with, { request: true })) });
  expect((await doctor())["review-on-push"].state).toBe("warn");
});
