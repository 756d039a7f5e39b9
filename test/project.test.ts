import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import * as declarations from "../scripts/generate/declarations.js";
import { generatedFiles, generatedOnDisk } from "../scripts/generate/index.js";
import { RECIPE_SOURCE, recipeSource } from "../scripts/generate/recipes.js";
import { ROOT } from "./runner.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => /\.\w+$/.test(path));

test("every generated file is as `npm run bundle` would write it", async () => {
  const files = await generatedFiles(declarations, JSON.parse(read("package.json")).version);
  for (const [path, content] of files) expect(read(path), path).toBe(content);
  expect(generatedOnDisk(ROOT).filter((path) => !files.has(path))).toEqual([]);
});

test("the recipes that init writes are those in examples/", () => {
  expect(read(RECIPE_SOURCE)).toBe(recipeSource(ROOT));
});

/** Each layer may import those after it. */
const STACK = ["hosts", "features", "gate", "command", "verdict", "policy"];
/** These import only the model. */
const LEAVES = ["reviewers", "github", "render"];
const PURE = /^src\/(verdict|policy|reviewers|render|model|features\/[^/]+\/rules)\//;
const SOURCES = filesIn("src");

/** A layer, or one feature. */
const folderOf = (path) => /^src\/((?:features\/)?[^/]+)/.exec(path)[1];

function mayImportOwn(path, target) {
  if (PURE.test(path) && /^src\/(github|gate|command)\//.test(target)) return false;
  if (folderOf(path) === folderOf(target)) return true;
  const [layer, other] = [path, target].map((it) => it.split("/")[1]);
  const below = STACK.includes(layer) ? [...STACK.slice(STACK.indexOf(layer) + 1), ...LEAVES] : [];
  return [...below, "model"].includes(other);
}

function mayImport(path, target) {
  if (target.startsWith(".")) return mayImportOwn(path, posix.join(posix.dirname(path), target));
  if (path.startsWith("src/hosts/")) return true;
  if (/^(@octokit\/|node:https?$)/.test(target)) return path.startsWith("src/github/");
  if (target.startsWith("@actions/expressions")) return !PURE.test(path);
  return !/^(@actions\/|node:(?!crypto|zlib|util))/.test(target);
}

const importsOf = (path) => [...read(path).matchAll(/(?:\bfrom |\bimport\()"([^"]+)"/g)].map(([, target]) => target);

test("src/ has the layers and no other folder", () => {
  expect(readdirSync(join(ROOT, "src")).sort()).toEqual([...STACK, ...LEAVES, "model"].sort());
});

test("imports point down the layers, no feature imports another, and rules do no I/O", () => {
  const wrong = SOURCES.flatMap((path) =>
    importsOf(path).flatMap((it) => (mayImport(path, it) ? [] : `${path}: ${it}`)),
  );
  expect(wrong).toEqual([]);
});

test("only the list of commands imports a feature", () => {
  const importers = filesIn("src/hosts").filter((path) => importsOf(path).some((it) => it.includes("/features/")));
  expect(importers).toEqual(["src/hosts/commands.ts"]);
});

test("only the hosts touch the process and the time", () => {
  const ambient = /\bprocess\.\w+|Date\.now\(|new Date\(\)|Math\.random/;
  expect(SOURCES.filter((path) => !path.startsWith("src/hosts/") && ambient.test(read(path)))).toEqual([]);
});

test("test/ mirrors src/", () => {
  const folders = new Set(filesIn("test").map((path) => posix.dirname(path).replace("test", "src")));
  const ofSource = [...folders].filter((folder) => !/^src\/(e2e|fixtures|recipes|simulator)\b/.test(folder));
  expect(ofSource.filter((folder) => !existsSync(join(ROOT, folder)))).toEqual([]);
});
