import * as z from "zod";
import { listed } from "../text/text.ts";
import { HOUR, MINUTE, SECOND } from "../time.ts";
import type { Kind } from "./input.ts";
import { type PullRequestTarget, parseRepository, parseTarget } from "./target.ts";

/** A schema from a function that returns undefined for text it cannot read. */
export function parsedBy<T>(parse: (text: string) => T | undefined): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = parse(text);
    if (value !== undefined) return value;
    context.addIssue("unreadable");
    return z.NEVER;
  });
}

export function text(placeholder: string, allowed: string, pattern = /^[^\p{Cc}]+$/u): Kind<string> {
  return { placeholder, allowed, schema: z.string().regex(pattern) };
}

export function oneOf<const Word extends string>(...words: readonly Word[]): Kind<Word> {
  const schema = parsedBy((typed) => words.find((word) => word === typed.toLowerCase()));
  return { placeholder: "choice", allowed: listed(words, "or"), choices: words, schema };
}

/** Split on commas and newlines. `none` is the empty list, since an empty input means the default. */
export function listOf<T>(item: Kind<T>, separators = /[,\r\n]/): Kind<T[]> {
  const split = (typed: string): string[] =>
    [...new Set(typed.split(separators).map((it) => it.trim()))].filter(Boolean);
  const schema = z
    .string()
    .transform(split)
    .refine((items) => items.length > 0)
    .transform((items) => (items.length === 1 && items[0]?.toLowerCase() === "none" ? [] : items))
    .pipe(z.array(item.schema));
  const json = item.json && { json: z.union([z.array(item.json), item.json]) };
  return { placeholder: "list", allowed: `a list of ${item.allowed}; or none`, schema, separator: "\n", ...json };
}

export function integer(least: number, most = Number.MAX_SAFE_INTEGER): Kind<number> {
  const schema = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most));
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`;
  return { placeholder: "n", allowed: `a whole number, ${range}`, schema };
}

export const BOOLEAN_WORDS = { true: ["true", "yes", "on"], false: ["false", "no", "off"] };

export const flag: Kind<boolean> = {
  allowed: "true or false",
  schema: z.stringbool({ truthy: BOOLEAN_WORDS.true, falsy: BOOLEAN_WORDS.false }),
};

const UNITS = new Map([
  ["ms", 1],
  ["s", SECOND],
  ["m", MINUTE],
  ["h", HOUR],
]);
/** A week, which is longer than any job, and shorter than a timer's limit. */
const MAX_DURATION = 168 * HOUR;

function parseDuration(typed: string): number | undefined {
  const words = /^[\d.]+$/.test(typed) ? `${typed}s` : typed.toLowerCase();
  const parts = [...words.matchAll(/(\d+(?:\.\d+)?) ?(ms|s|m|h) ?/gy)];
  if (parts.map(([part]) => part).join("") !== words) return undefined;
  const ms = parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS.get(unit) ?? 0), 0);
  return ms <= MAX_DURATION ? Math.round(ms) : undefined;
}

export const duration: Kind<number> = {
  placeholder: "duration",
  allowed: "a duration up to 168h, such as 200ms, 30s, 12m, 1h30m or bare seconds",
  schema: parsedBy(parseDuration),
};

export const positiveDuration: Kind<number> = {
  ...duration,
  allowed: `${duration.allowed}, above zero`,
  schema: duration.schema.refine((ms) => ms > 0),
};

const NumberOrText = z.union([z.number(), z.string()]);

export const target: Kind<PullRequestTarget> = {
  placeholder: "pr",
  allowed: "a pull request as 7, #7, owner/repo#7 or its URL",
  schema: parsedBy(parseTarget),
  json: NumberOrText,
};

export const runId: Kind<number> = {
  placeholder: "id",
  allowed: "the id or URL of a workflow run",
  schema: parsedBy((typed) => {
    const [, bare, inUrl] = /^(\d{1,15})$|\/actions\/runs\/(\d{1,15})(?:[/?#]|$)/.exec(typed) ?? [];
    return Number(bare ?? inUrl) || undefined;
  }),
  json: NumberOrText,
};

export const repository: Kind<string> = {
  placeholder: "owner/name",
  allowed: "a repository as owner/name",
  schema: parsedBy(parseRepository),
};

export const commit: Kind<string> = {
  placeholder: "sha",
  allowed: "a commit as 7 or more hexadecimal digits",
  schema: z
    .string()
    .toLowerCase()
    .regex(/^[0-9a-f]{7,64}$/),
};

export const login = text("login", "logins such as octocat or renovate[bot]", /^(@|app\/)?[a-z\d][\w-]*(\[bot\])?$/i);
export const statusName = text("name", "the name of a status, up to 255 characters", /^[^\p{Cc}]{1,255}$/u);

export const file = text("file", "the path of a file");
export const token = text("token", "a token, with no spaces, line breaks or invisible characters", /^[\x21-\x7e]+$/);
