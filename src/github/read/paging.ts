import * as z from "zod";
import { GateError } from "../../model/errors.ts";
import { type GitHub, MAX_PAGES, ownerAndRepo, tooManyPages } from "../client/client.ts";
import { badResponse, type Purpose } from "../client/failures.ts";
import {
  FEWER_THAN_COUNTED,
  type List,
  laterPageOf,
  PAGE_SIZE,
  type Page,
  pageOf,
  type SelectOptions,
  selectPage,
} from "../nodes/list.ts";

const MAX_ITEMS = MAX_PAGES * PAGE_SIZE;

export const REPOSITORY = "repository(owner: $owner, name: $repo)";
export const REPOSITORY_FIELDS = "nameWithOwner defaultBranchRef { name }";
export const RepositoryNode = z.object({
  nameWithOwner: z.string(),
  defaultBranchRef: z.object({ name: z.string() }).nullable(),
});

/** One read that may take several requests. */
export interface PagedRead extends Omit<SelectOptions, "size"> {
  github: GitHub;
  repository: string;
  purpose: Purpose;
  /** What the first page said of the pull request. Every later page must say the same. */
  expected?: { head: string; reviews: number } | undefined;
}

/** `REPOSITORY`, for a query that has no variables to name it by. */
export function repositoryNamed(repository: string): string {
  const { owner, repo } = ownerAndRepo(repository);
  return `repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)})`;
}

/** A query on one repository. It asks for its own cost, which is free. */
export function repositoryQuery(name: string, selection: string, variables = ""): string {
  return `query ${name}($owner: String!, $repo: String! ${variables}) { rateLimit { cost } ${selection} }`;
}

const Guard = z.object({
  guard: z
    .object({ pullRequest: z.object({ headRefOid: z.string(), reviews: z.object({ totalCount: z.number() }) }) })
    .optional(),
});

/** The one cursor loop. Each page is requested only when the one before it has been taken. */
export async function* eachPage<P extends Pick<Page<unknown>, "pageInfo" | "nodes">>(
  purpose: Purpose,
  readPage: (cursor: string | null) => P | Promise<P>,
): AsyncGenerator<P, undefined> {
  const cursors: (string | null)[] = [null];
  for (let items = 0; items < MAX_ITEMS; ) {
    const page = await readPage(cursors.at(-1) ?? null);
    yield page;
    const { hasNextPage, endCursor } = page.pageInfo;
    if (!hasNextPage) return;
    if (cursors.includes(endCursor)) throw badResponse(purpose, "a page leads nowhere");
    cursors.push(endCursor);
    // Empty pages without end must reach the limit too.
    items += page.nodes.length || PAGE_SIZE;
  }
  throw tooManyPages(purpose);
}

/** A whole list, given the fields that lead to it from the root of a query, and its first page if that has been read. */
export async function completeList<T>(
  reading: PagedRead,
  parents: readonly string[],
  list: List<T>,
  first?: Page<T>,
): Promise<NonNullable<T>[]> {
  const { purpose } = reading;
  const pages: Page<T>[] = [];
  const read = (cursor: string | null): Page<T> | Promise<Page<T>> =>
    (cursor === null && first) || readPage(reading, parents, list, cursor);
  for await (const page of eachPage(purpose, read)) {
    if (page.pageInfo.hasNextPage && page.totalCount > MAX_ITEMS) throw tooManyPages(purpose);
    pages.push(page);
  }
  const nodes = pages.flatMap((page) => page.nodes);
  // An item can be added or deleted between two pages, so any of their totals may be the true one.
  if (list.isCounted && pages.every(({ totalCount }) => nodes.length < totalCount)) {
    throw badResponse(purpose, `${list.field} ${FEWER_THAN_COUNTED}`);
  }
  return nodes.filter((node): node is NonNullable<T> => node !== null);
}

async function readPage<T>(
  reading: PagedRead,
  parents: readonly string[],
  list: List<T>,
  cursor: string | null,
): Promise<Page<T>> {
  const { github, purpose, expected } = reading;
  const guard = `guard: ${REPOSITORY} { pullRequest(number: ${reading.number}) { headRefOid reviews { totalCount } } }`;
  const schema = nestedIn([...parents, list.field], cursor === null ? pageOf(list) : laterPageOf(list));
  const page = await github.query({
    purpose,
    document(size) {
      const selected = selectPage(list, { ...reading, size }, cursor === null ? {} : { after: "$cursor" });
      const nested = parents.reduceRight((inner, parent) => `${parent} { ${inner} }`, selected);
      if (cursor === null) return repositoryQuery("FirstPage", nested);
      return repositoryQuery("NextPage", `${nested} ${expected ? guard : ""}`, "$cursor: String");
    },
    variables: { ...ownerAndRepo(reading.repository), ...(cursor !== null && { cursor }) },
    schema: z.intersection(schema, Guard),
  });
  if (expected && cursor !== null) assertUnchanged(page, expected);
  return page;
}

/** A review that lands between two pages would be seen without its threads, or its threads without it. */
function assertUnchanged({ guard }: z.infer<typeof Guard>, expected: { head: string; reviews: number }): void {
  const now = guard?.pullRequest;
  if (now?.headRefOid === expected.head && now.reviews.totalCount === expected.reviews) return;
  throw new GateError("changed-while-reading", "The pull request kept changing while it was read, so try again.");
}

/** A schema for the value at the end of some nested fields. An inline fragment adds no level to the answer. */
function nestedIn<T>(fields: readonly string[], schema: z.ZodType<T>): z.ZodType<T> {
  const keys = fields.flatMap((field) => /^\w+/.exec(field) ?? []);
  const Parent = z.record(z.string(), z.unknown());
  return keys.reduceRight((inner: z.ZodType<T>, key) => Parent.transform((it) => it[key]).pipe(inner), schema);
}
