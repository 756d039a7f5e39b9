import * as z from "zod";

export const PAGE_SIZE = 100;

/** How much a query asks for. */
export interface QuerySize {
  pageSize: number;
  /** Whether to read what is only shown, and decides nothing. */
  extras: boolean;
}

export const FULL_SIZE: QuerySize = { pageSize: PAGE_SIZE, extras: true };

/** GitHub ends a query after ten seconds. It is then sent at the next of these sizes that changes it. */
export const QUERY_SIZES = [FULL_SIZE, ...[PAGE_SIZE, 50, 25, 10].map((pageSize) => ({ pageSize, extras: false }))];

/** What varies between the queries that select the same list. */
export interface SelectOptions {
  /** By default, the full size. */
  size?: QuerySize | undefined;
  /** Whether to read the token's own reactions. */
  reactions?: boolean | undefined;
  /** The pull request for which GitHub should say which checks are required. */
  number?: number | undefined;
}

/** One GraphQL connection: how to select it, and how to parse each of its nodes. */
export interface List<T> {
  field: string;
  filter?: string;
  /** Fields of the connection itself. */
  totals?: string;
  /** Whether `totalCount` is the number of its items. For commits and timeline items GitHub counts more than it lists. */
  isCounted?: boolean;
  fields(selecting: SelectOptions): string;
  node: z.ZodType<T>;
}

export interface Page<T> {
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: T[];
}

/** The first page, or with `after` a later one. `first` can only make it smaller. */
export function selectPage(
  list: List<unknown>,
  selecting: SelectOptions,
  { first = PAGE_SIZE, after }: { first?: number | undefined; after?: string } = {},
): string {
  const paging = `first: ${Math.min(first, (selecting.size ?? FULL_SIZE).pageSize)}${after ? `, after: ${after}` : ""}`;
  const frame = `totalCount ${list.totals ?? ""} pageInfo { hasNextPage endCursor }`;
  return `${list.field}(${paging} ${list.filter ?? ""}) { ${frame} nodes { ${list.fields(selecting)} } }`;
}

/** The first page of a list. */
export function pageOf<T>(list: List<T>): z.ZodType<Page<T>> {
  return laterPageOf(list).refine(
    ({ nodes, pageInfo, totalCount }) => !list.isCounted || pageInfo.hasNextPage || nodes.length >= totalCount,
    FEWER_THAN_COUNTED,
  );
}

export const FEWER_THAN_COUNTED = "has fewer items than it counts";

/** It keeps the connection's other totals, which tell a quiet poll that something changed on a later page. */
export function laterPageOf<T>(list: List<T>): z.ZodType<Page<T>> {
  return z.looseObject({
    totalCount: z.number(),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(list.node),
  });
}

/** An enum value, in lower case. GitHub adds new ones without notice, so any word is accepted. */
export const Word = z.string().transform((word) => word.toLowerCase());
