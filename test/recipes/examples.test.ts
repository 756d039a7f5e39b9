import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../runner.js";
import { readYaml, stepsOf } from "./workflow.js";

const tests = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".test.ts"))
  .map((file) => readFileSync(join(import.meta.dirname, file), "utf8"));

describe.each(readdirSync(join(ROOT, "examples")).filter((file) => file.endsWith(".yml")))("%s", (file) => {
  const workflow = readYaml("examples", file);

  test("some test runs it", () => {
    expect(tests.some((source) => source.includes(`"${file.replace(/\.yml$/, "")}"`))).toBe(true);
  });

  test("no script holds an expression", () => {
    expect(stepsOf(workflow).filter(({ run }) => run?.includes("${{"))).toEqual([]);
  });

  // Where a job and a status share a name, both must pass, and only one of them can be refreshed.
  test("no job has the name of a status", () => {
    const jobs = Object.entries(workflow.jobs).map(([id, { name = id }]) => name.toLowerCase());
    const contexts = stepsOf(workflow).flatMap((step) => step.with?.["status-context"]?.toLowerCase() ?? []);
    expect(jobs.filter((job) => contexts.includes(job))).toEqual([]);
  });
});
