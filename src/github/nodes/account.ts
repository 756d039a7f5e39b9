import * as z from "zod";
import { type Account, accountNamed, GHOST } from "../../model/snapshot/account.ts";

export const ACTOR = "{ __typename login ... on Bot { databaseId } ... on User { databaseId } }";
export const REQUESTED_REVIEWER = "{ __typename ... on Bot { login databaseId } ... on User { login databaseId } }";

export const Actor = z
  .object({ __typename: z.string(), login: z.string(), databaseId: z.number().nullish() })
  .transform(({ __typename, login, databaseId }): Account => {
    const named = accountNamed(login);
    return { ...named, kind: __typename === "Bot" ? "bot" : named.kind, id: databaseId ?? null };
  });

export const Author = Actor.nullable().transform((account): Account => account ?? GHOST);

/** Null for a team, which no rule is about. */
export const RequestedReviewer = z
  .union([Actor, z.object({ __typename: z.string().refine((type) => type !== "Bot" && type !== "User") })])
  .nullable()
  .transform((reviewer): Account | null => (reviewer && "login" in reviewer ? reviewer : null));
