import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { edited, gatedWorld, MAIN, POLICY, recipe } from "./setups.js";

const OTHER = ".github/workflows/other.yml";
const main = (change) => ({ [MAIN]: edited(change) });
const using = (uses) => main((_workflow, _job, step) => Object.assign(step, { uses }));
const withInputs = (inputs) => main((_workflow, _job, step) => Object.assign(step.with, inputs));
const hearing = (events) => main((workflow) => Object.assign(workflow.on, events));
const granting = (permissions) => main((workflow) => Object.assign(workflow, { permissions }));
const caller = (uses, more = {}) => main((workflow) => Object.assign(workflow, { jobs: { gate: { uses, ...more } } }));
const expression = (source) => `\${{ ${source} }}`;

const READS = { actions: "read", checks: "read", contents: "read", "pull-requests": "read", statuses: "read" };
const CALLED = edited((workflow, _job, step) => {
  workflow.on = { workflow_call: { inputs: { name: { type: "string", default: "unused" } } } };
  delete workflow.permissions;
  step.with["status-context"] = expression("inputs.name");
});
const COMPOSITE = `runs:\n  using: composite\n  steps:\n    - uses: tools/review-gate@v1\n      with:\n        status-context: ${expression("inputs.status-context")}`;
const NAMED = { with: { name: "review-gate" } };
const FORKS = Object.fromEntries(
  ["fork-relay", "fork-status", "fork-sweep"].map((name) => [`.github/workflows/${name}.yml`, recipe(name)]),
);

describe("a valid set-up raises nothing", () => {
  test.each(
    Object.entries({
      "the recipe": main(() => {}),
      "the recipes for forks": FORKS,
      "write-all": granting("write-all"),
      "permissions on the job": main((workflow, job) => {
        job.permissions = workflow.permissions;
        workflow.permissions = {};
      }),
      "a pinned commit": using(`tools/review-gate/actions/review-state@${"a".repeat(40)}`),
      "the root action": using("tools/review-gate@v1"),
      "a renamed fork": using("acme/merge-guard/actions/review-state@main"),
      "a renamed fork's root action": using("acme/merge-guard@main"),
      "a copy in the repository": using("./vendor/gate/actions/review-state"),
      "no schedule": hearing({ schedule: undefined }),
      "a filter that lets the default branch through": main(({ on }) =>
        Object.assign(on.pull_request, { branches: ["ma*"] }),
      ),
      "a reusable workflow": { ...caller(`./${OTHER}`, NAMED), [OTHER]: CALLED },
      "a reusable workflow behind $/": { ...caller(`$/${OTHER}`, NAMED), [OTHER]: CALLED },
      "a copy behind $/": using("$/vendor/gate/actions/review-state"),
      "a composite action behind $/": {
        ...using("$/.github/actions/gate"),
        ".github/actions/gate/action.yml": COMPOSITE,
      },
      "a parallel block": main((_workflow, job) =>
        Object.assign(job, { steps: [{ parallel: [{ run: "true" }, ...job.steps] }] }),
      ),
      "a concurrency group of its own run": main((workflow) =>
        Object.assign(workflow, { concurrency: `gate-${expression("github.run_id")}` }),
      ),
      "a concurrency group on another job": main(({ jobs }) =>
        Object.assign(jobs, { deploy: { "runs-on": "ubuntu-slim", concurrency: "deploy", steps: [] } }),
      ),
      "a composite action": {
        ...using("./.github/actions/gate"),
        ".github/actions/gate/action.yml": COMPOSITE,
      },
      "a name from env": main((workflow, _job, step) => {
        workflow.env = { STATUS: "Review-Gate" };
        step.with["status-context"] = expression("env.STATUS");
      }),
      ...Object.fromEntries(
        ["auto-merge", "costly-ci", "label-and-chat", "fix-findings"].map((name) => [name, { [MAIN]: recipe(name) }]),
      ),
      "other recipes beside it": {
        ...main(() => {}),
        [OTHER]: recipe("copilot-round"),
        ".github/workflows/manual.yml": recipe("manual"),
        ".github/workflows/broken.yml": "on: [",
      },
    }),
  )("%s", async (_, files) => {
    const { doctor } = await gatedWorld(files);
    expect((await doctor()).troubles).toEqual({});
  });

  test("the required job, also for forks", async () => {
    const { repository, merged, doctor } = await gatedWorld({ [MAIN]: recipe("required-job") });
    repository.requireChecks({ classic: ["review-gate-verdict"] });
    merged(undefined, { fork: true });
    expect((await doctor()).troubles).toEqual({});
  });

  test("a reusable workflow of another repository", async () => {
    const { github, doctor } = await gatedWorld(caller(`acme/shared/${OTHER}@main`, NAMED));
    github.addRepository("acme/shared").setFiles({ [OTHER]: CALLED });
    expect((await doctor()).troubles).toEqual({});
  });
});

