import { expect, test } from "vitest";
import { BLOCKER, READY, reviewOf, showsReview } from "../../fixtures/queue.js";
import { propertyRuns, world } from "../../harness.js";
import { runFleet, seeded } from "./fleet.js";

const MINUTE = 60_000;
const { numRuns, seed: firstSeed } = propertyRuns(1);
const seeds = Array.from({ length: numRuns }, (_, n) => firstSeed + n);

/** A review that agrees with the earlier ones, and says which head it is of. */
function judge(claimed, random) {
  const open = claimed.findings.filter((finding) => finding.blocking && finding.open);
  const isReady = random() < 0.5;
  return reviewOf(claimed, {
    summary: `Read all of it. Head ${claimed.head}.`,
    prior: open.map(({ id }) => ({ id, disposition: isReady ? "addressed" : "unaddressed" })),
    ...(isReady ? READY : { blocking: [{ ...BLOCKER, category: "regression" }] }),
  });
}

test.each(seeds)(
  "8 workers leave one review for every final head of 50, and never two for any head (seed %i)",
  { timeout: 180_000 },
  async (seed) => {
    const started = await world();
    const { github, repository, clock } = started;
    const random = seeded(seed);
    for (const budget of Object.values(github.budget)) Object.assign(budget, { limit: 1e6, remaining: 1e6 });
    while (repository.pullRequests.size < 50) repository.openPullRequest();
    const all = [...repository.pullRequests.values()];
    const seen = { pushes: 0, "lost-claim": 0, "head-moved": 0 };
    const isReviewed = (pr) => pr.comments.some((comment) => comment.body.includes(`Head ${pr.head}.`));
    const giveUpAt = clock.now() + 24 * 60 * MINUTE;

    async function work({ run, pause }) {
      await pause(random() * MINUTE);
      while (!all.every(isReviewed) && clock.now() < giveUpAt) {
        const claimed = await run("claim-review", {});
        // A worker that crashed may be back only after its claim has gone stale.
        if (!claimed?.claimId) await pause(random() * 30 * MINUTE);
        if (!claimed?.claimId) continue;
        const claim = { "claim-id": claimed.claimId };
        await pause((random() < 0.2 ? 19 + random() * 8 : random() * 5) * MINUTE);
        if (random() < 0.1) await run("claim-review", { ...claim, operation: random() < 0.5 ? "renew" : "release" });
        const review = judge(claimed, random);
        const posted =
          (await run("post-review", { ...claim, review })) ?? (await run("post-review", { ...claim, review }));
        expect(posted?.reason ?? "", posted?.next).not.toMatch(/usage|internal/);
        const ending = posted?.reason ?? posted?.outcome;
        if (ending in seen) seen[ending]++;
      }
    }

    function onStep() {
      if (seen.pushes === 15 || random() > 0.025) return;
      // Half of the pushes hit the pull request that was last written to, where a worker is likely at work.
      const busy = repository.pullRequests.get(github.writes.at(-1)?.pullRequest);
      ((random() < 0.5 && busy) || all[Math.floor(random() * all.length)]).push();
      seen.pushes++;
    }

    const tally = await runFleet(started, { size: 8, random, work, onStep });

    // Every comment that was ever posted counts here, not only those that still stand.
    const reviews = github.writes.filter((write) => write.kind === "comment" && showsReview(write));
    const heads = reviews.map(({ body }) => /Head (\w+)\./.exec(body)[1]);
    expect(heads).toEqual([...new Set(heads)]);
    expect(all.filter((pr) => !heads.includes(pr.head)).map((pr) => pr.number)).toEqual([]);
    for (const [what, times] of Object.entries({ ...tally, ...seen })) expect(times, what).toBeGreaterThan(0);
  },
);
