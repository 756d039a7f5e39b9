// Audits a month of merges, then takes one pull request from pending to findings to clean. It runs the real bundle
// against a simulated GitHub on loopback.
import { CLEAN, withHidden } from "../test/fixtures/copilot.js";
import { arrangeMonth } from "../test/fixtures/month.js";
import { events, spawnAction, spawnCli } from "../test/runner.js";
import { AUTHOR, Simulator } from "../test/simulator/index.js";

const useColour = process.stdout.isTTY && !process.env.NO_COLOR;
const github = await new Simulator().start();
const { repository } = github;

const tell = (...lines) => console.log(`\n# ${lines.join("\n# ")}`);

/** Shows a command as a terminal would. The demo fails if the command exits with another code. */
async function type(words, expectedCode) {
  const { code, stdout, stderr } = await spawnCli(github, words, { env: { FORCE_COLOR: useColour ? "1" : "0" } });
  console.log(`$ review-gate ${words}\n\n${stdout}\n$ echo $?\n${code}`);
  if (code === expectedCode) return;
  console.error(stderr);
  process.exitCode = 1;
}

/** Runs the gate as its workflow would, and shows the comment that it keeps. */
async function showComment(pr) {
  const inputs = { "status-context": "review-gate", comment: true };
  await spawnAction(github, "actions/review-state", inputs, events.comment(pr));
  console.log(`\n${pr.comments.find(({ body }) => body.includes("<!-- review-gate:comment:")).body}`);
}

arrangeMonth(repository);
tell("A team has merged for a month with no gate. What got through?");
await type("audit", 0);

repository.setPolicy("gate-status: review-gate\nprofile: balanced\n");
const pr = repository.openPullRequest({ number: 70, title: "Pay with gift cards" });
pr.addRun({ jobs: { lint: "success", test: "success" } });
pr.requestReview();
tell("They set the gate up. A pull request is opened, and Copilot is asked for a review.");
await type("70", 20);

const hidden = { path: "src/checkout.ts", line: 88, text: "A refund credits the gift card twice when `retry` is set." };
pr.addReview(withHidden([hidden]).replace("no new comments", "1 comment"), { at: github.ago(0) });
const thread = pr.addThread({
  path: "src/balance.ts",
  line: 12,
  severity: "high",
  body: "The balance can go below zero. Two payments can both read it before either one writes it back.",
});
tell(
  "Copilot opens one thread, and folds a second finding into its review, where no thread shows it.",
  "The gate's workflow posts this comment, shown here as Markdown.",
);
await showComment(pr);
tell("The author, or their coding agent, asks what there is to do.");
await type("todo 70", 10);

const { report } = await spawnCli(github, "todo 70 --json");
const { id } = report.items.find(({ path }) => path === hidden.path);
pr.push();
pr.addRun({ jobs: { lint: "success", test: "success" } });
thread.resolved = true;
pr.addComment(AUTHOR, `/review-gate resolve ${id} Refunds now carry an idempotency key.`);
pr.addReview(CLEAN, { at: github.ago(0) });
tell(
  "The author pushes fixes, resolves the thread and answers the other finding. Copilot reviews again.",
  "The gate's comment shrinks to a line.",
);
await showComment(pr);
tell("Nothing holds the merge now.");
await type("70", 0);

await github.stop();
