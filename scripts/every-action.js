// Prints a workflow that uses every action by path, which is the only way to have actionlint check their manifests.
import { readdirSync, readFileSync } from "node:fs";
import { parse, stringify } from "yaml";

const steps = ["./", ...readdirSync("actions").map((name) => `./actions/${name}`)].map((folder) => {
  const { inputs } = parse(readFileSync(`${folder}/action.yml`, "utf8"));
  const needed = Object.keys(inputs).filter((name) => inputs[name].required);
  return { uses: folder, ...(needed.length > 0 && { with: Object.fromEntries(needed.map((name) => [name, name])) }) };
});
process.stdout.write(stringify({ on: "workflow_dispatch", jobs: { all: { "runs-on": "ubuntu-latest", steps } } }));
