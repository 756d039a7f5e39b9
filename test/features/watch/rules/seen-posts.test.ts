import { expect, test } from "vitest";
import { isUnseen, NOTHING_SEEN, withSeen } from "../../../../src/features/watch/rules/post-changes.ts";

const stamps = Array.from({ length: 10 }, (_, n) => [String(100 + n), n]);
const mark = withSeen(NOTHING_SEEN, stamps);

test.each([
  ["a higher id with an old time", ["200", 0]],
  ["a low id with a later time", ["1", 10]],
  ["a low id in the same second as the newest", ["1", 9]],
])("%s is unseen", (_, stamp) => {
  expect(isUnseen(stamp, mark)).toBe(true);
  expect(isUnseen(stamp, withSeen(mark, [...stamps, stamp]))).toBe(false);
});

test("a read that lags behind makes nothing unseen again", () => {
  const lagged = withSeen(mark, stamps.slice(0, 2));
  expect(stamps.filter((stamp) => isUnseen(stamp, lagged))).toEqual([]);
});

test("ids past 2^53 are told apart", () => {
  expect(isUnseen(["9007199254740993", 0], { newest: [], floor: ["9007199254740992", 0] })).toBe(true);
});
