import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { events, ruling } from "../../harness.js";
import { faults } from "../../simulator/index.js";
import { dispatchWorld, isDispatch, passes } from "./world.js";

const CORRELATED = { "correlation-input": "key" };

/** The dispatched run fails, and someone else's passes in the same second. */
function withRival(run, { pr }) {
  run.addJob("test", "failure");
  pr.addRun({ event: "workflow_dispatch", at: run.createdAt, title: "CI [other]", jobs: { test: "success" } });
}

test("it follows the run that it started, and not a newer one", async () => {
  const { dispatch, written } = await dispatchWorld(withRival);
  const { report, code } = await dispatch({ inputs: { suite: "full", count: 3 } });
  expect([code, report.run.id]).toEqual([10, written("dispatch")[0].run.id]);
  expect(written("dispatch")).toMatchObject([{ inputs: { suite: "full", count: "3" } }]);
});

test("a server that rejects return_run_details is asked again without it, and starts one run", async () => {
  const { github, dispatch, written } = await dispatchWorld(withRival, { enterprise: true });
  const message = 'Invalid request.\n\n"return_run_details" is not a permitted key.';
  github.intercept = ({ body }) => body?.return_run_details && faults.answer({ status: 422, body: { message } });
  expect((await dispatch(CORRELATED)).report.verdict).toBe("findings");
  expect(written("dispatch")).toHaveLength(1);
});

test("with no run id and no correlation it does not guess, even when there is only one run", async () => {
  const { dispatch } = await dispatchWorld(passes, { enterprise: true });
  const { report } = await dispatch();
  expect(report).toMatchObject({
    reason: "run-unknown",
    run: null,
    next: expect.stringContaining("correlation-input"),
  });
});

test("a correlation value that no title shows is an error that names run-name", async () => {
  const { dispatch, workflow, written } = await dispatchWorld(passes, { enterprise: true });
  workflow.runName = undefined;
  const { report, elapsed } = await dispatch(CORRELATED);
  expect(report.next).toContain("run-name");
  expect([written("dispatch").length, elapsed <= 120_000]).toEqual([1, true]);
});

const LOST = { "a 502": faults.lostReply(), "a cut": faults.cut(), "a hang": faults.hang({ lands: true }) };
test.each(Object.entries(LOST))("after %s in place of the answer, only correlation finds the run", async (_, fault) => {
  const { github, dispatch, written } = await dispatchWorld(withRival);
  github.intercept = (request) => isDispatch(request) && fault;
  expect(ruling((await dispatch()).report)).toBe("error/run-unknown");
  expect((await dispatch(CORRELATED)).report.verdict).toBe("findings");
  expect(written("dispatch")).toHaveLength(2);
});

test("a dispatch that may not have landed is still not sent again", async () => {
  const { github, dispatch } = await dispatchWorld();
  github.intercept = (request) => isDispatch(request) && faults.serverError();
  expect(ruling((await dispatch(CORRELATED)).report)).toBe("error/run-unknown");
  expect(github.requests.filter(isDispatch)).toHaveLength(1);
});

test("a correlation value matches whole, and two runs that show it are an error", async () => {
  const { pr, dispatch, written } = await dispatchWorld();
  const flags = { ...CORRELATED, "correlation-value": "release-12" };
  pr.addRun({ event: "workflow_dispatch", title: "CI [release-123]", jobs: { test: "failure" } });
  expect((await dispatch(flags)).report.verdict).toBe("clean");
  pr.addRun({ event: "workflow_dispatch", title: "release-12", jobs: { test: "success" } });
  expect(ruling((await dispatch(flags)).report)).toBe("error/run-unknown");
  expect(written("dispatch")).toHaveLength(1);
});

test("with correlation-value, killed after any request and run again, it leaves one run and its status", async () => {
  const flags = { ...CORRELATED, "correlation-value": "release-12", "status-context": "ci" };
  const play = (run, { github }) => {
    const job = run.addJob("test");
    github.after(5000, () => job.finish());
  };
  const clean = await dispatchWorld(play);
  await clean.dispatch(flags);
  for (let last = 1; last <= clean.github.requests.length; last++) {
    const { github, dispatch, written, states } = await dispatchWorld(play);
    github.intercept = ({ index }) => index >= last && faults.reset({ lands: index === last });
    await dispatch(flags);
    github.intercept = undefined;
    expect((await dispatch(flags)).report.verdict).toBe("clean");
    expect([written("dispatch").length, states().at(-1)], `request ${last}`).toEqual([1, "success"]);
  }
});

