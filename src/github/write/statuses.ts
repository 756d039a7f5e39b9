import * as z from "zod";
import { type GateStatus, isSameStatus, type PostedStatus } from "../../model/report/status.ts";
import { readStatusLink } from "../../model/stored/status-link.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { writeOnce } from "./once.ts";

export interface StatusPlace {
  repository: string;
  sha: string;
  context: string;
}

const CombinedStatus = z
  .object({
    statuses: z.array(
      z.object({
        context: z.string(),
        state: z.string(),
        description: z.string().nullable(),
        target_url: z.string().nullish(),
      }),
    ),
  })
  .transform((combined) => combined.statuses);

export async function readStatus(github: GitHub, place: StatusPlace): Promise<PostedStatus | null> {
  const statuses = await github.list({
    purpose: { to: "read the commit status", needs: "statuses: write" },
    route: "GET /repos/{owner}/{repo}/commits/{sha}/status",
    parameters: { ...ownerAndRepo(place.repository), sha: place.sha },
    schema: CombinedStatus,
  });
  const own = statuses.find((status) => status.context.toLowerCase() === place.context.toLowerCase());
  return own ? { state: own.state, description: own.description ?? "", ...readStatusLink(own.target_url) } : null;
}

/**
 * `followsOwn`: this run has posted on this commit before. A read that shows `status` may then lag behind that earlier
 * write, and so does not prove that this one landed.
 */
export function postStatus(
  github: GitHub,
  place: StatusPlace,
  status: GateStatus,
  { link, followsOwn }: { link: string | undefined; followsOwn: boolean },
): Promise<void> {
  const { repository, sha, context } = place;
  const { state, description } = status;
  return writeOnce(
    () =>
      github.send({
        purpose: { to: "post the commit status", needs: "statuses: write" },
        route: "POST /repos/{owner}/{repo}/statuses/{sha}",
        parameters: { ...ownerAndRepo(repository), sha, context, state, description, target_url: link },
        schema: z.object({ state: z.string() }),
      }),
    async () => !followsOwn && isSameStatus(await readStatus(github, place), status),
  );
}
