// Runs commands in this process against the simulator, on a clock that never sleeps. `runner.js` runs the built product.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished } from "vitest";
import { runCli } from "../src/hosts/cli/run.ts";
import { loadCommand } from "../src/hosts/commands.ts";
import { connect } from "../src/hosts/endpoint.ts";
import { execute } from "../src/hosts/execute.ts";
import { inputName } from "../src/model/inputs/input.ts";
import { parseEvent } from "../src/model/inputs/workflow-event.ts";
import { toMarkdown } from "../src/render/markdown.ts";
import { asText, events, flagsOf, JOB, workflowEnv } from "./runner.js";
import { Simulator, TOKEN, VirtualClock } from "./simulator/index.js";

export { events, JOB };

/** A simulated GitHub with one open pull request, number 1. It stops when the test ends. */
export async function world(options) {
  const started = await startWorld(options);
  onTestFinished(started.stop);
  return started;
}

/** For a test that needs many worlds, and stops each itself. `realTime` is for waits in a child process. */
export async function startWorld({ enterprise = false, realTime = false } = {}) {
  const clock = realTime ? undefined : new VirtualClock();
  const github = Object.assign(new Simulator({ clock }), { enterprise });
  await github.start();
  const { repository } = github;
  const pr = repository.openPullRequest();
  const dir = mkdtempSync(join(tmpdir(), "review-gate-"));
  const running = new Set();
  const env = {
    PATH: process.env.PATH,
    HOME: dir,
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: repository.nameWithOwner,
  };

  function newSystem(overrides, terminal, stdin = Readable.from([])) {
    const cancellation = new AbortController();
    running.add(cancellation);
    const [stdout, stderr] = [recorder(terminal), recorder(terminal)];
    return {
      env: { ...env, ...overrides },
      cwd: dir,
      stdin: () => stdin,
      stdout,
      stderr,
      clock: github.clock,
      signal: cancellation.signal,
    };
  }

  /** Runs a command line as typed, without `--json`. `terminal` is `{ isTTY, columns }`, and `stdin` a stream. */
  async function shell(words, { env: overrides, terminal, stdin } = {}) {
    const system = newSystem({ GH_TOKEN: TOKEN, ...overrides }, terminal, stdin);
    const startedAt = github.clock.now();
    const code = await runCli(typeof words === "string" ? words.split(" ") : words, "0.0.0", system);
    return { code, stdout: system.stdout.text, stderr: system.stderr.text, elapsed: github.clock.now() - startedAt };
  }

  /** `cli("review-state 1", { coverage: "head" })`, with `--json`. The result has the parsed `report`. */
  async function cli(words, flags = {}, options = {}) {
    const result = await shell(
      [...(typeof words === "string" ? words.split(" ") : words), "--json", ...flagsOf(flags)],
      options,
    );
    return { ...result, report: JSON.parse(result.stdout) };
  }

  /** Runs a command as a workflow step. The result is its `Outcome`, with the `summary` and the `log`. */
  async function step(name, inputs = {}, event = events.pullRequest(pr)) {
    const command = await loadCommand(name);
    const given = { token: TOKEN, "check-run-id": JOB.checkRunId, ...inputs };
    const keys = Object.keys(command.inputs);
    expect(keys.map(inputName)).toEqual(expect.arrayContaining(Object.keys(inputs)));
    const raw = Object.fromEntries(keys.map((key) => [key, asText(given[inputName(key)] ?? "")]));
    const system = newSystem(workflowEnv(github, event));
    const payload = {
      repository: { full_name: repository.nameWithOwner, default_branch: repository.defaultBranch },
      ...event.payload,
    };
    const parsed = parseEvent({ ...event, payload });
    const startedAt = github.clock.now();
    const outcome = await execute(command, raw, system, { kind: "action", event: parsed, stream: system.stdout });
    return {
      ...outcome,
      summary: toMarkdown(outcome.view),
      log: system.stdout.text,
      elapsed: github.clock.now() - startedAt,
    };
  }

  return {
    github,
    clock,
    repository,
    pr,
    dir,
    env,
    shell,
    cli,
    step,
    newSystem,
    /** The report of `review-state` on the pull request. */
    state: async (flags) => (await cli("review-state 1", flags)).report,
    /** The product's own client, for tests of `github/`. */
    client: (token = TOKEN) => connect(token, newSystem()),
    /** Cancels every command that is running, as SIGINT does. */
    cancel() {
      for (const cancellation of running) cancellation.abort();
    },
    async stop() {
      await github.stop();
      rmSync(dir, { recursive: true, force: true });
      expect(github.unmodelled).toEqual([]);
    },
  };
}

/** A report's verdict and reason, as `"pending/draft"`. */
export const ruling = ({ verdict, reason }) => `${verdict}/${reason}`;

/** Seeded, and quick unless `PROPERTY_RUNS` asks for more. */
export const propertyRuns = (quick) => ({
  numRuns: Number(process.env.PROPERTY_RUNS ?? quick),
  seed: Number(process.env.PROPERTY_SEED ?? 1),
});

function recorder(terminal) {
  return {
    ...terminal,
    text: "",
    write(text) {
      this.text += text;
    },
  };
}
