import { defineCommand } from "../../command/command.ts";
import {
  checkRunId,
  comment,
  expectLogin,
  failOn,
  policy,
  policyToken,
  READ_PERMISSIONS,
  statusContext,
  target,
} from "../../command/common-inputs.ts";
import type { Evaluation } from "../../gate/evaluate/evaluation.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findRepository, needPullRequest } from "../../gate/find-pull-request.ts";
import type { CommentMode } from "../../gate/publish/comment-keeper.ts";
import { ONE_READ, runGate } from "../../gate/run.ts";
import { CHANGE_OUTPUTS, changeOutputs, VERDICT_OUTPUTS } from "../../gate/step-ending.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readPullRequest } from "../../github/read/pull-request.ts";
import { addComment } from "../../github/write/comments.ts";
import { readUntil, writeOnce } from "../../github/write/once.ts";
import { GateError, orError } from "../../model/errors.ts";
import { input } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { errorHeader, NO_SUBJECT, type ReportHeader } from "../../model/report/report.ts";
import { EXIT_CODES } from "../../model/report/verdict.ts";
import type { Account } from "../../model/snapshot/account.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { REFRESH_COMMAND } from "../../model/text/slash-command.ts";
import { rules } from "../../policy/rule-inputs.ts";
import { spentTriggers } from "../../verdict/conversation/conversation.ts";
import { Answers } from "./answers-input.ts";
import { answerInputs, givenAnswers, withErrorsAsTyped } from "./given-answers.ts";
import { CONVERSATION } from "./perform.ts";
import { prepare } from "./prepare.ts";
import { hide, type Recording, record, recordDryRun, resultsOf } from "./record.ts";
import { RespondReport } from "./report.ts";
import { refreshNeed } from "./rules/refresh.ts";
import { respondView } from "./view.ts";

const NOTHING = { ...NO_SUBJECT, dryRun: false, refreshed: false, tally: null };

/** When the status is updated, so is an existing comment, or the two would disagree. */
function commentModeOf(inputs: { comment: boolean; statusContext: string | undefined }): CommentMode | undefined {
  if (inputs.comment) return "keep";
  return inputs.statusContext ? "existing" : undefined;
}

