import { expect, test } from "vitest";
import { qodo } from "../../src/reviewers/qodo/reviewer.ts";
import { details } from "../fixtures/markup.js";
import { qodo as made } from "../fixtures/more-bots.js";
import { findingsOf, HEAD, meanings, OLD, outlines } from "./readings.ts";

const read = (body: string) => qodo.readComment?.(body);
const ITEM = made.item("Round once");

test.each([
  [made.review(HEAD, made.counters(0)), ["review of HEAD"]],
  [made.review(undefined, made.counters(0)), ["review"]],
  [made.updated(OLD), ["review of OLD"]],
  [made.WORKING, ["working"]],
  [made.review(HEAD, made.counters(0), "<h3>Looking for bugs?</h3>\n\nCheck back soon."), ["working"]],
  [made.LIMITED, ["limited"]],
  [made.PAUSED, ["limited"]],
  [made.review(HEAD).replace("Code Review", "PR Summary"), []],
])("%j means %j", (body, expected) => expect(meanings(read(body))).toEqual(expected));

test.each([
  ["an item under its group", [made.counters(1), made.badge("Action required"), ITEM], ["src/cart.ts:12 high"]],
  ["an item under a fold", [made.badge("Informational"), details("View more (1)", ITEM)], ["src/cart.ts:12 low"]],
  ["a struck item", [made.counters(1), made.item("<s>Round once</s> <code>✓ Resolved</code>")], []],
  ["earlier results", [made.counters(0), "<!-- FOLDED_SECTION_START -->", ITEM], []],
  ["empty groups", [made.badge("Action required"), "_Nice, no open findings for this group_"], []],
  ["a count above its items", [made.counters(2), ITEM], ["src/cart.ts:12 unknown", "unparsed"]],
  ["neither a count nor items", ["Round once."], ["unparsed"]],
])("a review with %s leaves the right findings", (_, parts, expected) => {
  expect(outlines(read(made.review(HEAD, ...parts)))).toEqual(expected);
});

test("findings that did not fit are an assessment", () => {
  const body = made.review(HEAD, made.counters(3), "> ⚠️ _2 lower-priority findings omitted to fit._", ITEM);
  expect(read(body)).toMatchObject([
    {
      findings: [
        { source: "body" },
        { source: "assessment", severity: "low", text: "Qodo shows 2 findings only on its own site." },
      ],
    },
  ]);
});

test("an item reads as its thread does, and keeps its gist when it is renumbered", () => {
  const wording = { title: "Round once", plainText: "Round once\n\n`total` is rounded twice." };
  const [first, second] = findingsOf(read(made.review(HEAD, ITEM, made.item("Round once", 2))));
  expect(first).toMatchObject({ wording, endLine: 14, gist: second?.gist });
  expect(qodo.readThread?.(made.thread("Round once"))).toMatchObject({ ...wording, severity: "high" });
});
