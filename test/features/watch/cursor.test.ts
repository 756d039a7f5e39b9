import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeCursor, encodeCursor } from "../../../src/features/watch/cursor.ts";
import { MAX_WATCHED } from "../../../src/features/watch/rules/memory.ts";
import { roomFor } from "../../../src/features/watch/rules/reported.ts";
import { digest } from "../../../src/model/text/text.ts";
import { MAINTAINER } from "../../simulator/index.js";
import { typesOf, watching } from "./helpers.js";

/** Written by release 1.0.0. Every later release must open it. */
const VERSION_1 =
  "rgw1.hZG9TsQwEITfZWpLOJffc0uNKCijFI69zlkkdmQ7ROiUd0cJBwgEYqspdr7dnW2vCDT7aJMPrxDwKvm71eqBUgSDW6aeAkTGMNF0tFwRk3TauuGmE-2-mRwYdJAmQRg5RmK4kNQQKJq8OOVlXslGFlljjKzPWV-qvqrORp-4rmRTF3kPhl7GnTZJu9PkkvwDhYEg3DKODMo7M1qVSN9mbAyzjynuqwR6sbQe0tFKMUG0LUp-qxIsqxueZ0XFedcxmNH7ANGCg_FuY0iXQFLf-2kil_7k1P9y1D-E5oNQnn4l7IgLqecDYKQdl0CHHm08Tm9R1UaSyjN0DP6Fghn9-h7SxhAoLO674be2Wcb4GSTDEIjc40r6yTpFEF8rcs4P6v7MK4x1A4U5WJcgUHLd9FWjTv15_59MP43b1r0B.848dde45";

test("a version 1 cursor still tells what it had seen from what is new", async () => {
  const { pr, watch } = await watching();
  pr.addThread();
  pr.addComment(MAINTAINER, "Old");
  const run = pr.addRun({ jobs: { lint: "failure", test: null } });
  pr.draft = true;
  run.job("test").finish("failure");
  pr.addComment(MAINTAINER, "New");
  expect(typesOf(await watch({ cursor: VERSION_1 }))).toEqual(["draft", "check-failed", "comment-new"]);
});

test("quotes and wrapped lines do no harm", () => {
  const wrapped = `"${VERSION_1.replace(/.{76}/g, "$&\r\n")}"`;
  expect(decodeCursor(wrapped)).toEqual(decodeCursor(VERSION_1));
});

test("one that is cut anywhere, or has any character changed, is refused", () => {
  for (let at = 0; at < VERSION_1.length; at++) {
    const changed = VERSION_1.slice(0, at) + (VERSION_1[at] === "A" ? "B" : "A") + VERSION_1.slice(at + 1);
    for (const damaged of [VERSION_1.slice(0, at), changed]) expect(() => decodeCursor(damaged)).toThrow(/damaged/);
  }
});

test("one from a later release says so", () => {
  expect(() => decodeCursor(VERSION_1.replace("rgw1", "rgw2"))).toThrow(/newer review-gate/);
});

test.each([
  ["is not JSON", "{"],
  ["lists nothing", "[]"],
  ["names no repository", JSON.stringify([{ repository: 'a/b") { x', number: 1, memory: null }])],
  ["inflates without end", `[${" ".repeat(2 ** 22)}{"repository":"a/b","number":1,"memory":null}]`],
])("a good checksum does not pass a body that %s", (_, json) => {
  const body = deflateRawSync(json).toString("base64url");
  expect(() => decodeCursor(`rgw1.${body}.${digest(body).slice(0, 8)}`)).toThrow(/damaged/);
});

test("the most pull requests, with every list full and 64-character base branches, fit in one argument", () => {
  let draws = 0;
  const hex = (length) => digest(draws++).slice(0, length);
  const some = (length) => Number.parseInt(hex(length), 16);
  const stamp = () => [String(4e9 + some(7)), 1.78e9 + some(6)];
  const mark = () => ({ newest: Array.from({ length: 4 }, stamp), floor: stamp() });
  const reported = () => ({
    listed: Array.from({ length: roomFor(MAX_WATCHED) }, () => hex(8)),
    overflow: { count: some(3), until: stamp()[1] * 1000 },
  });
  const watched = Array.from({ length: MAX_WATCHED }, () => ({
    repository: `octo/${hex(20)}`,
    number: some(4) + 1,
    memory: {
      standing: {
        state: "open",
        draft: false,
        head: hex(40),
        base: hex(64),
        autoMerge: null,
        conflicted: false,
        behind: false,
      },
      dequeuedAt: new Date(1.78e12 + some(6) * 1000).toISOString(),
      posts: { reviews: mark(), threadComments: mark(), comments: mark() },
      checks: { failures: reported(), reruns: reported(), passed: false, greenOwedSince: 1.78e12 + some(6) },
      read: { fingerprint: hex(12), at: 1.78e12 + some(6) },
    },
  }));
  const cursor = encodeCursor(watched);
  expect(cursor.length).toBeLessThan(120_000);
  expect(decodeCursor(cursor)).toEqual(watched);
});
