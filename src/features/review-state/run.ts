import type { Outcome } from "../../command/command.ts";
import { policy, statusContext } from "../../command/common-inputs.ts";
import type { Host } from "../../command/host.ts";
import { checkWorkspace, readWorkspace } from "../../gate/check-workspace.ts";
import { Evaluator, type Subject } from "../../gate/evaluate/evaluator.ts";
import { layersOf, policySourceOf } from "../../gate/evaluate/policy-layers.ts";
import { findPullRequest, findRepository, ownEvent } from "../../gate/find-pull-request.ts";
import type { gateInputs } from "../../gate/inputs.ts";
import { type GateOptions, ONE_READ, runGate } from "../../gate/run.ts";
import { startTimeout } from "../../gate/wait/poll.ts";
import { Requester } from "../../gate/wait/requester.ts";
import type { GitHub } from "../../github/client/client.ts";
import { checkLogin } from "../../github/read/viewer.ts";
import { GateError, orError, UsageError } from "../../model/errors.ts";
import type { RawInputs, Values } from "../../model/inputs/input.ts";
import { blankReport, errorHeader } from "../../model/report/report.ts";
import { Lookups } from "../../model/snapshot/lookups.ts";
import { policySubjectOf } from "../../policy/find.ts";
import { type PolicyLayers, resolvePolicy, typedRules } from "../../policy/resolve.ts";
import { rules } from "../../policy/rule-inputs.ts";
import { judge } from "../../verdict/judge.ts";
import { gateOutcome, type RunFacts } from "./outcome.ts";
import { loadSnapshot, saveSnapshot } from "./snapshot-file.ts";
import { sweep } from "./sweep/run.ts";

export type GateInputs = Values<typeof gateInputs>;

/** What a preset changes about `review-state`. */
export interface Preset {
  /** The rule inputs that it fixes or defaults otherwise, as typed, and `alsoRequired`. A snapshot records them. */
  rules: RawInputs;
  /** The commit to judge, when the subject is not a pull request. */
  findCommit?(repository: string): Subject | undefined;
  /** Run by hand on a pull request's branch, it judges that pull request, and does not sweep. */
  followsBranch?: boolean;
}

const RECORDED = { ...rules, statusContext, policy };

/** `review-state`, and each of its presets. */
export async function runReviewState(inputs: GateInputs, host: Host, raw: RawInputs, preset: Preset): Promise<Outcome> {
  const typed = Object.fromEntries(Object.entries(raw).filter(([key, value]) => key in RECORDED && value?.trim()));
  if (inputs.checkWorkspace && (inputs.all || inputs.snapshot)) {
    throw new UsageError("The input check-workspace is about one live pull request, so leave out all and snapshot.");
  }
  if (inputs.author && !inputs.all) throw new UsageError("The input author picks among all pull requests, so add all.");
  if (inputs.author && inputs.statusContext) {
    // Pull requests with one head have one status, so it cannot be told from one author's alone.
    throw new UsageError(
      `A status can depend on other authors' pull requests, so leave out author or ${host.nameOf("statusContext")}.`,
    );
  }
  if (inputs.snapshot) return replay(inputs, inputs.snapshot, host, preset.rules, typed);
  const repository = await findRepository(inputs, host);
  const github = await host.connect(inputs.token);
  const outcome = await orError(runLive(github, repository, inputs, host, preset, typed));
  if (!(outcome instanceof GateError)) return outcome;
  // These are faults of the set-up, which `fail-on` is not about.
  if (["usage", "wrong-login", "file", "workspace"].includes(outcome.reason)) throw outcome;
  return gateOutcome({ ...blankReport(errorHeader(outcome)), repository }, factsOf(github, inputs, host));
}

function factsOf(github: GitHub, inputs: GateInputs, host: Host): RunFacts {
  const event = ownEvent(inputs, host);
  const ofEvent = event?.kind === "pull-request" || event?.kind === "merge-group" ? event.number : undefined;
  return {
    ...inputs,
    cost: github.meter.cost,
    runUrl: host.runUrl,
    eventNumber: inputs.pullRequest?.number ?? ofEvent,
  };
}

