import { input, type Kind, optional, type Values } from "../model/inputs/input.ts";
import * as kinds from "../model/inputs/kinds.ts";
import { RATED_SEVERITIES, Severity } from "../model/report/severity.ts";
import { listed } from "../model/text/text.ts";
import { SECOND } from "../model/time.ts";
import { BOT_NAME, reviewerNamed } from "../reviewers/named.ts";
import { KNOWN_BOTS } from "../reviewers/registry.ts";

const BOT_NAMES = KNOWN_BOTS.filter((bot) => bot.readReview).map((bot) => bot.name);
const REVIEWER_FORMS = [...BOT_NAMES, "name[bot]", "@login", "queue:login"];

const reviewer: Kind<string> = {
  allowed: listed([...REVIEWER_FORMS, "a name under bots in the policy file"], "or", Number.POSITIVE_INFINITY),
  // Whether a name is described is known only once the policy file has been read.
  schema: kinds.parsedBy((name) => reviewerNamed(name)?.name ?? (BOT_NAME.test(name) ? name.toLowerCase() : undefined)),
};
const reviewerList = kinds.listOf(reviewer);
const accounts = kinds.listOf(kinds.login);
/** One name a line, since a job's name can contain commas. */
const checkNames = kinds.listOf(kinds.text("name", "check names or * patterns, one a line"), /[\r\n]/);
const effort = kinds.oneOf("lite", "balanced", "max", "adaptive");
const blockOrReport = kinds.oneOf("block", "report");

/** Has it been reviewed? */
export const reviewRules = {
  reviewers: input(
    { ...reviewerList, schema: reviewerList.schema.transform((names) => [...new Set(names)]) },
    "copilot",
    `Who must review: ${REVIEWER_FORMS.map((form) => `\`${form}\``).join(", ")}, a name under \`bots\` in the policy file, or \`none\`.`,
  ),
  require: input(
    kinds.oneOf("all", "any"),
    "all",
    "With `any`, one review is enough once no other reviewer is still working.",
  ),
  coverage: input(
    kinds.oneOf("head", "patch", "once"),
    "patch",
    "Which reviews count. `head`: of this commit. `patch`: also of an earlier one with the same diff. `once`: of any.",
  ),
  exemptAuthors: input(
    accounts,
    "dependabot[bot], renovate[bot]",
    "Their own same-repository pull requests need no review while every commit is theirs.",
  ),
  maxRounds: input(
    kinds.integer(1),
    "5",
    "After this many reviewed commits nothing more is requested, and a person takes over.",
  ),
  reviewEffort: optional(
    effort,
    "The effort, and so the price, that a request asks of Copilot. Unset, GitHub chooses.",
  ),
  rereviewEffort: optional(effort, "The same, once Copilot has reviewed the pull request. By default `review-effort`."),
};

export const trustedAuthors = input(
  accounts,
  "github-actions[bot]",
  "Accounts whose answers and markers count, beside people with write permission.",
);

/** Is anything open? */
export const findingRules = {
  threads: input(
    kinds.oneOf("bots", "reviewers", "all", "none"),
    "bots",
    "Whose unresolved threads block. Where a person's do, so does their change request.",
  ),
  bodyFindings: input(blockOrReport, "block", "Findings with no thread, and parts of a review that could not be read."),
  assessments: input(
    blockOrReport,
    "block",
    "A newest review that withholds approval and itemises nothing, is free-form, or says that it left work undone.",
  ),
  minSeverity: input(
    kinds.oneOf(...RATED_SEVERITIES),
    "nit",
    "Lower severities are listed and do not block. Unrated ones block, unless `unrated-severity` rates them.",
  ),
  unratedSeverity: input(
    kinds.oneOf(...Severity.options),
    "unknown",
    "The severity of a finding that its reviewer did not rate. A part of a review that could not be read stays `unknown`.",
  ),
  changedFindings: input(
    kinds.oneOf("block", "close"),
    "block",
    "With `close`, a finding with no thread closes once its lines have changed and a later review leaves it out, unless it is `high` or `critical`.",
  ),
  repeats: input(
    kinds.oneOf("block", "merge"),
    "block",
    "With `merge`, a finding with no thread that restates another is shown under it, and one answer covers both.",
  ),
  ignoreAuthors: input(accounts, "none", "Accounts whose threads and comments are left out."),
  trustedAuthors,
};

