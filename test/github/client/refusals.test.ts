import { getNullableType, isNonNullType, parse, TypeInfo, visit, visitWithTypeInfo } from "graphql";
import { describe, expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { githubSchema } from "../../simulator/graphql/schema.js";
import { CODERABBIT, faults, MAINTAINER, privateApp } from "../../simulator/index.js";

const JENKINS = privateApp("jenkins");

describe("a private App", () => {
  test.each([
    "review-state 1 --checks all",
    "review-state --all --checks all",
    "wait-for-checks 1",
    "rerun-checks 1",
    "claim-review --worker w",
  ])("with a check and a status does not stop %s", async (words) => {
    const { pr, cli } = await world();
    pr.addReview(CLEAN);
    pr.addCheck({ app: JENKINS, name: "build" });
    pr.addStatus({ creator: JENKINS, context: "deploy" });
    const { code, stdout } = await cli(words);
    expect([code, stdout]).toEqual([0, expect.not.stringContaining("Cannot")]);
  });

  test("is watched", async () => {
    const { github, pr, cli } = await world();
    pr.addCheck({ app: JENKINS, name: "build", conclusion: null });
    github.after(20_000, () => pr.addCheck({ app: JENKINS, name: "lint", conclusion: "failure", at: github.ago(0) }));
    expect((await cli("watch 1")).report).toMatchObject({ unreadable: [], events: [{ type: "check-failed" }] });
  });

  test("counts as CI, on a later page too, and another's check of that name does not replace it", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    for (let n = 0; n < 100; n++) pr.addCheck({ name: `job ${n}` });
    pr.addCheck({ app: JENKINS, name: "build", conclusion: "failure", at: github.ago(900_000) });
    pr.addCheck({ app: privateApp("other"), name: "build" });
    expect(await state({ checks: "all" })).toMatchObject({ verdict: "findings", checks: { state: "failed" } });
  });

  test("is nobody's proof, and does not hide anybody's", async () => {
    const { pr, state } = await world();
    const completed = { context: "CodeRabbit", description: "Review completed" };
    pr.addCheck({ app: JENKINS, name: "CodeRabbit" });
    pr.addStatus({ ...completed, creator: JENKINS });
    expect((await state({ reviewers: "coderabbit" })).verdict).toBe("pending");
    pr.addStatus({ ...completed, creator: CODERABBIT });
    expect((await state({ reviewers: "coderabbit" })).verdict).toBe("clean");
  });
});

/** Every nullable field that these requests select, as `Type.field`. */
function nullableFieldsOf(requests) {
  const types = new TypeInfo(githubSchema());
  const fields = new Set<string>();
  const note = ({ name }) => {
    const parent = getNullableType(types.getParentType());
    if (!isNonNullType(types.getType())) fields.add(`${parent}.${name.value}`);
  };
  for (const { body } of requests.filter((it) => it.isGraphql)) {
    visit(parse(body.query), visitWithTypeInfo(types, { Field: note }));
  }
  return [...fields];
}

describe.each([
  ["an open thread", (pr) => [pr.addThread(), pr.addRun({ jobs: { test: "success" } })]],
  ["a failed job", (pr) => pr.addRun({ jobs: { test: "failure" } })],
  ["a failed status", (pr) => [pr.addRun({ jobs: { test: "success" } }), pr.addStatus({ state: "failure" })]],
])("with %s", (name, block) => {
  test("no refusal of a nullable field, and no null in it, is a pass or a crash", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addComment(MAINTAINER, "Looking.");
    block(pr);
    const read = async () => ruling(await state({ checks: "all", "verify-authors": true }));
    expect(await read()).toMatch(/^findings/);
    const fields = nullableFieldsOf(github.requests);
    expect(fields).toEqual(expect.arrayContaining(["CheckSuite.app", "PullRequestReviewComment.author"]));
    const wrong: string[] = [];
    for (const field of fields) {
      for (const [kind, fault] of Object.entries({
        refused: faults.partial(field, "FORBIDDEN"),
        null: faults.nulled(field),
      })) {
        github.intercept = () => fault;
        if (/^(clean|exempt|closed)|internal/.test(await read())) wrong.push(`${field} ${kind}`);
      }
    }
    expect(wrong).toEqual(TRUE_NULLS[name] ?? []);
  }, 180_000);
});

