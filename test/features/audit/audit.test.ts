import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AuditReport } from "../../../src/features/audit/report.ts";
import * as coderabbit from "../../fixtures/coderabbit.js";
import { CLEAN, withThreads } from "../../fixtures/copilot.js";
import { arrangeMonth, merged } from "../../fixtures/month.js";
import { world } from "../../harness.js";
import { CODERABBIT, faults, MAINTAINER } from "../../simulator/index.js";

const DAY = 24 * 60;
const reviewed = (pr, before) => pr.addReview(CLEAN, before(30));
const placesIn = (items) => items.map(({ repository, pullRequest }) => `${repository}#${pullRequest}`);

async function withMerges(count) {
  const w = await world();
  for (let n = 1; n <= count; n++) merged(w.repository, n * 60, reviewed);
  return w;
}

test("a month reads well in a terminal and in a summary", async () => {
  const { repository, shell, step } = await world();
  arrangeMonth(repository);
  const { code, stdout, stderr } = await shell("audit --reviewers copilot");
  expect([code, stderr.includes("Judged 20 of 64 merges")]).toEqual([0, true]);
  const { summary, outputs, failure, report } = await step("audit", { reviewers: "copilot" });
  expect(stdout.split("\n")).toEqual(
    expect.arrayContaining([
      "✗ The gate would have blocked 17 of 64 merges",
      "  late      ██░░░░░░░░░░░░░░░░░░   5   8%  reviewed after the merge",
      "  Copilot     ███████████████░░░░░  43  74%  median wait 5m, refused 5",
      "- #63 maintainer waived the review: Out of quota, and I read it.",
    ]),
  );
  expect(stdout).toMatch(/Worst merges\n- #35 Cache invoices: 1 open finding\n.*still open \(10\)\n- #35 high src/s);
  expect(summary).toContain("```mermaid");
  const [all, blocked] = [...summary.matchAll(/^ {2}bar (.*)$/gm)].map(([, row]) =>
    JSON.parse(row).reduce((a, b) => a + b),
  );
  expect([failure, outputs]).toEqual([
    undefined,
    { "merges-count": all, "would-block-count": blocked, "still-open-count": report.findings.length, complete: true },
  ]);
  expect(AuditReport.parse(report)).toEqual(report);
}, 30_000);

test("a hundred merges take at most twelve requests, and the limit says that it cut", async () => {
  const { github, cli } = await withMerges(130);
  const { code, report } = await cli("audit");
  expect([code, report.totals.merges, report.truncated, report.merges.at(-1).pullRequest]).toEqual([0, 100, true, 101]);
  expect(github.requests.length).toBeLessThanOrEqual(12);
}, 30_000);

test("of merges whose worst findings are alike, the one with more comes first", async () => {
  const { repository, shell } = await world();
  for (const threads of [1, 2]) {
    merged(repository, threads * 60, (pr, before) => {
      pr.addReview(withThreads(threads), before(30));
      for (let line = 1; line <= threads; line++) pr.addThread({ line });
    });
  }
  expect((await shell("audit")).stdout).toMatch(/Worst merges\n.*2 open findings\n.*1 open finding\n/);
});

test("since goes by the merge, as an age or a date", async () => {
  const { github, repository, cli } = await world();
  for (const days of [1, 10, 40]) merged(repository, days * DAY, reviewed).addComment(MAINTAINER, "Released.");
  const counted = async (since) => (await cli("audit", { since })).report.totals.merges;
  const date = github.ago(5 * DAY).slice(0, 10);
  expect([await counted("30D"), await counted("48h"), await counted("6 weeks"), await counted(date)]).toEqual([
    2, 1, 3, 1,
  ]);
});

test.each([
  [{ since: "2026-02-30" }, "The input since cannot be 2026-02-30"],
  [{ since: "3m" }, "The input since cannot be 3m"],
  [{ since: "2999-01-01" }, "in the future"],
  [{ limit: "5001" }, "1 to 5000"],
  [{ organization: "octo", repositories: "octo/widgets" }, "so remove one"],
])("%j is refused before any request", async (flags, words) => {
  const { github, cli } = await world();
  const { code, report } = await cli("audit", flags);
  expect([code, github.requests, AuditReport.parse(report).next]).toEqual([64, [], expect.stringContaining(words)]);
});

test("with no merges it says how to find some", async () => {
  const { code, stdout } = await (await world()).shell("audit");
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Nothing was merged.*Set since to an earlier time/s)]);
});

