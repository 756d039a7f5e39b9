import { Refusal, rejectUnmodelled } from "../errors.js";
import { oldestFirst } from "../model/world.js";

const cursorAt = (index) => btoa(`cursor:${index}`);

function indexAt(cursor) {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, "base64").toString())?.[1];
  if (!index) throw new Refusal("INVALID_CURSOR_ARGUMENTS", `\`${cursor}\` does not appear to be a valid cursor.`);
  return Number(index);
}

/** One page of `items`. A resolver takes out the arguments it models, so any other left in `args` is an error. */
export function connection(items, args, { fault }) {
  const { first, last, after, before, ...others } = args;
  rejectUnmodelled(others, (name) => `the argument ${name}`);

  let start = after == null ? 0 : indexAt(after) + 1;
  let end = before == null ? items.length : Math.min(items.length, indexAt(before));
  if (first != null) end = Math.min(end, start + first);
  if (last != null) start = Math.max(start, end - last);
  const nodes = items.slice(start, end);

  const pageInfo = {
    hasPreviousPage: start > 0,
    hasNextPage: end < items.length,
    startCursor: nodes.length > 0 ? cursorAt(start) : null,
    endCursor: nodes.length > 0 ? cursorAt(end - 1) : null,
  };
  if (fault.repeatsCursor && last == null) {
    Object.assign(pageInfo, { hasNextPage: true, endCursor: after ?? pageInfo.endCursor ?? cursorAt(0) });
  } else if (fault.repeatsCursor) {
    Object.assign(pageInfo, { hasPreviousPage: true, startCursor: before ?? pageInfo.startCursor ?? cursorAt(0) });
  }

  return {
    nodes,
    pageInfo,
    totalCount: items.length,
    get edges() {
      return nodes.map((node, offset) => ({ node, cursor: cursorAt(start + offset) }));
    },
  };
}

export function ordered(items, orderBy) {
  const { field = "CREATED_AT", direction = "ASC" } = orderBy ?? {};
  const property = { CREATED_AT: "createdAt", UPDATED_AT: "updatedAt", NAME: "name" }[field];
  if (!property) rejectUnmodelled({ [field]: true }, (name) => `ordering by ${name}`);
  const ascending = oldestFirst(items, property);
  return direction === "ASC" ? ascending : ascending.reverse();
}