/** With no error, this null is how GitHub says that an account is deleted, and that counts as a person. */
const TRUE_NULLS = {
  "an open thread": ["PullRequestReviewComment.author null"],
};

test.each([
  ["PullRequest.headRepository", "review-state --all"],
  ["requestedReviewer", "review-state 1"],
  ["copilotCodeReviewSeverity", "review-state 1"],
  ["reactionGroups", "review-state 1 --verify-authors"],
])("a refusal of %s leaves the verdict of %s", async (field, words) => {
  const { github, pr, cli } = await world();
  pr.addReview(CLEAN);
  pr.requestReview(MAINTAINER);
  pr.addThread();
  github.intercept = () => faults.partial(field, "FORBIDDEN");
  expect((await cli(words)).report.verdict).toBe("findings");
});

test("a linked issue that is hidden is left out, and if all are, a notice names the permission", async () => {
  const readable = { type: "Issue", number: 5, title: "Totals", body: "", url: "https://github.example/5" };
  async function claimWith(nodes) {
    const { github, cli } = await world();
    const path = ["repository", "pullRequest", "closingIssuesReferences", "nodes", 0];
    const page = { totalCount: nodes.length, pageInfo: { hasNextPage: false, endCursor: null }, nodes };
    const data = { repository: { pullRequest: { closingIssuesReferences: page } } };
    const body = { data, errors: [{ type: "FORBIDDEN", path, message: "Resource not accessible by integration" }] };
    github.intercept = (request) => request.body?.query?.includes("closingIssuesReferences") && faults.answer({ body });
    return (await cli("claim-review --worker w")).stdout;
  }
  expect(await claimWith([null, readable])).toSatisfy(
    (it) => it.includes(readable.url) && !it.includes("issues: read"),
  );
  expect(await claimWith([null])).toContain("issues: read");
});

test("a fine-grained token is told of a token that can read checks", async () => {
  const { github, cli } = await world();
  const path = ["repository", "pullRequest", "tip", "nodes", 0, "commit", "statusCheckRollup", "contexts", "nodes", 0];
  const errors = [{ type: "FORBIDDEN", path, message: "Resource not accessible by personal access token" }];
  github.intercept = () => faults.answer({ body: { data: {}, errors } });
  expect((await cli("wait-for-checks 1")).report.next).toMatch(/fine-grained.*classic/);
});

describe("a list with fewer items than it counts", () => {
  test.each([
    "PullRequest.reviewThreads",
    "PullRequest.reviews",
    "PullRequest.comments",
    "PullRequestReviewThread.comments",
    "StatusCheckRollup.contexts",
    "Commit.checkSuites",
  ])("is no whole read of %s", async (field) => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addThread({ resolved: true });
    pr.addRun({ jobs: { test: "success" } });
    github.intercept = () => faults.overcounted(field);
    expect(await state({ checks: "all" })).toMatchObject({
      verdict: "error",
      next: expect.stringContaining("fewer items"),
    });
  });

  test("is read again, is noticed after its last page, and is normal for commits and events", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    const verdictWith = async (intercept) => {
      github.intercept = intercept;
      return (await state()).verdict;
    };
    expect(await verdictWith(({ index }) => index === 1 && faults.overcounted("reviewThreads"))).toBe("clean");
    expect(await verdictWith(() => faults.overcounted("commits"))).toBe("clean");
    expect(await verdictWith(() => faults.overcounted("timelineItems"))).toBe("clean");
    for (let n = 0; n < 101; n++) pr.addThread({ resolved: true });
    expect(await verdictWith(() => faults.overcounted("reviewThreads"))).toBe("error");
  });
});
