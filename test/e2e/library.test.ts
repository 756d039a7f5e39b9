// A project that has installed the tarball, and nothing else.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HIDDEN } from "../fixtures/author.js";
import { world } from "../harness.js";
import { ROOT, spawnNode } from "../runner.js";
import { TOKEN } from "../simulator/index.js";
import { programsIn } from "./scratch.js";

const project = mkdtempSync(join(tmpdir(), "review-gate-library-"));
const run = programsIn(project);
const write = (name, text) => writeFileSync(join(project, name), text);

beforeAll(async () => {
  write("package.json", "{}");
  await run(project, "npm", "install", `./${await run(project, "npm", "pack", "--silent", ROOT)}`);
}, 60_000);

afterAll(() => rmSync(project, { recursive: true }));

test("every action is a function, for import and for require", async () => {
  const names = readdirSync(join(ROOT, "actions")).map((name) => name.replace(/-(.)/g, (_, it) => it.toUpperCase()));
  write("names.mjs", `import { ${names} } from "review-gate";`);
  await run(project, "node", "names.mjs");
  const required = await run(project, "node", "--print", 'Object.keys(require("review-gate")).sort().join()');
  expect(required).toBe(names.sort().join());
});

test("the example in the docs runs", async () => {
  const { github, pr } = await world({ realTime: true });
  pr.addReview(HIDDEN);
  write("wait.mjs", /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"))[1]);
  const args = ["wait.mjs", `${github.repository.nameWithOwner}#1`];
  expect(await spawnNode(github, args, { cwd: project, env: { GH_TOKEN: TOKEN } })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^findings: .+\nb-\w+ \S+\n$/),
  });
});

test("it reads no variable, handles no signal, prints nothing and lets the process end", async () => {
  const { github, pr } = await world({ realTime: true });
  pr.addReview(HIDDEN);
  write("policy.yml", "rules:\n  - if: { paths: ['docs/**'] }\n    coverage: once\n");
  const options = { token: TOKEN, apiUrl: github.url, pullRequest: "octo/widgets#1", policy: "policy.yml" };
  write(
    "quiet.cjs",
    `const read = [];
    const note = (env, name) => {
      // Node reads some for itself.
      if (new Error().stack.split("\\n")[2].includes("node_modules")) read.push(name);
      return env[name];
    };
    process.env = new Proxy(process.env, { get: note, ownKeys: (env) => (read.push("all"), Reflect.ownKeys(env)) });
    const options = { ...${JSON.stringify(options)}, signal: new AbortController().signal };
    Promise.all(Array.from({ length: 12 }, () => require("review-gate").reviewState(options))).then((reports) => {
      const handlers = process.listenerCount("SIGINT") + process.listenerCount("SIGTERM");
      console.log(JSON.stringify({ verdicts: [...new Set(reports.map((it) => it.verdict))], read, handlers }));
    });`,
  );
  expect(await spawnNode(github, ["quiet.cjs"], { cwd: project })).toEqual({
    code: 0,
    stdout: `${JSON.stringify({ verdicts: ["findings"], read: [], handlers: 0 })}\n`,
    stderr: "",
  });
});

test("a call that was cancelled leaves no timer to keep the process running", async () => {
  const { github, pr } = await world({ realTime: true });
  pr.requestReview();
  const options = { token: TOKEN, apiUrl: github.url, pullRequest: "octo/widgets#1", statusContext: "gate" };
  write(
    "cancelled.mjs",
    `import { waitForCopilot } from "review-gate";
    const stop = new AbortController();
    const options = { ...${JSON.stringify(options)}, signal: stop.signal, onProgress: () => stop.abort() };
    const { verdict } = await waitForCopilot(options);
    console.log(verdict, process.getActiveResourcesInfo().includes("Timeout"));`,
  );
  expect(await spawnNode(github, ["cancelled.mjs"], { cwd: project })).toMatchObject({ stdout: "pending false\n" });
});

test("the types check in a strict project, and catch mistakes", async () => {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    skipLibCheck: false,
    module: "nodenext",
    lib: ["es2022"],
    types: [],
    noEmit: true,
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.mts"] }));
  write(
    "typed.mts",
    `import { dispatchAndWatch, type Finding, postReview, type Report, reviewState, type Verdict, watch } from "review-gate";
    const report: Report = await reviewState({ pullRequest: 7, token: undefined, reviewers: ["codex"], timeout: "12m" });
    export const verdict: Verdict = report.verdict;
    export const findings: Finding[] = report.findings;
    await dispatchAndWatch({ workflow: "ci.yml", inputs: { shards: 4 }, wait: false });
    await watch({ pullRequest: [7, "acme/shop#8"] });
    // @ts-expect-error
    await reviewState({ coverage: "most" });
    // @ts-expect-error
    await reviewState({ timeout: 60_000 });
    // @ts-expect-error
    await postReview({ worker: "a" });
    // @ts-expect-error
    export const passed = report.verdict === "passed";`,
  );
  const checked = run(project, "node", join(ROOT, "node_modules/typescript/bin/tsc"));
  expect(await checked.catch(({ stdout, message }) => stdout || message)).toBe("");
});
