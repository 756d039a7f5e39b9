import { expect, test } from "vitest";
import { openingSeverity } from "../../../src/reviewers/body/labels.ts";

test.each([
  ["**P2** The total can be negative.", "medium"],
  ["P1: The total can be negative.", "high"],
  ["[CRITICAL] The query is built from input.", "critical"],
  ["**[P2]** Round once.", "medium"],
  ["<!-- id:4 -->\n🔴 **Major**: Round once.", "high"],
  ["### Minor — round once", "low"],
  ["nit: a longer name", "nit"],
  ["**Severity:** high\n\nRound once.", "high"],
  ["**Medium** `src/cart.ts:4`", "medium"],
  ["**High severity**\r\nRound once.", "high"],
  ["Low memory makes this crash.", "unknown"],
  ["**Minor** versions are compared as text.", "unknown"],
  ["Low-level calls skip the lock.", "unknown"],
  ["`low`: this bound is off by one.", "unknown"],
  ["> nit: a longer name\n\nThis is no nit.", "unknown"],
  ["[low](https://example.com) is unbounded.", "unknown"],
  ["The total is wrong. Nit: the name too.", "unknown"],
])("%j opens with the rating %s", (markdown, severity) => {
  expect(openingSeverity(markdown)).toBe(severity);
});