test("an organization's newest merges are taken, each under its own policy, and idle repositories cost nothing", async () => {
  const { github, repository, cli } = await world();
  const [lenient, idle] = ["octo/lenient", "octo/idle"].map((name) => github.addRepository(name));
  lenient.setPolicy("reviewers: none\n");
  for (const minutes of [10, 30]) merged(repository, minutes);
  for (const minutes of [20, 40]) merged(lenient, minutes);
  merged(idle, 90 * DAY);
  merged(github.addRepository("other/widgets"), 5);
  const { report } = await cli("audit", { organization: "octo", limit: 3 });
  expect(placesIn(report.merges)).toEqual(["octo/widgets#2", "octo/lenient#1", "octo/widgets#3"]);
  expect(report.merges.map(({ wouldBlock }) => wouldBlock)).toEqual([true, false, true]);
  // The repositories, a list and a policy for each of two, and one batch.
  expect(github.requests).toHaveLength(6);
});

test("an organization that does not exist is an error", async () => {
  const { code, report } = await (await world()).cli("audit", { organization: "nobody" });
  expect([code, report.reason]).toEqual([1, "not-found"]);
});

test("a repository that is missing or has a broken policy hides no other", async () => {
  const { github, cli, shell } = await withMerges(1);
  const broken = github.addRepository("octo/broken");
  broken.setPolicy("coverage: most\n");
  merged(broken, 5);
  const repositories = "octo/gone,octo/broken,octo/widgets,OCTO/widgets";
  const { code, report } = await cli("audit", { repositories, limit: 1 });
  expect([code, report.complete, report.truncated, placesIn(report.merges)]).toEqual([
    1,
    false,
    false,
    ["octo/widgets#2"],
  ]);
  expect(report.unread.map(({ repository, reason }) => [repository, reason])).toEqual([
    ["octo/gone", "not-found"],
    ["octo/broken", "policy"],
  ]);
  expect((await shell(`audit --repositories ${repositories}`)).stderr).toMatch(/Incomplete: .*octo\/broken: \.github/s);
});

test("a local policy is tried on the past, and a mistake in it costs no request", async () => {
  const { github, repository, dir, cli } = await world();
  merged(repository, 60);
  writeFileSync(join(dir, "bad.yml"), "coverage: most\n");
  writeFileSync(join(dir, "good.yml"), "reviewers: none\n");
  expect([(await cli("audit", { policy: "bad.yml" })).report.reason, github.requests]).toEqual(["policy", []]);
  expect((await cli("audit", { policy: "good.yml" })).report.totals).toMatchObject({ merges: 1, wouldBlock: 0 });
});

test("one pull request that cannot be read hides no other", async () => {
  const { github, cli } = await withMerges(3);
  github.intercept = (request) =>
    JSON.stringify(request.body).includes("pullRequest(number: 3)") ? faults.serverError() : undefined;
  const { code, report } = await cli("audit");
  expect([code, report.totals.merges, placesIn(report.unread)]).toEqual([1, 2, ["octo/widgets#3"]]);
});

test.each([
  [
    "an outage",
    "server-error",
    ({ github }) => {
      github.intercept = () => (github.requests.length > 3 ? faults.serverError() : undefined);
    },
  ],
  [
    "a low budget",
    "rate-limited",
    ({ github }) => {
      github.budget.graphql.remaining = 102;
    },
  ],
])(
  "%s stops the audit, which reports the newest merges",
  async (_, reason, harm) => {
    const w = await withMerges(45);
    harm(w);
    const { report, exitCode, failure } = await w.step("audit");
    expect([exitCode, report.reason, report.totals.merges, report.merges[0].pullRequest]).toEqual([1, reason, 20, 2]);
    expect(failure).toMatch(/^The audit left 25 merges unread\. /);
  },
  30_000,
);

test("a timeout ends a hung audit with what it has", async () => {
  const { github, cli } = await withMerges(25);
  github.intercept = () => (github.requests.length > 3 ? faults.hang() : undefined);
  const { code, report, elapsed } = await cli("audit", { timeout: "20s" });
  expect([code, report.reason, report.totals.merges, elapsed <= 20_000]).toEqual([1, "timeout", 20, true]);
}, 30_000);

test("the CSV has a row for each merge, and a file that cannot be written does not cost the report", async () => {
  const { repository, dir, cli } = await world();
  merged(repository, 60, reviewed, { title: "=1+1" });
  await cli("audit", { csv: "merges.csv" });
  const [header, row] = readFileSync(join(dir, "merges.csv"), "utf8")
    .split("\r\n")
    .map((line) => line.split(","));
  expect(Object.fromEntries(header.map((name, index) => [name, row[index]]))).toMatchObject({
    pullRequest: "2",
    title: "'=1+1",
    review: "reviewed",
    wouldBlock: "false",
  });
  const { code, report } = await cli("audit", { csv: "merges.csv/inside.csv" });
  expect([code, report.reason, report.totals.merges]).toEqual([1, "file", 1]);
});

