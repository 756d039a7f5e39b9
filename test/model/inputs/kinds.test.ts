import { expect, test } from "vitest";
import { gateInputs } from "../../../src/gate/inputs.ts";
import { parseInputs } from "../../../src/model/inputs/input.ts";

const read = (key, text) => parseInputs(gateInputs, { [key]: text })[key];
const SEVEN = { repository: "octo/widgets", number: 7 };

test.each([
  ["timeout", "200ms", 200],
  ["timeout", " 1H 30m\n", 5_400_000],
  ["timeout", "1.5m", 90_000],
  ["timeout", "90", 90_000],
  ["interval", "", 15_000],
  ["threads", "\ufeffALL\r\n", "all"],
  ["request", "Yes", true],
  ["reviewers", "Copilot,\r\n coderabbitai[bot] ,copilot-pull-request-reviewer[bot],", ["copilot", "coderabbit"]],
  ["reviewers", "@octocat, house-bot[bot]", ["@octocat", "house-bot[bot]"]],
  ["reviewers", "None", []],
  ["failOn", "Findings\nerror", ["findings", "error"]],
  ["expectChecks", "test (linux, 22)\r\n\r\n lint \n", ["test (linux, 22)", "lint"]],
  ["pullRequest", "#7", { repository: undefined, number: 7 }],
  ["pullRequest", "octo/widgets#7", SEVEN],
  ["pullRequest", "https://github.example/octo/widgets/pull/7/files?w=1#r1", SEVEN],
  ["pullRequest", "github.example/octo/widgets/pull/7/", SEVEN],
  ["pullRequest", "https://github.example/api/v3/repos/octo/widgets/pulls/7", SEVEN],
  ["repository", "git@github.example:octo/widgets.git", "octo/widgets"],
  ["repository", "https://github.example/octo/widgets/", "octo/widgets"],
])("%s %j is read as people type it", (key, text, value) => {
  expect(read(key, text)).toEqual(value);
});

test.each([
  ["timeout", "soon"],
  ["timeout", "-5"],
  ["timeout", "1m30"],
  ["timeout", "999h"],
  ["interval", "0"],
  ["reviewers", "copilot coderabbit"],
  ["reviewers", "none, copilot"],
  ["reviewers", ","],
  ["failOn", "clean"],
  ["maxRounds", "2.5"],
  ["request", "maybe"],
  ["pullRequest", "0"],
  ["pullRequest", "99999999999"],
  ["pullRequest", "https://github.example/octo/widgets/issues/7"],
  ["repository", "widgets"],
  ["repository", "octo/.."],
])("%s %j is refused, with the value and what is allowed", (key, text) => {
  expect(() => read(key, text)).toThrow(
    new RegExp(`^The input [a-z-]+ cannot be ${text.slice(0, 5)}.*: it takes .+\\.$`),
  );
});

test("a malformed token is refused without being shown", () => {
  expect(() => read("token", "secret\nvalue")).toThrow("The input token cannot be that");
});
