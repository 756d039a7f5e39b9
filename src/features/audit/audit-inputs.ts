import * as z from "zod";
import * as common from "../../command/common-inputs.ts";
import { input, type Kind, optional } from "../../model/input.ts";
import * as kinds from "../../model/input-kinds.ts";
import { DAY, HOUR, Time } from "../../model/time.ts";
import { rules } from "../../policy/rule-inputs.ts";

const MAX_MERGES = 5000;
const UNITS = new Map([
  ["h", HOUR],
  ["d", DAY],
  ["w", 7 * DAY],
]);

/** The result is given the present, and returns the start of the period. */
function parseSince(typed: string): ((now: number) => number) | undefined {
  const [, amount, word = ""] = /^([1-9]\d{0,3}) ?(h|hours?|d|days?|w|weeks?)$/.exec(typed.toLowerCase()) ?? [];
  const unit = UNITS.get(word.charAt(0));
  if (unit) return (now) => now - Number(amount) * unit;
  return z.iso.date().or(Time).safeParse(typed).success ? () => Date.parse(typed) : undefined;
}

const since: Kind<(now: number) => number> = {
  placeholder: "when",
  allowed: "an age such as 48h, 30d or 12w, or a date such as 2026-01-31",
  schema: kinds.parsedBy(parseSince),
};

export const auditInputs = {
  ...common.access,
  repositories: optional(kinds.listOf(kinds.repository, /[\s,]/), "Several repositories, in place of `repository`."),
  organization: optional(
    kinds.text("login", "the login of an organization or a user", /^[a-z\d][\w-]*$/i),
    "Every repository of this organization or user that the token can see, in place of `repository`.",
  ),
  since: input(since, "30d", "How far back to look: an age such as `30d` or `12w`, or a date, which is in UTC."),
  limit: input(
    kinds.integer(1, MAX_MERGES),
    "100",
    "The most merges, of all repositories together. The newest are taken.",
  ),
  csv: optional(kinds.file, "Write a row for each merge to this file."),
  policy: common.policy,
  ...rules,
  timeout: {
    ...common.timeout,
    description: "Stop after this long, and report what was read. With `0` there is no limit.",
  },
};