export const command = defineCommand({
  name: "respond",
  summary: "Record answers to findings: reply, react and resolve",
  examples: [
    ["respond 7 --id b-3fa2c9d1 --outcome rebutted --reason 'Guarded above.' --prefix none", "one answer, as yourself"],
    ["respond 7 --answers answers.json", "a list, which is safe to run again"],
    ["respond 7 --answers answers.json --dry-run", "check the list and show what it would write"],
    ["respond 7 --answers - < answers.json", "from standard input"],
    ["respond 7 --answers '[]'", "answer nothing: hide answered triggers, and show the tally"],
  ],
  exitCodes: "0 every answer is recorded, 1 one is not or the status could not be posted, 64 an invalid list or usage",
  permissions: [
    ["pull-requests: write", "replies, reactions, comments and the description"],
    ["contents: write", "resolving threads"],
    ...READ_PERMISSIONS.slice(2),
    ["statuses: write", "`status-context`"],
  ],
  inputs: {
    ...target,
    ...answerInputs,
    hideTriggers: input(
      kinds.flag,
      "true",
      "Hide CodeRabbit's acknowledgements, and the triggers that a bot has answered.",
    ),
    dryRun: input(kinds.flag, "false", "Check the answers and report what they would write, without writing."),
    statusContext: { ...statusContext, description: "Afterwards, post the verdict as a commit status of this name." },
    comment: {
      ...comment,
      description: "Afterwards, keep the gate's comment. With `status-context`, one that exists is updated anyway.",
    },
    failOn: { ...failOn, description: "The verdicts for which that status blocks, or `none`." },
    policy,
    policyToken,
    ...rules,
    checkRunId,
    expectLogin,
  },
  tool: {
    advice:
      "Push a fix before you answer fixed. Only fixed, rebutted and deferred close a bot's finding. A repeated call repeats nothing.",
    inputs: ["pullRequest", "repository", "answers", "dryRun"],
  },
  outputs: {
    ...VERDICT_OUTPUTS,
    verdict: `After the answers: ${VERDICT_OUTPUTS.verdict}`,
    ...CHANGE_OUTPUTS,
    "recorded-count": "How many answers are on the pull request, from this run or an earlier one.",
    "failed-count": "How many are not.",
  },
  schemas: { answers: Answers, "respond-report": RespondReport },
  errorReport: (header): RespondReport => ({ ...header, ...NOTHING, answers: [], hidden: [], notices: [] }),

  async run(inputs, host, raw) {
    const { dryRun } = inputs;
    const typed = await withErrorsAsTyped(inputs, givenAnswers(inputs, host));
    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const ref = await needPullRequest(github, repository, inputs, host);
    const statusContext = dryRun ? undefined : inputs.statusContext;
    const evaluator = new Evaluator(await layersOf(raw, host, { statusContext, reacts: inputs.comment }));
    const prepared = await withErrorsAsTyped(
      inputs,
      prepare(github, ref, host.redact(typed), { ...inputs, evaluator }),
    );

    const recording = dryRun ? recordDryRun(prepared) : await record(github, prepared, host);

    // Nothing that a workflow's token does starts another workflow, so the status is refreshed here.
    const commentMode = dryRun ? undefined : commentModeOf(inputs);
    const gate = {
      ...ONE_READ,
      host,
      evaluator,
      commentMode,
      failOn: inputs.failOn,
      eventHead: prepared.snapshot.head,
    };
    const result = await runGate(github, ref, gate);
    const { report: after, statusFailure, snapshot } = result;
    // This read has the checks, in which a bot can have answered.
    const mayHide = inputs.hideTriggers && snapshot?.subject === "pull-request" && after.verdict !== "error";
    const spent = mayHide ? await evaluator.apply(github, snapshot, spentTriggers) : [];
    const hidden = dryRun ? spent : await hide(github, spent, recording);
    const refreshed =
      !dryRun && (await refreshGate(github, result, { evaluator, account: prepared.account, recording }));
    for (const warning of host.kind === "action" ? recording.warnings : []) host.warn(warning);
    // A read that was cancelled posts no status.
    const isStale = statusContext && after.reason === "cancelled";
    const [failure = isStale ? new GateError("cancelled", after.next) : statusFailure] = recording.failures.values();
    const { schemaVersion, verdict, reason, next } = failure
      ? errorHeader(failure)
      : { ...after, next: nextAfter(after, dryRun) };
    const answers = resultsOf(prepared, recording, dryRun);
    const unposted = statusFailure && statusFailure !== failure ? [statusFailure.message] : [];
    const report: RespondReport = {
      schemaVersion,
      verdict,
      reason,
      next,
      repository,
      pullRequest: ref.number,
      head: after.head,
      dryRun,
      answers,
      hidden: hidden.map((comment) => comment.url),
      refreshed,
      tally: after.tally,
      notices: [...prepared.notices, ...recording.warnings, ...unposted],
      cost: github.meter.cost,
    };
    const recorded = answers.filter(({ result }) => result.endsWith("recorded"));
    return {
      report,
      view: respondView(report),
      outputs: {
        verdict,
        reason,
        next,
        ...changeOutputs(report, result.changed, statusContext),
        "recorded-count": recorded.length,
        "failed-count": recording.failures.size,
      },
      exitCode: failure ? EXIT_CODES.error : 0,
      failure: failure?.message,
    };
  },
});

/** The gate's own advice is for people, and would have an agent answer the same findings again. */
function nextAfter({ verdict, next }: ReportHeader, dryRun: boolean): string {
  if (verdict === "error") return next;
  return dryRun ? "Run this again without dry-run, and then run todo." : "Run todo to see what is left.";
}

const WORKFLOW_TOKEN =
  "The gate's status disagrees with this verdict, and this token's comments start no workflow, so set status-context to its name.";

/** Starts the gate's workflow if its status is out of date, and returns whether it did. A failure is only a warning. */
async function refreshGate(
  github: GitHub,
  { snapshot, report }: Evaluation,
  { evaluator, account, recording }: { evaluator: Evaluator; account: Account; recording: Recording },
): Promise<boolean> {
  if (snapshot?.subject !== "pull-request") return false;
  const refresh = async (): Promise<boolean> => {
    const need = await evaluator.apply(github, snapshot, (it) => refreshNeed(report, recording.done, account, it));
    if (need === "workflow-token") recording.warnings.add(WORKFLOW_TOKEN);
    if (need === "comment") await commentRefresh(github, snapshot);
    return need === "comment";
  };
  const result = await orError(refresh());
  if (!(result instanceof GateError)) return result;
  recording.warnings.add(`The gate's status is out of date, and ${REFRESH_COMMAND} was not posted. ${result.message}`);
  return false;
}

function commentRefresh(github: GitHub, before: Snapshot): Promise<void> {
  const old = new Set(before.comments.map(({ id }) => id));
  const isIt = ({ id, mine, body }: Comment): boolean => mine && !old.has(id) && body === REFRESH_COMMAND;
  const shows = ({ comments }: Snapshot): boolean => comments.some(isIt);
  return writeOnce(
    () => addComment(github, before, REFRESH_COMMAND),
    async () => shows(await readUntil(github, () => readPullRequest(github, before, CONVERSATION), shows)),
  );
}
