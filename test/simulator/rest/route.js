import { Refusal } from "../errors.js";
import { restLogin } from "../model/accounts.js";

/**
 * Declares a route under /repos/{owner}/{repo}. `{name}` matches one segment, and `{name*}` several, as a branch may
 * have. `handle` returns `{ status = 200, body, headers }` or throws a Refusal.
 */
export function route(template, permission, handle) {
  const [method, path = ""] = template.split(" ");
  const source = path
    .replaceAll(".", "\\.")
    .replace(/\{(\w+)(\*?)\}/g, (_match, name, spans) => `(?<${name}>${spans ? ".+" : "[^/]+"})`);
  return { method, pattern: new RegExp(`^${source}$`), permission, handle };
}

export function found(value, message = "Not Found") {
  if (!value) throw new Refusal(404, message);
  return value;
}

/** One page with its Link header: a bare array, or wrapped with a total when it has a `key`. */
export function paged({ github, request, query }, items, key) {
  const size = Math.min(100, Number(query.per_page) || 30);
  const page = Number(query.page) || 1;
  const last = Math.ceil(items.length / size);
  const relations = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(relations).map(([relation, target]) => {
    const url = new URL(`${request.path}?${new URLSearchParams({ ...query, page: target })}`, github.url);
    return `<${url}>; rel="${relation}"`;
  });
  const slice = items.slice((page - 1) * size, page * size);
  return {
    body: key ? { total_count: items.length, [key]: slice } : slice,
    headers: links.length > 0 ? { link: links.join(", ") } : {},
  };
}

export const userJson = (account) => account && { login: restLogin(account), id: account.id, type: account.type };

export const repositoryJson = ({ id, databaseId, name, nameWithOwner, owner, url, defaultBranch }) => ({
  id: databaseId,
  node_id: id,
  name,
  full_name: nameWithOwner,
  owner: { login: owner },
  html_url: url,
  default_branch: defaultBranch,
});
