import { expect, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { events, recipeWorld } from "./act.js";
import { assertIsolated } from "./isolation.js";

const LOOPBACK = { lo: [{ address: "127.0.0.1", internal: true }] };
const NO_ROUTES = "Iface\tDestination\n";

const withSteps = (steps) => (workflow) => Object.assign(workflow.jobs.show, { steps });

test("act is refused wherever there is an address or a route besides loopback", () => {
  const withAddress = { ...LOOPBACK, eth0: [{ address: "192.0.2.1", internal: false }] };
  expect(() => assertIsolated(withAddress, NO_ROUTES)).toThrow("loopback-only");
  expect(() => assertIsolated(LOOPBACK, `${NO_ROUTES}eth0\t00000000\n`)).toThrow("loopback-only");
  expect(() => assertIsolated(LOOPBACK, NO_ROUTES)).not.toThrow();
});

test("an event that the recipe does not listen to is an error", async () => {
  const { act } = await recipeWorld();
  await expect(act("manual", events.schedule())).rejects.toThrow("does not listen");
});

test("the token has only the permissions that the recipe grants", async () => {
  const { pr, act, repository } = await recipeWorld();
  pr.addReview(CLEAN);
  const run = await act("manual", events.dispatch(), { inputs: { "status-context": "review-gate" } });
  expect(run).toMatchObject({ ok: false, jobs: { show: "failure" } });
  expect(run.log).toContain("statuses: write");
  expect(repository.statusesOf(pr.head, "review-gate")).toEqual([]);
});

test("other people's actions and programs are stood in for, and steps run on Node 24", async () => {
  const { act } = await recipeWorld();
  const edit = withSteps([
    { uses: "actions/checkout@v5", with: { "fetch-depth": 2 } },
    { id: "agent", run: "my-agent" },
  ]);
  await expect(act("manual", events.dispatch(), { edit })).rejects.toThrow("stand-in");

  const actions = { "actions/checkout": 'echo "depth $INPUT_FETCH_DEPTH" > code.txt' };
  const run = await act("manual", events.dispatch(), { edit, actions, programs: { "my-agent": "cat *.txt; node -v" } });
  expect(run.step("agent"), run.log).toMatchObject({ result: "success" });
  expect(run.step("agent").output).toMatch(/^depth 2\nv24\./);
});
