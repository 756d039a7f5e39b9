import { expect, test } from "vitest";
import { Evaluator } from "../../../src/gate/evaluate/evaluator.ts";

test("an evaluator parses a policy file once, however often it is asked", async () => {
  const text = "rules:\n  - { name: docs, if: { authors: [ana] }, min-severity: low }\n";
  const source = { kind: "local", path: "policy.yml", text };
  const evaluator = new Evaluator({ typed: {}, preset: {}, source, run: {} });
  const firstRule = async () => (await evaluator.policyFile(undefined, "octo/widgets")).rules[0];
  expect(await firstRule()).toMatchObject({ name: "docs" });
  expect(await firstRule()).toBe(await firstRule());
});
