import { expect, test } from "vitest";
import { faults } from "../../simulator/index.js";
import { dispatchWorld } from "./world.js";

const STATUS = { "status-context": "ci" };

test("a success is corrected when the run has failed by the time it is posted", async () => {
  const { github, dispatch, states, written } = await dispatchWorld();
  github.onWrite(({ kind }) => kind === "status" && written("dispatch")[0].run.job("test").finish("failure"));
  const { code, report } = await dispatch(STATUS);
  expect(states()).toEqual(["success", "failure"]);
  expect([code, report.verdict, report.failedJobs.map(({ name }) => name)]).toEqual([10, "findings", ["test"]]);
});

test("a success that cannot be confirmed is taken back, and fails the command", async () => {
  const { github, dispatch, states, written } = await dispatchWorld();
  github.intercept = ({ isWrite }) => !isWrite && written("status").length > 0 && faults.serverError();
  expect([(await dispatch(STATUS)).code, states()]).toEqual([1, ["success", "pending"]]);
});

test("a cancelled watch posts what a fresh read shows", async () => {
  const { github, cancel, dispatch, states, written } = await dispatchWorld((run) => run.addJob("test"));
  github.after(40_000, () => [written("dispatch")[0].run.finish(), cancel()]);
  const { report } = await dispatch(STATUS);
  expect([states(), report.verdict]).toEqual([["pending", "success"], "clean"]);
});
