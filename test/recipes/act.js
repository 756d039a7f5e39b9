// Runs a workflow of examples/ under nektos/act, with the bundle in dist/, against the simulator.
//
// To test examples/NAME.yml, add test/recipes/NAME.test.ts:
//
//   const { pr, act } = await recipeWorld();       // the `world()` of ../harness.js, in real time
//   pr.addReview(CLEAN);
//   const run = await act("NAME", events.pullRequest(pr), { inputs: { interval: "200ms" } });
//   expect(run.jobs, run.log).toEqual({ gate: "success" });
//
// Then `npm run bundle && npm run test:recipes -- NAME`, with act and Node 24 on PATH or in .tools/ (`bash .ci/install`).
//
// The token may do only what the recipe's `permissions` grant, and an event that it does not listen to is an error.
// Give an event its activity type, or more of a payload, with `withPayload(event, { action: "edited" })`.
//
// Options, all optional:
//   inputs    set on every review-gate step that takes them, to shorten `interval`, `settle` or `timeout`
//   vars, secrets, env
//   actor     who caused the event
//   readOnly  the token cannot write, as for a fork
//   actions   stand-ins for other people's actions, as shell: { "actions/checkout": "git init -q" }. An input
//             `fetch-depth` is in $INPUT_FETCH_DEPTH. Or its outputs: { outputs: { token: "…" } }. An action
//             with no stand-in is an error.
//   programs  stand-ins on PATH, such as the user's agent, as shell: { "my-agent": 'echo "[]" > answers.json' }
//   edit      changes the parsed workflow, as its user would: (workflow) => { workflow.jobs.x.steps[1].run = "…" }
//
// The result:
//   ok        whether the run succeeded
//   jobs      the result of each job that ran, by id; a matrix job's id is followed by its values: "review (a)"
//   steps     each step that ran: { job, id, name, result, outputs, output, summary }
//   step(x)   the first of them with this id or name
//   log       everything that was printed
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { world } from "../harness.js";
import { JOB, ROOT } from "../runner.js";
import { assertIsolated } from "./isolation.js";
import { readLog } from "./log.js";
import { listensTo, manifestOf, permissionsOf, readYaml, SELF, stepsOf, tune } from "./workflow.js";

export { events, JOB } from "../runner.js";

export const withPayload = (event, payload) => ({ ...event, payload: { ...event.payload, ...payload } });

export async function recipeWorld() {
  const started = await world({ realTime: true });
  return { ...started, act: (name, event, options) => act(started, name, event, options) };
}

async function act({ github, dir: parent }, name, event, options = {}) {
  assertIsolated();
  if (!process.version.startsWith("v24.")) throw new Error("Actions run on Node 24, so put it first on PATH.");
  const workflow = readYaml("examples", `${name}.yml`);
  if (!listensTo(workflow, event)) throw new Error(`${name}.yml does not listen to this ${event.name} event.`);
  options.edit?.(workflow);
  tune(workflow, options.inputs ?? {});

  const dir = mkdtempSync(join(parent, "act-"));
  const { nameWithOwner, defaultBranch } = github.repository;
  const payload = { repository: { full_name: nameWithOwner, default_branch: defaultBranch }, ...event.payload };
  const token = github.access.workflowToken(permissionsOf(workflow, options));
  const env = {
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: nameWithOwner,
    GITHUB_RUN_ID: JOB.runId,
    GITHUB_REF: event.ref ?? `refs/heads/${defaultBranch}`,
    // act's own name for GITHUB_SHA.
    SHA_REF: event.sha ?? github.repository.findBranch(defaultBranch).oid,
    ...options.env,
  };
  for (const [program, script] of Object.entries(options.programs ?? {})) {
    write(join(dir, "bin", program), `#!/bin/sh\nset -eu\n${script}\n`);
  }
  mkdirSync(join(dir, "workspace"));
  // A recipe that calls another finds it where its user would have saved it.
  for (const { uses } of Object.values(workflow.jobs).filter((job) => job.uses)) {
    cpSync(join(ROOT, "examples", basename(uses)), join(dir, "workspace", uses));
  }
  const args = [
    event.name,
    ...["--json", "--action-offline-mode", "--no-cache-server", "--no-skip-checkout"],
    ...["--container-daemon-socket", "-"],
    ...["--workflows", write(join(dir, `${name}.yml`), stringify(workflow))],
    ...["--eventpath", write(join(dir, "event.json"), JSON.stringify(payload))],
    ...["--actor", options.actor ?? "author"],
    ...pairs("--platform", { "ubuntu-latest": "-self-hosted", "ubuntu-slim": "-self-hosted" }),
    ...pairs("--local-repository", { [`${SELF}@v1`]: release(dir), ...standIns(dir, workflow, options.actions) }),
    ...pairs("--env", env),
    ...pairs("--var", options.vars),
    ...pairs("--secret", { GITHUB_TOKEN: token, ...options.secrets }),
  ];
  const child = spawn("act", args, {
    cwd: join(dir, "workspace"),
    env: { PATH: join(dir, "bin") + delimiter + process.env.PATH, HOME: dir, ACT_DISABLE_VERSION_CHECK: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill());
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { ok: code === 0, ...readLog(stdout + stderr) };
}

const pairs = (flag, values = {}) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: 0o755 });
  return path;
}

/** act copies the whole of an action's repository, so it is given one without node_modules. */
function release(dir) {
  const root = join(dir, "release");
  for (const path of ["action.yml", "actions", "dist", "package.json"]) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  return root;
}

/** Maps each third-party `owner/name@ref` to a folder with a composite action in its place. */
function standIns(dir, workflow, scripts = {}) {
  const foreign = stepsOf(workflow).filter((step) => step.uses && !step.uses.startsWith("./") && !manifestOf(step));
  const entries = foreign.map(({ uses }) => {
    const [action, ref] = uses.split("@");
    if (!(action in scripts)) throw new Error(`${action} cannot be fetched here, so give it a stand-in in "actions".`);
    const names = foreign.filter((step) => step.uses === uses).flatMap((step) => Object.keys(step.with ?? {}));
    const inputs = Object.fromEntries(names.map((name) => [name, { description: name }]));
    const variable = (name) => [`INPUT_${name.toUpperCase().replaceAll("-", "_")}`, `\${{ inputs.${name} }}`];
    const { script, outputs = {} } =
      typeof scripts[action] === "string" ? { script: scripts[action] } : scripts[action];
    const declared = Object.fromEntries(Object.entries(outputs).map(([name, value]) => [name, { value }]));
    const step = { shell: "bash", run: script || ":", env: Object.fromEntries(names.map(variable)) };
    const manifest = { name: action, inputs, outputs: declared, runs: { using: "composite", steps: [step] } };
    write(join(dir, "stand-ins", action, "action.yml"), stringify(manifest));
    const repository = action.split("/").slice(0, 2).join("/");
    return [`${repository}@${ref}`, join(dir, "stand-ins", repository)];
  });
  return Object.fromEntries(entries);
}
