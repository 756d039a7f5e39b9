// Takes one pull request from pending to findings to clean, with the real bundle and a simulated GitHub on loopback.
import { CLEAN, withHidden } from "../test/fixtures/copilot.js";
import { spawnCli } from "../test/runner.js";
import { AUTHOR, Simulator } from "../test/simulator/index.js";

const useColour = process.stdout.isTTY && !process.env.NO_COLOR;
const github = await new Simulator().start();
const pr = github.repository.openPullRequest({ number: 7 });

/** Tells what has happened, and shows what the gate then says. */
async function scene(story, expectedCode) {
  const { code, stdout, stderr } = await spawnCli(github, "review-state 7", {
    env: { FORCE_COLOR: useColour ? "1" : "0" },
  });
  console.log(`\n# ${story}\n$ review-gate review-state 7\n\n${stdout}${stderr}\n$ echo $?\n${code}`);
  if (code !== expectedCode) process.exitCode = 1;
}

pr.addRun({ jobs: { lint: "success", test: "success" } });
pr.requestReview();
await scene("A pull request is opened, and Copilot is asked for a review.", 20);

const hidden = { path: "src/checkout.ts", line: 88, text: "A refund credits the gift card twice when `retry` is set." };
pr.addReview(withHidden([hidden]).replace("no new comments", "1 comment"), { at: github.ago(0) });
const thread = pr.addThread({
  path: "src/balance.ts",
  line: 12,
  severity: "high",
  body: "The balance can go below zero.",
});
await scene(
  "Copilot opens one thread. It folds a second finding into the review's body, where no thread shows it.",
  10,
);

const { report } = await spawnCli(github, "review-state 7 --json");
const { id } = report.findings.find((finding) => finding.source === "body");
pr.push();
pr.addRun({ jobs: { lint: "success", test: "success" } });
thread.resolved = true;
pr.addComment(AUTHOR, `/review-gate resolve ${id} Refunds now carry an idempotency key.`);
pr.addReview(CLEAN, { at: github.ago(0) });
await scene("The author pushes fixes, resolves the thread and answers the other finding. Copilot reviews again.", 0);

await github.stop();
