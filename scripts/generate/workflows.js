// The workflow that opens each reference page. `.ci/lint-workflows` checks them.
import { stringify } from "yaml";

const expression = (source) => `\${{ ${source} }}`;
const READ = { actions: "read", checks: "read", contents: "read", "pull-requests": "read", statuses: "read" };
const WRITE = { ...READ, "pull-requests": "write" };

/** Run by hand with these inputs, which the step is given. */
const byHand = (...names) => ({
  on: { workflow_dispatch: { inputs: Object.fromEntries(names.map((name) => [name, { required: true }])) } },
  with: Object.fromEntries(names.map((name) => [name, expression(`inputs.${name}`)])),
});

/** Where a command's workflow differs from one that reads on each push to a pull request. */
const WORKFLOWS = {
  audit: { on: { schedule: [{ cron: "17 5 * * 1" }] }, with: { since: "7d" } },
  "claim-review": { ...byHand("worker"), permissions: { ...WRITE, issues: "read" } },
  "dispatch-and-watch": {
    on: { release: { types: ["published"] } },
    permissions: { actions: "write" },
    with: { workflow: "deploy.yml", inputs: "stage: test\nnotify: true\n" },
  },
  doctor: { on: "workflow_dispatch" },
  "post-review": { ...byHand("worker", "claim-id", "review"), permissions: WRITE },
  "request-review": { ...byHand("pull-request"), permissions: WRITE },
  "rerun-checks": { ...byHand("pull-request"), permissions: { ...READ, actions: "write" } },
  respond: { ...byHand("pull-request", "answers"), permissions: { ...WRITE, contents: "write" } },
  "review-state": { with: { timeout: "12m" } },
  todo: byHand("pull-request"),
  watch: byHand("pull-request"),
};

export function workflowOf(name) {
  const { on = "pull_request", permissions = READ, with: inputs } = WORKFLOWS[name] ?? {};
  const grants = Object.entries(permissions).map(([scope, level]) => `${scope}: ${level}`);
  const steps = [{ uses: `OWNER/review-gate/actions/${name}@v1`, with: inputs }];
  const jobs = { [name]: { "runs-on": "ubuntu-latest", steps } };
  return `${stringify({ on })}permissions: { ${grants.join(", ")} }\n${stringify({ jobs })}`;
}
