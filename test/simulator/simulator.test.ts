import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { AUTHOR, DEPENDABOT, faults, MAINTAINER, Simulator, TOKEN, VirtualClock } from "./index.js";

let clock = new VirtualClock();
let github = new Simulator({ clock });
let pr = github.repository.openPullRequest();

beforeEach(async () => {
  clock = new VirtualClock();
  github = await new Simulator({ clock }).start();
  pr = github.repository.openPullRequest();
});

afterEach(async () => {
  await github.stop();
  expect(github.unmodelled).toEqual([]);
});

function send(url, { body, headers, ...options } = {}) {
  const request = { headers: { authorization: `token ${TOKEN}`, ...headers }, ...options };
  return fetch(url, body ? { method: "POST", body: JSON.stringify(body), ...request } : request);
}

const rest = (path, options) => send(`${github.url}/repos/octo/widgets${path}`, options);
const graphql = async (query, variables) => (await send(github.graphqlUrl, { body: { query, variables } })).json();
const within = (fields) => `repository(owner: "octo", name: "widgets") { pr: pullRequest(number: 1) { ${fields} } }`;
const read = (fields) => graphql(`{ ${within(fields)} }`);
const mutate = (field, input) => graphql(`mutation { ${field}(input: { ${input} }) { clientMutationId } }`);

describe("GraphQL", () => {
  test.each([
    ["reviews { nodes { id } }", "MISSING_PAGINATION_BOUNDARIES"],
    ["reviews(first: 101) { nodes { id } }", "EXCESSIVE_PAGINATION"],
    [
      "reviews(first: 100) { nodes { comments(first: 100) { nodes { reactions(first: 100) { totalCount } } } } }",
      "MAX_NODE_LIMIT_EXCEEDED",
    ],
  ])("%s is beyond the page limits", async (fields, type) => {
    expect(await read(fields)).toMatchObject({ errors: [{ type }] });
  });

  test("a connection costs a hundredth of a point for each possible parent, unless it is skipped", async () => {
    const query = `query ($deep: Boolean!) { ${within("reviewThreads(first: 100) { nodes { ...Ends } }")} }
      fragment Ends on PullRequestReviewThread {
        oldest: comments(first: 1) { totalCount }
        newest: comments(last: 1) @include(if: $deep) { totalCount }
      }`;
    await graphql(query, { deep: false });
    await graphql(query, { deep: true });
    expect(github.requests.map(({ points }) => points)).toEqual([1, 2]);
    expect(github.budget.graphql.remaining).toBe(997);
  });

  test("3,000 threads are each read once, in 30 pages", async () => {
    const expected = Array.from({ length: 3000 }, () => pr.addThread().id);
    const threads = "reviewThreads(first: 100, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } }";
    const seen = [];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage; ) {
      const { data } = await graphql(`query ($after: String) { ${within(threads)} }`, { after: page.endCursor });
      seen.push(...data.repository.pr.reviewThreads.nodes.map(({ id }) => id));
      page = data.repository.pr.reviewThreads.pageInfo;
    }
    expect(seen).toEqual(expected);
    expect(github.points).toBe(30);
  });

  test("ids above 2^31 are served, and a bot's login has its suffix only where it poses as a user", async () => {
    Object.assign(pr, { author: DEPENDABOT }).push();
    const job = pr.addRun({ jobs: { test: "success" } }).job("test");
    const { data } = await read(`author { login } commits(last: 1) { nodes { commit { author { user { login } } } } }
      statusCheckRollup { contexts(first: 1) { nodes { ... on CheckRun { databaseId } } } }`);
    expect(job.id).toBeGreaterThan(2 ** 31);
    expect(data.repository.pr).toMatchObject({
      author: { login: "dependabot" },
      commits: { nodes: [{ commit: { author: { user: { login: "dependabot[bot]" } } } }] },
      statusCheckRollup: { contexts: { nodes: [{ databaseId: job.id }] } },
    });
  });

  test("a field, argument or route that is not modelled fails and is recorded", async () => {
    expect((await read("additions")).errors).toMatchObject([{ type: "UNMODELLED" }]);
    await read("timelineItems { totalCount }");
    expect((await rest("/commits/main/check-runs")).status).toBe(501);
    expect(github.unmodelled.splice(0)).toEqual([
      "PullRequest.additions",
      "timelineItems without itemTypes",
      "GET /repos/octo/widgets/commits/main/check-runs",
    ]);
  });

  test("Enterprise Server rejects a whole query for one of the newest fields", async () => {
    await github.stop();
    await Object.assign(github, { enterprise: true }).start();
    expect(await read("stack { baseRefName }")).toMatchObject({
      errors: [{ extensions: { code: "undefinedField", typeName: "PullRequest", fieldName: "stack" } }],
    });
    expect((await rest("/pulls/1")).status).toBe(200);
  });
});

