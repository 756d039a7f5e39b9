import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parse, stringify } from "yaml";
import { CLEAN } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { ROOT } from "../../runner.js";

export const MAIN = ".github/workflows/review-gate.yml";
export const POLICY = ".github/review-gate.yml";
export const REVIEW_ON_PUSH = { type: "copilot_code_review", parameters: { review_on_push: true } };

export const recipe = (name) =>
  readFileSync(join(ROOT, "examples", `${name}.yml`), "utf8").replaceAll("OWNER/", "tools/");

/** A recipe after `change(workflow, job, step)`. */
export function edited(change, name = "required-status") {
  const workflow = parse(recipe(name));
  const [job] = Object.values(workflow.jobs);
  change(workflow, job, job.steps?.[0]);
  return stringify(workflow);
}

/** A repository with no set-up, an open pull request, and a checkout in `dir`. */
export async function bareWorld() {
  const started = await world();
  const { repository, github, dir, cli } = started;
  execFileSync("git", ["init", "--quiet", dir]);
  return {
    ...started,
    /** A pull request that was merged after `story(pr)`. */
    merged(story = () => {}, fields = {}) {
      const pr = repository.openPullRequest(fields);
      story(pr);
      pr.merge(github.ago(1));
      return pr;
    },
    /** The results by id, with the exit code and the state of each that is not ok. */
    async doctor() {
      const { code, report } = await cli("doctor");
      const troubles = report.results.filter(({ state }) => state !== "ok");
      expect(troubles.filter(({ state, fix }) => state !== "unknown" && !fix)).toEqual([]);
      expect(code).toBe(troubles.some(({ state }) => state === "fail") ? 10 : 0);
      expect(github.writes).toEqual([]);
      const byId = Object.fromEntries(report.results.map((result) => [result.id, result]));
      return { ...byId, report, troubles: Object.fromEntries(troubles.map(({ id, state }) => [id, state])) };
    },
    /** With the text of each file that it wrote. */
    async init(flags = {}) {
      const result = await cli("init", { action: "tools/review-gate@v1", ...flags });
      const texts = result.report.files.map((path) => [path, readFileSync(join(dir, path), "utf8")]);
      return { ...result, files: Object.fromEntries(texts) };
    },
  };
}

/** A required gate that Copilot serves, with these files on the default branch. */
export async function gatedWorld(files = { [MAIN]: recipe("required-status") }) {
  const started = await bareWorld();
  const { repository, pr, merged } = started;
  repository.setFiles(files);
  repository.requireChecks({ ruleset: ["review-gate"] });
  repository.rules = [REVIEW_ON_PUSH];
  pr.addStatus({ context: "review-gate", state: "pending" });
  merged((it) => it.addReview(CLEAN));
  return started;
}
