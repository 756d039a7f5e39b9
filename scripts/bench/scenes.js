import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withThreads } from "../../test/fixtures/copilot.js";
import { ROOT } from "../../test/runner.js";
import { AUTHOR, MAINTAINER, Simulator } from "../../test/simulator/index.js";

export const times = (n, make) => Array.from({ length: n }, (_, index) => make(index));
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Hands `use` a fresh simulator, with a budget that no measurement drains. */
export async function simulated(use) {
  const github = await new Simulator().start();
  for (const budget of Object.values(github.budget)) Object.assign(budget, { limit: 15_000, remaining: 15_000 });
  try {
    return await use(github);
  } finally {
    await github.stop();
  }
}

/** One review, five answered and resolved threads, three comments and ten passed checks. Its verdict is clean. */
export function ordinaryPullRequest(github, repository = github.repository) {
  const pr = repository.openPullRequest();
  const review = pr.addReview(withThreads(5));
  times(5, () => pr.addReply(pr.addThread({ review, resolved: true }), AUTHOR, "Done.", { at: github.ago(9) }));
  times(3, () => pr.addComment(MAINTAINER, "Thanks for this.", { at: github.ago(8) }));
  pr.addRun({ jobs: Object.fromEntries(times(10, (index) => [`job ${index}`, "success"])) });
  return pr;
}

/** That many ordinary pull requests, all merged within the last minutes. */
export function ordinaryMerges(github, n) {
  times(n, (index) => ordinaryPullRequest(github).merge(github.ago((index / n) * 5)));
}

/** The organization `fleet`. Each repository has the gate, extends one policy, and has 20 merged and 5 open pull requests. */
export function fleet(github, repositories) {
  const workflow = readFileSync(join(ROOT, "examples/required-status.yml"), "utf8").replace("OWNER", "tools");
  github.addRepository("policies/shared").setPolicy("profile: balanced\n");
  times(repositories, (index) => {
    const repository = github.addRepository(`fleet/service-${index}`);
    repository.setFiles({ ".github/workflows/review-gate.yml": workflow });
    repository.setPolicy("extends: policies/shared\n");
    repository.requireChecks({ ruleset: ["review-gate"] });
    times(20, () => ordinaryPullRequest(github, repository).merge(github.ago(1)));
    times(5, () => ordinaryPullRequest(github, repository));
  });
}

/** A measurement of a run that ended otherwise would be of something else. */
export function expectExit({ code, stdout, stderr }, expected) {
  if (code !== expected)
    throw new Error(`Expected exit code ${expected}, got ${code}.\n${stdout.slice(0, 2000)}${stderr}`);
}
