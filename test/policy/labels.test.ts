import { describe, expect, test } from "vitest";
import { governed, rule } from "../fixtures/governed.js";
import { AUTHOR } from "../simulator/index.js";

describe.each(["exempt: true", "reviewers: none"])("a label under a rule with %s", (effect) => {
  async function labelled(top = "") {
    const started = await governed(top + rule("labels: skip", effect));
    started.touch(["a.ts"]);
    started.pr.addLabel("skip", { at: started.github.ago(30) });
    const push = (files, options) => {
      started.pr.push({ at: started.github.ago(10), ...options });
      started.touch(files);
    };
    return { ...started, push, applies: async () => (await started.state()).policy.rule === "special" };
  }

  test.each([
    ["a push", ["a.ts", "b.ts"], {}, false],
    ["a force-push", ["b.ts"], { force: true }, false],
    ["an update that leaves the diff as it was", ["a.ts"], {}, true],
    ["a rebase", ["a.ts"], { force: true }, true],
  ])("after %s", async (_, files, options, expected) => {
    const { push, applies } = await labelled();
    expect(await applies()).toBe(true);
    push(files, options);
    expect(await applies()).toBe(expected);
  });

  test.each([
    ["head", ["a.ts"], false],
    ["once", ["b.ts"], true],
  ])("carries as a waiver does under coverage: %s", async (coverage, files, expected) => {
    const { push, applies } = await labelled(`coverage: ${coverage}\n`);
    push(files);
    expect(await applies()).toBe(expected);
  });

  test("does not cover a fork's later push of a commit with an earlier date", async () => {
    const { github, pr, push, touch, applies } = await labelled();
    pr.fork = true;
    push(["b.ts"], { at: github.ago(45) });
    pr.addRun({ at: github.ago(5), jobs: { test: "success" } });
    expect(await applies()).toBe(false);
    pr.push({ at: github.ago(1) });
    touch(["b.ts"]);
    expect(await applies()).toBe(false);
  });

  test("does not cover a fork's backdated commit that started no workflow, where earlier ones did", async () => {
    const { github, pr, push, applies } = await labelled();
    pr.fork = true;
    pr.addRun({ at: github.ago(50), jobs: { test: "success" } });
    expect(await applies()).toBe(true);
    push(["b.ts"], { at: github.ago(45) });
    expect(await applies()).toBe(false);
  });

  test("covers the new code once it is applied again", async () => {
    const { pr, push, applies } = await labelled();
    push(["b.ts"]);
    pr.addLabel("skip");
    expect(await applies()).toBe(true);
  });
});

test("the way out of an outdated label is to apply it again", async () => {
  const { github, pr, state, touch } = await governed(rule("labels: skip"));
  touch(["a.ts"]);
  pr.addLabel("skip", { at: github.ago(30) });
  pr.push();
  touch(["b.ts"]);
  const { next, obstacles } = await state();
  expect(obstacles[0].waysOut).toContainEqual({ type: "relabel", label: "skip" });
  expect(next).toMatch(/request a review .* The label skip .* apply it again\.$/);
});

test("a label exempts an author only for the diff that it was applied to", async () => {
  const { github, pr, touch, verdict } = await governed(rule("labels: skip", `exempt-authors: ${AUTHOR.login}`));
  touch(["a.ts"]);
  pr.addLabel("skip", { at: github.ago(30) });
  expect(await verdict()).toBe("exempt/author");
  pr.push();
  touch(["b.ts"]);
  expect(await verdict()).toBe("pending/not-requested");
});

test("a label that makes a rule stricter outlasts a push", async () => {
  const { github, pr, state } = await governed(rule("labels: risky", "threads: all"));
  pr.addLabel("risky", { at: github.ago(30) });
  pr.push();
  expect((await state()).policy.rule).toBe("special");
});
