import { describe, expect, test } from "vitest";
import * as rabbit from "../fixtures/coderabbit.js";
import * as copilot from "../fixtures/copilot.js";
import { claude, cubic, devin, qodo, sourcery } from "../fixtures/more-bots.js";
import { bugbot, codex, gemini, greptile } from "../fixtures/other-bots.js";
import { ruling, world } from "../harness.js";
import {
  BUGBOT,
  CLAUDE,
  CODERABBIT,
  CODEX,
  COPILOT,
  CUBIC,
  DEVIN,
  GEMINI,
  GREPTILE,
  QODO,
  SOURCERY,
} from "../simulator/index.js";

type PullRequest = Awaited<ReturnType<typeof world>>["pr"];
type Account = typeof COPILOT;

/** Something that a bot does about one commit. */
type Act = (pr: PullRequest, author: Account, commit: string) => void;
type Text = string | ((commit: string) => string);

const about = (text: Text, commit: string) => (typeof text === "string" ? text : text(commit));

function review(text: Text): Act {
  return (pr, author, commit) => pr.addReview(about(text, commit), { author, commit });
}

function comment(text: Text): Act {
  return (pr, author, commit) => pr.addComment(author, about(text, commit));
}

function status(state: string, description: string, context = "CodeRabbit"): Act {
  return (pr, creator, commit) => pr.addStatus({ commit, creator, context, state, description });
}

function check(name: string, conclusion: string | null, title: string, text?: string): Act {
  return (pr, app, commit) => pr.addCheck({ commit, app, name, conclusion, title, text });
}

const rabbitNotice = (name: string, text: string) =>
  comment((commit) => rabbit.summary(rabbit.notice(name, text, commit)));

interface Bot {
  name: string;
  account: Account;
  proofs: [what: string, Act][];
  notices: [what: string, Act, ruling: string][];
  /** A finding that has no thread. */
  hidden?: Act;
  /** Its approval counted before it had a module, and still does. */
  approves?: boolean;
}

