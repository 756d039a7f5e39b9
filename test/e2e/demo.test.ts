import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../runner.js";

test("the demo shows an audit, then a hidden finding that becomes a thread, and Resolve freeing the merge", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(ROOT, "scripts/demo.js")]);
  const scenes = [
    /would have blocked \d+ of 64 merges/,
    /Pending: a review by Copilot is in progress/,
    /\*\*Copilot\*\* · A refund credits the gift card twice/,
    /GitHub holds the merge for 1 open thread/,
    /The merge button is held/,
    /work: 1 item/,
    /The merge button is free/,
    /Clean: reviewed by Copilot/,
  ];
  expect(stdout).toMatch(new RegExp(scenes.map(({ source }) => source).join(".*"), "s"));
}, 120_000);