test.each([
  ["a workflow that cannot be read", caller(`acme/hidden/${OTHER}@v2`), "acme/hidden"],
  ["a name that only a run knows", withInputs({ "status-context": expression("vars.NAME") }), "vars.NAME"],
  ["a token of its own", withInputs({ token: expression("secrets.BOT") }), "token of its own"],
  ["the default permissions", granting(undefined), "names no permissions"],
  [
    "a script",
    main((_workflow, job) => Object.assign(job, { steps: [{ run: "node cli.js review-state" }] })),
    "script",
  ],
])("the workflow is unknown with %s", async (_, files, words) => {
  const { workflow, required } = await (await gatedWorld(files)).doctor();
  expect([workflow.state, workflow.text, required.state]).toEqual(["unknown", expect.stringContaining(words), "ok"]);
});

test.each([
  ["there is none", {}, "no workflow on the default branch posts it", "review-gate init"],
  [
    "it posts another name",
    withInputs({ "status-context": "gate" }),
    'reports as "gate"',
    'status-context: "review-gate"',
  ],
  ["it may not post", granting({ ...READS, "pull-requests": "write" }), '"statuses: write"', "statuses: write }"],
  ["it may not comment", granting({ ...READS, statuses: "write" }), '"pull-requests: write"', "pull-requests: write"],
  ["read-all is all it has", granting("read-all"), '"statuses: write"', "checks: read"],
  [
    "its job's permissions replace the workflow's",
    main((_workflow, job) => Object.assign(job, { permissions: { "id-token": "write", statuses: "write" } })),
    '"checks: read"',
    "id-token: write",
  ],
  [
    "its caller grants too little",
    { ...caller(`./${OTHER}`, { ...NAMED, permissions: READS }), [OTHER]: CALLED },
    '"statuses: write"',
    `In the job gate of ${MAIN}`,
  ],
  [
    "a job elsewhere has the status's name",
    {
      ...main(() => {}),
      [OTHER]: "on: push\njobs:\n  lint:\n    name: Review-Gate\n    runs-on: ubuntu-slim\n    steps: []",
    },
    "same name",
    `In the job lint of ${OTHER}`,
  ],
  ["an input is wrong", withInputs({ coverage: "most" }), "head, patch or once", "coverage: most"],
  ["it is not YAML", { [MAIN]: `${recipe("required-status")}\n  - [` }, "not a valid workflow", `actionlint ${MAIN}`],
])("the workflow fails when %s", async (_, files, words, fix) => {
  const { workflow } = await (await gatedWorld(files)).doctor();
  expect(workflow).toMatchObject({
    state: "fail",
    text: expect.stringContaining(words),
    fix: expect.stringContaining(fix),
  });
});

test("the workflow fails when GitHub has disabled it", async () => {
  const { repository, doctor } = await gatedWorld();
  repository.addWorkflow({ path: MAIN, state: "disabled_inactivity" });
  expect((await doctor()).workflow).toMatchObject({
    state: "fail",
    fix: expect.stringContaining("gh workflow enable review-gate.yml"),
  });
});

