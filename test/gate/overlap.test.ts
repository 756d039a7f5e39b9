import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../features/queue/fleet.js";
import { CLEAN } from "../fixtures/copilot.js";
import { propertyRuns, startWorld } from "../harness.js";
import { overlap } from "./overlap.js";

const STATUS = { "status-context": "gate" };
const WAIT = { ...STATUS, timeout: "5m", interval: "40s", grace: "20s" };

const CHANGES = {
  "a thread": ({ pr }) => pr.addThread(),
  "all resolved": ({ repository }) => {
    for (const { threads } of repository.pullRequests.values()) for (const thread of threads) thread.resolved = true;
  },
  "a push": ({ pr }) => [pr.push(), pr.requestReview()],
  "a review": ({ github, pr }) => pr.addReview(CLEAN, { at: github.ago(0) }),
  "a twin": ({ repository, pr }) => repository.openPullRequest({ head: pr.head }).addThread(),
};

const RUNS = {
  "one read": ["review-state 1", STATUS],
  "a sweep": ["review-state --all", STATUS],
  "a wait": ["review-state 1", { ...WAIT, settle: "0" }],
};
/** It is never cancelled, since it would then rightly stay pending on a pass that has not settled. */
const SETTLING_WAIT = ["review-state 1", { ...WAIT, settle: "10s" }];

/** Each change starts a run that finishes, and perhaps another that is cancelled. `respond` is both change and run. */
const event = fc.record({
  at: fc.integer({ min: 0, max: 12_000 }),
  change: fc.constantFrom(...Object.keys(CHANGES), "all resolved", "respond"),
  run: fc.constantFrom(...Object.keys(RUNS), "a settling wait"),
  cancelled: fc.option(fc.record({ run: fc.constantFrom(...Object.keys(RUNS)), at: fc.integer({ min: 1, max: 5 }) }), {
    freq: 2,
  }),
});

/** A slow write of the wait lands on a new head, after that head's runs have passed it and ended. */
const OVERTAKEN_BY_A_PUSH = {
  seed: 18,
  events: [
    { at: 3145, change: "a thread", run: "a settling wait" },
    { at: 7758, change: "a review", run: "one read" },
    { at: 4827, change: "all resolved", run: "one read" },
    { at: 4070, change: "a push", run: "one read" },
  ],
};

test("however runs overlap, the last status is that of a fresh verdict", { timeout: 3_600_000 }, async () => {
  const history = fc.record({ seed: fc.nat(), events: fc.array(event, { minLength: 2, maxLength: 5 }) });
  const property = fc.asyncProperty(history, async ({ seed, events }) => {
    const world = await startWorld();
    const { pr, repository, state, stop } = world;
    try {
      pr.addThread({ review: pr.addReview(CLEAN) });
      const [{ id }] = (await state()).findings;
      const answers = [{ id, outcome: "rebutted", reason: "It is checked above." }];
      const { at, start, play } = overlap(world, seeded(seed));
      start(0, ...RUNS["one read"]);
      for (const { at: ms, change, run, cancelled } of events) {
        if (change === "respond") start(ms, "respond 1", { ...STATUS, answers });
        else {
          at(ms, () => CHANGES[change](world));
          start(ms + 1, ...(RUNS[run] ?? SETTLING_WAIT));
        }
        if (cancelled) start(ms + 1, ...RUNS[cancelled.run], cancelled.at);
      }
      await play();
      await state({ "status-context": "fresh" });
      const [last, fresh] = ["gate", "fresh"].map((context) => repository.statusesOf(pr.head, context).at(-1));
      expect([last?.state, last?.description]).toEqual([fresh.state, fresh.description]);
    } finally {
      await stop();
    }
  });
  await fc.assert(property, { ...propertyRuns(25), examples: [[OVERTAKEN_BY_A_PUSH]], endOnFailure: true });
});
