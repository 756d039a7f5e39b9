import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { CLEAN, withHidden } from "../fixtures/copilot.js";
import { events, world } from "../harness.js";
import { spawnAction, spawnCli } from "../runner.js";
import { TOKEN } from "../simulator/index.js";

test("the root action fails on findings, with outputs, a summary and annotations", async () => {
  const { github, pr } = await world();
  pr.addReview(withHidden([{ path: "src/a.ts", line: 8, text: "The lock is never released." }]));
  const { code, outputs, report, summary, stdout } = await spawnAction(github, ".", {}, events.pullRequest(pr));
  const { id } = report.findings[0];
  expect([code, outputs]).toMatchObject([
    1,
    { verdict: "findings", head: pr.head, "findings-count": "1", "timed-out": "false" },
  ]);
  expect(summary).toMatch(
    new RegExp(`^## ❌ Findings[^]*never released[^]*/review-gate resolve ${id} <reason>[^]*1 API point`),
  );
  expect(stdout).toContain("file=src/a.ts,line=8::The lock is never released.");
  expect((await spawnAction(github, "actions/review-state", { "fail-on": "none" }, events.pullRequest(pr))).code).toBe(
    0,
  );
});

test("text from a pull request, and the token, reach no output, and the log only as text", async () => {
  const { github, pr } = await world();
  const hostile = `x\r::add-mask::y\n::stop-commands::z ##[error]w \u001b[2J ${TOKEN}`;
  pr.addThread({ path: hostile, body: hostile });
  pr.addRun({ workflow: hostile, jobs: { [hostile]: "failure" } });
  const { stdout, stderr, outputs, summary, report } = await spawnAction(
    github,
    ".",
    { checks: "all" },
    events.pullRequest(pr),
  );
  expect(stdout.match(/^\s*::[\w-]+|##\[/gm)).toEqual(["::warning", "::error"]);
  expect([stdout.includes("\u001b"), stderr]).toEqual([false, ""]);
  expect(JSON.stringify(outputs)).not.toContain("add-mask");
  expect(stdout + summary + JSON.stringify(report)).not.toContain(TOKEN);
});

test.each([
  ["a wrong input", { timeout: "soon", "fail-on": "none" }, {}, "timeout cannot be soon"],
  ["an empty token", { token: "" }, {}, "token is empty"],
  ["an API address that is none", {}, { GITHUB_API_URL: "nonsense" }, "GITHUB_API_URL is not a URL"],
  ["an event that cannot be read", {}, { GITHUB_EVENT_PATH: import.meta.filename }, "set the pull-request input"],
])("%s fails the step in one sentence, with outputs and a summary", async (_, inputs, env, words) => {
  const { github, pr } = await world();
  const { code, stdout, stderr, outputs, summary } = await spawnAction(github, ".", inputs, events.pullRequest(pr), {
    env,
  });
  expect([code, outputs.verdict, stderr, github.requests]).toEqual([1, "error", "", []]);
  for (const text of [stdout, outputs.next, summary.replaceAll("\\", "")]) expect(text).toContain(words);
});

test("SIGINT ends a wait, and leaves a true status and a report", async () => {
  const { github, pr, repository } = await world({ realTime: true });
  pr.addThread();
  pr.requestReview();
  const onSpawn = (child) => github.onWrite(() => github.writes.length === 1 && child.kill("SIGINT"));
  const inputs = { "status-context": "gate" };
  const { outputs } = await spawnAction(github, "actions/wait-for-copilot", inputs, events.pullRequest(pr), {
    onSpawn,
  });
  expect([outputs.verdict, repository.statusesOf(pr.head, "gate").map(({ state }) => state)]).toEqual([
    "findings",
    ["pending", "failure"],
  ]);
});

test("the CLI prints a large report whole, and exits with the verdict", async () => {
  const { github, pr } = await world();
  for (let i = 0; i < 300; i++) pr.addThread({ body: "A long remark. ".repeat(100) });
  const { code, report } = await spawnCli(github, "review-state 1 --json", {
    env: { GITHUB_EVENT_PATH: "missing.json" },
  });
  expect([code, report.findings.length]).toEqual([10, 300]);
});

test("the CLI goes through the proxy that the environment names", async () => {
  const { github, pr } = await world();
  pr.addReview(CLEAN);
  const tunnels = [];
  // Whatever is asked for, the tunnel leads to the simulator. Loopback itself would bypass the proxy.
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    const upstream = connect(Number(new URL(github.url).port), "127.0.0.1", () =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    for (const end of [socket, upstream]) end.on("error", () => {});
    socket.pipe(upstream).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const env = { GITHUB_API_URL: "http://github.invalid", http_proxy: `http://127.0.0.1:${proxy.address().port}` };
  expect([(await spawnCli(github, "review-state 1", { env })).code, tunnels]).toEqual([0, ["github.invalid:80"]]);
});

test.each(["GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "RUNNER_TEMP"])("an unwritable %s is named", async (variable) => {
  const { github, pr, dir } = await world();
  const env = { [variable]: `${dir}/missing/file` };
  const { code, stdout } = await spawnAction(github, ".", { "fail-on": "none" }, events.pullRequest(pr), { env });
  expect([code, stdout]).toEqual([1, expect.stringContaining(`::error::Cannot write to ${variable} (`)]);
});
