import { withHidden } from "../fixtures/copilot.js";
import { world } from "../harness.js";
import { ACTIONS } from "../simulator/index.js";

export const LEAK = { path: "src/cart.ts", line: 12, text: "The handle leaks when the read fails." };
export const hidden = (...items) => withHidden(items.map((item) => ({ ...LEAK, ...item })));
export const many = (length, from = 0) =>
  Array.from({ length }, (_, index) => ({ path: `src/file${from + index}.ts`, text: `Case ${from + index} is lost.` }));

const DIFF = [
  { filename: "README.md", patch: "@@ -1 +1 @@\n-a\n+b" },
  { filename: "src/cart.ts", previous_filename: "src/basket.ts", patch: "@@ -10,4 +10,5 @@\n a\n b\n+c\n d\n e" },
];

/** A gate with `post-threads`. Lines 10 to 14 of `src/cart.ts` are in the diff. */
export async function threadedWorld() {
  const started = await world();
  const { github, clock, repository, pr, step } = started;
  repository.setDiff(pr.head, DIFF);
  return {
    ...started,
    gate: (inputs, event) => step("review-state", { "status-context": "gate", "post-threads": true, ...inputs }, event),
    opened: (it = pr) => it.threads.filter(({ comments }) => comments[0].author === ACTIONS),
    status: () => repository.statusesOf(pr.head, "gate").at(-1),
    /** The kinds of write since the last call, with a status as its state. */
    wrote: () => github.writes.splice(0).map(({ kind, state }) => state ?? kind),
    /** An hour on, a push gets this review. */
    reviewAgain(body) {
      clock.advance(3_600_000);
      repository.setDiff(pr.push({ at: github.ago(30) }), [
        ...DIFF,
        { filename: "b.ts", patch: `@@ -1 +1 @@\n+${clock.now()}` },
      ]);
      return pr.addReview(body);
    },
  };
}
