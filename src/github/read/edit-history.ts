import * as z from "zod";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import { isSameAccount } from "../../model/snapshot/account.ts";
import type { OwnVersion } from "../../model/snapshot/snapshot.ts";
import { Time } from "../../model/time.ts";
import type { GitHub } from "../client/client.ts";
import { ACTOR, Actor, Author } from "../nodes/account.ts";

const Edit = z.object({
  editedAt: Time,
  deletedAt: Time.nullable(),
  editor: Actor.nullable(),
  /** Despite its name, the whole text after that edit. */
  diff: z.string().nullable(),
});

const Post = z.object({ author: Author, userContentEdits: z.object({ nodes: z.array(Edit) }).nullable() });

/** Null when a writer has deleted that version, or GitHub will not show the history. */
export async function readOwnVersion(github: GitHub, nodeId: string): Promise<OwnVersion | null> {
  const edits = `userContentEdits(first: 100) { nodes { editedAt deletedAt editor ${ACTOR} diff } }`;
  const answer = await orError(
    github.query({
      purpose: { to: "read the edit history of a bot's post", needs: "pull-requests: read" },
      document: `query Edits($id: ID!) { rateLimit { cost } node(id: $id) { ... on Comment { author ${ACTOR} ${edits} } } }`,
      variables: { id: nodeId },
      schema: z.object({ node: Post.nullable() }),
    }),
  );
  if (answer instanceof GateError && (answer.isTransient || stopsEveryRead(answer))) throw answer;
  if (answer instanceof GateError || !answer.node) return null;
  const { author, userContentEdits } = answer.node;
  // The newest comes first. A deleted version that names no editor may have been the author's.
  const own = userContentEdits?.nodes.find(({ editor, deletedAt }) =>
    editor ? isSameAccount(editor, author) : deletedAt !== null,
  );
  return own && own.deletedAt === null && own.diff !== null ? { body: own.diff, at: own.editedAt } : null;
}
