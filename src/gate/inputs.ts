import {
  checkRunId,
  comment,
  expectLogin,
  failOn,
  interval,
  policy,
  policyToken,
  requestToken,
  settle,
  statusContext,
  target,
  timeout,
} from "../command/common-inputs.ts";
import { input, optional } from "../model/inputs/input.ts";
import * as kinds from "../model/inputs/kinds.ts";
import { rules } from "../policy/rule-inputs.ts";

/** The inputs of `review-state`. Its presets offer some of them, and `doctor` checks a workflow's against them. */
export const gateInputs = {
  ...target,
  all: input(kinds.flag, "false", "Read every open pull request once, as a `schedule` does."),
  policy,
  policyToken,
  author: optional(kinds.login, "With `all`, read only this account's pull requests. `@me` is the token's."),
  ...rules,
  checkRunId,
  timeout,
  interval,
  settle,
  shareWait: input(
    kinds.flag,
    "false",
    "End at once, as `pending`, if a run of this workflow that began in the last two minutes is waiting for the same review under the same `status-context`.",
    { only: "action" },
  ),
  request: input(kinds.flag, "false", "Ask for a review of a head that has none and none in flight, at most twice."),
  requestToken,
  statusContext,
  postThreads: input(
    kinds.flag,
    "false",
    "Open a review thread for each blocking finding that has none, so that Resolve closes it. Where the branch requires resolved conversations, the status then leaves open threads to GitHub.",
  ),
  comment,
  failOn,
  expectLogin,
  verifyAuthors: input(
    kinds.flag,
    "false",
    "Look up whether each person in the report is `trusted`, at up to one request each. Otherwise that field can be null. Also reads what the token's account has marked as `seen`.",
  ),
  checkWorkspace: input(
    kinds.flag,
    "false",
    "Stop if the checkout is on another branch than the pull request's, or has uncommitted or unpushed work.",
    { only: "cli" },
  ),
  saveSnapshot: optional(kinds.file, "Record what was read in this file, so that the verdict can be replayed."),
  snapshot: optional(kinds.file, "Judge a recorded snapshot offline. Its rule inputs apply unless others are given."),
};
