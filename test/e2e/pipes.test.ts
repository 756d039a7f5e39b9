import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { answer } from "../fixtures/author.js";
import { world } from "../harness.js";
import { ROOT, spawnNode } from "../runner.js";
import { TOKEN } from "../simulator/index.js";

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
