import * as z from "zod";
import { GateError } from "../model/errors.ts";
import { type GitHub, MAX_PAGES, ownerAndRepo, parse, tooManyPages } from "./client.ts";
import { badResponse, type Purpose } from "./failures.ts";
import { type List, PAGE_SIZE, type Page, pageOf, type SelectOptions, selectPage } from "./nodes/list.ts";

export const REPOSITORY = "repository(owner: $owner, name: $repo)";
export const REPOSITORY_FIELDS = "nameWithOwner defaultBranchRef { name }";
export const RepositoryNode = z.object({
  nameWithOwner: z.string(),
  defaultBranchRef: z.object({ name: z.string() }).nullable(),
});

/** One read that may take several requests. */
export interface PagedRead extends Omit<SelectOptions, "newestFields"> {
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
    const advance = ({ pageInfo }: Page<T>): void => {
      if (pageInfo.hasNextPage && cursors.has(pageInfo.endCursor)) throw badResponse(purpose, "a page leads nowhere");
      cursors.add(pageInfo.endCursor);
    };
    advance(first);
    const pages = github.pages({
      purpose,
      document: (newestFields) => pageQuery(reading, parents, list, newestFields),
      variables: { ...ownerAndRepo(reading.repository), cursor: first.pageInfo.endCursor },
      schema: z.looseObject({}),
    });
    const schema = under([...parents, list.field], pageOf(list));
    for await (const answer of pages) {
      if (expected) assertUnchanged(parse({ purpose, schema: Guard }, answer), expected);
      const page = parse({ purpose, schema }, answer);
      advance(page);
      nodes.push(...page.nodes);
    }
  }
  return nodes.filter((node): node is NonNullable<T> => node !== null);
}

function pageQuery(reading: PagedRead, parents: readonly string[], list: List<unknown>, newestFields: boolean): string {
  const page = selectPage(list, { ...reading, newestFields }, `first: ${PAGE_SIZE}, after: $cursor`);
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