const BOTS: Bot[] = [
  {
    name: "copilot",
    account: COPILOT,
    proofs: [
      ["a green verdict", review(copilot.CLEAN)],
      ["a classic review", review(copilot.withThreads(0))],
    ],
    notices: [
      ["a quota refusal", review(copilot.QUOTA), "unavailable/limited"],
      ["an error", review(copilot.FAILED), "unavailable/failed"],
      ["a size refusal", review(copilot.TOO_LARGE), "unavailable/too-large"],
      ["a no-files refusal", review(copilot.NO_FILES), "exempt/nothing-to-review"],
      ["a withheld approval", review(copilot.CLOSER_LOOK), "findings/open-findings"],
    ],
    hidden: review(copilot.withHidden([{ path: "src/cart.ts", line: 12, text: "The total is rounded twice." }])),
  },
  {
    name: "coderabbit",
    account: CODERABBIT,
    proofs: [
      ["a review", review(rabbit.review(0))],
      ["a covered commit", comment((commit) => rabbit.summary(rabbit.coverage(commit)))],
      ["a clean run", comment((commit) => rabbit.summary(rabbit.cleanRun(commit)))],
      ["a completed status", status("success", "Review completed")],
      ["a finished check", check("CodeRabbit", "success", "Finished")],
    ],
    notices: [
      ["work under way", rabbitNotice("review in progress", "Currently processing."), "pending/in-progress"],
      ["a rate limit", rabbitNotice("rate limited", "## Review limit reached"), "unavailable/limited"],
      ["too many files", rabbitNotice("rate limited", "Too many files!"), "unavailable/too-large"],
      ["a skip", rabbitNotice("skip review", "## Review skipped"), "unavailable/skipped"],
      ["a pause", rabbitNotice("review paused", "## Reviews paused"), "unavailable/paused"],
      ["a failure", rabbitNotice("failure", "## Review failed"), "unavailable/failed"],
      ["the Free plan", comment(rabbit.summary(rabbit.FREE_PLAN)), "unavailable/skipped"],
      ["a queued status", status("pending", "Review queued"), "pending/in-progress"],
      ["a green status while limited", status("success", "Review rate limited"), "unavailable/limited"],
      ["an acknowledgement", comment(rabbit.reply("Action performed", "Review finished.")), "pending/not-requested"],
    ],
    hidden: review(rabbit.review(0, rabbit.section("Nitpick comments (1)"))),
  },
  {
    name: "codex",
    account: CODEX,
    proofs: [
      ["a clean comment", comment(codex.clean)],
      ["a completed summary", comment((commit) => codex.summary(codex.state("completed", commit)))],
    ],
    notices: [
      ["a running summary", comment((commit) => codex.summary(codex.state("running", commit))), "pending/in-progress"],
      ["a usage limit", comment(codex.LIMITED), "unavailable/limited"],
      ["an error", comment(codex.FAILED), "unavailable/failed"],
      ["a missing environment", comment(codex.NO_ENVIRONMENT), "unavailable/failed"],
      ["a missing account", comment(codex.NO_ACCOUNT), "unavailable/failed"],
    ],
    hidden: review((commit) => codex.review(codex.hidden(commit))),
  },
  {
    name: "gemini",
    account: GEMINI,
    proofs: [["a review", review(gemini.CLEAN)]],
    notices: [
      ["a quota notice", comment(gemini.QUOTA), "unavailable/limited"],
      ["the end of the service", comment(gemini.SUNSET), "unavailable/limited"],
      ["unsupported files", comment(gemini.UNSUPPORTED), "unavailable/skipped"],
      ["a summary of the change", review(gemini.SUMMARY), "pending/not-requested"],
    ],
  },
  {
    name: "greptile",
    account: GREPTILE,
    proofs: [
      ["a summary", comment((commit) => greptile.summary(commit))],
      ["a finished check", check("Greptile Review", "success", "3 files reviewed, 0 comments added")],
    ],
    notices: [
      ["a running check", check("Greptile Review", null, ""), "pending/in-progress"],
      ["a quota notice", review(greptile.QUOTA), "unavailable/limited"],
      ["an error", comment(greptile.FAILED), "unavailable/failed"],
      ["a skip", comment(greptile.SKIPPED), "unavailable/skipped"],
      ["too many files", comment(greptile.TOO_LARGE), "unavailable/too-large"],
    ],
    hidden: comment(greptile.outsideDiff("- **Round once** `src/cart.ts:12`")),
  },
  {
    name: "bugbot",
    account: BUGBOT,
    proofs: [
      ["a clean review", review(bugbot.clean)],
      ["a clean check", check("Cursor Bugbot", "success", "Review done: no issues found")],
    ],
    notices: [
      ["a running check", check("Cursor Bugbot", null, ""), "pending/in-progress"],
      ["a usage limit", comment(bugbot.QUOTA), "unavailable/limited"],
      ["an unlinked account", comment(bugbot.UNLINKED), "unavailable/skipped"],
      ["a neutral error", check("Cursor Bugbot", "neutral", "Error"), "unavailable/failed"],
    ],
  },
  {
    name: "sourcery",
    account: SOURCERY,
    approves: true,
    proofs: [["a clean review", review(sourcery.CLEAN)]],
    notices: [
      ["a running check", check("Sourcery review", null, ""), "pending/in-progress"],
      ["a spent budget", review(sourcery.LIMITED), "unavailable/limited"],
      ["a size refusal", review(sourcery.TOO_LARGE), "unavailable/too-large"],
    ],
  },
  {
    name: "cubic",
    account: CUBIC,
    approves: true,
    proofs: [["a clean review", review((commit) => cubic.review("No issues found", commit))]],
    notices: [["a running check", check("cubic · AI code reviewer", null, ""), "pending/in-progress"]],
  },
  {
    name: "qodo",
    account: QODO,
    approves: true,
    proofs: [
      ["a review with its counters at zero", comment((commit) => qodo.review(commit, qodo.counters(0)))],
      ["a note of an updated review", comment(qodo.updated)],
    ],
    notices: [
      ["work under way", comment(qodo.WORKING), "pending/in-progress"],
      ["a monthly limit", comment(qodo.LIMITED), "unavailable/limited"],
      ["a pause", comment(qodo.PAUSED), "unavailable/limited"],
    ],
    hidden: comment((commit) => qodo.review(commit, qodo.counters(1), qodo.item("Rounded twice"))),
  },
  {
    name: "devin",
    account: DEVIN,
    approves: true,
    proofs: [
      ["a clean review", review(devin.CLEAN)],
      ["a completed status", status("success", "Completed analysis in 2m", "Devin Review")],
    ],
    notices: [
      ["a running status", status("pending", "Analyzing", "Devin Review"), "pending/in-progress"],
      ["a green status for a skip", status("success", "Review skipped", "Devin Review"), "unavailable/skipped"],
    ],
  },
  {
    name: "claude",
    account: CLAUDE,
    approves: true,
    proofs: [["a check with an empty tally", check("Claude Code Review", "neutral", "Done", claude.report(0))]],
    notices: [
      ["a running check", check("Claude Code Review", null, ""), "pending/in-progress"],
      ["a spend limit", comment(claude.LIMITED), "unavailable/limited"],
      ["a review without its check", review(claude.REVIEW), "pending/not-requested"],
    ],
    hidden: check("Claude Code Review", "neutral", "Done", claude.report(1, claude.row("🔴 Important", 12))),
  },
];

