import { describe, expect, test } from "vitest";
import { answer, HIDDEN } from "../../fixtures/author.js";
import { labels, review, section } from "../../fixtures/coderabbit.js";
import { badge, CLEAN, CLOSER_LOOK, overview, QUOTA, withThreads } from "../../fixtures/copilot.js";
import { details } from "../../fixtures/markup.js";
import { ruling, world } from "../../harness.js";
import { AUTHOR, bot, CODERABBIT, faults, GREPTILE, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

const OPEN = "findings/open-findings";

describe("a finding without a thread stays open", () => {
  async function withFinding() {
    const started = await world();
    started.pr.addReview(HIDDEN, { at: started.github.ago(10) });
    const [{ id }] = (await started.state()).findings;
    return { ...started, id };
  }
  const resolve = (id) => `/review-gate resolve ${id} The caller checks it.`;

  test.each([
    ["that names another", ({ pr }) => pr.addComment(AUTHOR, resolve("b-00000000"))],
    ["that named it beforehand", ({ github, pr, id }) => pr.addComment(AUTHOR, resolve(id), { at: github.ago(11) })],
    ["from a bot with the author's login", ({ pr, id }) => pr.addComment(bot(AUTHOR.login), resolve(id))],
    [
      "written in by an account that is now deleted",
      ({ pr, id }) => pr.edit(pr.addComment(AUTHOR, "Thanks."), resolve(id), { editor: null }),
    ],
  ])("after a command %s", async (_, arrange) => {
    const started = await withFinding();
    arrange(started);
    expect(ruling(await started.state())).toBe(OPEN);
  });

  test("after a command from one of ignore-authors", async () => {
    const { pr, state, id } = await withFinding();
    pr.addComment(MAINTAINER, resolve(id));
    expect(ruling(await state())).toBe("clean/reviewed");
    expect(ruling(await state({ "ignore-authors": MAINTAINER.login }))).toBe(OPEN);
  });

  test("after a command from someone whose permission GitHub will not tell", async () => {
    const { github, pr, state, id } = await withFinding();
    pr.addComment(MAINTAINER, resolve(id));
    github.intercept = ({ isGraphql }) =>
      isGraphql ? undefined : faults.answer({ status: 403, body: { message: "No" } });
    expect(ruling(await state())).toBe(OPEN);
  });

  test("after someone else has edited the answer that respond recorded", async () => {
    const { pr, cli, state, id } = await withFinding();
    await cli("respond 1", { answers: [answer(id, "rebutted")] });
    expect(ruling(await state())).toBe("clean/reviewed");
    const [comment] = pr.comments;
    pr.edit(comment, comment.body, { editor: GREPTILE });
    expect(ruling(await state())).toBe(OPEN);
  });

  test("whatever min-severity says, if it is unrated", async () => {
    const { state } = await withFinding();
    expect(ruling(await state({ "min-severity": "critical" }))).toBe(OPEN);
  });

  test("when it is the second reviewer's, and one review is enough", async () => {
    const { pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addReview(review(0, section("Outside diff range comments (1)")), { author: CODERABBIT });
    expect(ruling(await state({ reviewers: "copilot, coderabbit", require: "any" }))).toBe(OPEN);
  });

  test("under assessments: report, if it is a body that could not be read", async () => {
    const { pr, state } = await world();
    pr.addThread({ review: pr.addReview("A new look: three things to mend."), resolved: true });
    expect(await state({ assessments: "report" })).toMatchObject({
      verdict: "findings",
      findings: [{ source: "unparsed" }],
    });
  });
});

describe("an assessment blocks", () => {
  test.each([
    ["under body-findings: report", () => {}, { "body-findings": "report" }],
    ["after a refusal", (pr, github) => pr.addReview(QUOTA, { at: github.ago(1) }), {}],
    [
      "though an earlier review had threads",
      (pr, github) => pr.addThread({ review: pr.addReview(withThreads(1), { at: github.ago(20) }), resolved: true }),
      {},
    ],
  ])("%s", async (_, arrange, flags) => {
    const { github, pr, state } = await world();
    pr.addReview(CLOSER_LOOK, { at: github.ago(10) });
    arrange(pr, github);
    expect(await state(flags)).toMatchObject({ verdict: "findings", findings: [{ source: "assessment" }] });
  });
});

describe("a thread blocks", () => {
  test("though an ignored account has replied in it", async () => {
    const { pr, state } = await world();
    pr.addReply(pr.addThread({ review: pr.addReview(CLEAN) }), GREPTILE, "Agreed.");
    expect(ruling(await state({ "ignore-authors": "greptile" }))).toBe(OPEN);
  });

  test("under threads: reviewers, when it is any one reviewer's", async () => {
    const { pr, state } = await world();
    pr.addThread({ review: pr.addReview(CLEAN) });
    expect(ruling(await state({ reviewers: "copilot, codex", require: "any", threads: "reviewers" }))).toBe(OPEN);
  });

  test("as unrated when its label is in another bot's markup", async () => {
    const { pr, state } = await world();
    for (const author of [CODERABBIT, bot("linter")]) pr.addThread({ author, body: labels.italic("Minor") });
    expect((await state({ "min-severity": "high" })).findings).toMatchObject([
      { author: "linter", severity: "unknown", blocking: true },
      { author: CODERABBIT.login, blocking: false },
    ]);
  });

  test("as unrated when the review rates only another thread", async () => {
    const { pr, state } = await world();
    const review = pr.addReview();
    const [rated] = [pr.addThread({ line: 1 }), pr.addThread({ line: 2 })];
    const link = `- ${badge("low")} [Rename it](#discussion_r${rated.comments[0].databaseId})`;
    review.body = overview("🟡 Changes recommended", "A name misleads.", details("Open (1)", link));
    expect((await state({ "min-severity": "high" })).findings).toMatchObject([
      { line: 2, severity: "unknown", blocking: true },
      { line: 1, severity: "low", blocking: false },
    ]);
  });
});

describe("a change request blocks", () => {
  test.each([
    ["after someone else's approval", "APPROVED", { threads: "all" }],
    [
      "beside one that does not",
      "CHANGES_REQUESTED",
      { reviewers: "copilot, @maintainer", require: "any", threads: "reviewers" },
    ],
  ])("%s", async (_, outsiderState, flags) => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addReview("", { author: MAINTAINER, state: "CHANGES_REQUESTED", at: github.ago(5) });
    pr.addReview("", { author: OUTSIDER, state: outsiderState, at: github.ago(1) });
    expect(ruling(await state(flags))).toBe("findings/changes-requested");
  });
});
