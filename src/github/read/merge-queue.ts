import * as z from "zod";
import { GateError } from "../../model/errors.ts";
import type { MergeGroup } from "../../model/inputs/workflow-event.ts";
import type { PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { type List, pageOf, selectPage } from "../nodes/list.ts";
import { readUntil } from "../write/once.ts";
import { completeList, REPOSITORY, repositoryQuery } from "./paging.ts";

const Entry = z.object({
  position: z.number(),
  headCommit: z.object({ oid: z.string() }).nullable(),
  pullRequest: z.object({ number: z.number() }),
});

const ENTRIES: List<z.infer<typeof Entry>> = {
  field: "entries",
  fields: () => "position headCommit { oid } pullRequest { number }",
  node: Entry,
};

/** The pull requests ahead in the queue, whose changes the group holds beside those of its own. */
export async function readAhead(github: GitHub, own: PullRequestRef, group: MergeGroup): Promise<number[]> {
  const ahead = await readUntil(github, () => findAhead(github, own.repository, group), Boolean);
  if (ahead) return ahead;
  const problem = "The merge queue does not list this group, so the pull requests in it are unknown";
  throw new GateError("not-found", `${problem}: add pull request ${own.number} to the queue again.`);
}

async function findAhead(github: GitHub, repository: string, group: MergeGroup): Promise<number[] | undefined> {
  const branch = group.baseBranch ?? "";
  const queue = `mergeQueue(branch: ${JSON.stringify(branch)})`;
  const tip = `ref(qualifiedName: ${JSON.stringify(`refs/heads/${branch}`)}) { target { oid } }`;
  const purpose = { to: `read the merge queue of ${repository}`, needs: "pull-requests: read and contents: read" };
  const { repository: answer } = await github.query({
    purpose,
    document: (size) =>
      repositoryQuery("MergeQueue", `${REPOSITORY} { ${tip} ${queue} { ${selectPage(ENTRIES, { size })} } }`),
    variables: ownerAndRepo(repository),
    schema: z.object({
      repository: z.object({
        ref: z.object({ target: z.object({ oid: z.string() }) }).nullable(),
        mergeQueue: z.object({ entries: pageOf(ENTRIES).nullable() }).nullable(),
      }),
    }),
  });
  const first = answer.mergeQueue?.entries;
  const all = first ? await completeList({ github, repository, purpose }, [REPOSITORY, queue], ENTRIES, first) : [];
  const own = all.find(({ headCommit }) => headCommit?.oid === group.sha);
  if (own) return all.filter(({ position }) => position < own.position).map(({ pullRequest }) => pullRequest.number);
  return answer.ref && answer.ref.target.oid === group.baseSha ? [] : undefined;
}