describe.each(BOTS)("$name", ({ name, account, proofs, notices, hidden, approves }) => {
  async function reportAfter(act: Act, commit: "head" | "earlier" = "head") {
    const { pr, clock, state } = await world();
    const earlier = pr.head;
    const head = pr.push({ at: clock.now() - 3_600_000 });
    act(pr, account, commit === "head" ? head : earlier);
    return state({ reviewers: name });
  }

  test.each(proofs)("%s of the head is clean", async (_, act) => {
    expect(ruling(await reportAfter(act))).toBe("clean/reviewed");
  });

  test.each(proofs)("%s of an earlier commit is pending", async (_, act) => {
    expect(ruling(await reportAfter(act, "earlier"))).toBe("pending/not-requested");
  });

  test.each(notices)("%s is not clean", async (_, act, expected) => {
    expect(ruling(await reportAfter(act))).toBe(expected);
  });

  test("an unfamiliar review is unrecognized", async () => {
    expect(ruling(await reportAfter(review("All is well.")))).toBe("unavailable/unrecognized");
  });

  test("an unfamiliar comment is no evidence", async () => {
    expect(ruling(await reportAfter(comment((commit) => `All is well in ${commit}.`)))).toBe("pending/not-requested");
  });

  test(`an approval with no words is ${approves ? "a review" : "no evidence"}`, async () => {
    const report = await reportAfter((pr, author) => pr.addReview("", { author, state: "APPROVED" }));
    expect(ruling(report)).toBe(approves ? "clean/reviewed" : "pending/not-requested");
  });

  if (hidden) {
    test("a finding with no thread blocks", async () => {
      expect(await reportAfter(hidden)).toMatchObject({
        verdict: "findings",
        findings: [{ source: "body", path: "src/cart.ts", line: 12, blocking: true }],
      });
    });
  }
});

test("a review that Bugbot has overwritten leaves no finding, and counts only if it opened threads", async () => {
  const { pr, state } = await world();
  const stale = pr.addReview(bugbot.STALE, { author: BUGBOT });
  expect(ruling(await state({ reviewers: "bugbot" }))).toBe("pending/not-requested");
  pr.addThread({ author: BUGBOT, review: stale, resolved: true });
  expect(await state({ reviewers: "bugbot" })).toMatchObject({ verdict: "clean", findings: [] });
});

test("Greptile's tally awaits no thread for a finding outside the diff", async () => {
  const { github, pr, state } = await world();
  pr.addComment(GREPTILE, greptile.outsideDiff("- **Round once** `src/cart.ts:12`"));
  const title = "3 files reviewed, 1 comments added";
  pr.addCheck({ app: GREPTILE, name: "Greptile Review", title, at: github.ago(0) });
  expect(await state({ reviewers: "greptile" })).toMatchObject({ reviewers: [{ state: "reviewed" }], notices: [] });
});
