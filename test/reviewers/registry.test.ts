import { expect, test } from "vitest";
import { KNOWN_BOTS, knownBot } from "../../src/reviewers/registry.ts";

test.each([
  ["copilot-pull-request-reviewer", "Copilot"],
  ["Copilot", "Copilot"],
  ["coderabbitai", "CodeRabbit"],
  ["chatgpt-codex-connector", "Codex"],
  ["gemini-code-assist", "Gemini"],
  ["greptile-apps-staging", "Greptile"],
  ["cursor", "Bugbot"],
  ["claude", "Claude"],
  ["qodo-free-for-open-source-projects", "Qodo"],
  ["devin-ai-integration", "Devin"],
  ["sourcery-ai", "Sourcery"],
  ["cubic-dev-ai", "cubic"],
])("the bot %s is %s, and a person of that name is not", (login, label) => {
  expect(knownBot({ kind: "bot", login, id: null })?.label).toBe(label);
  expect(knownBot({ kind: "human", login, id: null })).toBeUndefined();
});

test("a renamed bot is known by its id", () => {
  expect(knownBot({ kind: "bot", login: "renamed", id: 175728472 })?.label).toBe("Copilot");
});

test.each(["copilot-swe-agent", "coderabbitai-fan", "my-cursor"])("the look-alike %s is no known bot", (login) => {
  expect(knownBot({ kind: "bot", login, id: 1 })).toBeUndefined();
});

test("no two bots share a name", () => {
  expect(new Set(KNOWN_BOTS.map(({ name }) => name)).size).toBe(KNOWN_BOTS.length);
});
