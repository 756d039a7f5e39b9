import type { Host } from "../../../command/host.ts";
import type { ReadableLayers } from "../../../gate/evaluate/policy-layers.ts";
import { LongRead } from "../../../gate/long-read.ts";
import type { GitHub } from "../../../github/client/client.ts";
import { listRepositories } from "../../../github/read/repositories.ts";
import { GateError } from "../../../model/errors.ts";
import type { Unread } from "../../../model/report/unread.ts";
import { count, listed } from "../../../model/text/text.ts";
import { NOT_INSTALLED } from "../rules/checks/workflow.ts";
import { checkNameOf, gatesOf, isInstalled, requirementOf } from "../rules/facts.ts";
import { ResultState } from "../rules/observation.ts";
import { isExpression } from "../rules/workflows/file.ts";
import { DEFAULT_STATUS } from "../rules/workflows/scan.ts";
import { startSurvey } from "../survey.ts";
import { readSetup } from "./read.ts";
import type { RepositoryRow } from "./report.ts";
import { idsOf, observe, resultsOf } from "./results.ts";

export interface OrganizationCheck {
  repositories: RepositoryRow[];
  unread: Unread[];
}

/** Checks each repository in turn, until it has done all or must stop. */
export async function checkOrganization(
  github: GitHub,
  login: string,
  layers: ReadableLayers,
  host: Host,
): Promise<OrganizationCheck> {
  const active = (await listRepositories(github, login)).filter(({ isArchived }) => !isArchived);
  const read = new LongRead(github);
  const repositories: RepositoryRow[] = [];
  for (const [index, { repository }] of active.entries()) {
    if (read.shouldStop()) {
      const rest = active.slice(index).map((it) => it.repository);
      read.noteRest(
        `The check left ${count(rest.length, "repository", "repositories")} unread: ${listed(rest, "and", 3)}.`,
      );
      break;
    }
    host.progress(`Checking ${repository} (${index + 1} of ${active.length})`);
    const row = await read.attempt({ repository }, checkRepository(github, repository, layers, host));
    if (row) repositories.push(row);
  }
  return { repositories, unread: read.unread };
}

async function checkRepository(
  github: GitHub,
  repository: string,
  layers: ReadableLayers,
  host: Host,
): Promise<RepositoryRow> {
  const settings = await startSurvey(github, repository);
  const installed = isInstalled(settings);
  const gates = gatesOf(settings);
  const names = gates.length > 0 ? gates.map(checkNameOf) : [DEFAULT_STATUS];
  const isUnsure = settings.requiredChecks instanceof GateError || names.some(isExpression);
  const required = names.some((name) => requirementOf(name, settings)) || (isUnsure ? null : false);
  // Most of a large organization may be like this, and reading its pull requests would cost the most.
  const facts =
    installed === false && required === false
      ? undefined
      : await readSetup(github, await settings.complete(), layers, { measures: false });
  const results = resultsOf(
    facts ? observe(facts, host.caller !== undefined) : new Map([["workflow", [NOT_INSTALLED]]]),
  );
  const offSwitch = facts?.offSwitch ?? null;
  return {
    repository,
    installed,
    version: [...new Set(gates.flatMap(({ uses }) => /@(.+)$/.exec(uses)?.[1] ?? []))].join(", ") || null,
    required,
    switchedOff: offSwitch instanceof GateError ? null : offSwitch !== null,
    worst: ResultState.options.find((state) => idsOf(results, state).length > 0) ?? "unknown",
    results,
  };
}
