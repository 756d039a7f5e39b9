import * as z from "zod";
import { GateError } from "../../model/errors.ts";
import type { GitHub } from "../client/client.ts";
import type { Purpose } from "../client/failures.ts";
import { type List, type Page, pageOf, selectPage } from "../nodes/list.ts";
import { eachPage } from "./paging.ts";

export interface ListQuery<T> {
  name: string;
  purpose: Purpose;
  /** The field that holds the list, with its arguments. */
  parent: string;
  list: List<T>;
}

/** A list that need not be read to its end. */
export async function* lazyPages<T>(github: GitHub, query: ListQuery<T>): AsyncGenerator<T[], undefined> {
  const { name, purpose, parent, list } = query;
  async function readPage(cursor: string | null): Promise<Page<T>> {
    const answer = await github.query({
      purpose,
      document(size) {
        const page = selectPage(list, { size }, { after: "$cursor" });
        return `query ${name}($cursor: String) { rateLimit { cost } parent: ${parent} { page: ${page} } }`;
      },
      variables: { cursor },
      schema: z.object({ parent: z.object({ page: pageOf(list) }).nullable() }),
    });
    if (!answer.parent) throw new GateError("not-found", `Cannot ${purpose.to}: it was not found, so check the name.`);
    return answer.parent.page;
  }
  for await (const { nodes } of eachPage(purpose, readPage)) yield nodes;
}
