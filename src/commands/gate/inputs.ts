import { input, optional } from "../declaration/input.ts";
import * as kinds from "../declaration/kinds.ts";
import { expectLogin, failOn, interval, settle, statusContext, target, timeout } from "../inputs/common.ts";
import { rules } from "../inputs/rules.ts";
import { snapshotInputs } from "../inputs/snapshots.ts";

/** The inputs of `review-state`. Its presets offer some of them. */
export const gateInputs = {
  ...target,
  all: input(kinds.flag, "false", "Read every open pull request once, as a `schedule` does."),
  ...rules,
  timeout,
  interval,
  settle,
  request: input(kinds.flag, "false", "Ask for a review of a head that has none and none in flight, at most twice."),
  requestToken: optional(kinds.token, "The token that asks for reviews. By default `token`.", { secret: true }),
  statusContext,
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
  ...snapshotInputs,
};
