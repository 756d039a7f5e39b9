import { world } from "../../harness.js";

export const typesOf = ({ report }) => report.events.map(({ type }) => type);

/** The lines without their links. */
export const linesOf = ({ report }) => report.events.map(({ line, url }) => line.replace(` ${url}`, ""));

/** A world in which each watch takes up the cursor of the one before. */
export async function watching(options) {
  const started = await world(options);
  let cursor = "";

  async function watch(flags = {}, targets = "1") {
    const result = await started.cli(`watch ${targets}`, { timeout: "3m", cursor, ...flags });
    cursor = result.report.cursor;
    return result;
  }

  /** Watches, and makes the change between two polls. */
  function across(change, flags, targets) {
    started.github.after(20_000, change);
    return watch(flags, targets);
  }

  return { ...started, watch, across };
}

export function remove(list, item) {
  list.splice(list.indexOf(item), 1);
}

/** A review keeps the id that it was begun with. */
export function submit(review, github) {
  Object.assign(review, { state: "COMMENTED", createdAt: github.ago(0) });
}

export const shards = (count, conclusion) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`shard ${index}`, conclusion]));
