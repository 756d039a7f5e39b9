import { checkWorkspace, readWorkspace } from "../../gate/author/workspace.ts";
import type { Subject } from "../../gate/examiner.ts";
import type { Host } from "../../gate/host.ts";
import { startTimeout } from "../../gate/poll.ts";
import { Requester } from "../../gate/request.ts";
import { sweep } from "../../gate/sweep.ts";
import { findPullRequest, findRepository, ownTrigger } from "../../gate/target.ts";
import { type Gate, ONE_READ, runGate } from "../../gate/verdict.ts";
import type { GitHub } from "../../github/client.ts";
import { checkLogin } from "../../github/viewer.ts";
import { GateError, orError, UsageError } from "../../model/errors.ts";
import { Lookups } from "../../model/lookups.ts";
import { blankReport, errorOutline } from "../../model/report.ts";
import { judge } from "../../rules/verdict.ts";
import type { Outcome } from "../declaration/command.ts";
import { parseInputs, type RawInputs, type Values } from "../declaration/input.ts";
import { statusContext } from "../inputs/common.ts";
import { policyOf, rules } from "../inputs/rules.ts";
import { loadSnapshot, saveSnapshot } from "../inputs/snapshots.ts";
import type { gateInputs } from "./inputs.ts";
import { gateOutcome } from "./outcome.ts";

export type GateInputs = Values<typeof gateInputs>;

/** What a preset changes about `review-state`. */
export interface Preset {
  /** The rule inputs that it fixes or defaults otherwise, as they would be typed. */
  rules: RawInputs;
  /** The commit to judge, when the subject is not a pull request. */
  findCommit?(repository: string): Subject | undefined;
}

const RECORDED = { ...rules, statusContext };

/** `review-state`, and each of its presets. */
export async function runReviewState(inputs: GateInputs, host: Host, raw: RawInputs, preset: Preset): Promise<Outcome> {
  const typed = Object.fromEntries(Object.entries(raw).filter(([key, value]) => key in RECORDED && value?.trim()));
  if (inputs.checkWorkspace && (inputs.all || inputs.snapshot)) {
    throw new UsageError("The input check-workspace is about one live pull request, so leave out all and snapshot.");
  }
  if (inputs.snapshot) return replay(inputs, inputs.snapshot, host, preset.rules, typed);
  const repository = await findRepository(inputs, host);
  const github = await host.connect(inputs.token);
  const outcome = await orError(runLive(github, repository, inputs, host, preset, { ...preset.rules, ...typed }));
  if (!(outcome instanceof GateError)) return outcome;
  // These are faults of the set-up, which `fail-on` is not about.
  if (["usage", "wrong-login", "file", "workspace"].includes(outcome.reason)) throw outcome;
  return gateOutcome({ ...blankReport(errorOutline(outcome)), repository }, inputs, github);
}

async function runLive(
  github: GitHub,
  repository: string,
  inputs: GateInputs,
  host: Host,
  preset: Preset,
  recorded: RawInputs,
): Promise<Outcome> {
  const trigger = ownTrigger(inputs, host);
  const commit = preset.findCommit?.(repository);
  const gate: Gate = { ...inputs, host, policy: policyOf(inputs, host) };
  const { startedAt, bounded } = startTimeout(github, inputs.timeout);

  if (!commit && (inputs.all || (host.trigger?.kind === "sweep" && !inputs.pullRequest))) {
    if (inputs.pullRequest || inputs.saveSnapshot) {
      throw new UsageError(
        "A sweep reads every open pull request, so it takes neither pull-request nor save-snapshot.",
      );
    }
    await checkLogin(github, inputs.expectLogin);
    const { report, statusFailure } = await sweep(github, repository, gate);
    return gateOutcome(report, { ...inputs, statusFailure }, github);
  }

  const workspace = inputs.checkWorkspace ? await readWorkspace(host) : undefined;
  const subject = commit ?? (await findPullRequest(bounded, repository, inputs, host));
  if (!subject) {
    const next = "Nothing to do: this event has no open pull request.";
    const report = { ...blankReport({ verdict: "closed", reason: "no-pull-request", next }), repository };
    return gateOutcome(report, { failOn: [] }, github);
  }
  await checkLogin(bounded, inputs.expectLogin);
  if (workspace && !("sha" in subject)) await checkWorkspace(bounded, subject, workspace, host);
  const groupCommit = !commit && trigger?.kind === "merge-group" ? trigger.sha : undefined;
  const asking = inputs.requestToken ? await host.connect(inputs.requestToken) : github;
  const { report, snapshot, statusFailure } = await runGate(github, subject, {
    ...gate,
    ...(groupCommit ? ONE_READ : { startedAt }),
    groupCommit,
    eventHead: trigger?.kind === "pull-request" ? trigger.head : undefined,
    requester: inputs.request && !groupCommit ? new Requester(asking, host, gate.policy, inputs.timeout) : undefined,
  });
  if (inputs.saveSnapshot && snapshot) await saveSnapshot(host, inputs.saveSnapshot, snapshot, recorded);
  return gateOutcome(report, { ...inputs, statusFailure }, github);
}

/** Nothing is fetched or posted, so a fact that the snapshot lacks counts against passing. */
async function replay(
  inputs: GateInputs,
  path: string,
  host: Host,
  preset: RawInputs,
  typed: RawInputs,
): Promise<Outcome> {
  const { snapshot, caller, inputs: recorded } = await loadSnapshot(host, path);
  const ruleValues = parseInputs(RECORDED, { ...recorded, ...preset, ...typed });
  const lookups = new Lookups(snapshot);
  const { report } = judge(snapshot, policyOf(ruleValues, { caller: caller ?? undefined }), lookups);
  const lacking = "These rules need facts that the snapshot does not hold. Save it again with the same inputs.";
  const notices = [...report.notices, ...(lookups.needs.length > 0 ? [lacking] : [])];
  return gateOutcome({ ...report, notices }, { failOn: inputs.failOn });
}
