// Rebuilds dist/ and every generated file. The result depends on the sources and the lockfile alone.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import ncc from "@vercel/ncc";
import { GENERATED_FOLDERS, generatedFiles } from "./generate/index.js";

const UNUSED = [
  "undici",
  "@octokit/plugin-rest-endpoint-methods",
  "@octokit/plugin-paginate-rest",
  "@actions/exec",
  "linkify-it",
];

const remove = (path) => rmSync(path, { recursive: true, force: true });
const fromBuild = (path) => import(pathToFileURL(resolve("build", path)));

/** V8 parses an arrow function twice, to skip it and then to run it. A function in brackets it compiles at once. */
const compiledEagerly = (code) => code.replace(/^\/\*\*\*\/ \(\((.*)\) => \{$/gm, "/***/ (function ($1) {");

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
  externals: Object.fromEntries(UNUSED.map((name) => [name, "./unused.cjs"])),
});

const commands = await (await fromBuild("hosts/commands.js")).loadAllCommands();
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const files = new Map([
  ["dist/index.js", compiledEagerly(code)],
  ["dist/unused.cjs", readFileSync("scripts/unused.cjs")],
  ["dist/package.json", '{ "type": "commonjs" }\n'],
  ...Object.entries(assets).map(([name, { source }]) => [`dist/${name}`, compiledEagerly(String(source))]),
  ...generatedFiles(commands, version, await fromBuild("model/input.js")),
]);

for (const folder of ["dist", ...GENERATED_FOLDERS]) remove(folder);
for (const [path, content] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: path === "dist/cli.js" ? 0o755 : 0o644 });
}
