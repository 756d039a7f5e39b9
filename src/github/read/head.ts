import * as z from "zod";
import { isSameRepository } from "../../model/inputs/target.ts";
import { Oid, type PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";

export interface Head {
  commit: string;
  branch: string;
  fork: boolean;
  open: boolean;
}

/** The repository is null once a fork is deleted. */
const Side = z.object({ sha: Oid, ref: z.string(), repo: z.object({ full_name: z.string() }).nullable() });

/** By REST, which has its own budget and often works while GraphQL does not. `to` completes "Cannot …". */
export async function readHead(github: GitHub, { repository, number }: PullRequestRef, to: string): Promise<Head> {
  const { state, head, base } = await github.get({
    purpose: { to, needs: "pull-requests: read" },
    route: "GET /repos/{owner}/{repo}/pulls/{number}",
    parameters: { ...ownerAndRepo(repository), number },
    schema: z.object({ state: z.string(), head: Side, base: Side }),
  });
  const fork = !isSameRepository(head.repo?.full_name, base.repo?.full_name);
  return { commit: head.sha, branch: head.ref, fork, open: state === "open" };
}
