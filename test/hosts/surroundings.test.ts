import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { findProgram } from "../../src/hosts/programs.ts";
import { findToken } from "../../src/hosts/token.ts";
import { answer } from "../fixtures/author.js";
import { world } from "../harness.js";
import { TOKEN } from "../simulator/index.js";

describe("the token", () => {
  const ALL = { GH_ENTERPRISE_TOKEN: "a", GITHUB_ENTERPRISE_TOKEN: "b", GH_TOKEN: "c" };

  test.each([
    ["github.com", ALL, "c"],
    ["acme.ghe.com", ALL, "c"],
    ["github.example", ALL, "a"],
    ["github.example", { ...ALL, GH_ENTERPRISE_TOKEN: "" }, "b"],
    ["github.example", { GH_TOKEN: "c" }, "c"],
    ["github.com", { GH_ENTERPRISE_TOKEN: "a" }, "gh:github.com"],
  ])("for %s, given %j, is %s", async (host, env, token) => {
    expect(await findToken({ ...env, GH_HOST: host }, async (...args) => `gh:${args.at(-1)}`)).toBe(token);
  });

  test.each(["GH_TOKEN", "GH_ENTERPRISE_TOKEN"])(
    "with a stray character names %s, before any request",
    async (name) => {
      const { github, cli } = await world();
      const { report, stdout } = await cli("1", {}, { env: { [name]: `${TOKEN}\u200b` } });
      expect([report.reason, report.next, github.requests]).toEqual([
        "unauthorized",
        expect.stringContaining(name),
        [],
      ]);
      expect(stdout).not.toContain(TOKEN);
    },
  );
});

test.each(["127.0.0.1:99999", "http://me:secret@127.0.0.1:99999", "localhost:3128", "http://me:secret%zz@127.0.0.1:1"])(
  "the proxy setting %s is named, and not shown",
  async (proxy) => {
    const { report, stdout } = await (await world()).cli("1", {}, { env: { HTTPS_PROXY: proxy } });
    expect([report.reason, report.next]).toEqual(["usage", expect.stringContaining("HTTPS_PROXY")]);
    expect(stdout).not.toContain("secret");
  },
);

test.each(["127.0.0.1:3128", "http://me:p%40ss@127.0.0.1:3128"])("the proxy setting %s is accepted", async (proxy) => {
  expect((await (await world()).cli("1", {}, { env: { https_proxy: proxy } })).code).toBe(20);
});

test("a program is taken from an absolute folder on the path, and never from the working directory", async () => {
  const { dir } = await world();
  const [checkout, bin] = ["checkout", "bin"].map((name) => join(dir, name));
  for (const folder of [checkout, bin]) {
    mkdirSync(folder);
    for (const name of ["git", "git.exe"]) writeFileSync(join(folder, name), "", { mode: 0o755 });
  }
  const path = ["", ".", relative(process.cwd(), checkout), bin].join(delimiter);
  expect(await findProgram("git", { Path: path }, "win32")).toBe(join(bin, "git.exe"));
  expect(await findProgram("git", { PATH: path }, "linux")).toBe(join(bin, "git"));
  expect(await findProgram("gh", { Path: path }, "win32")).toBeUndefined();
});

describe("standard input", () => {
  test("is named by a dash", async () => {
    const { pr, cli } = await world();
    const stdin = Readable.from([Buffer.from(JSON.stringify([answer(pr.addThread(), "rebutted")]))]);
    expect((await cli("respond 1 --answers -", {}, { stdin })).report.answers).toMatchObject([{ result: "recorded" }]);
  });

  test("has the size limit of a file", async () => {
    const chunk = Buffer.alloc(16 * 1024 * 1024);
    const stdin = new Readable({ read: () => void stdin.push(chunk) });
    const { code, report } = await (await world()).cli("respond 1 --answers -", {}, { stdin });
    expect([code, report.next]).toEqual([64, expect.stringContaining("256 MiB")]);
  });

  test.each([
    ["timeout", ({ clock }) => clock.advance(10_000)],
    ["cancelled", ({ cancel }) => cancel()],
  ])("that stays silent ends as %s", async (reason, happen) => {
    const started = await world();
    const stdin = new Readable({ read: () => void happen(started) });
    const { report } = await started.cli(
      "dispatch-and-watch --workflow ci.yml --inputs - --timeout 10s",
      {},
      { stdin },
    );
    expect([report.reason, started.github.requests]).toEqual([reason, []]);
  });

  test("uses up its share of the timeout", async () => {
    const { github, clock, cli } = await world();
    const stdin = new Readable({
      read() {
        clock.advance(8000);
        for (const chunk of [Buffer.from("{}"), null]) stdin.push(chunk);
      },
    });
    github.intercept = () => ({ delivery: "hang" });
    const words = "dispatch-and-watch --workflow ci.yml --inputs - --timeout 10s";
    expect(await cli(words, {}, { stdin })).toMatchObject({ report: { reason: "timeout" }, elapsed: 10_000 });
  });
});
