import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { GENERATED_FOLDERS, generatedFiles } from "../scripts/generate/index.js";
import * as naming from "../src/commands/declaration/input.ts";
import { loadAllCommands } from "../src/commands/index.ts";
import { ROOT } from "./runner.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => /\.\w+$/.test(path));

test("every generated file is as `npm run bundle` would write it", async () => {
  const files = generatedFiles(await loadAllCommands(), JSON.parse(read("package.json")).version, naming);
  for (const [path, content] of files) expect(read(path), path).toBe(content);
  expect(GENERATED_FOLDERS.flatMap(filesIn).filter((path) => !files.has(path))).toEqual([]);
});

const BELOW = {
  hosts: ["commands", "gate", "render", "github", "rules", "reviewers", "model"],
  commands: ["gate", "render", "github", "rules", "reviewers", "model"],
  gate: ["render", "github", "rules", "reviewers", "model"],
  render: ["model"],
  github: ["model"],
  rules: ["reviewers", "model"],
  reviewers: ["model"],
  model: [],
};

function mayImport(path, target) {
  const layer = path.split("/")[1];
  if (target.startsWith(".")) return [layer, ...BELOW[layer]].includes(join(dirname(path), target).split(/[\\/]/)[1]);
  if (/^(@actions\/github|@octokit\/|node:https?$)/.test(target)) return layer === "github" || layer === "hosts";
  return layer === "hosts" || !/^(@actions\/|node:(?!crypto|zlib))/.test(target);
}

test("imports point down the layers, and only the hosts touch the process and the time", () => {
  const wrong = filesIn("src").flatMap((path) => {
    const source = read(path);
    const imports = [...source.matchAll(/(?:\bfrom |\bimport\()"([^"]+)"/g)].map(([, target]) => target);
    const ambient = path.startsWith("src/hosts/")
      ? []
      : (source.match(/\bprocess\.\w+|Date\.now\(|new Date\(\)|Math\.random/g) ?? []);
    return [...imports.filter((target) => !mayImport(path, target)), ...ambient].map((what) => `${path}: ${what}`);
  });
  expect(wrong).toEqual([]);
});
