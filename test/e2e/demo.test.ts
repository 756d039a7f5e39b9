import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../runner.js";

test("the demo shows an audit, then a pull request's comment and todo list on its way to clean", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(ROOT, "scripts/demo.js")]);
  const scenes = [
    /would have blocked \d+ of 64 merges/,
    /Pending: a review by Copilot is in progress/,
    /2 findings from Copilot to fix or answer/,
    /Check again/,
    /work: 2 items/,
    /1 finding dismissed by author/,
    /Clean: reviewed by Copilot/,
  ];
  expect(stdout).toMatch(new RegExp(scenes.map(({ source }) => source).join(".*"), "s"));
}, 120_000);
