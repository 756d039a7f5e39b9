import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import * as rabbit from "../../fixtures/coderabbit.js";
import { CLEAN, QUOTA } from "../../fixtures/copilot.js";
import { bot, CODERABBIT, DEPENDABOT, faults } from "../../simulator/index.js";
import { bareWorld, edited, gatedWorld, MAIN, POLICY, recipe } from "./setups.js";

const withInputs = (inputs) => ({ [MAIN]: edited((_workflow, _job, step) => Object.assign(step.with, inputs)) });
const byRabbit = (pr) => pr.addReview(rabbit.review(0), { author: CODERABBIT });

/** Runs a fix in a shell whose `gh` only shows its arguments and its input. */
function sentBy(fix) {
  const [words, body] = execFileSync("sh", ["-c", `gh() { echo "$@"; cat; }\n${fix}`], { encoding: "utf8" }).split(
    "\n",
  );
  return { words, body: JSON.parse(body) };
}

describe("policy", () => {
  test("a mistake fails with its line, and leaves unknown what depends on the file", async () => {
    const { repository, doctor } = await gatedWorld();
    repository.setPolicy("profile: balanced\ncoverage: most\n");
    const { troubles, policy } = await doctor();
    expect(troubles).toEqual({ policy: "fail", reviewers: "unknown", "review-on-push": "unknown" });
    expect(policy.text).toContain("line 2");
  });

  test("the trial that it offers names the file by its own spelling", async () => {
    const { repository, doctor } = await gatedWorld();
    repository.setFiles({ ".github/review-gate.yaml": "coverage: most\n" });
    expect((await doctor()).policy.fix).toContain("--policy .github/review-gate.yaml");
  });

  test.each([
    [{ coverage: "head" }, "coverage: patch", "warn"],
    [{ coverage: "head" }, "coverage: head", "ok"],
    [{ coverage: "head" }, "threads: all", "ok"],
    [{ coverage: "head" }, "rules: [{ if: { base: [main] }, coverage: once }]", "warn"],
    [{ "min-severity": "nit" }, "profile: balanced", "warn"],
    [{}, "gate-status: another", "warn"],
    [{ policy: "none" }, "threads: all", "warn"],
  ])("the inputs %j beside %j are %s", async (inputs, text, state) => {
    const { doctor } = await gatedWorld({ ...withInputs(inputs), [POLICY]: text });
    expect((await doctor()).policy.state).toBe(state);
  });
});

describe("threads", () => {
  const RULE = { type: "pull_request", parameters: { required_review_thread_resolution: true } };

  test("without GitHub's rule, it offers that, and says what else will block", async () => {
    const { doctor } = await gatedWorld(withInputs({ "post-threads": true }));
    const { threads } = await doctor();
    expect(threads).toMatchObject({ state: "ok", fix: expect.stringContaining("Nits and people's threads") });
    expect(sentBy(threads.fix).body.rules).toMatchObject([RULE]);
  });

  test.each([
    [true, "the last Resolve frees it", null],
    [false, "has to be refreshed", expect.stringMatching(/post-threads: true$/)],
  ])("with the rule and post-threads: %s, it says that %s", async (isOn, words, fix) => {
    const { repository, doctor } = await gatedWorld(withInputs({ "post-threads": isOn }));
    repository.rules.push(RULE);
    expect((await doctor()).threads).toMatchObject({ text: expect.stringContaining(words), fix });
  });

  test.each([
    [true, "holds"],
    [false, "broken"],
  ])(
    "where GitHub's enforcing of the rule is %s, the assumptions about it are %s",
    async (enforcesResolution, state) => {
      const { repository, pr, doctor } = await gatedWorld();
      Object.assign(repository, { requiresConversationResolution: true, enforcesResolution });
      pr.addThread({ line: null });
      const tried = (await doctor()).report.assumptions.filter(({ id }) => id.includes("threads"));
      expect(tried).toMatchObject([{ state }, { state }]);
    },
  );
});

