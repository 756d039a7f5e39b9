/** The title of a list such as "Files not reviewed (2)" or "Files skipped from review due to trivial changes (1)". */
const UNREAD_LIST =
  /(?:<summary>|^[> ]*(?:#+ |\*\*))[^\n]{0,20}?\bfiles? (?:not reviewed|skipped|ignored)([^\n]*)([\s\S]*?)(?=<\/details>|^[> ]*#|(?![\s\S]))/gim;
const ITEM = /^[> ]*[*-] /gm;
const PATH_CHARACTER = /[\p{L}\p{N}_./-]/u;

/**
 * Whether a review lists a file among those that it did not read, or gives only a part of such a list. This searches
 * the source, since Markdown would take the underscores of `__init__.py` for emphasis.
 */
export function listsAsUnread(body: string, path: string): boolean {
  return [...body.replaceAll("\\", "").matchAll(UNREAD_LIST)].some(([, title = "", list = ""]) => {
    const isCut = Number(/\((\d+)\)/.exec(title)?.[1]) > (list.match(ITEM)?.length ?? 0);
    const around = list.split(path);
    const isWholePath = (before: string, index: number): boolean =>
      !PATH_CHARACTER.test(before.slice(-1) + around[index + 1]?.charAt(0));
    return isCut || around.slice(0, -1).some(isWholePath);
  });
}
