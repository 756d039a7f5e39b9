import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../features/queue/fleet.js";
import { CLEAN, withHidden } from "../fixtures/copilot.js";
import { propertyRuns, startWorld } from "../harness.js";
import { overlap } from "./overlap.js";

const STATUS = { "status-context": "gate" };
const WAIT = { ...STATUS, timeout: "5m", interval: "40s", grace: "20s" };

const HIDDEN = { path: "src/widget.ts", line: 1, text: "The handle leaks." };
const THREADS = { "post-threads": true, comment: true };

const CHANGES = {
  "a thread": ({ pr }) => pr.addThread(),
  "all resolved": ({ repository }) => {
    for (const { threads } of repository.pullRequests.values()) for (const thread of threads) thread.resolved = true;
  },
  "a push": ({ pr }) => [pr.push(), pr.requestReview()],
  "a review": ({ github, pr }) => pr.addReview(CLEAN, { at: github.ago(0) }),
  "a hidden finding": ({ github, pr }) => pr.addReview(withHidden([HIDDEN]), { at: github.ago(0) }),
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

/** Plays a history, and hands `check` the world that it leaves. */
async function played({ seed, events, flags = {}, hasRule = false, faultRate = 0 }, check) {
  const world = await startWorld();
  const { pr, repository, state, stop } = world;
  try {
    repository.requiresConversationResolution = hasRule;
    pr.addThread({ review: pr.addReview(CLEAN) });
    const [{ id }] = (await state()).findings;
    const answers = [{ id, outcome: "rebutted", reason: "It is checked above." }];
    const { at, start, play } = overlap(world, seeded(seed), faultRate);
    const run = (ms, [words, own], cancelAt) => start(ms, words, { ...own, ...flags }, cancelAt);
    run(0, RUNS["one read"]);
    for (const { at: ms, change, run: name, cancelled } of events) {
      if (change === "respond") start(ms, "respond 1", { ...STATUS, answers });
      else {
        at(ms, () => CHANGES[change](world));
        run(ms + 1, RUNS[name] ?? SETTLING_WAIT);
      }
      if (cancelled) run(ms + 1, RUNS[cancelled.run], cancelled.at);
    }
    await play();
    await check(world);
  } finally {
    await stop();
  }
}

async function expectFreshStatus({ pr, repository, state }, flags = {}) {
  await state({ ...flags, "status-context": "fresh" });
  const [last, fresh] = ["gate", "fresh"].map((context) => repository.statusesOf(pr.head, context).at(-1));
  expect([last?.state, last?.description]).toEqual([fresh.state, fresh.description]);
}

const history = { seed: fc.nat(), events: fc.array(event, { minLength: 2, maxLength: 5 }) };
const LONG = { timeout: 3_600_000 };

test("however runs overlap, the last status is that of a fresh verdict", LONG, async () => {
  const property = fc.asyncProperty(fc.record(history), (it) => played(it, expectFreshStatus));
  await fc.assert(property, { ...propertyRuns(15), examples: [[OVERTAKEN_BY_A_PUSH]], endOnFailure: true });
});

test("with threads, the comment and faults, one more run leaves one of each, and all agree", LONG, async () => {
  const settings = { flags: fc.constant(THREADS), hasRule: fc.boolean(), faultRate: fc.constantFrom(0, 0.15) };
  const property = fc.asyncProperty(fc.record({ ...history, ...settings }), (it) =>
    played(it, async (world) => {
      const { github, pr, repository, state } = world;
      const isGreen = () => repository.statusesOf(pr.head, "gate").at(-1)?.state === "success";
      // Without faults, nothing may get through even before that run.
      if (it.faultRate === 0 && isGreen() && pr.mergeStateStatus === "CLEAN") {
        expect((await state()).verdict).toBe("clean");
      }
      const { findings } = await state({ ...STATUS, ...THREADS });
      const ours = pr.comments.filter(({ body }) => body.includes("<!-- review-gate:comment:"));
      const open = pr.threads.filter(
        ({ resolved, comments }) => !resolved && comments[0].body.includes(HIDDEN.text.slice(0, -1)),
      );
      expect({
        threads: open.length,
        passing: ours.map(({ body }) => body.includes("**review-gate**") || body.startsWith("<details>")),
      }).toEqual({
        threads: findings.filter(({ source, blocking }) => source === "body" && blocking).length,
        passing: ours.length > 0 ? [isGreen()] : [],
      });
      github.writes.length = 0;
      await expectFreshStatus(world, { "post-threads": true });
      expect(github.writes.filter(({ kind }) => kind !== "status")).toEqual([]);
    }),
  );
  await fc.assert(property, { ...propertyRuns(15), endOnFailure: true });
});
