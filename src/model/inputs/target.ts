/** A pull request as someone typed it, which may leave the repository unsaid. */
export interface PullRequestTarget {
  repository: string | undefined;
  number: number;
}

const REPOSITORY = /^[\w-][\w.-]*\/(?!\.+$)[\w.-]+$/;
const MAX_NUMBER = 2 ** 31 - 1;

/** `7`, `#7`, `owner/repo#7`, or any URL of the pull request. Its host is not used. */
export function parseTarget(text: string): PullRequestTarget | undefined {
  const match =
    /^(?:([^\s/#]+\/[^\s/#]+)#|#)?(\d+)$/.exec(text) ??
    /^<?(?:https?:\/\/)?(?:[^\s/]+\/)*?([^\s/]+\/[^\s/]+)\/pulls?\/(\d+)(?:[/?#.>]\S*)?$/i.exec(text.slice(0, 2000));
  const [, repository, digits] = match ?? [];
  const number = Number(digits);
  if (!(number >= 1 && number <= MAX_NUMBER) || (repository && !REPOSITORY.test(repository))) return undefined;
  return { repository, number };
}

/** `fix` or `owner:fix`, by git's rules. What looks like a mistyped number or URL is not taken for a branch. */
export function isBranchName(text: string): boolean {
  const isMistyped = /^[#-]|^[\d.,]+$|#\d*$|\/pulls?\/|\/\/|\.\./.test(text);
  return !isMistyped && !parseTarget(text) && /^(?:[\w-]+:)?[^\s\p{Cc}~^:?*[\\]{1,255}$/u.test(text);
}

/** `owner/name`, or a repository's web or git URL. */
export function parseRepository(text: string): string | undefined {
  const path = text.replace(/\/$/, "").replace(/\.git$/i, "");
  const isUrl = /^[a-z+]+:\/\/|^[^/]+:|^[^/]+\.[^/]+\/[^/]+\//i.test(path);
  const repository = isUrl ? path.split(/[/:]/).slice(-2).join("/") : path;
  return REPOSITORY.test(repository) ? repository : undefined;
}

export function isSameRepository(a: string | null | undefined, b: string | null | undefined): boolean {
  return Boolean(a) && a?.toLowerCase() === b?.toLowerCase();
}
