// Tests take their events from the recipe itself, so that a trigger cannot be added and left untried.
import { MAINTAINER, oid } from "../simulator/index.js";
import { events, withPayload } from "./act.js";
import { readYaml, triggersOf } from "./workflow.js";

/** The commit of a merge group. */
export const GROUP = oid("merge group");

const ALL_TYPES = { issue_comment: ["created", "edited", "deleted"] };

const EVENTS = {
  pull_request: (pr) => events.pullRequest(pr),
  issue_comment: (pr) => events.comment(pr),
  status: (pr) => events.status(pr, "CodeRabbit"),
  check_run: (pr) => events.checkRun(pr, "cursor"),
  pull_request_review: (pr) => events.review(pr, MAINTAINER),
  workflow_run: (pr) => events.workflowRun(pr),
  merge_group: (pr) => events.mergeGroup(pr, pr.repository.commit(GROUP).oid),
  schedule: () => events.schedule(),
  workflow_dispatch: () => events.dispatch(),
};

/** Each event and activity type that starts the recipe: its `title`, `event(pr)`, and the `commit(pr)` it must gate. */
export function triggersOfRecipe(name) {
  // Another workflow's event starts a called one, so it is tried through that.
  const { workflow_call: _, ...triggers } = triggersOf(readYaml("examples", `${name}.yml`));
  return Object.entries(triggers).flatMap(([trigger, filters]) =>
    (filters?.types ?? ALL_TYPES[trigger] ?? [undefined]).map((action) => ({
      title: action ? `${trigger} ${action}` : trigger,
      event: (pr) => withPayload(EVENTS[trigger](pr), { action }),
      commit: (pr) => (trigger === "merge_group" ? GROUP : pr.head),
    })),
  );
}

export const pullRequestEvent = (pr, action) => withPayload(events.pullRequest(pr), { action });

/** Polls fast, and takes fresh evidence at once. */
export const QUICK = { interval: "100ms", settle: "0" };

/** Makes a change once the gate has read the pull request, and so while it waits. */
export function afterFirstRead(github, change) {
  let reads = 0;
  github.intercept = ({ isGraphql }) => {
    if (isGraphql && ++reads === 2) change();
  };
}
