import { withThreads } from "../../test/fixtures/copilot.js";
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
export function ordinaryPullRequest(github) {
  const pr = github.repository.openPullRequest();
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

/** A measurement of a run that ended otherwise would be of something else. */
export function expectExit({ code, stdout, stderr }, expected) {
  if (code !== expected)
    throw new Error(`Expected exit code ${expected}, got ${code}.\n${stdout.slice(0, 2000)}${stderr}`);
}