test("a new run that is not found at first is waited for, and a wrong run-id is not", async () => {
  const { github, dispatch } = await dispatchWorld();
  let misses = 15;
  github.intercept = ({ isWrite }) => !isWrite && misses-- > 0 && faults.answer({ status: 404, body: {} });
  expect((await dispatch()).report.verdict).toBe("clean");
  expect(await dispatch({ "run-id": 5 })).toMatchObject({ report: { reason: "not-found" }, elapsed: 0 });
});

test("a workflow is found by file, path, id or name, and a shared name is refused", async () => {
  const { repository, workflow, dispatch, written } = await dispatchWorld();
  for (const typed of [".github/workflows/ci.yml", workflow.id, "CI", " ci "]) await dispatch({ workflow: typed });
  repository.addWorkflow({ name: "CI", file: "other.yml" });
  const { code, report } = await dispatch({ workflow: "CI" });
  expect([code, report.next]).toEqual([64, "Several workflows are named CI, so set workflow to ci.yml or other.yml."]);
  expect(written("dispatch")).toHaveLength(4);
});

test.each([
  [{ workflow: "gone.yml" }, {}, "octo/widgets has no such workflow"],
  [{ workflow: "Gone" }, {}, "has no workflow named Gone, so set workflow to ci.yml."],
  [{}, { dispatchable: false }, "has no workflow_dispatch trigger"],
  [{}, { state: "disabled_manually" }, "the workflow is disabled"],
  [{ inputs: { colour: "red" } }, {}, "does not declare the inputs colour"],
  [{}, { inputs: { stage: { required: true } } }, "requires the input stage"],
  [{ ref: "gone" }, {}, "no such branch or tag"],
])("GitHub's refusal of %j %j is a plain sentence", async (flags, change, sentence) => {
  const { workflow, dispatch } = await dispatchWorld();
  Object.assign(workflow, change);
  expect(await dispatch(flags)).toMatchObject({ code: 1, report: { next: expect.stringContaining(sentence) } });
});

test.each([
  ["No ref found for: fix-disabled", "there is no such branch or tag, so push it or correct ref"],
  ['Unexpected inputs provided: ["disabled"]', "it does not declare the inputs disabled on that ref"],
  ["Provided value 'x' for input 'stage' not in the list of allowed values", "the input stage does not allow"],
  ["Invalid Argument - failed to parse workflow: (Line: 2, Col: 5): Unexpected value 'x'", "its file is not valid"],
])("the refusal %j is told from the others", async (message, sentence) => {
  const { github, dispatch } = await dispatchWorld();
  github.intercept = () => faults.answer({ status: 422, body: { message } });
  expect((await dispatch()).report.next).toContain(`Cannot dispatch ci.yml: ${sentence}`);
});

test.each([
  [{ workflow: "" }, "workflow is missing"],
  [{ inputs: "{suite: " }, "not valid JSON"],
  [{ inputs: [1] }, "must be a JSON object"],
  [{ inputs: { suite: { deep: 1 } } }, "field suite must be a string"],
  [{ inputs: '{"count": 03.1}' }, "not valid JSON"],
  [{ inputs: "suite=a\ncount: 3" }, "no key=value in line 2"],
  [{ inputs: "suite=a\nsuite=b" }, "field suite is given twice"],
  [{ inputs: "suite: a\nsuite: b" }, "near line 2, so give each key once"],
  [{ inputs: "suite: [a, b]" }, "field suite must be a string"],
  [{ inputs: "suite: *.ts" }, "put quotes around it"],
  [{ inputs: "suite: #fff\ncount: 1" }, "field suite holds a !, & or #"],
  [{ inputs: "suite: fixes #12" }, "field suite holds a !, & or #"],
  [{ inputs: "suite: !slow" }, "field suite holds a !, & or #"],
  [{ inputs: "- suite: a\n- count: 1" }, "key: value or key=value"],
  [{ inputs: "```yaml\nsuite: a\n```" }, "code fence"],
  [{ field: "suite" }, "as key=value"],
  [{ wait: "false", "cancel-on-exit": true }, "cancel-on-exit needs a wait"],
  [{ wait: "false", "run-id": 5 }, "run-id needs a wait"],
  [{ inputs: Object.fromEntries(Array.from({ length: 26 }, (_, n) => [`n${n}`, n])) }, "limit of 25"],
  [{ inputs: { suite: "x".repeat(70_000) } }, "65535 characters"],
  [{ inputs: { key: "mine" }, ...CORRELATED }, "move it to correlation-value"],
  [{ "correlation-value": "release-12" }, "needs correlation-input"],
  [{ ref: "a".repeat(40) }, "a commit goes in expect-sha"],
  [{ ref: "refs/pull/1/merge" }, "a branch or a tag"],
])("bad input %# is refused before any request", async (flags, sentence) => {
  const { github, dispatch } = await dispatchWorld();
  const { code, report } = await dispatch(flags);
  expect([code, report.next, report.failedJobs, github.requests]).toEqual([
    64,
    expect.stringContaining(sentence),
    [],
    [],
  ]);
});

