import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { answer } from "../fixtures/author.js";
import { CLEAN } from "../fixtures/copilot.js";
import { world } from "../harness.js";
import { ROOT, spawnNode } from "../runner.js";
import { TOKEN } from "../simulator/index.js";
import { programsIn } from "./scratch.js";

async function withPipe() {
  const started = await world({ realTime: true });
  const pipe = join(started.dir, "pipe");
  execFileSync("mkfifo", [pipe]);
  async function run(words, options = {}) {
    const args = [join(ROOT, "dist/cli.js"), ...words.split(" "), "--json"];
    return JSON.parse((await spawnNode(started.github, args, { env: { GH_TOKEN: TOKEN }, ...options })).stdout);
  }
  return { ...started, pipe, run };
}

test("answers come through a named pipe", async () => {
  const { pr, pipe, run } = await withPipe();
  const list = JSON.stringify([answer(pr.addThread(), "rebutted")]);
  const [report] = await Promise.all([run(`respond 1 --answers ${pipe}`), writeFile(pipe, list)]);
  expect(report.answers).toMatchObject([{ result: "recorded" }]);
});

test("the deadline ends the wait for a pipe that nobody opens", async () => {
  const { pipe, run } = await withPipe();
  expect((await run(`dispatch-and-watch --workflow ci.yml --inputs ${pipe} --timeout 200ms`)).reason).toBe("timeout");
});

test("a signal ends the wait for a pipe that stays open", async () => {
  const { pipe, run } = await withPipe();
  async function onSpawn(child) {
    // Opening it for writing waits until the child has it open.
    const writer = await open(pipe, "w");
    onTestFinished(() => writer.close());
    child.kill("SIGTERM");
  }
  expect((await run(`respond 1 --answers ${pipe}`, { onSpawn })).reason).toBe("cancelled");
});

test("the deadline ends a gh that hangs", async () => {
  const { dir, run } = await withPipe();
  mkdirSync(join(dir, "bin"));
  writeFileSync(join(dir, "bin/gh"), "#!/bin/sh\nexec sleep 600\n", { mode: 0o755 });
  const env = { PATH: join(dir, "bin") + delimiter + process.env.PATH };
  expect(await run("1 --timeout 200ms", { env })).toMatchObject({
    reason: "timeout",
    next: expect.stringContaining("for gh"),
  });
});

/** Runs a shell line in which `gate` prints a clean report. */
async function inShell(line) {
  const { pr, dir, env } = await world({ realTime: true });
  pr.addReview(CLEAN);
  const gate = `gate() { node "${join(ROOT, "dist/cli.js")}" 1 --json; echo "exit $?" >&2; }`;
  return programsIn(dir, { ...env, GH_TOKEN: TOKEN })(dir, "sh", "-c", `${gate}; { ${line}; } 2>&1`);
}

test.each([
  ["a file that takes only its start", "trap '' XFSZ; ulimit -f 1; gate >report.json"],
  ["a file that is open only for reading", "touch report.json; gate 1<report.json"],
  ...(existsSync("/dev/full") ? [["a full device", "gate >/dev/full"]] : []),
])("a report that is sent to %s is an error", async (_, line) => {
  expect(await inShell(line)).toMatch(/^Cannot write to standard output: .+\nexit 1$/);
});

test("a reader that has gone is no error", async () => {
  expect(await inShell("gate | true")).toBe("exit 0");
});
