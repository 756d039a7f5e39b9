import { expect, test } from "vitest";
import { globMatcher } from "../../src/policy/globs.ts";

test.each([
  "(admin)",
  "(.)photo",
  "(..)(..)photo",
  "(a|b)",
  "@(modal)",
  "copy (1)",
  "[slug]",
  "[...slug]",
  "[[...slug]]",
  "[[lang]]",
  "[user-id]",
  "[id=integer]",
  "[z-a]",
  "[!draft]",
  "{{name}}",
  "{a,b}",
  "half(",
  "(shop)/[id]/[[...rest]]",
])("the folder %s matches itself, and can be excluded", (folder) => {
  const names = [`app/${folder}/page.tsx`, "app/home/page.tsx"];
  expect(names.map(globMatcher([`app/${folder}/**`]))).toEqual([true, false]);
  expect(names.map(globMatcher(["app/**", `!app/${folder}/**`]))).toEqual([false, true]);
});

test.each([
  ["src/(a|b)/**", "src/b/x.ts", "src/c/x.ts"],
  ["src/@(a|b)/**", "src/a/x.ts", "src/c/x.ts"],
  ["!(docs)/**", "src/x.ts", "docs/x.md"],
  ["!(admin)/**", "(shop)/x.ts", "(admin)/x.ts"],
  ["v[0-9]/*.[jt]s", "v2/x.ts", "vx/x.ts"],
  ["[[:digit:]]*", "7z", "z7"],
  ["app/(admin)/**", "app/(admin)/x.ts", "app/admin/x.ts"],
  ["app/[[...slug]]/v[12]/*.{ts,tsx}", "app/[[...slug]]/v2/x.tsx", "app/[[...slug]]/v3/x.tsx"],
  ["{app/(admin),lib}/**", "app/(admin)/x.ts", "app/x.ts"],
  ["**/(*)/page.tsx", "app/(shop)/page.tsx", "app/shop/page.tsx"],
])("%s matches %s, and not %s", (glob, ...names) => {
  expect(names.map(globMatcher([glob]))).toEqual([true, false]);
});

test("a choice after ! takes nothing from the other globs", () => {
  expect(globMatcher(["!(docs|site)/**", "docs/api/**"])("docs/api/x.md")).toBe(true);
});