/** Who may let something through? `others` are writers who are not the pull request's author. */
const authorityRules = {
  answersBy: input(
    kinds.oneOf("author", "writers", "others"),
    "author",
    "Who may close a finding. `writers`: people with write permission, and `trusted-authors`. `author`: the author too. `others`: writers but the author.",
  ),
  waiversBy: input(
    kinds.oneOf("writers", "others"),
    "writers",
    "Who may waive a review: people with write permission, or with `others` all of them but the author.",
  ),
  overridesBy: input(
    kinds.oneOf("none", "writers", "others"),
    "none",
    "Who may pass one commit despite findings and a missing review, with `/review-gate override`.",
  ),
};

export const checkFilters = {
  gateStatus: optional(
    kinds.statusName,
    "The gate's own commit status, which never counts as CI. Unlike `status-context`, this posts nothing.",
  ),
  expectChecks: input(checkNames, "none", "Checks that must report, one name or `*` pattern a line."),
  onlyChecks: input(checkNames, "none", "Checks that must report, one name or `*` pattern a line. No other counts."),
  mustRunChecks: input(
    checkNames,
    "none",
    "Checks that must report, and fail if skipped, one name or `*` pattern a line.",
  ),
  ignoreChecks: input(checkNames, "none", "Checks that never count, one name or `*` pattern a line."),
  allowNoChecks: input(
    kinds.flag,
    "false",
    "Let a commit with no checks pass. A wait first gives them `settle` to appear.",
  ),
};

const checkRules = {
  checks: input(
    kinds.oneOf("off", "report", "named", "required", "all"),
    "report",
    "Which checks must pass. With `report` they are shown and decide nothing. Naming one in `expect-checks`, `only-checks` or `must-run-checks` makes the default `named`: those must pass.",
  ),
  ...checkFilters,
};

/** The inputs that decide a verdict. */
export const rules = {
  profile: input(
    kinds.oneOf("strict", "balanced"),
    "strict",
    "`balanced` asks less of authors than `strict`, through other defaults for `min-severity`, `changed-findings`, `repeats` and `grace`.",
  ),
  ...reviewRules,
  ...findingRules,
  ...authorityRules,
  ...checkRules,
  grace: input(kinds.duration, "3m", "How long a wait lasts when no review is requested."),
};

/** A value of the policy that decides no verdict, so only the commands that read logs take it as an input. */
export const logRules = {
  infrastructurePatterns: input(
    kinds.listOf(
      kinds.text("pattern", "patterns with more than * in them, one a line", /^(?=.*[^*\s])[^\p{Cc}]+$/u),
      /[\r\n]/,
    ),
    "none",
    "Your own signs of an infrastructure fault: `*` patterns that match anywhere in a line of a log, one a line.",
  ),
};

/** Nor does this one, which only `todo` takes. */
export const ciWorkflow = optional(
  kinds.text("workflow", "the file name, id or name of a workflow"),
  "The workflow to dispatch for a stacked pull request on which no CI has run.",
);

/** All that bears on whether a review may be asked for, and how. */
export const requestRules = {
  require: reviewRules.require,
  coverage: reviewRules.coverage,
  maxRounds: reviewRules.maxRounds,
  reviewEffort: reviewRules.reviewEffort,
  rereviewEffort: reviewRules.rereviewEffort,
  trustedAuthors,
  waiversBy: authorityRules.waiversBy,
  overridesBy: authorityRules.overridesBy,
};

/** What the policy file may set, at its top or in a rule. */
export const policyKeys = { ...rules, ...logRules, ciWorkflow };

/** What each `profile` sets. Any key or input outranks it. */
export const PROFILES: Record<Values<typeof rules>["profile"], Partial<Values<typeof rules>>> = {
  strict: {},
  balanced: { minSeverity: "low", changedFindings: "close", repeats: "merge", grace: 45 * SECOND },
};
