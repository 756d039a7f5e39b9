import * as z from "zod";

export const PAGE_SIZE = 100;

/** What varies between the queries that select the same list. */
export interface SelectOptions {
  /** Whether the server knows the newest schema fields. */
  newestFields: boolean;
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
  fields(selecting: SelectOptions): string;
  node: z.ZodType<T>;
}

export interface Page<T> {
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: T[];
}

export function selectPage(list: List<unknown>, selecting: SelectOptions, paging = `first: ${PAGE_SIZE}`): string {
  const frame = `totalCount ${list.totals ?? ""} pageInfo { hasNextPage endCursor }`;
  return `${list.field}(${paging} ${list.filter ?? ""}) { ${frame} nodes { ${list.fields(selecting)} } }`;
}

/** It keeps the connection's other totals, which tell a quiet poll that something changed on a later page. */
export function pageOf<T>(list: List<T>): z.ZodType<Page<T>> {
  return z.looseObject({
    totalCount: z.number(),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(list.node),
  });
}

/** An enum value, in lower case. GitHub adds new ones without notice, so any word is accepted. */
export const Word = z.string().transform((word) => word.toLowerCase());
