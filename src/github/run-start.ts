import * as z from "zod";
import type { RunRef } from "../model/runs.ts";
import { Time } from "../model/time.ts";
import { type GitHub, ownerAndRepo } from "./client.ts";

const RunStart = z
  .object({ name: z.string().nullish(), status: z.string().nullable(), run_started_at: Time })
  .transform((run) => ({
    workflow: run.name,
    isRunning: run.status === "in_progress",
    startedAt: Date.parse(run.run_started_at),
  }));

/** When the latest attempt of a run began, and whether it is still going. */
export function readRunStart(github: GitHub, { repository, id }: RunRef): Promise<z.infer<typeof RunStart>> {
  return github.get({
    purpose: { to: `read run ${id} of ${repository}`, needs: "actions: read" },
    route: "GET /repos/{owner}/{repo}/actions/runs/{id}",
    parameters: { ...ownerAndRepo(repository), id },
    schema: RunStart,
  });
}
