import { expect, test } from "vitest";
import { parseInSlices } from "../../../src/gate/evaluate/evaluator.ts";
import { world } from "../../harness.js";

test.each([
  ["its deadline", 2000, Number.POSITIVE_INFINITY, "timeout"],
  ["a signal", Number.POSITIVE_INFINITY, 2000, "cancelled"],
])("parsing 500 slow bodies stops at %s", async (_, timeout, signalAfter, reason) => {
  const { clock, client, cancel } = await world();
  const github = client().within({ deadline: clock.now() + timeout });
  clock.alarm(signalAfter, cancel);
  let parsed = 0;
  function* bodies() {
    for (; parsed < 500; parsed++) yield clock.advance(50);
  }
  await expect(parseInSlices(github, bodies())).rejects.toMatchObject({ reason });
  expect(parsed).toBe(39);
});
