import * as z from "zod";
import type { CommitRun } from "../../model/snapshot/checks.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { SUITES } from "../nodes/checks.ts";
import { pageOf, selectPage } from "../nodes/list.ts";
import { REPOSITORY, repositoryQuery } from "./paging.ts";

/** The Actions runs of some commits, in one request. A run past the first page is left out, and so proves nothing. */
export async function readRunsOn(github: GitHub, repository: string, commits: readonly string[]): Promise<CommitRun[]> {
  const answer = await github.query({
    purpose: { to: "read the workflow runs of earlier commits", needs: "actions: read and checks: read" },
    document(size) {
      const runs = `... on Commit { ${selectPage(SUITES, { size })} }`;
      const fields = commits.map((oid, index) => `commit${index}: object(oid: "${oid}") { ${runs} }`);
      return repositoryQuery("EarlierRuns", `${REPOSITORY} { ${fields.join("\n")} }`);
    },
    variables: ownerAndRepo(repository),
    schema: z.object({ repository: z.record(z.string(), z.object({ checkSuites: pageOf(SUITES) }).nullable()) }),
  });
  return commits.flatMap((commit, index) => {
    const runs = answer.repository[`commit${index}`]?.checkSuites.nodes ?? [];
    return runs.flatMap((run) => (run ? [{ ...run, commit }] : []));
  });
}
