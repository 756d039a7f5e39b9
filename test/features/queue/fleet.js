// Runs workers against the simulator one request at a time, in an order that a seed decides.
import { runCli } from "../../../src/hosts/cli/run.ts";
import { flagsOf } from "../../runner.js";
import { faults } from "../../simulator/index.js";

const GRANTS = { "pull-requests": "write", contents: "read", checks: "read", statuses: "read", actions: "read" };

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * Calls `work({ name, run, pause })` for each worker. `run` gives a command's report, or undefined if the worker crashed
 * in it. `onStep` is called between any two steps. Returns how often each fault struck.
 */
export async function runFleet({ github, clock, env, dir }, { size, random, work, onStep }) {
  const tally = { crashes: 0, lostAnswers: 0, refusals: 0 };
  const workers = Array.from({ length: size }, (_, n) => ({
    name: `w${n}`,
    token: github.access.workflowToken(GRANTS),
  }));
  let onParked;
  const park = (worker, ms) =>
    new Promise((resume) => {
      Object.assign(worker, { due: clock.now() + ms, resume });
      onParked();
    });

  github.intercept = async ({ headers, isWrite }) => {
    const worker = workers.find(({ token }) => headers.authorization.endsWith(` ${token}`));
    const dead = faults.answer({ status: 401 });
    if (worker.hasCrashed) return dead;
    await park(worker, random() * 4000);
    const dice = random() / (isWrite ? 0.05 : 0.01);
    if (dice >= 3) return undefined;
    tally[Object.keys(tally)[Math.floor(dice)]]++;
    worker.hasCrashed = dice < 1;
    if (worker.hasCrashed) return { ...dead, lands: random() < 0.5 };
    return dice < 2 ? faults.lostReply() : faults.serverError();
  };

  async function run(worker, command, flags) {
    worker.hasCrashed = false;
    let printed = "";
    const system = {
      env: { ...env, GH_TOKEN: worker.token },
      cwd: dir,
      stdout: { write: (text) => (printed += text) },
      stderr: { write() {} },
      // Each worker's own clock is wrong by hours.
      clock: {
        now: () => clock.now() + (workers.indexOf(worker) - 4) * 3_600_000,
        sleep: (ms) => park(worker, ms),
        alarm: () => () => {},
        random,
      },
      signal: new AbortController().signal,
    };
    await runCli([command, "--json", ...flagsOf({ worker: worker.name, ...flags })], "0.0.0", system);
    return worker.hasCrashed ? undefined : JSON.parse(printed);
  }

  /** Only one worker runs at a time, until it parks or ends. */
  const step = (start) =>
    new Promise((parked) => {
      onParked = parked;
      start();
    });
  const failures = [];
  for (const worker of workers) {
    const tools = { name: worker.name, run: (...args) => run(worker, ...args), pause: (ms) => park(worker, ms) };
    await step(() =>
      work(tools)
        .catch((error) => failures.push(error))
        .finally(() => onParked()),
    );
  }
  for (;;) {
    const [next] = workers.filter(({ resume }) => resume).sort((a, b) => a.due - b.due);
    if (failures.length > 0) throw failures[0];
    if (!next) return tally;
    clock.advance(Math.max(0, next.due - clock.now()));
    onStep();
    const { resume } = next;
    next.resume = undefined;
    await step(resume);
  }
}
