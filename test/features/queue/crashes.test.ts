import { describe, expect, test } from "vitest";
import { startQueueWorld } from "../../fixtures/queue.js";
import { faults } from "../../simulator/index.js";

/** Each arranges a world, and returns the command to try. */
const COMMANDS = {
  claim: async (w) => () => w.claim(),
  async takeover(w) {
    await w.claim("b");
    w.wait(25);
    return () => w.claim();
  },
  async renew(w) {
    const claimed = await w.claim();
    return () => w.operate("renew", claimed);
  },
  async release(w) {
    const claimed = await w.claim();
    return () => w.operate("release", claimed);
  },
  async "post, late in a claim"(w) {
    const claimed = await w.claim();
    w.wait(15);
    return () => w.post(claimed, {}, { "status-context": "agent" });
  },
};

/** What is left after the command, which `interfere` may spoil. It is run a second time if `again`. */
async function leftBy(arrange, interfere, again) {
  const w = await startQueueWorld();
  try {
    const run = await arrange(w);
    const before = w.github.requests.length;
    w.github.intercept = ({ index }) => interfere(index - before);
    await run();
    const requests = w.github.requests.length - before;
    w.github.intercept = undefined;
    if (again) await run();
    const comments = w.pr.comments.map(({ body, minimizedReason }) => [body, minimizedReason]);
    return { requests, left: [comments, w.repository.statusesOf(w.pr.head, "agent").map(({ state }) => state)] };
  } finally {
    await w.stop();
  }
}

describe.each(Object.entries(COMMANDS))("%s", { timeout: 60_000 }, (_, arrange) => {
  test("killed after any request and run again, it leaves what one clean run leaves", async () => {
    const clean = await leftBy(arrange, () => undefined, false);
    for (let last = 1; last <= clean.requests; last++) {
      const dead = faults.answer({ status: 401 });
      const killed = await leftBy(arrange, (n) => (n < last ? undefined : { ...dead, lands: n === last }), true);
      expect(killed.left, `after request ${last}`).toEqual(clean.left);
    }
  });

  test("the loss of any one answer changes nothing that it posts", async () => {
    const clean = await leftBy(arrange, () => undefined, false);
    const bodies = ({ left }) => left[0].map(([body]) => body);
    for (let lost = 1; lost <= clean.requests; lost++) {
      const unlucky = await leftBy(arrange, (n) => (n === lost ? faults.lostReply() : undefined), false);
      expect(bodies(unlucky), `at request ${lost}`).toEqual(bodies(clean));
    }
  });
});
