import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readMarker, writeMarker } from "../../../src/model/stored/marker.ts";
import { VERDICT } from "../../../src/model/stored/queue-records.ts";
import { digest } from "../../../src/model/text/text.ts";
import { BLOCKER, QUEUE, queueWorld } from "../../fixtures/queue.js";
import { ACTIONS, AUTHOR } from "../../simulator/index.js";

// Comments like these are on people's pull requests. They must go on meaning the same, so never regenerate them.
const V1 = JSON.parse(readFileSync(new URL("../../fixtures/queue-v1.json", import.meta.url), "utf8"));

test("a claim of version 1 holds its pull request", async () => {
  const { pr, claim } = await queueWorld();
  pr.addComment(ACTIONS, V1.claim);
  expect([(await claim("b")).decision, (await claim("a")).claimId]).toEqual(["none", "pr1-288554316149"]);
});

test("a verdict of version 1 is a review, with its blocker's id and its token, also with CRLF", async () => {
  const { pr, claim, state } = await queueWorld();
  pr.addComment(ACTIONS, V1.verdict.replaceAll("\n", "\r\n"));
  expect(await state(QUEUE)).toMatchObject({
    reviewers: [{ state: "reviewed" }],
    findings: [{ id: "b-5733095d", text: BLOCKER.text }],
  });
  pr.push();
  pr.addComment(AUTHOR, "addressed-batch-1c66926e");
  expect(await claim("a", { "rereview-on": "acknowledgement" })).toMatchObject({ decision: "follow-up", cycle: 2 });
});

test("a verdict of version 1 is still a review when a later release has added a field to it", async () => {
  const { pr, state } = await queueWorld();
  const { data, visible } = readMarker(VERDICT, V1.verdict);
  const record = { ...data.record, added: true };
  const later = { ...data, record, seal: digest([data.origin, record, data.digest]) };
  pr.addComment(ACTIONS, `${visible}\n\n${writeMarker(VERDICT, later)}`);
  expect(await state(QUEUE)).toMatchObject({ reviewers: [{ state: "reviewed" }], findings: [{ id: "b-5733095d" }] });
});

test("the fingerprint in a verdict of version 1 still matches what it saw", async () => {
  const { pr, claim } = await queueWorld();
  pr.addRun({ jobs: { test: null } });
  const thread = pr.addThread();
  pr.addComment(ACTIONS, V1.verdict);
  expect((await claim()).decision).toBe("none");
  thread.resolved = true;
  expect((await claim()).decision).toBe("gate-only");
});