describe("required", () => {
  test("the fix sends a ruleset that requires the status, whatever its name", async () => {
    const context = "it's $(the) gate";
    const { repository, pr, doctor } = await gatedWorld(withInputs({ "status-context": context }));
    repository.requireChecks({});
    pr.addStatus({ context });
    const { required, troubles } = await doctor();
    expect(troubles).toEqual({ required: "warn" });
    const parameters = { strict_required_status_checks_policy: false, required_status_checks: [{ context }] };
    expect(sentBy(required.fix)).toEqual({
      words: `api --method POST repos/${repository.nameWithOwner}/rulesets --input -`,
      body: {
        name: "review-gate",
        target: "branch",
        enforcement: "active",
        conditions: { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } },
        rules: [{ type: "required_status_checks", parameters }],
      },
    });
  });

  test("it names the open pull requests into the default branch that lack the status", async () => {
    const { repository, doctor } = await gatedWorld();
    repository.openPullRequest({ number: 8 });
    repository.openPullRequest({ number: 9, base: "release" });
    const { required } = await doctor();
    expect(required).toMatchObject({ state: "warn", text: expect.stringContaining("1 open pull request: #8.") });
    expect(required.fix).toContain("gh workflow run review-gate.yml");
  });

  test.each([
    [15368, "ok"],
    [42, "warn"],
  ])("a requirement that is pinned to app %i is %s", async (appId, state) => {
    const { repository, doctor } = await gatedWorld();
    repository.requireChecks({ ruleset: [{ context: "review-gate", appId }] });
    expect((await doctor()).required.state).toBe(state);
  });

  test("with no workflow, it does not advise requiring a status that nothing posts", async () => {
    const { workflow, required } = await (await bareWorld()).doctor();
    expect([workflow.state, required.state, required.fix]).toEqual(["fail", "unknown", null]);
  });
});

describe("reviewers", () => {
  test("one that was never seen fails, and the fix takes it off the list", async () => {
    const { repository, doctor } = await gatedWorld();
    repository.setPolicy("reviewers: [copilot, greptile]");
    const { reviewers } = await doctor();
    expect(reviewers).toMatchObject({ state: "fail", text: expect.stringContaining("Greptile") });
    repository.setPolicy(reviewers.fix);
    expect((await doctor()).troubles).toEqual({});
  });

  test("it only warns where another one's review is enough", async () => {
    const { doctor } = await gatedWorld(withInputs({ reviewers: "copilot, greptile", require: "any" }));
    expect((await doctor()).troubles).toEqual({ reviewers: "warn" });
  });

  test("a bot that reviews and is not required is a warning, and the fix adds it", async () => {
    const { repository, merged, doctor } = await gatedWorld();
    merged(byRabbit);
    const { reviewers } = await doctor();
    expect(reviewers).toMatchObject({ state: "warn", text: expect.stringContaining("CodeRabbit reviewed 1 of 3") });
    repository.setPolicy(reviewers.fix);
    expect((await doctor()).troubles).toEqual({});
  });

  test("several such bots share one warning", async () => {
    const { repository, merged, doctor } = await gatedWorld();
    repository.setPolicy("reviewers: none");
    merged(byRabbit);
    expect((await doctor()).reviewers.text).toBe(
      "Of 3 recent pull requests, Copilot reviewed 1 and CodeRabbit reviewed 1. They are not required, so a merge does not wait for them.",
    );
  });

  test.each([
    ["reviewers: [copilot, greptile]", "fail"],
    ["reviewers: [copilot, greptile], require: any", "warn"],
    ['reviewers: [copilot, "@security-lead"]', "ok"],
  ])("a rule with { %s }, where only Copilot was seen, is %s", async (values, state) => {
    const { repository, doctor } = await gatedWorld();
    repository.setPolicy(`rules: [{ name: billing, if: { paths: ["billing/**"] }, ${values} }]`);
    expect((await doctor()).reviewers.state).toBe(state);
  });

  test("an expression makes them unknown", async () => {
    const { doctor } = await gatedWorld(withInputs({ reviewers: `\${{ vars.BOTS }}` }));
    expect((await doctor()).troubles).toEqual({ reviewers: "unknown", "review-on-push": "unknown" });
  });

  test.each([
    ["a draft", (pr) => Object.assign(pr, { draft: true }), "unknown"],
    ["an exempt author's", (pr) => Object.assign(pr, { author: DEPENDABOT }), "unknown"],
    ["refused", (pr) => pr.addReview(QUOTA), "warn"],
    ["two hours old and unreviewed", () => {}, "fail"],
  ])("when the only pull request is %s", async (_, arrange, state) => {
    const { repository, pr, doctor } = await bareWorld();
    repository.setFiles({ [MAIN]: recipe("required-status") });
    arrange(pr);
    expect((await doctor()).reviewers.state).toBe(state);
  });

  test("a repository with no commit can be read", async () => {
    const { repository, doctor, init } = await bareWorld();
    repository.pullRequests.clear();
    repository.defaultBranch = "unborn";
    expect([(await doctor()).token.state, (await init()).code]).toEqual(["ok", 0]);
  });

  test("a repository with no pull requests fails nothing", async () => {
    const { repository, doctor } = await gatedWorld();
    repository.pullRequests.clear();
    expect((await doctor()).troubles).toEqual({ reviewers: "unknown", formats: "unknown" });
  });
});

