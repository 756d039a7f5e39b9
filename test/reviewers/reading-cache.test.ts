import { afterEach, expect, test, vi } from "vitest";
import { copilot } from "../../src/reviewers/copilot/reviewer.ts";
import { ReadingCache } from "../../src/reviewers/reading-cache.ts";
import { CLEAN, QUOTA } from "../fixtures/copilot.js";
import { ruling, world } from "../harness.js";
import { meanings } from "./readings.ts";

const author = { kind: "bot", login: "copilot", id: null } as const;

afterEach(() => vi.restoreAllMocks());

test("a wait parses each body once", async () => {
  const [reviews, threads] = [vi.spyOn(copilot, "readReview"), vi.spyOn(copilot, "readThread")];
  const { pr, cli } = await world();
  pr.addThread({ review: pr.addReview(CLEAN) });
  pr.push();
  const { report } = await cli("review-state 1", { timeout: "2m" });
  expect([ruling(report), report.cost.requests > 2]).toEqual(["findings/open-findings", true]);
  expect([reviews.mock.calls.length, threads.mock.calls.length]).toEqual([1, 1]);
});

test("an edited post is parsed again", () => {
  const cache = new ReadingCache();
  const read = (body: string) => meanings([...cache.review({ nodeId: "1", author, body })]);
  expect([read(CLEAN), read(QUOTA)]).toEqual([["review"], ["limited"]]);
});

test("the oldest posts are forgotten past the limit", () => {
  const parse = vi.spyOn(copilot, "readReview").mockReturnValue([]);
  const cache = new ReadingCache();
  const body = "x".repeat(1_000_000);
  const read = (id: number) => cache.review({ nodeId: String(id), author, body });
  for (let id = 0; id < 100; id++) read(id);
  read(99);
  expect(parse).toHaveBeenCalledTimes(100);
  read(0);
  expect(parse).toHaveBeenCalledTimes(101);
});
