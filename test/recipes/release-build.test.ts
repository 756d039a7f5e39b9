import { expect, test } from "vitest";
import { MAINTAINER } from "../simulator/index.js";
import { recipeWorld } from "./act.js";
import { standInPrograms } from "./programs.js";

test("a release builds in another repository with the App's token, and gets that run's files", async () => {
  const world = await recipeWorld();
  const { github, act } = world;
  const { programs, takeCalls } = standInPrograms(world);
  github.addRepository("octo/builds").addWorkflow({ name: "Build", file: "build.yml", inputs: ["version"] });
  github.onWrite(({ run }) => run.addJob("build", "success"));
  const release = { name: "release", payload: { action: "published", release: { tag_name: "3.10" } } };
  const run = await act("release-build", release, {
    programs,
    env: { GITHUB_REPOSITORY_OWNER: "octo" },
    actions: {
      "actions/create-github-app-token": { outputs: { token: github.tokenFor(MAINTAINER) } },
      "actions/download-artifact": 'mkdir "$INPUT_PATH" && touch "$INPUT_PATH/$INPUT_RUN_ID.zip"',
    },
  });
  expect(run.jobs, run.log).toEqual({ build: "success" });
  expect(github.writes).toMatchObject([{ kind: "dispatch", actor: MAINTAINER, inputs: { version: "3.10" } }]);
  expect(takeCalls()).toEqual([`gh release upload 3.10 assets/${github.writes[0].run.id}.zip --clobber`]);
});
