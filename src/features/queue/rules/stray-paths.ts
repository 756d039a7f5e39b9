import type { QueueItem } from "../../../model/queue-records.ts";
import { listed, plain } from "../../../model/text.ts";
import { isPlainPath } from "../../../reviewers/body/places.ts";
import type { RuleContext } from "../../../verdict/context.ts";

/** The most blockers whose paths are looked up. */
const MAX_PATHS = 50;

/** Names the blockers whose paths are in neither the head nor the base, which still has the files that were deleted. */
export function strayPathNotices(blockers: readonly QueueItem[], { snapshot, lookups }: RuleContext): string[] {
  const { repository, head, base } = snapshot;
  const isStray = (path: string): boolean =>
    !isPlainPath(path) || [head, base].every((revision) => lookups.file({ repository, revision, path }) === "missing");
  const ids = blockers
    .slice(0, MAX_PATHS)
    .filter(({ path }) => path !== null && isStray(path.replace(/\/$/, "")))
    .map(({ id }) => plain(id));
  if (ids.length === 0) return [];
  return [`The path of ${listed(ids)} is not in the repository, so give each blocker a path from its root.`];
}
