import picomatch from "picomatch";
import type { Kind } from "../model/inputs/input.ts";
import { listOf, parsedBy } from "../model/inputs/kinds.ts";

/** A file's name can hold a line break, which `**` matches only with the `s` flag. Exclusions are handled here. */
const OPTIONS = { dot: true, windows: false, flags: "s", nonegate: true };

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

type Matcher = (name: string) => boolean;

/** A sweep tries every rule on every pull request, and compiling a glob takes far longer than matching it. */
const compiled = new WeakMap<readonly string[], Matcher>();

/** A name must match one glob, and no exclusion (`!glob`). A list of only exclusions matches every other name. */
export function globMatcher(patterns: readonly string[]): Matcher {
  const matcher = compiled.get(patterns) ?? compile(patterns);
  compiled.set(patterns, matcher);
  return matcher;
}

function compile(patterns: readonly string[]): Matcher {
  // `!(admin)/**` is any folder but admin, and also takes away the folder `(admin)`. `!(a|b)` takes nothing away.
  const wanted = patterns.filter((pattern) => !/^!(?!\()/.test(pattern));
  const exclusions = patterns.filter((pattern) => /^!(?!\([^)]*\|)/.test(pattern));
  const isWanted = picomatch(wanted.length > 0 ? wanted.flatMap(readingsOf) : "**", OPTIONS);
  const isExcluded = picomatch(
    exclusions.flatMap((pattern) => readingsOf(pattern.slice(1))),
    OPTIONS,
  );
  return (name) => isWanted(name) && !isExcluded(name);
}

/** `(admin)` offers no choice and `[[...slug]]` is no set of characters, so these can only be names. */
const NAME_IN_BRACKETS =
  /(?<![@+*?!])\([^()|/]*\)(?![+?])|\[\[[^[\]:/]*\]\]|\[[^[\]/]*(?:\.\.\.|[a-z]{2}-[a-z]{2})[^[\]/]*\]/g;

/** Frameworks put brackets in the names of folders. Where they could be either syntax or a name, both match. */
function readingsOf(pattern: string): string[] {
  const literal = (text: string): string => text.replace(/[()[\]|]/g, "\\$&");
  return [pattern.replace(NAME_IN_BRACKETS, literal), literal(pattern), literal(pattern).replace(/[{}]/g, "\\$&")];
}
