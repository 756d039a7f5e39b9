// Rebuilds dist/ and every generated file. The result depends on the sources and the lockfile alone.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import ncc from "@vercel/ncc";
import { generatedFiles, generatedOnDisk } from "./generate/index.js";
import { RECIPE_SOURCE, recipeSource } from "./generate/recipes.js";

const remove = (path) => rmSync(path, { recursive: true, force: true });
const fromBuild = (path) => import(pathToFileURL(resolve("build", path)));

writeFileSync(RECIPE_SOURCE, recipeSource("."));

// ncc cannot read TypeScript 7 itself. Types are checked by `npm run lint`.
remove("build");
execSync("npx tsc --noCheck", { stdio: "inherit" });
const { code, assets } = await ncc(resolve("build/hosts/main.js"), {
  cache: false,
  // CommonJS chunks load sooner than modules do.
  esm: false,
  quiet: true,
  license: "licenses.txt",
  target: "es2022",
});

const commands = await (await fromBuild("hosts/commands.js")).loadAllCommands();
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const files = new Map([
  ["dist/index.js", code],
  ["dist/package.json", '{ "type": "commonjs" }\n'],
  ...Object.entries(assets).map(([name, { source }]) => [`dist/${name}`, source]),
  ...generatedFiles(commands, version, await fromBuild("model/inputs/input.js")),
]);

for (const path of ["dist", ...generatedOnDisk(".")]) remove(path);
for (const [path, content] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: path === "dist/cli.js" ? 0o755 : 0o644 });
}
