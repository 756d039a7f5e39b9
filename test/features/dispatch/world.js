import { world } from "../../harness.js";

export const passes = (run) => run.addJob("test", "success");

/** A world with the workflow ci.yml, whose dispatched runs are handed to `play`. */
export async function dispatchWorld(play = passes, options = {}) {
  const started = await world(options);
  const { github, repository, pr, cli } = started;
  const workflow = repository.addWorkflow({ inputs: ["suite", "count", "key"], runName: ({ key }) => `CI [${key}]` });
  github.onWrite(({ kind, run }) => kind === "dispatch" && play(run, started));
  return {
    ...started,
    workflow,
    dispatch: (flags) => cli("dispatch-and-watch", { workflow: "ci.yml", ref: pr.headRef, ...flags }),
    written: (kind) => github.writes.filter((write) => write.kind === kind),
    states: (commit = pr.head) => repository.statusesOf(commit, "ci").map(({ state }) => state),
  };
}

export const isDispatch = (request) => request.path.endsWith("/dispatches");
