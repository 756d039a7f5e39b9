import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadAllCommands } from "../../../src/hosts/commands.ts";
import { Report } from "../../../src/model/report/report.ts";
import { CLEAN } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { TOKEN } from "../../simulator/index.js";

const commands = await loadAllCommands();

test.each(commands)(
  "$name has help with its examples, and they name only its own flags",
  async ({ name, examples }) => {
    const { code, stdout } = await (await world()).shell(`${name} --help`);
    const [flags, shown] = stdout.split("Examples:");
    expect([code, shown]).toEqual([0, expect.stringContaining(`review-gate ${name}`)]);
    for (const flag of examples.flatMap(([words]) => words.match(/(?<= )--[a-z-]+/g) ?? []))
      expect(flags).toContain(`  ${flag} `);
  },
);

test.each([
  ["--threads", "Takes bots, reviewers, all or none. Default: bots."],
  ["--coverage", "once: of any. Default: patch."],
  ["--outcome", "Takes fixed, rebutted, deferred, answered, question or seen."],
  ["--claim-id", "Required.", "post-review"],
  ["--hide-triggers", "Default: true."],
  ["--dry-run", "without writing."],
])(
  "the help for %s says once what it takes, and a default that is not empty",
  async (flag, ending, name = "respond") => {
    const { stdout } = await (await world()).shell(`${name} --help`);
    const entry = stdout.split(/\n {2}(?=-)/).find((text) => text.startsWith(`${flag} `));
    expect(entry.replace(/\s+/g, " ").slice(-ending.length)).toBe(ending);
  },
);

test("it has a version, and lists its commands", async () => {
  const { shell } = await world();
  expect(await shell("--version")).toMatchObject({ code: 0, stdout: "0.0.0\n" });
  const { stdout } = await shell("--help");
  for (const { name } of commands) expect(stdout).toContain(`  ${name} `);
});

test.each([
  ["review-state --timeot 3", "--timeout"],
  ["review-state --timeout", "--timeout"],
  ["review-state 1 2", "too many arguments"],
  ["review-state 1 --pull-request 2", "one pull request"],
  ["review-state 1 --all", "sweep"],
  ["review-state 1 --threads some", "threads cannot be some"],
  ["wait-for-checks 1 --sha abcdef1", "conflict"],
  ["reveiw-state", "review-state"],
  ["review-state", "no branch is checked out"],
])("%s exits 64 before any request, as text and as JSON", async (words, cause) => {
  const { github, shell, cli } = await world();
  expect(await shell(words)).toMatchObject({ code: 64, stdout: "", stderr: expect.stringContaining(cause) });
  expect(await cli(words)).toMatchObject({ code: 64, stderr: "", report: { verdict: "error", reason: "usage" } });
  expect(github.requests).toEqual([]);
});

test("every report of review-state fits its schema, an error's too", async () => {
  const { pr, cli } = await world();
  pr.addThread();
  for (const words of ["review-state 1", "review-state 404", "review-state 1 --timeout soon"]) {
    const { report } = await cli(words);
    expect(Report.parse(report)).toEqual(report);
  }
});

test("a flag may stand alone before the pull request, and a list flag may be repeated", async () => {
  const { pr, cli } = await world();
  pr.addRun({ jobs: { a: "failure", b: "failure" } });
  expect((await cli("wait-for-checks --allow-no-checks 1 --ignore-checks a --ignore-checks b")).code).toBe(0);
  expect((await cli("wait-for-checks --allow-no-checks false 1 --ignore-checks *")).code).toBe(20);
});

test("a terminal gets colour and one live line, and a pipe neither", async () => {
  const { pr, shell } = await world();
  pr.requestReview();
  const terminal = { isTTY: true, columns: 80 };
  const live = await shell("review-state 1 --timeout 1m", { terminal });
  expect([live.stdout.includes("\u001b["), live.stderr.includes("\n"), live.stderr]).toEqual([
    true,
    false,
    expect.stringContaining("30s"),
  ]);
  expect((await shell("review-state 1", { terminal, env: { NO_COLOR: "1" } })).stdout).not.toContain("\u001b");
  const piped = await shell("review-state 1 --timeout 1m");
  expect([piped.stdout.includes("\u001b"), piped.stderr]).toEqual([
    false,
    "[0s] Waiting for copilot: a review is in progress\n",
  ]);
});

