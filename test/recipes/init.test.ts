import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { bareWorld, REVIEW_ON_PUSH } from "../features/setup/setups.js";
import { review } from "../fixtures/coderabbit.js";
import { CODERABBIT } from "../simulator/index.js";

const VARIANTS = [false, true]
  .flatMap((forks) =>
    [false, true].flatMap((hasRule) => ["v1", "c0ffee00".repeat(5)].map((ref) => ({ forks, hasRule, ref }))),
  )
  .concat([false, true].map((forks) => ({ forks, ref: "v1", shared: "reviewers: [coderabbit]" })));

test.each(VARIANTS)(
  "what init writes passes actionlint, zizmor with no configuration, and doctor: %j",
  async ({ forks, hasRule, ref, shared }) => {
    const { github, repository, pr, dir, init, doctor } = await bareWorld();
    repository.rules = hasRule ? [REVIEW_ON_PUSH] : [];
    if (shared) {
      Object.assign(github.addRepository("octo/.github"), { isPrivate: true }).setPolicy(shared);
      pr.addReview(review(0), { author: CODERABBIT });
    }
    const { files } = await init({ forks, action: `tools/review-gate@${ref}` });
    const workflows = Object.keys(files).filter((path) => path.includes("/workflows/"));
    expect(workflows).toHaveLength(forks ? 3 : 1);
    for (const [tool, ...options] of [["actionlint"], ["zizmor", "--offline", "--no-config", "--strict-collection"]]) {
      const { status, stdout, stderr } = spawnSync(tool, [...options, ...workflows], { cwd: dir, encoding: "utf8" });
      expect(status, `${tool}: ${stdout}${stderr}`).toBe(0);
    }
    repository.setFiles(files);
    const { policy, workflow, report } = await doctor();
    expect([policy.state, workflow.state, report.results.filter(({ state }) => state === "fail")]).toEqual([
      "ok",
      "ok",
      [],
    ]);
  },
);
