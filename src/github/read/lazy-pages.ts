import * as z from "zod";
import { GateError } from "../../model/errors.ts";
import { type GitHub, MAX_PAGES, tooManyPages } from "../client/client.ts";
import { badResponse, type Purpose } from "../client/failures.ts";
import { type List, pageOf, selectPage } from "../nodes/list.ts";

export interface ListQuery<T> {
  name: string;
  purpose: Purpose;
  /** The field that holds the list, with its arguments. */
  parent: string;
  list: List<T>;
}

/** A list that need not be read to its end. Each page is requested only when the one before it has been taken. */
export async function* lazyPages<T>(github: GitHub, query: ListQuery<T>): AsyncGenerator<T[], undefined> {
  const { name, purpose, parent, list } = query;
  const cursors: Array<string | null> = [null];
  while (cursors.length <= MAX_PAGES) {
    const answer = await github.query({
      purpose,
      document(newestFields, size) {
        const page = selectPage(list, { newestFields, size }, { after: "$cursor" });
        return `query ${name}($cursor: String) { rateLimit { cost } parent: ${parent} { page: ${page} } }`;
      },
      variables: { cursor: cursors.at(-1) },
      schema: z.object({ parent: z.object({ page: pageOf(list) }).nullable() }),
    });
    if (!answer.parent) throw new GateError("not-found", `Cannot ${purpose.to}: it was not found, so check the name.`);
    const { nodes, pageInfo } = answer.parent.page;
    yield nodes;
    if (!pageInfo.hasNextPage) return;
    if (cursors.includes(pageInfo.endCursor)) throw badResponse(purpose, "a page leads nowhere");
    cursors.push(pageInfo.endCursor);
  }
  throw tooManyPages(purpose);
}
