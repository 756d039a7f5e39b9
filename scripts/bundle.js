// Rebuilds dist/ and every generated file. The result depends on the sources and the lockfile alone.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { generatedFiles, generatedOnDisk } from "./generate/index.js";
import { licenses } from "./generate/licenses.js";
import { RECIPE_SOURCE, recipeSource } from "./generate/recipes.js";

const remove = (path) => rmSync(path, { recursive: true, force: true });
const fromBuild = (path) => import(pathToFileURL(resolve("build", path)));

writeFileSync(RECIPE_SOURCE, recipeSource("."));

const { output: chunks } = await build({
  input: { index: "src/hosts/main.ts" },
  platform: "node",
  // The bundle names each module by its path, which must not follow a link out of the project.
  resolve: { symlinks: false },
  write: false,
  // CommonJS loads sooner than modules do.
  output: { format: "cjs", chunkFileNames: "[name].js" },
});

// Node 20 cannot import the declarations as TypeScript.
remove("build");
await build({
  input: ["src/hosts/commands.ts", "src/model/inputs/input.ts"],
  platform: "node",
  external: ["zod"],
  output: { dir: "build" },
});

const commands = await (await fromBuild("commands.js")).loadAllCommands();
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const files = new Map([
  ...chunks.map(({ fileName, code }) => [`dist/${fileName}`, code]),
  ["dist/package.json", '{ "type": "commonjs" }\n'],
  ["dist/licenses.txt", licenses(chunks.flatMap(({ moduleIds }) => moduleIds))],
  ...generatedFiles(commands, version, await fromBuild("input.js")),
]);

for (const path of ["dist", ...generatedOnDisk(".")]) remove(path);
for (const [path, content] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: path === "dist/cli.js" ? 0o755 : 0o644 });
}
