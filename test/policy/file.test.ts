import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parsePolicyFile } from "../../src/policy/file.ts";
import { globMatcher } from "../../src/policy/globs.ts";
import { PolicySchema } from "../../src/policy/schema.ts";
import { ROOT } from "../runner.js";

const read = (text) => parsePolicyFile("policy.yml", text);

const CLEAN = `version: 1
reviewers: [copilot, coderabbit]
allow-no-checks: true
checks: off
rules:
  - name: docs
    if:
      only-paths: ["docs/**", "*.{md,txt}"]
    exempt: true
`;

test.each([
  ["with a byte order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["with CR", CLEAN.replaceAll("\n", "\r")],
  ["with no-break spaces", CLEAN.replaceAll("  ", "\u00a0\u00a0")],
  ["between document markers", `---\n# Ours\n${CLEAN}...\n`],
  ["with a list typed as an input is", CLEAN.replace("[copilot, coderabbit]", "Copilot, CodeRabbit,")],
  ["with globs on one line", CLEAN.replace('["docs/**", "*.{md,txt}"]', '"/docs/, *.{md,txt}"')],
  ["with other words for true", CLEAN.replaceAll("true", "Yes")],
  ["with empty keys", `${CLEAN}threads:\ncoverage: ~\n`],
  ["as JSON", JSON.stringify(parse(CLEAN))],
])("the file reads the same %s", (_, text) => {
  expect(read(text)).toEqual(read(CLEAN));
  expect(read(text).rules[0].conditions).toEqual({ onlyPaths: ["docs/**", "*.{md,txt}"] });
});

test("an empty file sets nothing, an empty list is none, and an alias stands for its anchor", () => {
  expect(read("# Nothing yet\n")).toEqual({
    extends: undefined,
    bots: [],
    unknownReviewers: [],
    values: {},
    rules: [],
  });
  expect(read("exempt-authors: []\nignore-authors: &us [ann]\ntrusted-authors: *us").values).toEqual({
    exemptAuthors: [],
    ignoreAuthors: ["ann"],
    trustedAuthors: ["ann"],
  });
});

const rule = (condition, effect = "exempt: true") => `rules:\n  - if: { ${condition} }\n    ${effect}`;

test.each([
  ["threads: all\nmin_severity: high", /^policy.yml, line 2: .*the nearest is min-severity/],
  ["exempt: true", /line 1: exempt is not a key of a policy/],
  ["token: abc", /token is not a key/],
  ["\ncoverage: most", /line 2: coverage cannot be most: it takes head, patch or once/],
  ["reviewers: { copilot: yes }", /reviewers cannot be that/],
  ["threads: all\nthreads: none", /line 2: this is not valid YAML/],
  ["rules:\n\t- name: a", /line 2: this is not valid YAML/],
  ["reviewers: @ann", /put quotes around/],
  ["threads: all\n---\nthreads: none", /not valid YAML/],
  ["- copilot", /must hold lines of the form key: value/],
  ["rules: { name: a }", /rules must be a list/],
  ["threads: all.", /cannot be all with punctuation around it/],
  ["```yaml\nthreads: all\n```", /remove the Markdown code fence/],
  ["version: 2", /reads version 1 only/],
  [rule("only-path: [a]"), /line 2: .*the nearest is only-paths/],
  [rule("only-paths: *.md"), /starts with \*/],
  [rule("only-paths: [docs/**, !docs/api/** ]"), /starts with !/],
  [rule("paths: ['pay\\**']", "threads: all"), /forward slashes/],
  [rule("paths: [“pay/**”]", "threads: all"), /straight quotes/],
  [rule("labels: [], base: main"), /labels cannot be none/],
  [rule("labels: , base: main"), /labels is empty/],
  [rule("paths: [docs/**]"), /use only-paths/],
  [rule("paths: [docs/**]", "reviewers: none"), /use only-paths/],
  [rule(""), /would exempt every pull request/],
  ["rules:\n  - reviewers: []", /would exempt every pull request/],
  [`# ${"x".repeat(70_000)}`, /over the limit of 64 KiB/],
  [`a: &a x\nb: [${"*a,".repeat(101)}]`, /more than 100 aliases/],
  [`reviewers: ${"[".repeat(30_000)}${"]".repeat(30_000)}`, /^policy.yml, line 1/],
])("mistake %# is named", (text, message) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ reason: "policy", message: expect.stringMatching(message) }),
  );
});

test.each([
  [["docs/**"], "docs/.hidden/a", true],
  [["*.md"], "src/a.md", false],
  [["pay/**"], "pay/a\nb/c", true],
  [["docs/**", "!docs/api/**"], "docs/api/a", false],
  [["docs/**", "!docs/api/**"], "src/a", false],
  [["!src/**"], "docs/a", true],
])("%j matches %j: %s", (patterns, name, matches) => {
  expect(globMatcher(patterns)(name)).toBe(matches);
});

test("every policy in the manual is valid, and fits the published schema", () => {
  const page = readFileSync(join(ROOT, "docs/policy.md"), "utf8");
  const policies = [...page.matchAll(/```yaml\n([\s\S]*?)```/g)].map(([, text]) => text);
  expect(policies.length).toBeGreaterThanOrEqual(5);
  for (const text of policies) {
    expect(read(text)).not.toEqual(read(""));
    expect(PolicySchema.safeParse(parse(text)).error).toBeUndefined();
  }
  expect(PolicySchema.safeParse({ coverage: "most" }).success).toBe(false);
});
