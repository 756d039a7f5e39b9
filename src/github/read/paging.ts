import * as z from "zod";
import { GateError } from "../../model/errors.ts";
import { type GitHub, MAX_PAGES, ownerAndRepo, parse, type Query, tooManyPages } from "../client/client.ts";
import { badResponse, type Purpose } from "../client/failures.ts";
import {
  FEWER_THAN_COUNTED,
  type List,
  laterPageOf,
  PAGE_SIZE,
  type Page,
  type SelectOptions,
  selectPage,
} from "../nodes/list.ts";

export const REPOSITORY = "repository(owner: $owner, name: $repo)";
export const REPOSITORY_FIELDS = "nameWithOwner defaultBranchRef { name }";
export const RepositoryNode = z.object({
  nameWithOwner: z.string(),
  defaultBranchRef: z.object({ name: z.string() }).nullable(),
});

/** One read that may take several requests. */
export interface PagedRead extends Omit<SelectOptions, "newestFields" | "size"> {
  github: GitHub;
  repository: string;
  purpose: Purpose;
  /** What the first page said of the pull request. Every later page must say the same. */
  expected?: { head: string; reviews: number } | undefined;
}

/** A query on one repository. It asks for its own cost, which is free. */
export function repositoryQuery(name: string, selection: string, variables = ""): string {
  return `query ${name}($owner: String!, $repo: String! ${variables}) { rateLimit { cost } ${selection} }`;
}

const Guard = z.object({
  guard: z.object({ pullRequest: z.object({ headRefOid: z.string(), reviews: z.object({ totalCount: z.number() }) }) }),
});

/** A whole list, given its first page and the fields that lead to it from the root of a query. */
export async function completeList<T>(
  reading: PagedRead,
  parents: readonly string[],
  list: List<T>,
  first: Page<T>,
): Promise<NonNullable<T>[]> {
  const { github, purpose, expected } = reading;
  const nodes = [...first.nodes];
  if (first.pageInfo.hasNextPage) {
    if (first.totalCount > MAX_PAGES * PAGE_SIZE) throw tooManyPages(purpose);
    const cursors = new Set<string | null>([null]);
    let last = first;
    const advance = (page: Page<T>): void => {
      const { hasNextPage, endCursor } = page.pageInfo;
      if (hasNextPage && cursors.has(endCursor)) throw badResponse(purpose, "a page leads nowhere");
      cursors.add(endCursor);
      last = page;
    };
    advance(first);
    const query: Query<unknown> = {
      purpose,
      document: (newestFields, size) => pageQuery({ ...reading, newestFields, size }, parents, list),
      variables: ownerAndRepo(reading.repository),
      schema: z.looseObject({}),
    };
    const schema = under([...parents, list.field], laterPageOf(list));
    for await (const answer of github.pages(query, () => last.pageInfo.endCursor)) {
      if (expected) assertUnchanged(parse({ purpose, schema: Guard }, answer), expected);
      advance(parse({ purpose, schema }, answer));
      nodes.push(...last.nodes);
      if (!last.pageInfo.hasNextPage) break;
    }
    // An item can be added or deleted between two pages, so either total may be the true one.
    if (list.isCounted && nodes.length < Math.min(first.totalCount, last.totalCount)) {
      throw badResponse(purpose, `${list.field} ${FEWER_THAN_COUNTED}`);
    }
  }
  return nodes.filter((node): node is NonNullable<T> => node !== null);
}

function pageQuery(reading: PagedRead & SelectOptions, parents: readonly string[], list: List<unknown>): string {
  const page = selectPage(list, reading, { after: "$cursor" });
  const nested = parents.reduceRight((inner, parent) => `${parent} { ${inner} }`, page);
  const guard = `guard: ${REPOSITORY} { pullRequest(number: ${reading.number}) { headRefOid reviews { totalCount } } }`;
  return repositoryQuery("NextPage", `${nested} ${reading.expected ? guard : ""}`, "$cursor: String");
}

/** A review that lands between two pages would be seen without its threads, or its threads without it. */
function assertUnchanged({ guard }: z.infer<typeof Guard>, expected: { head: string; reviews: number }): void {
  const { headRefOid, reviews } = guard.pullRequest;
  if (headRefOid === expected.head && reviews.totalCount === expected.reviews) return;
  throw new GateError("changed-while-reading", "The pull request kept changing while it was read, so try again.");
}

/** A schema for the value at the end of some nested fields. An inline fragment adds no level to the answer. */
function under<T>(fields: readonly string[], schema: z.ZodType<T>): z.ZodType<T> {
  const keys = fields.flatMap((field) => /^\w+/.exec(field) ?? []);
  const Parent = z.record(z.string(), z.unknown());
  return keys.reduceRight((inner: z.ZodType<T>, key) => Parent.transform((it) => it[key]).pipe(inner), schema);
}