test("a merge whose diff could not be compared is unread, and not stale", async () => {
  const { github, repository, cli } = await withMerges(1);
  merged(repository, 5, (pr, before) => [reviewed(pr, before), pr.push(before(9))]);
  github.intercept = ({ path }) => (path.includes("/compare/") ? faults.serverError() : undefined);
  const { code, report } = await cli("audit");
  expect([code, placesIn(report.merges), placesIn(report.unread)]).toEqual([1, ["octo/widgets#2"], ["octo/widgets#3"]]);
});

const byRabbit = (pr, before) => pr.addReview(coderabbit.review(0), { author: CODERABBIT, ...before(30) });

test("with no reviewers named, any bot that reviews in the repository is enough, however old its last review", async () => {
  const { repository, cli } = await world();
  repository.setPolicy("profile: balanced\n");
  for (const [index, story] of [undefined, byRabbit, undefined, reviewed].entries())
    merged(repository, 60 + index, story);
  const { report } = await cli("audit");
  expect(report.merges.map(({ review }) => review)).toEqual(["absent", "reviewed", "absent", "reviewed"]);
  expect(report.notices).toEqual([expect.stringContaining("expected a review by CodeRabbit or Copilot")]);
  expect(report.reviewers).toMatchObject([
    { required: true, coverage: 0.25 },
    { required: true, coverage: 0.25 },
  ]);
});

test("each repository is expected to have its own bots, those of its policy, or else Copilot", async () => {
  const { github, repository, cli, shell } = await world();
  const [named, none] = ["octo/named", "octo/none"].map((name) => github.addRepository(name));
  named.setPolicy("reviewers: [codex]\n");
  merged(repository, 10);
  for (const minutes of [20, 30]) merged(repository, minutes, byRabbit);
  for (const minutes of [20, 30]) merged(named, minutes, byRabbit);
  merged(none, 20);
  const { report } = await cli("audit", { organization: "octo" });
  expect(report.repositories).toMatchObject([
    { repository: "octo/named", expected: [], merges: 2, wouldBlock: 2 },
    { repository: "octo/widgets", expected: ["CodeRabbit"], merges: 3, wouldBlock: 1 },
    { repository: "octo/none", expected: ["Copilot"], merges: 1, wouldBlock: 1 },
  ]);
  expect(Object.fromEntries(report.reviewers.map(({ name, merges }) => [name, merges]))).toEqual({
    coderabbit: 5,
    codex: 2,
    copilot: 1,
  });
  expect((await shell("audit --organization octo")).stdout).toMatch(
    /Repository +Merges +Would block.*\n +octo\/named +2 +2/,
  );
});

test("people are listed by how much they let through", async () => {
  const { repository, cli } = await world();
  merged(repository, 10, (pr, before) => pr.addComment(MAINTAINER, `/review-gate waive ${pr.head} Urgent.`, before(5)));
  merged(repository, 20, (pr, before) => {
    pr.addReview(withThreads(2), before(30));
    for (const line of [1, 2]) pr.addThread({ line, resolved: true });
  });
  expect((await cli("audit")).report.people).toEqual([
    { login: "author", exceptions: { waiver: 0, override: 0, answer: 0, resolve: 2 } },
    { login: "maintainer", exceptions: { waiver: 1, override: 0, answer: 0, resolve: 0 } },
  ]);
});

test.each([
  ["merges.csv", "merges.partial.csv"],
  ["merges", "merges.partial"],
])("an audit that did not finish leaves %s, and writes %s", async (csv, partial) => {
  const { github, dir, shell } = await withMerges(3);
  writeFileSync(join(dir, csv), "last month\n");
  github.intercept = ({ body }) =>
    JSON.stringify(body).includes("pullRequest(number: 3)") ? faults.serverError() : undefined;
  const { code, stderr } = await shell(`audit --csv ${csv}`);
  const linesOf = (name) => readFileSync(join(dir, name), "utf8").trim().split("\n");
  expect({ code, last: linesOf(csv), rows: linesOf(partial).length - 1 }).toEqual({
    code: 1,
    last: ["last month"],
    rows: 2,
  });
  expect(stderr).toContain(`its rows are in ${partial}`);
});
