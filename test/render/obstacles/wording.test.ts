import { expect, test } from "vitest";
import { Actor, Obstacle } from "../../../src/model/report/obstacle.ts";
import { RequestRefusal } from "../../../src/model/report/request-refusal.ts";
import { adviceFor, awaitedIn } from "../../../src/render/obstacles/advice.ts";

const KINDS = Obstacle.options.flatMap(({ shape }) => [...shape.kind._zod.values]);
const COPILOT = { name: "copilot", label: "Copilot" };
const CODEX = { name: "codex", label: "Codex" };

/** The fields of every kind. Parsing keeps those of one. */
const FIELDS = {
  actor: "author",
  waysOut: [{ type: "refresh", by: "comment" }],
  count: 2,
  threads: 2,
  answered: 0,
  closedBy: "author",
  needs: "fix",
  closesByItself: false,
  atRoundLimit: false,
  gitHubHolds: null,
  reviewOfFix: null,
  reviewers: [COPILOT],
  require: "all",
  requests: 2,
  retryAt: "2026-06-01T13:00:00Z",
  names: ["it's $(build)"],
  by: ["o'brien"],
  reason: "`failed`",
  group: null,
  milliseconds: 30_000,
};

const obstacle = (kind, fields) => Obstacle.parse({ ...FIELDS, kind, ...fields });

test.each(KINDS)("what comes next for %s is whole, and can be pasted into a script", (kind) => {
  const variants = [
    ...Actor.options.map((actor) => ({ actor })),
    ...RequestRefusal.options.map((refusal) => ({ refusal })),
  ];
  for (const fields of variants) {
    const one = [obstacle(kind, fields)];
    const { next, steps } = adviceFor(one);
    expect(next).toMatch(/^[A-Z][^"'`$<>\n]+\.$/);
    expect([next, steps[0].text, awaitedIn(one)].join(" ")).not.toMatch(/undefined|null|NaN|\.\./);
  }
});

test.each(["unanswered", "only-nits", "round-limit", "paused"])("%s reads well of two reviewers", (kind) => {
  const { next, steps } = adviceFor([obstacle(kind, { reviewers: [COPILOT, CODEX] })]);
  expect(next).toContain("Copilot and Codex");
  expect(`${next} ${steps[0].text}`).not.toMatch(/\b(has|its)\b/);
});