const UNLABELLED = main(({ on }) =>
  Object.assign(on.pull_request, { types: on.pull_request.types.filter((it) => !/label/.test(it)) }),
);

describe("a missing trigger is a warning, which its fix ends", () => {
  test.each([
    ["the default types", hearing({ pull_request: null }), "a change of base branch (edited)"],
    ["no pull requests", hearing({ pull_request: undefined }), "No pull request starts"],
    ["no comments", hearing({ issue_comment: undefined }), "does not run on comments"],
    ["no edited comments", hearing({ issue_comment: { types: ["created"] } }), "ticking a box"],
    ["a paths filter", main(({ on }) => Object.assign(on.pull_request, { paths: ["src/**"] })), "The paths filter"],
    ["another branch", main(({ on }) => Object.assign(on.pull_request, { branches: "dev" })), "The branches filter"],
    [
      "a rule on labels",
      { ...UNLABELLED, [POLICY]: "rules: [{ if: { labels: [hotfix] }, exempt: true }]" },
      "(unlabeled)",
    ],
  ])("%s", async (_, files, words) => {
    const { repository, doctor } = await gatedWorld(files);
    const { workflow } = await doctor();
    expect(workflow).toMatchObject({ state: "warn", text: expect.stringContaining(words) });
    repository.setFiles(hearing(parse(workflow.fix)));
    expect((await doctor()).troubles).toEqual({});
  });

  test("no relay", async () => {
    const { repository, doctor } = await gatedWorld({ [MAIN]: recipe("fork-status") });
    const { workflow } = await doctor();
    expect(workflow.state).toBe("warn");
    repository.setFiles({ [OTHER]: workflow.fix });
    expect((await doctor()).troubles).toEqual({});
  });
});

test("labels need no trigger while no rule is about them", async () => {
  expect((await (await gatedWorld(UNLABELLED)).doctor()).troubles).toEqual({});
});

test.each([
  ["the plain recipe", main(() => {}), { workflow: "warn" }],
  ["the recipes for forks", FORKS, {}],
])("a pull request from a fork, under %s", async (_, files, troubles) => {
  const { merged, doctor } = await gatedWorld(files);
  merged(undefined, { fork: true });
  expect((await doctor()).troubles).toEqual(troubles);
});

test("a merge queue needs merge_group", async () => {
  const { repository, doctor } = await gatedWorld(hearing({ merge_group: undefined }));
  expect((await doctor()).troubles).toEqual({});
  repository.mergeQueue = [];
  const result = await doctor();
  expect(result.troubles).toEqual({ "merge-queue": "fail" });
  repository.setFiles(hearing(parse(result["merge-queue"].fix)));
  expect((await doctor()).troubles).toEqual({});
});

test("a workflow that calls itself is followed only so far", async () => {
  const { doctor } = await gatedWorld(caller(`./${MAIN}`));
  expect((await doctor()).workflow.state).toBe("unknown");
});

test.each([
  ["fork-relay", "fail"],
  ["fork-sweep", "warn"],
])("with %s disabled, the workflow is a %s", async (name, state) => {
  const { repository, doctor } = await gatedWorld(FORKS);
  repository.addWorkflow({ path: `.github/workflows/${name}.yml`, state: "disabled_manually" });
  expect((await doctor()).troubles).toEqual({ workflow: state });
});

test("$/ in another repository's workflow means that repository", async () => {
  const { github, doctor } = await gatedWorld(caller(`acme/shared/${OTHER}@main`, NAMED));
  const files = { [OTHER]: CALLED.replace(/uses: .*/, "uses: $/gate"), "gate/action.yml": COMPOSITE };
  github.addRepository("acme/shared").setFiles(files);
  expect((await doctor()).troubles).toEqual({});
});