describe("access", () => {
  test("a request needs a token that was issued", async () => {
    expect((await rest("", { headers: { authorization: "" } })).status).toBe(401);
    expect((await rest("", { headers: { authorization: `Bearer ${github.tokenFor(MAINTAINER)}` } })).status).toBe(200);
  });

  test("a missing permission is a null with an error in GraphQL, and 403 in REST", async () => {
    pr.addRun({ jobs: { test: "failure" } });
    github.deny("checks");
    github.deny("statuses: write");
    const { data, errors } = await read("statusCheckRollup { contexts(first: 9) { nodes { __typename } } }");
    expect(data.repository.pr.statusCheckRollup.contexts.nodes).toEqual([null]);
    expect(errors).toMatchObject([{ type: "FORBIDDEN" }]);
    expect((await rest(`/statuses/${pr.head}`, { body: { state: "success" } })).status).toBe(403);
    expect((await rest(`/commits/${pr.head}/status`)).status).toBe(200);
  });

  test("resolving a thread needs contents: write", async () => {
    const thread = pr.addThread();
    github.deny("contents: write");
    expect((await mutate("resolveReviewThread", `threadId: "${thread.id}"`)).errors[0].type).toBe("FORBIDDEN");
    expect(thread.resolved).toBe(false);
  });

  test("each budget runs out separately and comes back at its reset", async () => {
    github.budget.graphql.remaining = 0;
    expect((await read("id")).errors[0].type).toBe("RATE_LIMITED");
    expect((await rest("")).status).toBe(200);
    clock.advance(3_600_000);
    expect((await read("id")).errors).toBeUndefined();
  });

  test("an unchanged answer is a free 304", async () => {
    const { headers } = await rest("/pulls/1");
    const again = await rest("/pulls/1", { headers: { "if-none-match": headers.get("etag") } });
    expect([again.status, github.budget.core.remaining]).toEqual([304, 999]);
  });

  test("a log is served from another origin, which never sees the token", async () => {
    const job = pr.addRun().addJob("test", "failure", { log: "start to end" });
    const response = await rest(`/actions/jobs/${job.id}/logs`, { headers: { range: "bytes=-3" } });
    expect([response.status, await response.text()]).toEqual([206, "end"]);
    expect(github.logRequests[0].headers.authorization).toBeUndefined();
  });
});

describe("faults", () => {
  test.each(["cut", "reset", "garbage"])("a %s reply cannot be read", async (name) => {
    github.intercept = () => faults[name]();
    await expect(read("id")).rejects.toThrow();
  });

  test("a write lands when its reply is lost, and not on a server error", async () => {
    github.intercept = ({ index }) => (index === 1 ? faults.serverError() : faults.lostReply());
    await mutate("addComment", `subjectId: "${pr.id}", body: "first"`);
    await mutate("addComment", `subjectId: "${pr.id}", body: "second"`);
    expect(github.requests).toMatchObject([{ status: 502 }, { status: 502 }]);
    expect(github.writes).toMatchObject([{ kind: "comment", body: "second" }]);
  });

  test("a partial answer has a null and an error beside the other data", async () => {
    github.intercept = () => faults.partial("reviews");
    expect(await read("number reviews { totalCount }")).toMatchObject({
      data: { repository: { pr: { number: 1, reviews: null } } },
      errors: [{ type: "RESOURCE_LIMITS_EXCEEDED", path: ["repository", "pr", "reviews"] }],
    });
  });

  test.each(["hang", "stall"])("a %s passes virtual time until the client gives up, and no further", async (name) => {
    const [start, controller] = [clock.now(), new AbortController()];
    github.intercept = () => faults[name]();
    github.after(10_000, () => pr.addComment(AUTHOR, "meanwhile"));
    clock.alarm(30_000, () => controller.abort());
    github.after(60_000, () => pr.addComment(AUTHOR, "too late"));
    await expect(rest("", { signal: controller.signal }).then((response) => response.text())).rejects.toThrow();
    await new Promise((resolve) => setTimeout(resolve, 60));
    expect([clock.now() - start, pr.comments.length]).toEqual([30_000, 1]);
  });
});

describe("the virtual clock", () => {
  test("a sleep fires the alarms that are due, in order, and ends early when aborted", async () => {
    const [start, controller, fired] = [clock.now(), new AbortController(), []];
    clock.alarm(200, () => fired.push("second"));
    clock.alarm(100, () => fired.push("first"));
    clock.alarm(150, () => fired.push("cancelled"))();
    clock.alarm(300, () => controller.abort());
    clock.alarm(400, () => fired.push("too late"));
    await clock.sleep(1000, controller.signal);
    expect([fired, clock.now() - start]).toEqual([["first", "second"], 300]);
  });

  test("GitHub's Date header follows it", async () => {
    clock.advance(5000);
    expect(Date.parse((await rest("")).headers.get("date"))).toBe(clock.now());
  });
});
