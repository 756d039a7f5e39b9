import * as z from "zod";
import type { Labelling, PullRequestRef } from "../model/snapshot.ts";
import { Time } from "../model/time.ts";
import { type GitHub, ownerAndRepo } from "./client.ts";
import { ACTOR, Author } from "./nodes/account-nodes.ts";
import { type List, pageOf, selectPage } from "./nodes/list.ts";
import { completeList, REPOSITORY, repositoryQuery } from "./paging.ts";

const LABELLINGS: List<Labelling> = {
  field: "timelineItems",
  filter: "itemTypes: [LABELED_EVENT]",
  fields: () => `... on LabeledEvent { createdAt actor ${ACTOR} label { name } }`,
  node: z
    .object({ createdAt: Time, actor: Author, label: z.object({ name: z.string() }) })
    .transform(({ createdAt, actor, label }) => ({ label: label.name, by: actor, at: createdAt })),
};

/** Who applied each label, oldest first. */
export async function readLabellings(github: GitHub, { repository, number }: PullRequestRef): Promise<Labelling[]> {
  const purpose = { to: `read who labelled pull request ${number}`, needs: "pull-requests: read" };
  const pullRequest = `pullRequest(number: ${number})`;
  const answer = await github.query({
    purpose,
    document: (newestFields, size) =>
      repositoryQuery(
        "Labels",
        `${REPOSITORY} { ${pullRequest} { ${selectPage(LABELLINGS, { newestFields, size })} } }`,
      ),
    variables: ownerAndRepo(repository),
    schema: z.object({ repository: z.object({ pullRequest: z.object({ timelineItems: pageOf(LABELLINGS) }) }) }),
  });
  const first = answer.repository.pullRequest.timelineItems;
  return completeList({ github, repository, purpose }, [REPOSITORY, pullRequest], LABELLINGS, first);
}
