import picomatch from "picomatch";
import type { Kind } from "../model/inputs/input.ts";
import { listOf, parsedBy } from "../model/inputs/kinds.ts";

/** A file's name can hold a line break, which `**` matches only with the `s` flag. */
const OPTIONS = { dot: true, windows: false, flags: "s" };

/** A backslash or a curly quote would make a glob that never matches, and so a rule that silently never applies. */
const glob: Kind<string> = {
  allowed: "globs with forward slashes and straight quotes, such as docs/**",
  schema: parsedBy((typed) => {
    if (/[\\“”‘’\p{Cc}]/u.test(typed)) return undefined;
    const tidy = typed.replace(/^(!?)(?:\.?\/|refs\/heads\/)/, "$1").replace(/\/$/, "/**");
    return /^!?$/.test(tidy) ? undefined : tidy;
  }),
};

/** A comma inside braces belongs to its glob. */
export const globs = listOf(glob, /[\r\n]|,(?![^{}]*\})/);

/** A name must match one glob, and no exclusion (`!glob`). A list of only exclusions matches every other name. */
export function globMatcher(patterns: readonly string[]): (name: string) => boolean {
  const isExclusion = (pattern: string): boolean => /^!(?!\()/.test(pattern);
  const wanted = patterns.filter((pattern) => !isExclusion(pattern));
  const isWanted = picomatch(wanted.length > 0 ? wanted : "**", OPTIONS);
  const isExcluded = picomatch(
    patterns.filter(isExclusion).map((pattern) => pattern.slice(1)),
    OPTIONS,
  );
  return (name) => isWanted(name) && !isExcluded(name);
}
