// Lets runs overlap on a virtual clock, one request at a time, in an order that `random` decides.
import { runCli } from "../../src/hosts/cli/run.ts";
import { flagsOf } from "../runner.js";
import { faults } from "../simulator/index.js";

const GRANTS = { "pull-requests": "write", contents: "write", checks: "read", statuses: "write", actions: "read" };
/** The longest that a request is on its way. A cancelled run's must fit in its few seconds. */
const DELAYS = { read: 500, write: 6000, cancelled: 200 };

const FAULTS = [faults.serverError, faults.lostReply];

/** `faultRate` is the share of requests that fail. */
export function overlap({ github, clock, env, dir }, random, faultRate = 0) {
  const agenda = [];
  const runs = new Map();
  let onParked;
  const at = (ms, act) => agenda.push({ due: clock.now() + ms, act });

  /** Lets one run go on until it next waits, or ends. */
  const step = (resume) =>
    new Promise((parked) => {
      onParked = parked;
      resume();
    });

  const park = (run, ms) =>
    new Promise((resume) => {
      at(ms, () =>
        step(() => {
          if (--run.stepsLeft === 0) run.cancellation.abort();
          resume();
        }),
      );
      onParked();
    });

  github.intercept = async ({ headers, isWrite }) => {
    const run = runs.get(headers.authorization.split(" ").at(-1));
    if (!run) return;
    const kind = isWrite ? "write" : "read";
    await park(run, random() * DELAYS[run.cancellation.signal.aborted ? "cancelled" : kind]);
    if (faultRate > 0 && random() < faultRate) return FAULTS[Math.floor(random() * FAULTS.length)]();
  };

  return {
    /** Does something after `ms`. */
    at,

    /** Starts a command after `ms`. It is cancelled at its request or pause number `cancelAt`. */
    start(ms, words, flags, cancelAt = 0) {
      const token = github.access.workflowToken(GRANTS);
      const run = { cancellation: new AbortController(), stepsLeft: cancelAt };
      const output = { write() {} };
      const system = {
        env: { ...env, GH_TOKEN: token },
        cwd: dir,
        stdout: output,
        stderr: output,
        clock: { now: clock.now, sleep: (pause) => park(run, pause), alarm: () => () => {}, random },
        signal: run.cancellation.signal,
      };
      runs.set(token, run);
      const args = [...words.split(" "), "--json", ...flagsOf(flags)];
      at(ms, () => step(() => runCli(args, "0.0.0", system).finally(() => onParked())));
    },

    async play() {
      while (agenda.length > 0) {
        const { due, act } = agenda.sort((a, b) => a.due - b.due).shift();
        clock.advance(Math.max(0, due - clock.now()));
        await act();
      }
    },
  };
}
