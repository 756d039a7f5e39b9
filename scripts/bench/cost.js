// Requests and points, as the simulator counts them by GitHub's published formula.
import { spawnCli } from "../../test/runner.js";
import { expectExit, fleet, ordinaryMerges, ordinaryPullRequest, simulated, times } from "./scenes.js";

/** A poll is a burst of requests. At this interval, a pause of a second lies between two polls and within none. */
const SLOWLY = "--interval 1500ms --timeout 12s";
const GAP = 1000;

const costOf = (requests) => ({
  requests: requests.length,
  points: requests.reduce((sum, request) => sum + request.points, 0),
});

/** The dearest of the three polls before the last, which reads everything and follows a shorter pause. */
function quietPoll({ requests }) {
  const polls = [];
  for (const [index, request] of requests.entries()) {
    if (index === 0 || request.at - requests[index - 1].at > GAP) polls.push([]);
    polls.at(-1).push(request);
  }
  const quiet = polls.slice(-4, -1).map(costOf);
  return quiet.sort((a, b) => b.points - a.points)[0];
}

async function row(work, most, measure) {
  const { requests, points } = await simulated(measure);
  const figures = (r, p) =>
    [r && `${r} request${r > 1 ? "s" : ""}`, p && `${p} point${p > 1 ? "s" : ""}`].filter(Boolean).join(", ");
  const isMet = requests <= (most.requests ?? requests) && points <= (most.points ?? points);
  return { work, target: figures(most.requests, most.points), measured: figures(requests, points), isMet };
}

const reads = (github) => costOf(github.requests.filter((request) => !request.isWrite));

export async function* costRows() {
  yield row("A verdict on an ordinary pull request", { requests: 1, points: 1 }, async (github) => {
    ordinaryPullRequest(github);
    expectExit(await spawnCli(github, "review-state 1"), 0);
    return reads(github);
  });

  yield row("A quiet poll of a pull request with 1,000 threads", { points: 1 }, async (github) => {
    const pr = ordinaryPullRequest(github);
    times(995, () => pr.addThread({ resolved: true }));
    pr.requestReview();
    expectExit(await spawnCli(github, `review-state 1 ${SLOWLY}`), 20);
    return quietPoll(github);
  });

  yield row("A quiet `watch` poll of 50 pull requests", { requests: 2, points: 5 }, async (github) => {
    const numbers = times(50, () => ordinaryPullRequest(github).number);
    expectExit(await spawnCli(github, `watch ${numbers.join(" ")} ${SLOWLY}`), 20);
    return quietPoll(github);
  });

  for (const [work, earlierSweeps] of [
    ["The reads of a sweep of 200 that changes no status", 1],
    ["The reads of a sweep of 200 that turns every status green", 0],
  ]) {
    yield row(work, { requests: 25 }, async (github) => {
      times(200, () => ordinaryPullRequest(github));
      for (let sweep = 0; sweep <= earlierSweeps; sweep++) {
        github.requests.length = 0;
        expectExit(await spawnCli(github, "review-state --all --status-context gate"), 0);
      }
      return reads(github);
    });
  }

  yield row("The reads of a claim from a queue of 200", { requests: 25 }, async (github) => {
    times(200, () => ordinaryPullRequest(github));
    expectExit(await spawnCli(github, "claim-review --worker bench"), 0);
    return reads(github);
  });

  for (const [limit, requests] of [
    [100, 12],
    [1000, 120],
  ]) {
    yield row(`An audit of ${limit.toLocaleString("en")} ordinary merges`, { requests }, async (github) => {
      ordinaryMerges(github, limit);
      expectExit(await spawnCli(github, `audit --limit ${limit}`), 0);
      return reads(github);
    });
  }

  for (const [command, requestsEach] of [
    ["doctor", 20],
    ["review-state --all", 3],
  ]) {
    for (const size of [10, 100]) {
      yield row(
        `\`${command}\` on an organisation of ${size} repositories`,
        { requests: size * requestsEach },
        async (github) => {
          fleet(github, size);
          expectExit(await spawnCli(github, `${command} --organization fleet`), 0);
          return reads(github);
        },
      );
    }
  }
}