async function runLive(
  github: GitHub,
  repository: string,
  inputs: GateInputs,
  host: Host,
  preset: Preset,
  typed: RawInputs,
): Promise<Outcome> {
  const event = ownEvent(inputs, host);
  const commit = preset.findCommit?.(repository);
  const { statusContext, verifyAuthors, comment, postThreads } = inputs;
  const layers = await layersOf({ ...typed, policyToken: inputs.policyToken }, host, {
    preset: typedRules(preset.rules),
    alsoRequired: preset.rules.alsoRequired,
    statusContext,
    verifyAuthors,
    reacts: comment,
    // GitHub has no rule on the conversations of a merge group. Without a status, a failed job stays failed.
    leavesThreadsToGitHub: event?.kind === "merge-group" ? false : (postThreads && Boolean(statusContext)) || undefined,
  });
  const gate: GateOptions = {
    ...inputs,
    host,
    evaluator: new Evaluator(layers),
    commentMode: comment ? "keep" : undefined,
  };
  const { startedAt, bounded } = startTimeout(github, inputs.timeout);

  const isOfBranch = preset.followsBranch && event?.kind === "sweep" && event.chosenBranch;
  if (!commit && (inputs.all || (host.event?.kind === "sweep" && !inputs.pullRequest && !isOfBranch))) {
    if (inputs.pullRequest || inputs.saveSnapshot) {
      throw new UsageError(
        `A sweep reads every open pull request, so it takes neither ${host.nameOf("pullRequest")} nor ${host.nameOf("saveSnapshot")}.`,
      );
    }
    await checkLogin(bounded, inputs.expectLogin);
    const { report, ...swept } = await sweep(bounded, repository, { ...gate, author: inputs.author });
    return gateOutcome(report, { ...factsOf(github, inputs, host), ...swept });
  }

  const workspace = inputs.checkWorkspace ? await readWorkspace(host) : undefined;
  const subject = commit ?? (await findPullRequest(bounded, repository, inputs, host));
  if (!subject) {
    const next = "Nothing to do: this event has no open pull request.";
    const report = { ...blankReport({ verdict: "closed", reason: "no-pull-request", next }), repository };
    return gateOutcome(report, { ...factsOf(github, inputs, host), failOn: [] });
  }
  const mergeGroup = !commit && event?.kind === "merge-group" ? event : undefined;
  const asks = inputs.request && !mergeGroup;
  const asking = asks && inputs.requestToken ? await host.connect(inputs.requestToken) : github;
  // Each token that writes is checked, and `token` also when none does.
  if (asking === github || statusContext || comment || postThreads) await checkLogin(bounded, inputs.expectLogin);
  if (asking !== github) await checkLogin(asking.within({ deadline: bounded.limits.deadline }), inputs.expectLogin);
  if (workspace && !("sha" in subject)) await checkWorkspace(bounded, subject, workspace, host);
  const { report, snapshot, changed, statusFailure } = await runGate(github, subject, {
    ...gate,
    ...(mergeGroup ? ONE_READ : { startedAt }),
    mergeGroup,
    eventHead: event?.kind === "pull-request" ? event.head : undefined,
    requester: asks ? new Requester(asking, host, inputs.timeout) : undefined,
  });
  if (inputs.saveSnapshot && snapshot)
    await saveSnapshot(host, inputs.saveSnapshot, snapshot, { typed, preset: preset.rules, policy: layers.source });
  return gateOutcome(report, { ...factsOf(github, inputs, host), changed, statusFailure });
}

/** Nothing is fetched or posted, so a fact that the snapshot lacks counts against passing. */
async function replay(
  inputs: GateInputs,
  path: string,
  host: Host,
  preset: RawInputs,
  typed: RawInputs,
): Promise<Outcome> {
  const saved = await loadSnapshot(host, path);
  const { snapshot } = saved;
  const recorded = Object.fromEntries(Object.entries(saved.inputs).filter(([key]) => !(key in preset)));
  const layers: PolicyLayers = {
    typed: typedRules({ ...recorded, ...typed }),
    preset: typedRules({ ...saved.preset, ...preset }),
    source: inputs.policy ? await policySourceOf(inputs.policy, host) : saved.policy,
    run: {
      statusContext: inputs.statusContext ?? recorded.statusContext?.trim(),
      caller: saved.caller ?? undefined,
      alsoRequired: preset.alsoRequired ?? saved.preset.alsoRequired,
    },
  };
  const lookups = new Lookups(snapshot);
  const policy = resolvePolicy(layers, policySubjectOf(snapshot, lookups));
  if (policy instanceof GateError) return gateOutcome(blankReport(errorHeader(policy)), { failOn: inputs.failOn });
  const { report } = judge(snapshot, policy, lookups);
  const lacking = "These rules need facts that the snapshot does not hold. Save it again with the same inputs.";
  const notices = [...report.notices, ...(lookups.needs.length > 0 ? [lacking] : [])];
  return gateOutcome({ ...report, notices }, { failOn: inputs.failOn, changed: [report] });
}
