import fc from "fast-check";
import { expect, test } from "vitest";
import { findUnreported, NOTHING_REPORTED } from "../../../../src/features/watch/rules/reported.ts";
import { propertyRuns } from "../../../harness.js";

const entry = (item, finishedAt) => ({ key: `check ${item}`, finishedAt, item });

test("past its room, a ledger names what finished later and counts what did not", () => {
  const old = [entry("a", 1), entry("b", 2), entry("c", 3)];
  const { reported } = findUnreported(NOTHING_REPORTED, old, 1);
  expect(findUnreported(reported, [...old, entry("late", 3), entry("early", 2)], 1)).toMatchObject({
    fresh: ["late"],
    unnamed: 1,
  });
});

test("however little room it has, it reports as many as came, names none twice, and stays within that room", () => {
  const poll = fc.record({ times: fc.array(fc.nat(5), { maxLength: 8 }), room: fc.integer({ min: 1, max: 6 }) });
  const property = fc.property(fc.array(poll), (polls) => {
    const entries = [];
    let reported = NOTHING_REPORTED;
    for (const { times, room } of polls) {
      const known = entries.length;
      for (const time of times) entries.push(entry(entries.length, time));
      const result = findUnreported(reported, entries, room);
      expect(result.fresh.length + result.unnamed).toBe(times.length);
      expect(result.fresh.filter((item) => item < known)).toEqual([]);
      expect(result.reported.listed.length).toBeLessThanOrEqual(room);
      reported = result.reported;
    }
  });
  fc.assert(property, propertyRuns(200));
});
