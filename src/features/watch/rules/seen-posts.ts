import type { PostStamp, SeenPosts } from "./memory.ts";

/** These are kept one by one, since posts of the same moment can come into view in any order. */
const NEWEST = 4;

export const NOTHING_SEEN: SeenPosts = { newest: [], floor: ["0", 0] };

/**
 * Neither ids nor times suffice alone. A review gets its id when it is begun, so one that was long in draft has a low
 * id and a late time. Times have whole seconds, so two posts often share one. A count would miss a swap.
 */
export function isUnseen([id, at]: PostStamp, { newest, floor: [floorId, floorAt] }: SeenPosts): boolean {
  return !newest.some(([seen]) => seen === id) && (BigInt(id) > BigInt(floorId) || at > floorAt);
}

/** What was seen is never forgotten, so a read that lags behind an earlier one repeats nothing. */
export function withSeen(mark: SeenPosts, stamps: readonly PostStamp[]): SeenPosts {
  const all = [...new Map([...mark.newest, ...stamps])].sort(newestFirst);
  return { newest: all.slice(0, NEWEST), floor: all.slice(NEWEST).reduce(highest, mark.floor) };
}

function newestFirst([aId, aAt]: PostStamp, [bId, bAt]: PostStamp): number {
  return bAt - aAt || Number(BigInt(bId) - BigInt(aId));
}

function highest([aId, aAt]: PostStamp, [bId, bAt]: PostStamp): PostStamp {
  return [BigInt(aId) > BigInt(bId) ? aId : bId, Math.max(aAt, bAt)];
}
