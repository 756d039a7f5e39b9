import { comment, failOn, interval, settle, timeout } from "../../../command/common-inputs.ts";
import type { Host } from "../../../command/host.ts";
import { Evaluator } from "../../../gate/evaluate/evaluator.ts";
import type { GitHub } from "../../../github/client/client.ts";
import { readCommit } from "../../../github/read/commit.ts";
import { readCanWrite } from "../../../github/read/facts.ts";
import { readPullRequest } from "../../../github/read/pull-request.ts";
import { listWorkflows } from "../../../github/read/workflow-runs.ts";
import { GateError } from "../../../model/errors.ts";
import { isGhost } from "../../../model/snapshot/account.ts";
import { policyKeys } from "../../../policy/rule-inputs.ts";
import { botHistories } from "../rules/bot-history.ts";
import type { SetupFacts } from "../rules/facts.ts";
import type { RepositorySurvey } from "../rules/repository-survey.ts";
import { costOf, ofDefaultBranch, part, surveyRepository } from "../survey.ts";
import { listOpenStatuses } from "../survey-api.ts";

/** The survey, and what only `doctor` needs beside it. */
export async function readSetup(github: GitHub, repository: string, host: Host): Promise<SetupFacts> {
  const survey = await surveyRepository(github, repository, host);
  host.progress("Trying what the gate reads");
  const evaluator = new Evaluator({ typed: {}, preset: {}, source: { kind: "repository" }, run: {} });
  const workflows = await part(listWorkflows(github, repository));
  return {
    ...survey,
    declaredInputs: { ...policyKeys, timeout, interval, settle, comment, failOn },
    policyFile: await part(evaluator.policyFile(github, repository)),
    bots: botHistories(survey.recent.snapshots),
    disabled:
      workflows instanceof GateError
        ? workflows
        : workflows.filter(({ state }) => state?.startsWith("disabled")).map(({ path }) => path),
    open: await ofDefaultBranch(survey.overview, [], (branch) => listOpenStatuses(github, repository, branch)),
    trialRead: await trialRead(github, survey),
    readsPermissions: await tryPermission(github, survey),
  };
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
  if (pullRequest) return part(measured(() => readPullRequest(github, pullRequest, scope)));
  return ofDefaultBranch(overview, undefined, (sha) => measured(() => readCommit(github, { repository, sha }, scope)));
}

async function tryPermission(github: GitHub, { repository, recent }: RepositorySurvey): Promise<boolean | undefined> {
  const person = recent.snapshots
    .map(({ author }) => author)
    .find((author) => author.kind === "human" && !isGhost(author));
  const answer = person && (await part(readCanWrite(github, repository, person.login)));
  return answer === undefined || answer instanceof GateError ? undefined : answer !== null;
}