test.each([
  ["suite: no\ncount: 3.10\nkey: null", { suite: "no", count: "3.10", key: "null" }],
  ["# why\r\nsuite: 'a: #1' # quoted\r\nkey:\r\n", { suite: "a: #1", key: "" }],
  ["suite: |-\n\u00a0\u00a0a=b\n  c\ncount: 007", { suite: "a=b\nc", count: "007" }],
  ["{ suite: full, count: 1e3 }", { suite: "full", count: "1e3" }],
  ["suite: a=b", { suite: "a=b" }],
  ["suite=a: b #1", { suite: "a: b #1" }],
  ['# why\r\nsuite = "a=b" \r\n\r\n  count=3.10\r\nkey=', { suite: '"a=b"', count: "3.10", key: "" }],
])("the inputs %j are sent as typed, from a file too", async (inputs, sent) => {
  const { dir, dispatch, written } = await dispatchWorld();
  writeFileSync(join(dir, "inputs.txt"), `\ufeff${inputs}`);
  await dispatch({ inputs });
  await dispatch({ inputs: "inputs.txt" });
  expect(written("dispatch")).toMatchObject([{ inputs: sent }, { inputs: sent }]);
});

test("inputs come from a file as PowerShell saves it", async () => {
  const { dir, dispatch, written } = await dispatchWorld();
  writeFileSync(join(dir, "inputs.json"), '\ufeff{\r\n"suite": "größer"\r\n}\r\n', "utf16le");
  await dispatch({ inputs: "inputs.json" });
  expect(written("dispatch")[0].inputs).toEqual({ suite: "größer" });
});

test("ref defaults to the pull request's branch, the event's, or the default branch", async () => {
  const { pr, step, cli, written } = await dispatchWorld();
  const inputs = { workflow: "ci.yml" };
  for (const event of [events.pullRequest(pr), events.comment(pr), events.push(pr.head, pr.headRef)]) {
    await step("dispatch-and-watch", inputs, event);
  }
  await cli("dispatch-and-watch 1", inputs);
  await cli("dispatch-and-watch", inputs);
  expect(written("dispatch").map(({ ref }) => ref)).toEqual([...Array(4).fill(pr.headRef), "main"]);
  expect((await step("dispatch-and-watch", inputs, events.workflowRun(pr))).failure).toContain("set ref");
});

test("a fork's branch is refused, even where this repository has one of that name", async () => {
  const { repository, step, written } = await dispatchWorld();
  const fork = repository.openPullRequest({ fork: true, headRef: "main" });
  const run = (inputs, event = events.pullRequest(fork)) =>
    step("dispatch-and-watch", { workflow: "ci.yml", ...inputs }, event);
  for (const refused of [await run({}), await run({ ref: "main" }), await run({}, events.comment(fork))]) {
    expect(refused.failure).toContain("fork");
  }
  expect(written("dispatch")).toEqual([]);
  expect((await run({ ref: "refs/heads/main" })).outputs.verdict).toBe("clean");
});

test("in another repository the event's head is neither the ref nor expected", async () => {
  const { github, step } = await dispatchWorld();
  const other = github.addRepository("octo/deploy");
  other.addWorkflow();
  const inputs = { workflow: "ci.yml", repository: "octo/deploy", "status-context": "ci" };
  const { outputs } = await step("dispatch-and-watch", inputs);
  expect(outputs).toMatchObject({ verdict: "clean", head: other.findBranch("main").oid });
  expect(other.statusesOf(outputs.head, "ci")).toMatchObject([{ state: "success" }]);
});