describe("review-on-push", () => {
  test("without the rule it warns, and the fix sends the rule", async () => {
    const { repository, doctor } = await gatedWorld();
    repository.rules = [{ type: "copilot_code_review", parameters: { review_on_push: false } }];
    const result = await doctor();
    expect(result.troubles).toEqual({ "review-on-push": "warn" });
    repository.rules.push(...sentBy(result["review-on-push"].fix).body.rules);
    expect((await doctor()).troubles).toEqual({});
  });

  test.each([{ request: true }, { request: `\${{ github.event_name == 'pull_request' }}` }, { coverage: "once" }])(
    "%j does as well as the rule",
    async (inputs) => {
      const { repository, doctor } = await gatedWorld(withInputs(inputs));
      repository.rules = [];
      expect((await doctor()).troubles).toEqual({});
    },
  );

  test.each([
    ["ok", [byRabbit, (pr) => pr.push(), byRabbit]],
    ["warn", [byRabbit, (pr) => pr.push()]],
    ["unknown", [byRabbit]],
  ])("for another bot it goes by what the bot did: %s", async (state, story) => {
    const { merged, doctor } = await gatedWorld(withInputs({ reviewers: "coderabbit" }));
    for (const _ of [1, 2]) merged((pr) => story.map((step) => step(pr)));
    expect((await doctor())["review-on-push"].state).toBe(state);
  });
});

test("a review in an unknown format fails, and the fix saves its snapshot", async () => {
  const { merged, doctor, shell } = await gatedWorld();
  const { number } = merged((pr) => pr.addReview("<!-- ccr-overview-v7 -->\nSomething else entirely."));
  const { troubles, formats } = await doctor();
  expect([troubles, formats.text]).toEqual([{ formats: "fail" }, expect.stringContaining(`#${number}`)]);
  expect((await shell(`${formats.fix.split("\nreview-gate ")[1]} --json`)).stdout).toContain(
    `"pullRequest": ${number}`,
  );
});

describe("token", () => {
  test.each(["actions", "checks", "contents", "pull-requests", "statuses"])(
    "without %s it fails, and nothing else does",
    async (scope) => {
      const { github, doctor } = await gatedWorld();
      github.deny(scope);
      const { troubles, token } = await doctor();
      expect(Object.keys(troubles).filter((id) => troubles[id] !== "unknown")).toEqual(["token"]);
      expect(token).toMatchObject({ state: "fail", text: expect.stringContaining(`${scope}: read`) });
    },
  );

  test("a fault of GitHub's is unknown, and is not blamed on the set-up", async () => {
    const { github, doctor } = await gatedWorld();
    github.intercept = ({ operation }) => (operation === "PullRequests" ? faults.serverError() : undefined);
    expect((await doctor()).troubles).toEqual({ reviewers: "unknown", formats: "unknown", token: "unknown" });
  });

  test("a repository that cannot be reached is an error", async () => {
    const { cli } = await gatedWorld();
    expect(await cli("doctor -R acme/nowhere")).toMatchObject({
      code: 1,
      report: { reason: "not-found", results: [] },
    });
  });
});