test("the host of a URL is never the API's", async () => {
  const { github, pr, cli } = await world();
  pr.addReview(CLEAN);
  expect([(await cli(`review-state ${github.logsUrl}/octo/widgets/pull/1`)).code, github.logRequests]).toEqual([0, []]);
});

describe("the token", () => {
  test("comes from GITHUB_TOKEN or gh, and its absence is named", async () => {
    const { dir, cli } = await world();
    const run = (env) => cli("review-state 1", {}, { env: { GH_TOKEN: "", PATH: join(dir, "bin"), ...env } });
    expect((await run({ GITHUB_TOKEN: `${TOKEN}\n` })).code).toBe(20);
    expect(await run({})).toMatchObject({ code: 1, report: { next: expect.stringContaining("set GH_TOKEN") } });
    mkdirSync(join(dir, "bin"));
    writeFileSync(join(dir, "bin/gh"), `#!/bin/sh\n[ "$1 $2" = "auth token" ] && echo ${TOKEN}\n`, { mode: 0o755 });
    expect((await run({ PATH: [join(dir, "bin"), process.env.PATH].join(delimiter) })).code).toBe(20);
  });
});

describe("in a checkout", () => {
  async function checkout(branch, remotes) {
    const started = await world();
    const git = (...args) => execFileSync("git", args, { cwd: started.dir, env: started.env });
    git("init", "--quiet", "--initial-branch", branch);
    for (const [name, url] of Object.entries(remotes)) git("remote", "add", name, url);
    const found = async () => (await started.cli("review-state", {}, { env: { GITHUB_REPOSITORY: "" } })).report;
    return { ...started, git, found };
  }

  test("the remote and the branch name the pull request, and a fork's branch of that name does not", async () => {
    const { repository, found } = await checkout("fix", { origin: "git@github.example:octo/widgets.git" });
    repository.openPullRequest({ headRef: "fix", fork: "stranger/widgets" });
    expect((await found()).next).toContain("Branch fix has no open pull request");
    const own = repository.openPullRequest({ headRef: "fix" });
    expect((await found()).pullRequest).toBe(own.number);
  });

  test("a clone of a fork finds its pull request upstream", async () => {
    const remotes = {
      origin: "https://github.example/me/widgets",
      upstream: "https://github.example/octo/widgets.git",
    };
    const { repository, found } = await checkout("fix", remotes);
    const own = repository.openPullRequest({ headRef: "fix", fork: "me/widgets" });
    expect((await found()).pullRequest).toBe(own.number);
  });

  test("a branch that tracks a pull request's ref names it", async () => {
    const { git, found } = await checkout("theirs", { origin: "https://github.example/octo/widgets" });
    git("config", "branch.theirs.merge", "refs/pull/1/head");
    expect((await found()).pullRequest).toBe(1);
  });
});

test.each(["--json", "-R", "--repo=other/place", "--dry-run", "--version", "--help"])(
  "the value %s is posted as it was typed",
  async (reason) => {
    const { pr, shell, state } = await world();
    const thread = pr.addThread();
    const [{ id }] = (await state()).findings;
    const { code, stdout } = await shell(["respond", "1", "--id", id, "--outcome", "rebutted", "--reason", reason]);
    expect([code, stdout[0]]).toEqual([0, expect.not.stringContaining("{")]);
    expect(thread.comments.at(-1).body.split(/\s/)).toContain(reason);
  },
);

test.each([
  ["--verify-authors 1", 20],
  ["--verify-authors no 1", 20],
  ["--json review-state 1 --verify-authors", 20],
  ["--verify-authors=1", 64],
  ["--verify-authors 1 2", 64],
  ["-R", 64],
])("%s exits %i", async (words, code) => {
  expect((await (await world()).shell(words)).code).toBe(code);
});
