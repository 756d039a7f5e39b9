import * as z from "zod";
import { Verdict } from "../report/verdict.ts";

/** What a commit status remembers for later runs. A status has no field for data, so this goes in its link's query. */
export const StatusNote = z.object({
  /** The verdict that the status stands for. Left out when it is the usual one for the status's state. */
  verdict: Verdict.optional(),
  /** By number, the pull requests on this commit whose own verdict is another. */
  except: z.record(z.string(), Verdict).optional(),
  /** The pull requests that have findings while their review is yet to come. */
  awaiting: z.array(z.number()).optional(),
  /** Set by a gate with `post-threads`. `taken-back`: GitHub would have merged despite open threads. */
  threads: z.enum(["posted", "taken-back"]).optional(),
  /** The run that is waiting for a review. `key` stands for its workflow and its pull request. */
  waiter: z.object({ run: z.number(), key: z.string() }).optional(),
});
export type StatusNote = z.infer<typeof StatusNote>;

const VERSION = ["review-gate", "v1"] as const;
const PULL_REQUEST = "pr-";

/** Empty for a note that says nothing, so that most statuses have a plain link. */
export function queryOf({ verdict, except = {}, awaiting = [], threads, waiter }: StatusNote = {}): string {
  const fields = Object.entries(except).map(([number, own]) => `${PULL_REQUEST}${number}=${own}`);
  if (verdict) fields.unshift(`verdict=${verdict}`);
  fields.push(...awaiting.map((number) => `awaiting=${number}`));
  if (threads) fields.push(`threads=${threads}`);
  if (waiter) fields.push(`waiter=${waiter.run}`, `key=${waiter.key}`);
  return fields.length > 0 ? `?${[VERSION.join("="), ...fields].join("&")}` : "";
}

/** `page` has no query of its own. */
export function writeStatusLink(page: string, note: StatusNote | undefined): string {
  return page.replace(/(?=#)|$/, queryOf(note));
}

/** Anyone who may post statuses chooses the link, so one that cannot be read has no note. */
export function readStatusLink(link: string | null | undefined): { anchor?: string; note?: StatusNote } {
  if (!link || !URL.canParse(link)) return {};
  const { hash, searchParams: query } = new URL(link);
  const except = [...query].filter(([name]) => name.startsWith(PULL_REQUEST));
  const { data: note } = StatusNote.safeParse({
    verdict: query.get("verdict") ?? undefined,
    except: Object.fromEntries(except.map(([name, own]) => [name.slice(PULL_REQUEST.length), own])),
    awaiting: query.has("awaiting") ? query.getAll("awaiting").map(Number) : undefined,
    threads: query.get("threads") ?? undefined,
    waiter: query.has("waiter") ? { run: Number(query.get("waiter")), key: query.get("key") } : undefined,
  });
  return { ...(hash && { anchor: hash.slice(1) }), ...(note && query.has(...VERSION) && { note }) };
}
