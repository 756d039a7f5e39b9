import type { ReadableLayers } from "../../../gate/evaluate/policy-layers.ts";
import { gateInputs } from "../../../gate/inputs.ts";
import type { GitHub } from "../../../github/client/client.ts";
import { readCommit } from "../../../github/read/commit.ts";
import { readCanWrite } from "../../../github/read/facts.ts";
import { readPullRequest } from "../../../github/read/pull-request.ts";
import { listWorkflows } from "../../../github/read/workflow-runs.ts";
import { GateError } from "../../../model/errors.ts";
import { inputsFor } from "../../../model/inputs/input.ts";
import { isGhost } from "../../../model/snapshot/account.ts";
import { listOpenStatuses, readTopics, readVariable } from "../api.ts";
import { botHistories } from "../rules/bot-history.ts";
import { OFF_TOPIC, OFF_VARIABLE, obeys } from "../rules/checks/off-switch.ts";
import { gatesOf, type OffSwitch, type SetupFacts } from "../rules/facts.ts";
import type { RepositorySettings, RepositorySurvey } from "../rules/survey.ts";
import { costOf, ofDefaultBranch, optionalRead, surveyPolicy } from "../survey.ts";

/** The survey, and what only `doctor` needs beside it. `measures`: the cost of a verdict is wanted too. */
export async function readSetup(
  github: GitHub,
  survey: RepositorySurvey,
  layers: ReadableLayers,
  { measures }: { measures: boolean },
): Promise<SetupFacts> {
  const { repository } = survey;
  const hasReadChecks = survey.recent.snapshots.some(({ checks }) => checks);
  const workflows = await optionalRead(listWorkflows(github, repository));
  return {
    ...survey,
    declaredInputs: Object.fromEntries(inputsFor("action", gateInputs)),
    ...(await surveyPolicy(github, repository, layers)),
    bots: botHistories(survey.recent.snapshots),
    offSwitch: await optionalRead(readOffSwitch(github, survey)),
    disabled:
      workflows instanceof GateError
        ? workflows
        : workflows.filter(({ state }) => state?.startsWith("disabled")).map(({ path }) => path),
    open: await ofDefaultBranch(survey.overview, [], (branch) => listOpenStatuses(github, repository, branch)),
    trialRead: measures || !hasReadChecks ? await trialRead(github, survey) : undefined,
  };
}

/** Only the switches that the gate's workflow looks at are read. A repository's variable overrides its organization's. */
async function readOffSwitch(github: GitHub, settings: RepositorySettings): Promise<OffSwitch> {
  const { repository, overview } = settings;
  if (overview instanceof GateError) throw overview;
  const gates = gatesOf(settings);
  if (obeys(gates, OFF_TOPIC) && (await readTopics(github, repository)).includes(OFF_TOPIC)) return "topic";
  if (!obeys(gates, OFF_VARIABLE)) return null;
  const own = await readVariable(github, repository, "variables", OFF_VARIABLE);
  if (own !== undefined || !overview.isInOrganization) return own?.toLowerCase() === "off" ? "repository" : null;
  const shared = await readVariable(github, repository, "organization-variables", OFF_VARIABLE);
  return shared?.toLowerCase() === "off" ? "organization" : null;
}

async function trialRead(
  github: GitHub,
  { repository, overview, recent }: RepositorySurvey,
): Promise<SetupFacts["trialRead"]> {
  const [pullRequest] = recent.snapshots;
  const scope = { checks: "needed", policyFile: true } as const;
  const measured = async (read: () => Promise<unknown>): Promise<SetupFacts["trialRead"]> => ({
    ...(await costOf(github, read)),
    isOfPullRequest: pullRequest !== undefined,
  });
  if (pullRequest) return optionalRead(measured(() => readPullRequest(github, pullRequest, scope)));
  return ofDefaultBranch(overview, undefined, (sha) => measured(() => readCommit(github, { repository, sha }, scope)));
}

/** Whether GitHub tells a person's permission. Undefined with nobody to ask about. */
export async function tryPermission(
  github: GitHub,
  { repository, recent }: RepositorySurvey,
): Promise<boolean | undefined> {
  const person = recent.snapshots
    .map(({ author }) => author)
    .find((author) => author.kind === "human" && !isGhost(author));
  const answer = person && (await optionalRead(readCanWrite(github, repository, person.login)));
  return answer === undefined || answer instanceof GateError ? undefined : answer !== null;
}
