import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { CLEAN, withHidden } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { MAINTAINER, TOKEN } from "../../simulator/index.js";

const RELEASED = fileURLToPath(new URL("../../fixtures/snapshot-v1.json", import.meta.url));
const OFFLINE = { env: { GH_TOKEN: "", GITHUB_REPOSITORY: "" } };

test("a snapshot replays to the same report, offline and days later, with its facts and inputs", async () => {
  const { github, clock, pr, repository, dir, cli } = await world();
  pr.addReview(withHidden([{ path: "a.ts", line: 1, text: `The token ${TOKEN} is in the log.` }]));
  const { files } = repository.commit(pr.head);
  repository.setDiff(pr.push({ force: true }), files);
  pr.addComment(MAINTAINER, "/review-gate resolve all Rotated.");
  pr.addThread({ author: MAINTAINER });
  const live = await cli("review-state 1", { threads: "all", "save-snapshot": "read.json" });
  const requests = github.requests.length;
  clock.advance(3 * 86_400_000);

  const replayed = await cli("review-state", { snapshot: "read.json" }, OFFLINE);
  const outline = ({ verdict, next, reviewers, findings }) => [
    verdict,
    next,
    reviewers,
    findings.map((it) => it.blocking),
  ];
  expect([replayed.code, outline(replayed.report)]).toEqual([10, outline(live.report)]);
  expect(ruling((await cli("review-state", { snapshot: "read.json", threads: "bots" })).report)).toBe(
    "clean/same-patch",
  );
  expect(github.requests).toHaveLength(requests);
  expect(readFileSync(join(dir, "read.json"), "utf8") + live.stdout).not.toContain(TOKEN);
});

test("a fact that a snapshot lacks never passes", async () => {
  const { pr, cli } = await world();
  pr.addReview(CLEAN);
  pr.addRun({ jobs: { test: "success" } });
  await cli("review-state 1", { "save-snapshot": "read.json" });
  const { report } = await cli("review-state", { snapshot: "read.json", checks: "all" });
  expect(report).toMatchObject({ verdict: "pending", notices: [expect.stringContaining("Save it again")] });
});

test.each([
  ["as it was saved", (text) => text],
  ["with a byte order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["as big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("a version 1 snapshot opens %s", async (_, resave) => {
  const { dir, cli } = await world();
  writeFileSync(join(dir, "old.json"), resave(readFileSync(RELEASED, "utf8")));
  const { report } = await cli("review-state", { snapshot: "old.json" }, OFFLINE);
  expect([
    ruling(report),
    report.reviewers[0].reason,
    report.findings.map(({ source, open }) => `${source} ${open}`),
  ]).toEqual(["findings/open-findings", "same-patch", ["thread true", "body false"]]);
});

test.each([
  [undefined, "no such file"],
  ["{", "not valid JSON"],
  ['{"snapshotVersion": 2}', "newer review-gate"],
  ['{"snapshotVersion": 1, "inputs": {}, "caller": null}', "field snapshot is missing"],
  [Buffer.from([0x7b, 0xe9, 0x7d]), "not UTF-8"],
])("the file %j is a usage error that says why", async (content, words) => {
  const { dir, cli } = await world();
  if (content) writeFileSync(join(dir, "bad.json"), content);
  expect(await cli("review-state", { snapshot: "bad.json" })).toMatchObject({
    code: 64,
    report: { next: expect.stringContaining(words) },
  });
});

test("a snapshot that cannot be saved is an error, and leaves nothing behind", async () => {
  const { dir, cli } = await world();
  expect(await cli("review-state 1", { "save-snapshot": "none/read.json" })).toMatchObject({
    code: 1,
    report: { reason: "file" },
  });
  expect(readdirSync(dir)).toEqual([]);
});