test("the wrong account or a read-only token dispatches nothing", async () => {
  const { github, dispatch } = await dispatchWorld();
  expect((await dispatch({ "expect-login": "someone" })).report.reason).toBe("wrong-login");
  github.deny("actions: write");
  expect((await dispatch()).report.next).toContain("actions: write");
  expect(github.writes).toEqual([]);
});

test.each(["3.10", "12345678901234567890", "-1.0E+3"])("the number %s is sent as typed", async (count) => {
  const { dispatch, written } = await dispatchWorld();
  await dispatch({ inputs: `{"suite": "say \\"1.0\\" \\\\", "count": ${count}, "key": true}` });
  expect(written("dispatch")[0].inputs).toEqual({ suite: 'say "1.0" \\', count, key: "true" });
});

test("-f gives one input whole, and outranks inputs", async () => {
  const { cli, written } = await dispatchWorld();
  const words = ["dispatch-and-watch", "-f", "suite=a=b,c\nd=e", "-f", "key=", "--field", "count=3.10"];
  await cli(words, { workflow: "ci.yml", inputs: { count: 1 } });
  expect(written("dispatch")[0].inputs).toEqual({ suite: "a=b,c\nd=e", key: "", count: "3.10" });
});

test("a push of a tag dispatches on that tag", async () => {
  const { github, pr, step } = await dispatchWorld();
  await step("dispatch-and-watch", { workflow: "ci.yml" }, { ...events.push(pr.head), ref: "refs/tags/v2.1.0" });
  expect(github.requests.find(isDispatch).body.ref).toBe("v2.1.0");
});

test("a release dispatches on its tag, and the advice on a failure speaks of no author", async () => {
  const { github, repository, step } = await dispatchWorld((run) => run.addJob("test", "failure"));
  // The simulator dispatches on branches alone, so one stands in for the tag.
  repository.openPullRequest({ headRef: "v2.1.0" });
  const release = { name: "release", payload: { action: "published", release: { tag_name: "v2.1.0" } } };
  const { outputs } = await step("dispatch-and-watch", { workflow: "ci.yml" }, release);
  expect(github.requests.find(isDispatch).body.ref).toBe("v2.1.0");
  expect(outputs.next).toBe(`Fix 1 failed job of run ${outputs["run-id"]}.`);
});

test("with wait: false it names the run as pending and succeeds, whatever becomes of the run", async () => {
  const { step, dispatch, written, states } = await dispatchWorld(withRival);
  const inputs = { workflow: "ci.yml", wait: "false", "status-context": "ci", "fail-on": "none" };
  const { outputs, failure } = await step("dispatch-and-watch", inputs);
  const { id, url } = written("dispatch")[0].run;
  expect(outputs).toMatchObject({ verdict: "pending", "run-id": id, "run-url": url, "timed-out": false });
  expect([failure, states(), (await dispatch({ wait: "false" })).code]).toEqual([undefined, ["pending"], 0]);
  expect(ruling((await dispatch({ wait: "false", "expect-sha": "0000000" })).report)).toBe("error/other-commit");
});

test("with wait: false a server need not give the run's id, though it must answer", async () => {
  const { github, dispatch } = await dispatchWorld(passes, { enterprise: true });
  expect(await dispatch({ wait: "false" })).toMatchObject({ code: 0, report: { verdict: "pending", run: null } });
  github.intercept = (request) => isDispatch(request) && faults.lostReply();
  expect(ruling((await dispatch({ wait: "false" })).report)).toBe("error/run-unknown");
});

test("a failed run of another repository fails the step, since its status blocks nothing here", async () => {
  const { github, step } = await dispatchWorld((run) => run.addJob("test", "failure"));
  github.addRepository("octo/deploy").addWorkflow();
  const inputs = { workflow: "ci.yml", "status-context": "ci" };
  expect((await step("dispatch-and-watch", inputs)).failure).toBeUndefined();
  const { failure, summary } = await step("dispatch-and-watch", { ...inputs, repository: "octo/deploy" });
  expect([failure, summary]).toEqual([
    expect.stringContaining("1 failed job"),
    expect.stringContaining("The run failed in 1 job"),
  ]);
  expect(summary).not.toMatch(/findings/i);
});
