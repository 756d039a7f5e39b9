import { defineCommand } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import { checkWorkspace, readWorkspace } from "../../gate/check-workspace.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findRepository, needPullRequest } from "../../gate/find-pull-request.ts";
import { afterWait, startTimeout } from "../../gate/wait/poll.ts";
import { input, optional } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { ciWorkflow, logRules, rules } from "../../policy/rule-inputs.ts";
import { FailureLogs } from "./failure-logs.ts";
import { itemReport, listReport, printable } from "./list.ts";
import { promptOf } from "./prompt.ts";
import { TODO_EXIT_CODES, TodoReport } from "./report.ts";
import { todoView } from "./view.ts";
import { awaitAgenda } from "./wait.ts";

/** Room for a report with no items. */
const LEAST_BYTES = 500;
const WAITS_THROUGH = { ready: ["waiting"], closed: ["waiting", "needs-person", "done"] } as const;

export const command = defineCommand({
  name: "todo",
  summary: "List what a pull request's author has to do next: findings, comments, failed checks and conflicts",
  examples: [
    ["todo", "what is left to do on the current branch's pull request"],
    ["todo 7 --json --timeout 90s", "wait for reviews and checks, and return at the first work"],
    ["todo 7 --id t-2048811", "one item whole, with its thread"],
    ["todo 7 --until closed --timeout 1h", "keep waiting for new work after it is done"],
  ],
  exitCodes: "0 done, 10 work, 20 waiting, 30 needs-person, 40 closed, 1 error, 64 usage",
  permissions: common.READ_PERMISSIONS,
  inputs: {
    ...common.target,
    id: optional(
      kinds.text("id", "the id of an item"),
      "Give this item alone and whole, with its thread. It does not wait.",
    ),
    all: input(kinds.flag, "false", "Also list the findings that do not block, as work."),
    maxBytes: input(
      kinds.integer(LEAST_BYTES),
      "16000",
      "The most that a list prints. Texts are shortened first, and only then are items left out.",
    ),
    timeout: common.timeout,
    until: input(
      kinds.oneOf("ready", "closed"),
      "ready",
      "Work always ends a wait. With `ready` so do `done` and `needs-person`, and with `closed` they do not.",
    ),
    interval: common.interval,
    settle: common.settle,
    checkWorkspace: input(
      kinds.flag,
      "false",
      "Stop if the checkout is on another branch than the pull request's, is in a rebase, or has uncommitted or unpushed work. Untracked files only get a warning.",
      { only: "cli" },
    ),
    policy: common.policy,
    policyToken: common.policyToken,
    ...rules,
    ...logRules,
    maxAttempts: common.maxAttempts,
    ciWorkflow,
    checkRunId: common.checkRunId,
  },
  tool: {
    advice:
      "Start here, and come back after each push or answer. Its state is work, waiting, needs-person, done or closed, and next says what to do.",
    readOnly: true,
    inputs: ["pullRequest", "repository", "id", "all", "maxBytes", "timeout", "until", "interval", "settle"],
  },
  outputs: {
    state: "`closed`, `work`, `waiting`, `needs-person` or `done`. Only an error fails the step.",
    next: "Who does what next. It holds no text from the pull request.",
    "item-count": "How many items there are, listed or not.",
    "rounds-left": "How many more commits may be reviewed under `max-rounds`. At 0, a loop should call a person.",
    head: "The commit that was read.",
    "prompt-file": "The path of the items as Markdown for a coding agent, with how to answer them, within `max-bytes`.",
  },
  schemas: { "todo-report": TodoReport },
  errorReport: (header): TodoReport => ({
    ...header,
    pullRequest: null,
    head: null,
    state: "error",
    items: [],
    omitted: 0,
  }),

  async run(inputs, host, raw) {
    const { id, all, interval, settle, maxAttempts } = inputs;
    const timeout = id ? 0 : inputs.timeout;
    const workspace = inputs.checkWorkspace ? await readWorkspace(host, { untracked: "warn" }) : undefined;
    const repository = await findRepository(inputs, host);
    // An agent must know whom it may take direction from, and what it has marked as seen.
    const evaluator = new Evaluator(await layersOf(raw, host, { verifyAuthors: true }));
    const github = await host.connect(inputs.token);
    const { startedAt, bounded } = startTimeout(github, timeout);
    const ref = await needPullRequest(bounded, repository, inputs, host);
    if (workspace) await checkWorkspace(bounded, ref, workspace, host);

    const given = { ...ref, rules: evaluator.layers.typed, policy: raw.policy?.trim(), maxAttempts };
    const logs = new FailureLogs(given);
    const through = WAITS_THROUGH[inputs.until];
    const wait = { host, evaluator, logs, given, all, through, timeout, startedAt, interval, settle };
    const { value: agenda, ending } = await awaitAgenda(github, ref, wait);
    const late = afterWait(github, timeout, ending);
    const whole = await (id ? itemReport(late, agenda, logs, id) : listReport(late, agenda, logs));
    const report = id ? whole : printable(whole, inputs.maxBytes);
    const { state, next, head } = report;
    const roundsLeft = Math.max(0, agenda.judgement.policy.maxRounds - agenda.judgement.report.rounds);
    return {
      report,
      view: todoView(report),
      outputs: { state, next, "item-count": agenda.tasks.length, "rounds-left": roundsLeft, head },
      ...(host.kind === "action" && { files: { "prompt-file": promptOf(whole, inputs.maxBytes) } }),
      exitCode: TODO_EXIT_CODES[state],
      failure: undefined,
    };
  },
});
