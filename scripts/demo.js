// Audits a month of merges, then takes one pull request from a hidden finding to a free merge. It runs the real bundle
// against a simulated GitHub on loopback.
import { withHidden } from "../test/fixtures/copilot.js";
import { arrangeMonth } from "../test/fixtures/month.js";
import { events, spawnAction, spawnCli } from "../test/runner.js";
import { Simulator } from "../test/simulator/index.js";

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

function showMergeBox(pr) {
  const { state, description } = repository.statusesOf(pr.head, "review-gate").at(-1);
  const open = pr.threads.filter(({ resolved }) => !resolved).length;
  const isFree = state === "success" && pr.mergeStateStatus === "CLEAN";
  console.log(`\nreview-gate: ${state}. ${description}`);
  console.log(`Unresolved conversations: ${open}. The merge button is ${isFree ? "free" : "held"}.`);
}

arrangeMonth(repository);
tell("A team has merged for a month with no gate. What got through?");
await type("audit", 0);

repository.setPolicy("gate-status: review-gate\nprofile: balanced\n");
repository.requiresConversationResolution = true;
const pr = repository.openPullRequest({ number: 70, title: "Pay with gift cards" });
repository.setDiff(pr.head, [{ filename: "src/checkout.ts", patch: "@@ -80,0 +81,12 @@\n+…" }]);
pr.addRun({ jobs: { lint: "success", test: "success" } });
pr.requestReview();
tell("They set the gate up. A pull request is opened, and Copilot is asked for a review.");
await type("70", 20);

const text =
  "A refund credits the gift card twice. When `retry` is set, `refund()` runs again after `credit()` has succeeded.";
pr.addReview(withHidden([{ path: "src/checkout.ts", line: 88, text }]), { at: github.ago(0) });
tell(
  'Copilot reports "no new comments", and folds a finding into its review, where no thread shows it.',
  "The gate's workflow opens a thread for it on src/checkout.ts:88, shown here as Markdown.",
);
const inputs = { "status-context": "review-gate", "post-threads": true, comment: true };
await spawnAction(github, "actions/review-state", inputs, events.comment(pr));
const [thread] = pr.threads;
console.log(`\n${thread.comments[0].body.split("\n\n<!--")[0]}`);
showMergeBox(pr);
tell("A coding agent would see it like this.");
await type("todo 70", 10);

thread.resolved = true;
tell("The author checks the code, and presses Resolve. No workflow runs.");
showMergeBox(pr);
await type("70", 0);

await github.stop();
