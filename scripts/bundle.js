// Rebuilds dist/ and every generated file. The result depends on the sources and the lockfile alone.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { generatedFiles, generatedOnDisk } from "./generate/index.js";
import { licenses } from "./generate/licenses.js";
import { pluginFiles } from "./generate/plugin.js";
import { RECIPE_SOURCE, recipeSource } from "./generate/recipes.js";

const remove = (path) => rmSync(path, { recursive: true, force: true });
const inPackages = (...names) => new RegExp(`node_modules.(${names.join("|")})[\\\\/]`);

/** A module goes into the first file that matches it. Every run loads the last two, and the others only on demand. */
const FILES = [
  { name: "mcp", test: /hosts.mcp.server|@modelcontextprotocol|@opentelemetry/ },
  { name: "proxy", test: /hosts.proxy|node_modules.(@actions.http-client|undici|tunnel)\b/ },
  { name: "string-width", test: inPackages("string-width", "get-east-asian-width", "strip-ansi", "ansi-regex") },
  { name: "packages", test: /node_modules/ },
  // The entry stays out, as `index.js`.
  { name: "core", test: /(?<!main)\.ts$/ },
];

// A dynamic import puts off running a module, even where it does not put off loading a file.
const checks = { ineffectiveDynamicImport: false };

writeFileSync(RECIPE_SOURCE, recipeSource("."));

const { output: chunks } = await build({
  input: { index: "src/hosts/main.ts" },
  platform: "node",
  resolve: {
    // The bundle names each module by its path, which must not follow a link out of the project.
    symlinks: false,
    // Its build for Node prints every token on stdout if LOG_STREAM or LOG_TOKENS is set, for whatever program.
    alias: { yaml: resolve("node_modules/yaml/browser/index.js") },
  },
  // The parts of @actions/core that we never call import these, which would then load on every run.
  treeshake: { moduleSideEffects: [{ test: inPackages("@actions", "undici", "tunnel"), sideEffects: false }] },
  checks,
  preserveEntrySignatures: "allow-extension",
  write: false,
  output: {
    // CommonJS loads sooner than modules do.
    format: "cjs",
    chunkFileNames: "[name].js",
    // A module runs when it is first imported, and not when its file loads. So a command pays only for its own.
    strictExecutionOrder: true,
    codeSplitting: { includeDependenciesRecursively: false, groups: FILES },
  },
});

remove("build");
await build({
  input: "scripts/generate/declarations.js",
  platform: "node",
  external: ["zod"],
  checks,
  output: { dir: "build", codeSplitting: false },
});

const declarations = await import(pathToFileURL(resolve("build/declarations.js")));
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const files = new Map([
  ...chunks.map(({ fileName, code }) => [`dist/${fileName}`, code]),
  ["dist/package.json", '{ "type": "commonjs" }\n'],
  ["dist/licenses.txt", licenses(chunks.flatMap(({ moduleIds }) => moduleIds))],
  ...pluginFiles(".", version),
  ...(await generatedFiles(declarations, version)),
]);

for (const path of ["dist", ...generatedOnDisk(".")]) remove(path);
for (const [path, content] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: content.startsWith("#!") ? 0o755 : 0o644 });
}