test.each([
  [
    "a workflow's concurrency group",
    main((workflow) => Object.assign(workflow, { concurrency: { group: "gate" } })),
    /concurrency group/,
  ],
  [
    "a job's concurrency group",
    main((_workflow, job) => Object.assign(job, { concurrency: expression("github.head_ref || github.run_id") })),
    /concurrency group/,
  ],
  ["a misspelt input", withInputs({ profil: "strict" }), /sets profil, .* nearest is profile/],
  ["an input with an underscore", withInputs({ min_severity: "low" }), /nearest is min-severity/],
])("it warns of %s", async (_, files, words) => {
  const { troubles, workflow } = await (await gatedWorld(files)).doctor();
  expect({ troubles, text: workflow.text }).toEqual({
    troubles: { workflow: "warn" },
    text: expect.stringMatching(words),
  });
});

test.each([
  [false, { workflow: "warn" }],
  [true, {}],
])("pull_request_target, where isPrivate is %s", async (isPrivate, troubles) => {
  const { repository, doctor } = await gatedWorld(
    main(({ on }) => Object.assign(on, { pull_request_target: on.pull_request, pull_request: undefined })),
  );
  repository.isPrivate = isPrivate;
  expect((await doctor()).troubles).toEqual(troubles);
});

test.each([
  ["a tab", "on: push\njobs:\n\tgate: {}\n", "line 3, it is not YAML"],
  ["a key twice", "on: push\njobs: {}\non: status\n", "line 3, it is not YAML"],
  ["steps that are no list", "on: push\njobs:\n  gate:\n    steps: run\n", "line 4, jobs.gate.steps is missing or has"],
  ["no triggers", "jobs: {}\n", "line 1, on is missing"],
  ["a broken if", "on: push\njobs:\n  gate:\n    if: (a &&\n", "line 4, in jobs.gate.if, its expression is malformed"],
  [
    "a webhook that is no trigger",
    "name: x\non: [pull_request_review_thread]\njobs: {}\n",
    "line 2, in on, pull_request_review_thread",
  ],
  ["a misspelt event", "name: x\non: [push, merge-group]\njobs: {}\n", "line 2, in on, merge-group is no trigger"],
  ["a job without a runner", "on: push\njobs:\n  gate: { steps: [] }\n", "line 3, in jobs.gate, runs-on is missing"],
])("a workflow with %s is named with its line", async (_, text, words) => {
  const { workflow } = await (await gatedWorld({ [MAIN]: text })).doctor();
  expect(workflow).toMatchObject({ state: "fail", text: expect.stringContaining(words) });
});

test("the recipes' placeholder is a warning, even if its action posts the status", async () => {
  const { pr, doctor } = await gatedWorld({ [MAIN]: recipe("required-status").replace("tools/", "OWNER/") });
  pr.addStatus({ context: "review-gate" });
  expect((await doctor()).workflow).toMatchObject({ state: "warn", text: expect.stringContaining("a stranger's") });
});

test.each([
  ["by default", "profile: balanced", "warn"],
  ["beside another", "reviewers: [coderabbit, copilot]\nrequire: any", "warn"],
  [
    "in a rule",
    "reviewers: none\nrules: [{ name: billing, if: { paths: [billing/**] }, reviewers: [copilot] }]",
    "warn",
  ],
  ["nowhere", "reviewers: [coderabbit]", "ok"],
])("the recipe for events, with Copilot as a reviewer %s", async (_, policy, state) => {
  const { doctor } = await gatedWorld({ [MAIN]: recipe("bot-events"), [POLICY]: policy });
  const { workflow, policy: file } = await doctor();
  expect({ policy: file.state, state: workflow.state, fix: workflow.fix }).toEqual({
    policy: "ok",
    state,
    fix: state === "ok" ? null : expect.stringContaining("review-gate init --force --action tools/review-gate@v1"),
  });
});

test("a workflow that waits after a push may hear statuses too", async () => {
  const { doctor } = await gatedWorld(hearing({ status: null }));
  expect((await doctor()).troubles).toEqual({});
});
