import { expect, test } from "vitest";
import { OrganizationReport } from "../../../src/features/review-state/organization/report.ts";
import { CLEAN, QUOTA, withThreads } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { faults, MAINTAINER } from "../../simulator/index.js";

const DAY = 24 * 60;
const COMMAND = "review-state --all --organization octo";
const placeOf = ({ repository, pullRequest }) => `${repository}#${pullRequest}`;

function pushed(repository, minutes, fields) {
  const at = repository.world.ago(minutes);
  const pr = repository.openPullRequest({ createdAt: at, ...fields });
  repository.commit(pr.head).committedAt = at;
  return pr;
}

async function organization() {
  const started = await world();
  const { github, repository, pr } = started;
  const [shop, broken, archived] = ["shop", "broken", "archived", "idle"].map((name) =>
    github.addRepository(`octo/${name}`),
  );
  pr.addReview(CLEAN);
  repository.setPolicy("reviewers: [copilot, coderabbit]\nrequire: any\n");
  pushed(repository, 9 * DAY, { title: "Add gift cards" }).addReview(QUOTA, { at: github.ago(9 * DAY) });
  pushed(repository, 30 * DAY, { draft: true });
  const withFinding = pushed(shop, 3 * 60, { author: MAINTAINER });
  withFinding.addThread({ review: withFinding.addReview(withThreads(1)) });
  pushed(shop, 4).requestReview({ at: github.ago(3) });
  broken.setPolicy("coverage: most\n");
  pushed(broken, 4 * DAY);
  pushed(Object.assign(archived, { isArchived: true }), 400 * DAY);
  return { ...started, shop };
}

test("what is stuck comes first, the longest at the top, and nothing is written", async () => {
  const { github, cli } = await organization();
  const { pullRequests, unread } = OrganizationReport.parse((await cli(COMMAND)).report);
  expect(pullRequests.map((it) => `${placeOf(it)} ${it.actor}`)).toEqual([
    "octo/widgets#2 author",
    "octo/broken#1 writer",
    "octo/shop#1 author",
    "octo/shop#2 nobody",
    "octo/widgets#3 null",
    "octo/widgets#1 null",
  ]);
  expect({ unread, writes: github.writes }).toEqual({ unread: [], writes: [] });
});

test("each row has the age and who must act", async () => {
  const { step } = await organization();
  const { summary } = await step("review-state", { all: true, organization: "octo" });
  expect(summary).toMatch(
    /4 of 6 open pull requests.*Add gift cards \| 9 days \| author.*4 days \| a maintainer.*3 hours \| maintainer.*4 minutes \| nobody yet/s,
  );
});

test("a push starts the clock again", async () => {
  const { github, pr, cli } = await world();
  pr.createdAt = github.ago(20 * DAY);
  pr.push({ at: github.ago(5) });
  expect(Date.parse((await cli(COMMAND)).report.pullRequests[0].stuckSince)).toBe(Date.parse(github.ago(5)));
});

test("author picks among them", async () => {
  const { cli } = await organization();
  const { code, report } = await cli(COMMAND, { author: "maintainer" });
  expect({ code, found: report.pullRequests.map(placeOf) }).toEqual({ code: 10, found: ["octo/shop#1"] });
});

test.each([{ "status-context": "gate" }, { comment: true }, { request: true }, { "post-threads": true }])(
  "%j is refused",
  async (flags) => {
    const { github, cli } = await world();
    expect({ code: (await cli(COMMAND, flags)).code, requests: github.requests }).toEqual({ code: 64, requests: [] });
  },
);

test("it stops short of the budget, and names what it did not read", async () => {
  const { github, shop, cli } = await organization();
  for (let n = 0; n < 18; n++) pushed(shop, 60);
  github.budget.graphql.remaining = 105;
  const { code, report } = await cli(COMMAND);
  expect({ code, reason: report.reason, read: report.pullRequests.length }).toEqual({
    code: 1,
    reason: "rate-limited",
    read: 20,
  });
  expect(report.next).toContain("unread in octo/shop and octo/widgets");
});

test("a repository that cannot be listed hides no other", async () => {
  const { github, cli } = await organization();
  github.intercept = ({ body }) => (body?.variables?.repo === "shop" ? faults.serverError() : undefined);
  const { code, report } = await cli(COMMAND);
  expect({ code, read: report.pullRequests.length, unread: report.unread }).toMatchObject({
    code: 1,
    read: 4,
    unread: [{ repository: "octo/shop" }],
  });
});

test("a sweep of one repository says a refusal once, and that either bot will do", async () => {
  const { repository, shell } = await organization();
  pushed(repository, 60);
  const { stdout } = await shell("review-state --all");
  expect(stdout.match(/usage limit/g)).toHaveLength(1);
  expect(stdout).toContain("Copilot or CodeRabbit");
  expect(stdout).not.toContain("Copilot and CodeRabbit");
});

test.each([
  ["any", "author", true],
  ["all", "writer", false],
])("under require: %s, a refusal beside a bot that was not asked is for the %s", async (require, actor, isChoice) => {
  const { pr, cli } = await world();
  pr.addReview(QUOTA);
  const [report] = (await cli(COMMAND, { reviewers: "copilot,coderabbit", require })).report.pullRequests;
  const offersChoice = (text) => text.startsWith("One review is enough, from Copilot or CodeRabbit. Copilot hit");
  expect({ actor: report.actor, next: offersChoice(report.next), step: offersChoice(report.steps[0].text) }).toEqual({
    actor,
    next: isChoice,
    step: isChoice,
  });
});
