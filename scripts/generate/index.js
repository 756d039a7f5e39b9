import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { actionManifest } from "./action.js";
import { libraryEntry, libraryTypes } from "./library.js";
import { indexPage, policyPage, referencePage } from "./reference.js";

/** These hold nothing but generated files, apart from `WRITTEN_FOLDER`. */
export const GENERATED_FOLDERS = ["actions", "schemas", "docs/reference"];
const WRITTEN_FOLDER = "docs/reference/rules/";

/** The generated files that are on disk, current or not. */
export function generatedOnDisk(root) {
  return GENERATED_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => `${folder}/${path.replaceAll("\\", "/")}`),
  ).filter((path) => /\.\w+$/.test(path) && !path.startsWith(WRITTEN_FOLDER));
}

const ROOT_COMMAND = "review-state";
const REPORT_FILE = "The path of a file with the whole report, as JSON.";

/** Every file that is made from the commands' declarations, by path. */
export async function generatedFiles(declarations, version) {
  const { explained, inputName, inputsFor, policyKeys } = declarations;
  const commands = await declarations.loadAllCommands();
  const actions = commands.filter(({ only }) => only !== "cli");
  const named = (entries) =>
    entries.map(([key, input]) => [inputName(key), { ...input, description: explained(input) }]);
  const rules = named(Object.entries(policyKeys));
  const files = new Map([
    ["docs/reference/README.md", indexPage(commands)],
    ["docs/reference/policy.md", policyPage(rules)],
    ["dist/cli.js", `#!/usr/bin/env node\n${stub("./index.js", "cli", version)}`],
    ["dist/library.js", libraryEntry(actions, version)],
    ["dist/library.d.ts", libraryTypes(actions, declarations)],
  ]);
  for (const command of commands) {
    const { name } = command;
    const outputs = Object.entries({ ...command.outputs, "report-file": REPORT_FILE });
    const action = { ...command, outputs, inputs: named(inputsFor("action", command.inputs)) };
    const main = `dist/actions/${name}.js`;
    if (actions.includes(command)) {
      files.set(main, stub("../index.js", "action", name, version));
      files.set(`actions/${name}/action.yml`, actionManifest(action, `review-gate ${name}`, `../../${main}`));
    }
    if (name === ROOT_COMMAND) files.set("action.yml", actionManifest(action, "review-gate", main));
    files.set(
      `docs/reference/${name}.md`,
      referencePage({ ...action, inputs: named(Object.entries(command.inputs)) }, rules),
    );
    for (const [title, schema] of Object.entries(command.schemas)) {
      files.set(`schemas/${title}.json`, `${JSON.stringify(jsonSchema(title, schema), null, 2)}\n`);
    }
  }
  return files;
}

function stub(bundle, host, ...values) {
  return `require("${bundle}").${host}(${values.map((value) => JSON.stringify(value)).join(", ")});\n`;
}

/** As an input schema it allows further fields, which a later release may add. */
function jsonSchema(title, schema) {
  return { title: `review-gate ${title}`, ...z.toJSONSchema(schema, { io: "input" }) };
}