test("the block for a bug report has what was measured, and nothing of the repository's", async () => {
  const { repository, merged, doctor } = await gatedWorld(withInputs({ "status-context": "secret-gate" }));
  for (let n = 0; n < 18; n++) merged((pr) => pr.addReview(CLEAN), { title: "Secret plan" });
  const { bugReport } = (await doctor()).report;
  expect(bugReport).toMatch(/^review-gate 0\.0\.0 doctor: cli/);
  expect(bugReport).toContain("verdict-costs-one-point: holds (1 point in 1 request)");
  expect(bugReport).toContain("batches-answer-in-time: holds (20 read");
  expect(bugReport).not.toMatch(new RegExp(`secret|author|\\b${repository.owner}|${repository.name}`, "i"));
});

test("as an action it fails the step, and the summary has the fix", async () => {
  const { step } = await gatedWorld({});
  const { failure, outputs, summary } = await step("doctor");
  expect([failure, outputs]).toEqual([expect.stringContaining("workflow"), { "failed-count": 1, "warning-count": 0 }]);
  expect(summary).toContain("review-gate init");
});

describe("off-switch", () => {
  test.each([
    [{ variables: { REVIEW_GATE: "OFF" } }, "gh variable delete REVIEW_GATE --repo octo/widgets\ngh workflow run"],
    [{ organizationVariables: { REVIEW_GATE: "off" } }, "gh variable delete REVIEW_GATE --org octo"],
  ])("%j is a warning", async (settings, fix) => {
    const { repository, doctor } = await gatedWorld();
    Object.assign(repository, settings);
    expect((await doctor())["off-switch"]).toMatchObject({ state: "warn", fix: expect.stringContaining(fix) });
  });

  test("the repository's variable overrides the organization's", async () => {
    const { repository, doctor } = await gatedWorld();
    Object.assign(repository, { variables: { REVIEW_GATE: "on" }, organizationVariables: { REVIEW_GATE: "off" } });
    expect((await doctor()).troubles).toEqual({});
  });

  test.each([
    ["required-job", "warn"],
    ["required-status", "ok"],
  ])("under %s, the topic is %s", async (name, state) => {
    const { repository, doctor } = await gatedWorld({ [MAIN]: recipe(name) });
    repository.topics = ["review-gate-off"];
    expect((await doctor())["off-switch"].state).toBe(state);
  });

  test("a token that cannot read variables leaves it unknown", async () => {
    const { github, doctor } = await gatedWorld();
    github.deny("variables");
    expect((await doctor()).troubles).toEqual({ "off-switch": "unknown" });
  });
});

test("with strict, a warning fails and an unknown does not", async () => {
  const { github, repository, cli } = await gatedWorld();
  github.deny("variables");
  expect((await cli("doctor --strict")).code).toBe(0);
  repository.requireChecks({});
  expect((await cli("doctor --strict")).code).toBe(10);
});

describe("a bot with no module", () => {
  const ROBIN = bot("robin-review");
  async function reviewedByRobin(files?) {
    const started = await gatedWorld(files);
    started.merged((it) => {
      it.addReview(CLEAN);
      it.addReview("Review done.", { author: ROBIN });
      it.addCheck({ app: ROBIN, name: "Robin: review" });
    });
    return started;
  }

  test("is noticed, and the start of its description needs only its words", async () => {
    const { repository, doctor } = await reviewedByRobin();
    const { troubles, reviewers } = await doctor();
    expect(troubles).toEqual({ reviewers: "warn" });
    expect(reviewers.fix).toContain('# check: "Robin: review"');
    repository.setPolicy(reviewers.fix);
    expect((await doctor()).policy.text).toContain("reviewed is empty");
    repository.setPolicy(
      `reviewers: [copilot, robin-review]\n${reviewers.fix.replace("reviewed:", "reviewed: Review done")}`,
    );
    expect((await doctor()).reviewers).toMatchObject({
      state: "ok",
      text: expect.stringContaining("robin-review reviewed 1"),
    });
  });

  test("fails when a workflow names it and no file describes it", async () => {
    const { doctor } = await reviewedByRobin(withInputs({ reviewers: "robin" }));
    expect((await doctor()).reviewers).toMatchObject({ state: "fail", text: expect.stringContaining("robin") });
  });
});
