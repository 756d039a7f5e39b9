import fc from "fast-check";
import { expect, test } from "vitest";
import { propertyRuns, startWorld } from "../../harness.js";
import { faults } from "../../simulator/index.js";
import { History } from "./history.js";

const FAULTS = { 502: faults.serverError(), cut: faults.cut(), hole: faults.partial("PullRequest.comments") };
const FIELDS = { closed: "state", reopened: "state", ready: "draft" };

const deed = fc.record({
  pr: fc.nat(1),
  action: fc.constantFrom(...Object.keys(History.actions), "finishJob", "finishJob", "finishJob", "mergeability"),
  choice: fc.nat(40),
});
const deeds = (maxLength) => fc.array(deed, { maxLength, size: "max" });

/** One watch: what happens before it, and what happens just before each of its requests is answered. */
const link = fc.record({
  gap: fc.constantFrom(0, 0, 1000, 90_000),
  before: deeds(6),
  timeout: fc.constantFrom("0", "40s"),
  requests: fc.array(
    fc.record({ before: deeds(2), mishap: fc.constantFrom("", "", "", "", "cancel", ...Object.keys(FAULTS)) }),
    { maxLength: 4 },
  ),
});

async function play({ github, clock, repository, pr, cli, cancel }, past, links) {
  const histories = [pr, repository.openPullRequest()].map((each) => new History(github, each));
  const perform = ({ pr, action, choice }) => History.actions[action].call(histories[pr], choice);
  const events = [];
  let cursor = "";
  async function watch(timeout) {
    const { report } = await cli("watch 1 2", { timeout, cursor, settle: "20s" });
    expect(report.reason).not.toBe("internal");
    events.push(...report.events);
    cursor = report.cursor;
    return report.events.length;
  }

  past.filter(({ action }) => action !== "mergeability").forEach(perform);
  await watch(0);
  const baselines = histories.map((history) => history.standing);
  for (const history of histories) history.owed.clear();
  for (const { gap, before, timeout, requests } of links) {
    clock.advance(gap);
    before.forEach(perform);
    const planned = [...requests];
    github.intercept = () => {
      const { before = [], mishap } = planned.shift() ?? {};
      before.forEach(perform);
      return mishap === "cancel" ? cancel() : FAULTS[mishap];
    };
    await watch(timeout);
  }
  github.intercept = undefined;
  for (const history of histories) history.calmDown();
  for (let wakes = 0; (await watch("45s")) > 0; wakes++) expect(wakes).toBeLessThan(4);
  return histories.map((history, index) => ({
    history,
    baseline: baselines[index],
    events: events.filter(({ pullRequest }) => pullRequest === history.pr.number),
  }));
}

function expectEachOnce({ history, baseline, events }) {
  const linked = events.filter(({ url }) => url).map(({ type, url }) => `${type} ${url}`);
  expect(linked).toEqual([...new Set(linked)]);
  expect(linked.filter((event) => !history.owed.has(event))).toEqual([]);
  expect(history.lasting.filter((event) => !linked.includes(event))).toEqual([]);

  // Each transition starts where the last one ended, and together they lead to the present.
  const standing = { ...baseline };
  for (const { type, line } of events.filter(({ type, url }) => !url && type !== "checks-green")) {
    const [, , from, , to] = line.split(" ");
    expect(from).toBe(standing[FIELDS[type] ?? type]);
    standing[FIELDS[type] ?? type] = to;
  }
  expect(standing).toEqual(history.standing);

  const ofChecks = events.map(({ type }) => type).filter((type) => /^check|^head-moved/.test(type));
  if (ofChecks.length > 0) expect(ofChecks.at(-1)).toBe("checks-green");
}

test("a chain of watches joined by cursors reports each lasting change exactly once", { timeout: 0 }, async () => {
  const property = fc.asyncProperty(deeds(10), fc.array(link, { minLength: 1, maxLength: 8 }), async (past, links) => {
    const started = await startWorld();
    try {
      (await play(started, past, links)).forEach(expectEachOnce);
    } finally {
      await started.stop();
    }
  });
  await fc.assert(property, propertyRuns(20));
});
